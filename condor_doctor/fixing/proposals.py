"""What to change on which machine: from a finding's fix, for detailed logging, or as the user says."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import structs

from condor_doctor.common.errors import InputError
from condor_doctor.common.versions import VersionRange
from condor_doctor.config import knob
from condor_doctor.config.knowledge import NOT_RECORDED
from condor_doctor.diagnosis.changes import describe
from condor_doctor.diagnosis.findings import Change, Instruction, Remedy, who_and_where
from condor_doctor.diagnosis.submit_changes import by_hand
from condor_doctor.fixing.guards import check_host_lists
from condor_doctor.fixing.plan import Plan, make_plan
from condor_doctor.fixing.sites import DroppedSite, LocalSite
from condor_doctor.fixing.submit_plan import SubmitPlan, path_of, plan_for_copy, plan_for_file
from condor_doctor.pool.model import Host, Log
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.fixes import Who

DETAIL_FLAGS = ("D_FULLDEBUG", "D_SECURITY", "D_COMMAND", "D_NETWORK", "D_HOSTNAME", "D_ALL")
DAEMONS = ("ALL", "MASTER", "COLLECTOR", "NEGOTIATOR", "SCHEDD", "SHADOW", "STARTD", "STARTER", "SHARED_PORT", "CREDD")
_TYPED_BY_THE_USER = ("set", "rewrite", "rename", "line")


@dataclass(frozen=True)
class Proposal:
    """`host` is None for a machine whose files are not here. `steps` are to be done besides the changes."""

    title: str
    machine: str
    changes: tuple[Change, ...]
    host: Host | None = None
    platform: Platform | None = None
    restart: bool = False
    risk: str = ""
    only_for: str = ""
    steps: tuple[Instruction, ...] = ()
    submit: bool = False  # the changes are to a submit file, not to the configuration
    file: Log | None = None  # that submit file, if it is among the input
    who: Who = "admin"

    @property
    def target(self) -> str:
        """What tells it from the other proposals of its fix."""
        return self.file.source.file if self.file else self.machine

    @property
    def where(self) -> str:
        return who_and_where(self.who, self.machine or "this computer", self.only_for)

    def with_values(self, values: Mapping[str, str]) -> "Proposal":
        """A value for a name of the proposal replaces the proposed one. Any other name is set too."""
        left = {name.upper(): (name, value) for name, value in values.items()}
        changes = [
            structs.replace(change, value=left.pop(change.name.upper())[1])
            if change.name.upper() in left and is_editable(change)
            else change
            for change in self.changes
        ]
        return replace(self, changes=(*changes, *(Change("set", name, value) for name, value in left.values())))

    def by_hand(self) -> list[Instruction]:
        return list(map(by_hand if self.submit else describe, self.changes))

    def submit_plan(self, path: Path | None) -> SubmitPlan:
        """For the submit file that the user names, or else for the one among the input."""
        if path := path or (path_of(self.file) if self.file else None):
            return plan_for_file(path, self.changes)
        if self.file is None:
            raise InputError("The job's submit file is not among the input.")
        return plan_for_copy(self.file, self.changes)

    def plan(self, site: LocalSite | None) -> Plan:
        """For these files on this computer, or with None for export."""
        plan = make_plan(site, self.changes, restart=self.restart) if site else self._plan_for_export()
        warnings = check_host_lists(plan.site.read({}), plan.outcome, self._version(site))
        return replace(plan, notes=(*plan.notes, *(note for note in warnings if note not in self.risk)))

    def _plan_for_export(self) -> Plan:
        only_adds = all(change.action == "set" for change in self.changes)
        if not only_adds and not (self.host and any(log.kind.id == "config" for log in self.host.logs)):
            raise InputError("This changes existing lines, so it needs that machine's configuration files.")
        return make_plan(
            DroppedSite(self.host),
            self.changes,
            restart=self.restart,
            append_only=only_adds,
            windows=self.platform == "windows",
        )

    def _version(self, site: LocalSite | None) -> VersionRange:
        """That of the installation, unless the site's version is only the newest that the logs allow."""
        logged = self.host.version if self.host else VersionRange()
        if site and site.version and site.version != logged.newest:
            return VersionRange(site.version, site.version)
        return logged


def is_editable(change: Change) -> bool:
    return change.action in _TYPED_BY_THE_USER


def choices_for(change: Change) -> list[str]:
    known = knob(change.name) if change.action in ("set", "rewrite") else None
    typical = ("true", "false") if known and known.type == "bool" else known.choices if known else ()
    return list({value.lower(): value for value in (*change.choices, *typical) if value}.values())


def proposals_for(remedy: Remedy, pool: Pool) -> list[Proposal]:
    """One for each machine or submit file that the fix belongs on. A fix that is no edit has one, without changes."""
    hosts = {host.name: host for host in pool.hosts}
    steps = tuple(step for step in remedy.steps if not step.automatic)
    common = Proposal(
        remedy.title, remedy.machine, (), None, remedy.platform, remedy.restart, remedy.risk, remedy.only_for, steps
    )
    common = replace(common, submit=remedy.submit, who=remedy.who)
    if remedy.submit:
        files = {str(log.source.id): log for log in pool.logs}
        return [replace(common, changes=changes, file=files.get(key)) for key, changes in remedy.changes.items()]
    made = []
    for name, changes in remedy.changes.items():
        host = hosts.get(name)
        machine = name if host and host.known and len(remedy.changes) > 1 else remedy.machine
        platform = host.platform if host and host.platform else remedy.platform
        made.append(replace(common, machine=machine, changes=changes, host=host, platform=platform))
    return made or [common]


def for_host(title: str, changes: tuple[Change, ...], host: Host | None, risk: str = "") -> Proposal:
    machine = "" if host is None else host.name if host.known else "the machine that these files are from"
    return Proposal(title, machine, changes, host, host.platform if host else None, risk=risk)


def logging_on(subsystem: str, host: Host | None, flags: str = DETAIL_FLAGS[0]) -> Proposal:
    name = f"{subsystem.upper()}_DEBUG"
    values = tuple(dict.fromkeys(f"$({name}) {flag}" for flag in (flags, *DETAIL_FLAGS)))
    risk = "The log grows much faster, so old lines are lost sooner. Turn this off again afterwards."
    return for_host(
        f"Turn on detailed logging for {_daemon(subsystem)}", (Change("set", name, values[0], values),), host, risk
    )


def logging_off(subsystem: str, host: Host | None, *, files_at_hand: bool) -> Proposal:
    """Without the files, the level can only be put back to its default."""
    name = f"{subsystem.upper()}_DEBUG"
    known = knob(name)
    default = known.default(host.version.newest if host else None) if known else None
    reset = Change("set", name, default if default and default != NOT_RECORDED else "")
    change = Change("strip", name, " ".join(DETAIL_FLAGS)) if files_at_hand else reset
    return for_host(f"Turn off detailed logging for {_daemon(subsystem)}", (change,), host)


def _daemon(subsystem: str) -> str:
    return "all daemons" if subsystem.upper() == "ALL" else f"the {subsystem.lower().replace('_', ' ')}"
