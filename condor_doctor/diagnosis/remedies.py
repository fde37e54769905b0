"""Chooses the fixes that suit the machine's platform and version, and words them for it."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from condor_doctor.common.versions import VersionRange
from condor_doctor.config.knowledge import bug
from condor_doctor.diagnosis.changes import changes_for, describe, needs_restart
from condor_doctor.diagnosis.findings import Change, Instruction, Remedy
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.job_changes import file_changes, proposal_for, queue_steps
from condor_doctor.diagnosis.machines import for_platform, hosts_in_role, machine_words, platform_of
from condor_doctor.diagnosis.odd_machines import odd_parts
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.selectors import Selectors
from condor_doctor.diagnosis.steps import activation_steps, fits, instructions, only_for, version_of
from condor_doctor.diagnosis.submit_changes import by_hand, larger_requests, submit_changes, submit_files_of
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.pool.model import Hit, Host
from condor_doctor.query.comparing import TRUE, passes, truth
from condor_doctor.query.conditions import Evaluator
from condor_doctor.records.matches import Match, Matches
from condor_doctor.records.tables import table_of
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.fixes import Fix, expanded, numbers
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.vocabulary import PLACEHOLDER, REQUEST_FIELDS
from condor_doctor.secrets import mask_secrets

_MOST_SOURCES = 40
_MOST_HOSTS = 50

# The numbers of the fixes that any finding may gain. They are saved with attempts, and lie beyond a cause's own.
RESTORE = 1000
TAKE_OVER = 1001
_TAKE_OUT = 1002


def remedies(candidate: Candidate, phraser: Phraser, evaluator: Evaluator, interview: Interview) -> tuple[Remedy, ...]:
    failed = {a.fix for a in interview.attempts if a.outcome == "failed" and candidate.is_for(a)}
    targets = [_Target(fix, candidate, phraser, evaluator) for fix in candidate.cause.fixes]
    suited = [index for index, target in enumerate(targets) if target.suits()]
    general = [index for index, target in enumerate(targets) if target.has_its_values]
    possible = [index for index in general if targets[index].fits_release(targets[index].version)]
    number = numbers(candidate.cause.fixes)
    made = [targets[index].remedy(number[index], number[index] in failed) for index in suited or possible or general]
    made = [remedy for remedy in made if remedy.steps] or made
    made.sort(key=lambda remedy: remedy.who != "owner")
    for odd in [one for one in odd_parts(candidate) if one is not candidate][:1]:
        made.append(_Target(odd.cause.fixes[0], odd, phraser, evaluator).remedy(_TAKE_OUT, _TAKE_OUT in failed))
    edits = [remedy.changes for remedy in made]
    return tuple(remedy for at, remedy in enumerate(made) if not remedy.changes or remedy.changes not in edits[:at])


def editing_steps(
    changes: tuple[Change, ...], restart: bool, rules: RuleSet, platform: Platform | None
) -> Iterator[Instruction]:
    """How to make the changes by hand."""
    if lines := [mask_secrets(change.line) for change in changes if change.action == "set"]:
        paths = " or ".join(path for _, path in for_platform(rules.files.local_config, platform))
        text = f"Add this at the end of the local configuration file, usually {paths}."
        yield Instruction(text, "\n".join(lines), automatic=True)
    yield from (describe(change) for change in changes if change.action != "set")
    yield from (structs.replace(step, automatic=True) for step in activation_steps(rules, restart, platform))


def _own_folder(phraser: Phraser) -> str | None:
    """The LOG, SPOOL, EXECUTE or LOCK folder that the evidence's path is in."""
    if (name := phraser.value("path.folder")) is None:
        return None
    path = str(phraser.value("path"))
    configured = phraser.value(f"config.{name}")
    if configured and path.lower().replace("\\", "/").startswith(configured.lower().replace("\\", "/")):
        return str(configured)
    usual = re.match(rf"(?i).*?(?:condor[/\\]{name}|[/\\]{name}[/\\]condor)(?=[/\\]|$)", path)
    return usual[0] if usual else None


class _Target:
    """One fix, and the machine that it belongs on."""

    def __init__(self, fix: Fix, candidate: Candidate, phraser: Phraser, evaluator: Evaluator) -> None:
        self.fix = fix
        self.candidate = candidate
        self.phraser = phraser
        self.evaluator = evaluator
        pool = evaluator.pool
        named = phraser.value(fix.at) if fix.at else None
        blamed = [] if fix.at else candidate.blamed
        self.hosts = [named] if isinstance(named, Host) else hosts_in_role(fix.role, blamed, pool)
        self.sources = self._sources()
        self.proposal = proposal_for(candidate.triggers) if fix.proposal else None
        if fix.per_host:
            self.hosts = list(dict.fromkeys(hit.host for hit in self.sources if hit.host and hit.host.known))
        # In a pool of several releases, the fix is for those machines that can take it.
        self.hosts = [host for host in self.hosts if self.fits_release(host.version)] or self.hosts
        self.platform = candidate.cause.platform or platform_of(self.hosts, pool)
        self.version = version_of([*self.hosts, *blamed], pool)

    def _shown(self) -> list[Matches]:
        """The evidence that passes the fix's own tests."""
        passing = (one.matches.take(truth(one.matches, self.fix.when.where) == TRUE) for one in self.candidate.fired)
        return list(filter(None, passing))

    def _sources(self) -> list[Match]:
        """The matches that this fix is for, and that give its values: one for each machine and set of values."""
        fix = self.fix
        if not (fix.from_ or fix.is_edit or fix.when.where):
            return []
        parts = [self.evaluator.matches(fix.from_).in_time_order()] if fix.from_ else self._shown()
        if fix.per_host and self.hosts:
            ours = parts[0].hosts.each(lambda host: host and (host in self.hosts or not host.known), bool)
            parts = [parts[0].take(ours)]
        quoted = [
            found[1]
            for found in PLACEHOLDER.finditer(
                str([*fix.set.items(), *fix.submit.values(), *fix.choices.values(), *fix.unset, *fix.strip.items()])
            )
            if found[1]
        ]
        paths = [*quoted, *(["host.name", "file"] if fix.from_ else []), *(["problem"] if fix.mend else [])]
        most = _MOST_SOURCES * (_MOST_HOSTS if fix.per_host else 1)
        return [match for part in parts for match in islice(part.distinct(paths), most)]

    def fits_release(self, version: VersionRange) -> bool:
        when = self.fix.when
        if when.bug and not ((needed := bug(when.bug)) and needed.is_in(version)):
            return False
        if when.without_bug and (harmful := bug(when.without_bug)) and harmful.is_in(version):
            return False
        return not when.version or version.within(VersionRange.parse(when.version)) is not False

    def _risk(self) -> str:
        """With a warning, if the machine's own files leave open whether it has a bug that makes the fix harmful."""
        harmful = bug(self.fix.when.without_bug) if self.fix.when.without_bug else None
        versions = [host.version for host in self.hosts] or [self.version]
        if harmful and any(harmful.is_in(version) is not False for version in versions):
            return f"{self.fix.risk} {harmful.warning}".strip()
        return self.fix.risk

    @property
    def has_its_values(self) -> bool:
        return bool(self.proposal) if self.fix.proposal else bool(self.sources or not self.fix.from_)

    def suits(self) -> bool:
        when = self.fix.when
        shown = not when.where or not self.candidate.fired or bool(self._shown())
        fitting = self.fits_release(self.version) and fits(when.platform, self.platform)
        return shown and self.has_its_values and fitting

    def remedy(self, index: int, failed: bool) -> Remedy:
        fix = self.fix
        limits = only_for(fix.when.version, fix.when.platform, self.version, self.platform)
        self.platform = self.platform or fix.when.platform
        if any(name in str((fix.submit, fix.steps)) for name in REQUEST_FIELDS):
            self.phraser = self.phraser.knowing(larger_requests(self.candidate.triggers, self.evaluator.records))
        changes = self._changes() if self.fits_release(self.version) else {}
        if self.sources and (fix.from_ or fix.when.where):
            self.phraser = self.phraser.led_by(self.sources[0])
        first = next(iter(changes.values()), ())
        restart = fix.restart or any(needs_restart(own, self.version.newest) for own in changes.values())
        if self.proposal:
            restart = False
            queued = queue_steps(self.proposal, self.candidate.triggers, self.evaluator.records, self.platform)
            steps = (*self._steps(), *queued, *map(by_hand, first))
        elif fix.edits_submit_file:
            restart = False
            steps = (*map(by_hand, first), *self._steps()) if first else ()
        else:
            rules = self.evaluator.pool.rules
            steps = (*self._steps(), *(editing_steps(first, restart, rules, self.platform) if first else ()))
        return Remedy(
            index,
            self.phraser.sentence(fix.title),
            machine_words(fix.role, self.hosts),
            steps,
            limits,
            self._risk(),
            failed,
            changes,
            restart,
            self.platform,
            fix.who,
            fix.edits_submit_file and bool(changes),
        )

    def _changes(self) -> dict[str, tuple[Change, ...]]:
        fix, hosts = self.fix, self.hosts
        if self.proposal:
            return file_changes(self.proposal, self.candidate.triggers, self.evaluator.records)
        if not fix.is_edit:
            return {}
        if fix.edits_submit_file:
            files = submit_files_of(self.candidate.triggers, self.evaluator.records)
            return submit_changes(fix, self.phraser, self.sources, files[:_MOST_HOSTS])
        if fix.per_host:
            by_host: dict[str, list[Match]] = {}
            for hit in self.sources:
                if not (hit.host and hit.host.known) or hit.host in hosts:
                    by_host.setdefault(hit.host.name if hit.host else "", []).append(hit)
            made = {name: changes_for(fix, self.phraser, hits) for name, hits in list(by_host.items())[:_MOST_HOSTS]}
        else:
            everywhere = self.evaluator.pool.hosts
            only_one_fits = len(everywhere) == 1 and fix.role in ("affected", *everywhere[0].roles) and not fix.at
            if fix.role == "all" or (only_one_fits and not hosts):
                hosts = [host for host in [*hosts, *everywhere] if self.fits_release(host.version)]
            changes = changes_for(fix, self.phraser, self.sources)
            made = dict.fromkeys([host.name for host in hosts] or [""], changes)
        return {name: changes for name, changes in made.items() if changes}

    def _steps(self) -> Iterator[Instruction]:
        records = self.evaluator.records
        fields = {"machine": self.hosts[0] if self.hosts else None, "own_folder": _own_folder(self.phraser)}
        phraser = self.phraser.led_by(Matches.of(records.fields, table_of([Hit(None, fields=fields)], records.pool))[0])
        jobs = Selectors([one.triggers for one in (self.candidate, *self.candidate.consequences)], records)
        offered = VersionRange.parse(self.fix.when.version) if self.fix.when.version else VersionRange()
        version = offered if (self.version & offered).empty else self.version & offered
        for step in expanded(self.fix.full_steps, self.evaluator.pool.rules.steps):
            if all(passes(phraser.value(path), test, phraser.value) for path, test in step.where.items()):
                for made in instructions(step, self.platform, version):
                    command, blanks = phraser.command(jobs.fill(made.command or ""))
                    undo, undo_blanks = phraser.command(jobs.fill(made.undo or ""))
                    yield structs.replace(
                        made,
                        text=phraser.sentence(made.text),
                        command=command or None,
                        undo=undo or None,
                        blanks=tuple(dict.fromkeys(blanks + undo_blanks)),
                    )
