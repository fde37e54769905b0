"""Opens an investigation, and narrows it to a job or a period."""

from datetime import datetime

from condor_doctor.diagnosis.interview import Focus
from condor_doctor.investigation.archive import SUFFIX
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.logs.header import to_millis
from condor_doctor.logs.indexer import usable_workers
from condor_doctor.ruleset.loader import load_rules, user_rules_folder
from condor_doctor.ruleset.model import RuleSet

__all__ = ["SUFFIX", "load_rules", "user_rules_folder"]


def new_investigation(rules: RuleSet) -> Investigation:
    """One that uses all the processors that are worth using here."""
    return Investigation(rules, workers=usable_workers())


def focus_on(investigation: Investigation, job: str | None, since: datetime | None, until: datetime | None) -> None:
    """The period includes the whole of its last second."""
    focus = Focus(job, to_millis(since) if since else None, to_millis(until) + 999 if until else None)
    investigation.move(investigation.state.wizard.focus_on(focus))
