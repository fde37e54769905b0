"""Looks up HTCondor's settings in its files."""

from pathlib import Path
from typing import NamedTuple

from condor_doctor.computer.locate import installation_at, locate
from condor_doctor.config import Configuration, Origin, Setting, problems
from condor_doctor.config.knowledge import knob, parts
from condor_doctor.fixing.sites import CopiedSite, site_at
from condor_doctor.secrets import mask_value


class Mistake(NamedTuple):
    says: str
    origin: Origin
    serious: bool


def read_configuration(root: Path | None) -> tuple[Configuration, list[str]]:
    """That which begins at `root`, or this computer's, with warnings about what may make its values wrong."""
    site = site_at(root or locate().root)
    warnings = []
    if isinstance(site, CopiedSite):
        configuration = site.read({})
        warnings.append(f"{site.root} is read as a copy: the paths in it stand for the files beside it.")
    else:
        configuration = installation_at(site.root).configuration
    for problem in configuration.problems:
        if problem.kind in {*problems.STOPPERS, "command-not-run", "unreadable"}:
            warnings.append(f"{_place(problem.origin)}: {problems.explain(problem)}")
    return configuration, warnings


def is_daemon(name: str) -> bool:
    return name.upper() in parts("SUBSYS")


def shown_value(name: str, value: str) -> str:
    """On one line, and masked."""
    return mask_value(name, value.replace("\n", " "))


def history_of(setting: Setting) -> list[str]:
    """Where it was set, and what it overrode."""
    where = f"set in {_place(setting.origin, setting.template)}" if setting.origin else "the built-in default"
    lines = [f"{setting.name}: {where}"]
    if setting.raw != setting.value:
        lines.append(f"written as: {shown_value(setting.name, setting.raw)}")
    for old in reversed(setting.overridden):
        lines.append(f"overrides {_place(old.origin, old.template)}: {shown_value(setting.name, old.raw)}")
    return lines


def _place(origin: Origin, template: str | None = None) -> str:
    words = [origin.file]
    if origin.line:
        words.append(f"line {origin.line}")
    if template:
        words.append(f"by use {template}")
    return ", ".join(words)


def help_for(name: str) -> str:
    """What the setting is for. Empty if it is not known."""
    known = knob(name)
    return known.help if known else ""


def mistakes_in(configuration: Configuration) -> list[Mistake]:
    found = filter(problems.is_mistake, configuration.problems)
    return [Mistake(problems.explain(problem), problem.origin, problem.kind != "overridden") for problem in found]
