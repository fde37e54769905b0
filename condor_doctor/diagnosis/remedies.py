"""Chooses the fixes that suit the machine's platform and version, and words them for it."""

from collections.abc import Iterator, Mapping
from itertools import chain, repeat

from condor_doctor.diagnosis.changes import changes_for, describe, needs_restart
from condor_doctor.diagnosis.conditions import Evaluator, thinned
from condor_doctor.diagnosis.findings import Change, Instruction, Remedy
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, for_platform, hosts_in_role, machine_words, platform_of
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.weighing import Weighed
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.files import Files
from condor_doctor.ruleset.model import Fix
from condor_doctor.secrets import mask_secrets
from condor_doctor.versions import VersionRange

_HITS_TRIED = 20
_MOST_HOSTS = 50


def remedies(weighed: Weighed, phraser: Phraser, evaluator: Evaluator, interview: Interview) -> tuple[Remedy, ...]:
    failed = {a.fix for a in interview.attempts if a.cause == weighed.cause.id and a.outcome == "failed"}
    targets = [_Target(fix, weighed, phraser, evaluator) for fix in weighed.cause.fixes]
    suited = [index for index, target in enumerate(targets) if target.suits()]
    general = [index for index, target in enumerate(targets) if target.sources or not target.fix.from_]
    made = [targets[index].remedy(index, index in failed) for index in suited or general]
    edits = [remedy.changes for remedy in made]
    return tuple(remedy for at, remedy in enumerate(made) if not remedy.changes or remedy.changes not in edits[:at])


def editing_steps(
    changes: tuple[Change, ...], restart: bool, files: Files, platform: Platform | None
) -> Iterator[Instruction]:
    """How to make the changes by hand."""
    if lines := [mask_secrets(change.line) for change in changes if change.action == "set"]:
        paths = " or ".join(path for _, path in for_platform(files.local_config, platform))
        text = f"Add this at the end of the local configuration file, usually {paths}."
        yield Instruction(text, "\n".join(lines), automatic=True)
    yield from (describe(change) for change in changes if change.action != "set")
    if restart:
        text, commands = "Restart HTCondor there. Jobs that run there may start over.", files.restart
    else:
        text, commands = "Tell HTCondor to read its configuration again.", files.reconfigure
    for words, command in _per_platform(text, commands, platform):
        yield Instruction(words, command, automatic=True)


def _per_platform(
    text: str, command: str | Mapping[Platform, str] | None, platform: Platform | None
) -> Iterator[tuple[str, str]]:
    for position, (name, line) in enumerate(for_platform(command, platform) or [("", "")]):
        words = [text] * (position == 0) + [f"On {name}:"] * bool(name)
        yield " ".join(words), line


class _Target:
    """One fix, and the machine that it belongs on."""

    def __init__(self, fix: Fix, weighed: Weighed, phraser: Phraser, evaluator: Evaluator) -> None:
        self.fix, self.weighed, self.phraser, self.evaluator = fix, weighed, phraser, evaluator
        pool, named = evaluator.pool, phraser.value(fix.at) if fix.at else None
        blamed = [] if fix.at else weighed.blamed(evaluator)
        self.hosts = [named] if isinstance(named, Host) else hosts_in_role(fix.role, blamed, pool)
        self.sources = self._sources()
        if fix.per_host:
            self.hosts = list(dict.fromkeys(hit.host for hit in self.sources if hit.host and hit.host.known))
        self.platform = weighed.cause.platform or platform_of(self.hosts, pool)
        versions = (host.version for host in [*self.hosts, *blamed, *pool.hosts])
        self.version = next((version for version in versions if version.known), VersionRange())

    def _sources(self) -> list[Hit]:
        """The matches that this fix is for, and that give its values."""
        fix = self.fix
        if not fix.from_:
            hits = (hit for fired in self.weighed.fired for hit in thinned(fired.hits, _HITS_TRIED))
            return [hit for hit in hits if self.evaluator.holds(hit, fix.when.where)]
        found = self.evaluator.matches(fix.from_)
        if fix.per_host and self.hosts:
            found = [hit for hit in found if hit.host and (hit.host in self.hosts or not hit.host.known)]
        return found

    def _fits(self, version: str | None, platform: Platform | None) -> bool:
        if platform and self.platform and (platform == "windows") != (self.platform == "windows"):
            return False
        return not version or self.version.within(VersionRange.parse(version)) is not False

    def _only_for(self, version: str | None, platform: Platform | None) -> str:
        parts = [PLATFORM_NAMES[platform]] if platform and not self.platform else []
        if version and not self.version.within(wanted := VersionRange.parse(version)):
            parts.append(f"HTCondor {wanted}")
        return ", ".join(parts)

    def suits(self) -> bool:
        when = self.fix.when
        hits = [hit for fired in self.weighed.fired for hit in thinned(fired.hits, _HITS_TRIED)]
        shown = not when.where or not hits or any(self.evaluator.holds(hit, when.where) for hit in hits)
        return shown and bool(self.sources or not self.fix.from_) and self._fits(when.version, when.platform)

    def remedy(self, index: int, failed: bool) -> Remedy:
        fix = self.fix
        only_for = self._only_for(fix.when.version, fix.when.platform)
        self.platform = self.platform or fix.when.platform
        changes = self._changes()
        if self.sources and (fix.from_ or fix.when.where):
            self.phraser = self.phraser.led_by(self.sources[0])
        first = next(iter(changes.values()), ())
        restart = fix.restart or any(map(needs_restart, changes.values()))
        files = self.evaluator.pool.rules.files
        return Remedy(
            index,
            self.phraser.sentence(fix.title),
            machine_words(fix.role, self.hosts),
            (*self._steps(), *(editing_steps(first, restart, files, self.platform) if first else ())),
            only_for,
            fix.risk,
            failed,
            changes,
            restart,
            self.platform,
        )

    def _changes(self) -> dict[str, tuple[Change, ...]]:
        fix, hosts = self.fix, self.hosts
        if not fix.is_edit:
            return {}
        if fix.per_host:
            by_host: dict[str, list[Hit]] = {}
            for hit in self.sources:
                by_host.setdefault(hit.host.name if hit.host else "", []).append(hit)
            made = {name: changes_for(fix, self.phraser, hits) for name, hits in list(by_host.items())[:_MOST_HOSTS]}
        else:
            everywhere = self.evaluator.pool.hosts
            only_one_fits = len(everywhere) == 1 and fix.role in ("affected", *everywhere[0].roles) and not fix.at
            if fix.role == "all" or (only_one_fits and not hosts):
                hosts = [*hosts, *everywhere]
            changes = changes_for(fix, self.phraser, self.sources)
            made = dict.fromkeys([host.name for host in hosts] or [""], changes)
        return {name: changes for name, changes in made.items() if changes}

    def _steps(self) -> Iterator[Instruction]:
        phraser = self.phraser
        for step in self.fix.full_steps:
            if self._fits(step.version, step.platform):
                only_for = self._only_for(step.version, step.platform)
                text = phraser.sentence(f"{only_for}: " * bool(only_for) + step.text)
                undoing = (command for _, command in for_platform(step.undo, self.platform))
                for (words, line), undo in zip(
                    _per_platform(text, step.command, self.platform), chain(undoing, repeat("")), strict=False
                ):
                    yield Instruction(words, phraser.command(line) or None, phraser.command(undo) or None)
