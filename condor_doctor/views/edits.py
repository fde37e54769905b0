"""What the dialog of a guided edit shows: a field for each change, and the commands that make it take effect."""

from typing import NamedTuple

from condor_doctor.config import knob
from condor_doctor.diagnosis.changes import describe
from condor_doctor.diagnosis.findings import Change
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, platform_of
from condor_doctor.diagnosis.submit_changes import by_hand
from condor_doctor.fixing.exporting import activation_commands
from condor_doctor.fixing.proposals import choices_for, is_editable
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.base import Platform

_USUAL_PLATFORMS: list[Platform] = ["windows", "linux"]


class Field(NamedTuple):
    name: str  # of a change that has no value to edit, the sentence that describes it
    about: str = ""
    choices: tuple[str, ...] = ()
    editable: bool = True


def field_of(change: Change, *, submit: bool = False) -> Field:
    """With `submit`, the change is to a submit file, whose commands are no settings of the configuration."""
    if not is_editable(change):
        return Field((by_hand if submit else describe)(change).text, editable=False)
    choices = change.choices if submit else tuple(choices_for(change))
    if change.action == "line" and change.origin:
        name = f"Line {change.origin.line} of {change.origin.file}"
        return Field(name, "A line that begins with # is a comment.", choices)
    if change.action == "rename":
        return Field(f"New name of {change.name}", "", choices)
    known = None if submit else knob(change.name)
    adds = f" $({change.name}) stands for what it says now." if f"$({change.name})" in change.value else ""
    return Field(change.name, ((known.help if known else "") + adds).strip(), choices)


def commands_to_activate(pool: Pool, restart: bool, platform: Platform | None) -> dict[str, list[str]]:
    """By the platform's name, which is empty where there is no doubt about it."""
    if known := platform or platform_of([], pool):
        return {"": list(activation_commands(pool.rules, restart, known))}
    return {PLATFORM_NAMES[each]: list(activation_commands(pool.rules, restart, each)) for each in _USUAL_PLATFORMS}
