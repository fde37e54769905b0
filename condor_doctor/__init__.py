"""The Condor Doctor engine. Only the names here are public; docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from condor_doctor.common.errors import Cancelled, InputError
from condor_doctor.common.release import VERSION

if TYPE_CHECKING:
    from condor_doctor.intake.source import Pasted
    from condor_doctor.investigation.investigation import Investigation
    from condor_doctor.ruleset.loader import load_rules

__version__ = VERSION
__all__ = ["Cancelled", "InputError", "Investigation", "Pasted", "load_rules"]
_HOMES = {"Investigation": "investigation.investigation", "Pasted": "intake.source", "load_rules": "ruleset.loader"}


def __getattr__(name: str) -> Any:
    """Imports the engine on first use, so that `--help` and worker processes start quickly."""
    if name not in _HOMES:
        raise AttributeError(name)
    from condor_doctor.common.requirements import library_problem, processor_problem

    if problem := processor_problem():
        raise ImportError(problem)
    try:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    except ImportError as error:
        raise ImportError(library_problem(error) or str(error), name=error.name) from error
