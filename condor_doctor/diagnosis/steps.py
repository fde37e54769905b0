"""Picks a step's commands for a machine's platform and version, and says for which they are where that is not known."""

from collections.abc import Iterator
from typing import NamedTuple

from condor_doctor.common.versions import VersionRange, dotted
from condor_doctor.diagnosis.findings import Instruction
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, for_platform
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.fixes import Shell, Step
from condor_doctor.ruleset.model import RuleSet

_SHELL_NAMES = {"cmd": "the Command Prompt (cmd), not PowerShell", "powershell": "PowerShell"}


class Variant(NamedTuple):
    line: str
    platform: str  # its name, where the user has to choose
    before: str  # the version that has a better command, where the user has to choose
    shell: Shell | None

    @property
    def label(self) -> str:
        parts = [self.platform]
        if self.before:
            parts.append(f"before HTCondor {self.before}")
        if self.shell:
            parts.append(f"in {_SHELL_NAMES[self.shell]}")
        words = ", ".join(filter(None, parts))
        return words[:1].upper() + words[1:]


def version_of(hosts: list[Host], pool: Pool) -> VersionRange:
    """That of the first of these hosts that shows one, else of any in the pool."""
    return next((host.version for host in [*hosts, *pool.hosts] if host.version.known), VersionRange())


def fits(wanted: Platform | None, platform: Platform | None) -> bool:
    """What is written for Linux serves macOS too."""
    return not wanted or not platform or wanted == platform or (wanted, platform) == ("linux", "macos")


def only_for(versions: str | None, wanted: Platform | None, version: VersionRange, platform: Platform | None) -> str:
    """The limits that the machine is not known to meet."""
    parts = [PLATFORM_NAMES[wanted]] if wanted and not platform else []
    if versions and not version.within(needed := VersionRange.parse(versions)):
        parts.append(f"HTCondor {needed}")
    return ", ".join(parts)


def commands_of(step: Step, platform: Platform | None, version: VersionRange) -> list[Variant]:
    needed = VersionRange.parse(step.version) if step.version else VersionRange()
    is_met = version.within(needed)
    options = [] if is_met is False else [(step.command, "")]
    if not is_met:
        options.append((step.older, dotted(needed.low) if is_met is None else ""))
    platform = platform or step.platform
    return [
        Variant(line, name, before, step.shell if platform in (None, "windows") and name != "Linux" else None)
        for command, before in options
        for name, line in for_platform(command, platform)
    ]


def instructions(step: Step, platform: Platform | None, version: VersionRange) -> Iterator[Instruction]:
    """With the rule's `{fields}` still in them."""
    versions = None if step.older else step.version
    if not fits(step.platform, platform) or (versions and version.within(VersionRange.parse(versions)) is False):
        return
    limits = only_for(versions, step.platform, version, platform)
    text = f"{limits}: {step.text}" if limits else step.text
    undoing = dict(for_platform(step.undo, platform or step.platform))
    if not (commands := commands_of(step, platform, version)):
        yield Instruction(text)
    for variant in commands:
        label = variant.label and (f"On {variant.label}:" if variant.platform else f"{variant.label}:")
        undo = undoing.get(variant.platform) or undoing.get("")
        yield Instruction(f"{text} {label}".strip(), variant.line, undo, shell=variant.shell)
        text = ""


def activation_steps(rules: RuleSet, restart: bool, platform: Platform | None) -> list[Instruction]:
    """How to make HTCondor take up a change of its configuration."""
    steps = rules.steps["restart" if restart else "reconfigure"]
    return [made for step in steps for made in instructions(step, platform, VersionRange())]
