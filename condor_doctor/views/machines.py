"""The pool's machines and the calls between them, in words. The troubled come first."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from condor_doctor.common.wording import counted
from condor_doctor.diagnosis.findings import Finding
from condor_doctor.diagnosis.machines import PLATFORM_NAMES
from condor_doctor.investigation.investigation import State
from condor_doctor.pool.pool import Pool
from condor_doctor.records.links import Link, LinkState
from condor_doctor.records.machines import Machine
from condor_doctor.ruleset.loader import machine_rules
from condor_doctor.ruleset.machines import Outcome
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.views.lanes import Span
from condor_doctor.views.words import clock_time, day, masked, name_order, one_line

Line = tuple[int, int]  # a source and a row
Tone = str  # "bad", "warn", "good" or "muted", as the themes name their colours

STATE_TONES: dict[str, Tone] = {"up": "good", "stopped": "warn", "missing": "bad", "unknown": "muted"}
_TONES = ("bad", "warn", "muted", "good")
_OUTCOME_WORDS: dict[Outcome, str] = {
    "worked": "Calls from {caller} to {callee} work",
    "failed": "{caller} cannot reach {callee}",
    "denied": "{callee} refuses {caller}",
    "broke": "Calls from {caller} to {callee} fail",
}
_STATE_WORDS = {
    "up": "is in the pool",
    "stopped": "was stopped on purpose",
    "missing": "should be in the pool, and is not",
    "unknown": "may or may not be in the pool; nothing here shows it",
}


@dataclass(frozen=True, eq=False)
class MachineView:
    machine: Machine
    problems: tuple[Finding, ...]  # the current findings that blame it
    links: tuple[Link, ...]  # from it and to it
    short_title: str  # without the domain, unless that tells two machines apart
    is_at_fault: bool  # a submit machine is not, for what its users' jobs do

    @property
    def name(self) -> str:
        return self.machine.name

    @property
    def title(self) -> str:
        return _title(self.name)

    @property
    def tone(self) -> Tone:
        state = self.machine.state
        if state == "missing" or (self.is_at_fault and any(one.confidence != "possible" for one in self.problems)):
            return "bad"
        is_unreachable = any(link.state == "failing" and link.callee is self.machine.host for link in self.links)
        return "warn" if self.is_at_fault or is_unreachable else STATE_TONES[state]

    @property
    def roles(self) -> str:
        return ", ".join(role.replace("-", " ") for role in self.machine.roles)

    @property
    def platform(self) -> str:
        return PLATFORM_NAMES[self.machine.platform] if self.machine.platform else ""

    @property
    def trouble(self) -> str:
        """Its problems, or else its failing calls."""
        failing = [describe_link(link) for link in self.links if link.state == "failing"]
        texts = [one_line(problem.headline) for problem in self.problems] or failing
        return "; ".join(texts[:2]) + (f"; and {len(texts) - 2:,} more" if texts[2:] else "")


class PoolView(NamedTuple):
    pool: Pool
    machines: list[MachineView]
    links: list[Link]

    @property
    def span(self) -> Span | None:
        return self.pool.span

    @property
    def summary(self) -> str:
        """As in "5 machines: 4 up, 1 missing"."""
        states = [view.machine.state for view in self.machines]
        counts = [f"{states.count(state):,} {state}" for state in STATE_TONES if state in states]
        if not states:
            return "These files name no machine"
        named_only = sum(not view.machine.host.logs for view in self.machines)
        aside = f" (the files of {named_only:,} are not here)" if named_only else ""
        return f"{counted(len(states), 'machine')}: {', '.join(counts)}{aside}"

    def named(self, name: str | None) -> MachineView | None:
        return next((view for view in self.machines if view.name == name), None)

    def link(self, caller: str, callee: str) -> Link | None:
        return next((link for link in self.links if (link.caller.name, link.callee.name) == (caller, callee)), None)

    def moment(self, time: int | None) -> str:
        return f"{day(time, year=self.pool.year_known)} {clock_time(time)}" if time else ""

    def daemons(self, view: MachineView) -> str:
        """Those that stand otherwise than the machine say so."""
        machine = view.machine
        rules = self.pool.rules
        return ", ".join(
            rules.kind(kind).title + ("" if state == machine.state else f" ({state})")
            for kind, state in machine.daemons.items()
        )

    def describe(self, name: str, callee: str | None = None) -> tuple[str, Line | None]:
        """How a machine stands, or its calls to another; and the line that shows it."""
        if callee is not None:
            if (link := self.link(name, callee)) is None:
                return describe_calls(_title(name), _title(callee), "unknown", "worked") + ".", None
            was = "The last failure, before a restart or long ago," if link.state == "unknown" else "The last try"
            when = f" {was} was on {self.moment(link.time)}." if link.time else ""
            return f"{describe_link(link)}.{when}", self._line_at(link.place)
        if (view := self.named(name)) is None:
            return f"These files do not show how {_title(name)} stands.", None
        machine = view.machine
        sentences = [f"{view.title} {_STATE_WORDS[machine.state]}."]
        if machine.last_heard:
            sentences.append(f"It was last heard of on {self.moment(machine.last_heard)}.")
        if machine.completed or machine.failed:
            sentences.append(f"{counted(machine.completed, 'job')} completed there, and {machine.failed:,} failed.")
        if not machine.host.logs:
            sentences.append("Its own logs are not here.")
        return " ".join(sentences), self._line_at(machine.stretches[-1].place if machine.stretches else -1)

    def _line_at(self, place: int) -> Line | None:
        return (self.pool.logs[place >> 32].source.id, place & 0xFFFFFFFF) if place >= 0 else None


def pool_view(state: State) -> PoolView:
    analysis = state.analysis
    record = analysis.records.machines
    problems: dict[str, list[Finding]] = {}
    for finding in analysis.diagnosis.findings:
        if finding.current and not finding.rival:
            for name in finding.hosts:
                problems.setdefault(name, []).append(finding)
    links: dict[str, list[Link]] = {}
    for link in record.links:
        for end in (link.caller, link.callee):
            links.setdefault(end.name, []).append(link)
    views = []
    short_names = Counter(map(_short_name, record.all))
    for machine in record.all:
        own = problems.get(machine.name, [])
        judged = _as_judged(machine, own, analysis.pool.rules)
        short = _short_name(machine) if short_names[_short_name(machine)] == 1 else machine.name
        at_fault = any(
            "execute" in machine.roles or analysis.pool.rules.causes[one.cause].about != "job" for one in own
        )
        views.append(MachineView(judged, tuple(own), tuple(links.get(machine.name, ())), _title(short), at_fault))
    return PoolView(analysis.pool, sorted(views, key=_place), record.links)


def worst(tones: list[Tone]) -> Tone:
    return min(tones, key=_TONES.index)


def describe_link(link: Link) -> str:
    return describe_calls(_title(link.caller.name), _title(link.callee.name), link.state, link.outcome)


def describe_calls(caller: str, callee: str, state: LinkState, outcome: Outcome) -> str:
    if state == "unknown":
        return f"Nothing here shows whether calls from {caller} to {callee} work"
    return _OUTCOME_WORDS[outcome].format(caller=caller, callee=callee)


def _as_judged(machine: Machine, problems: list[Finding], rules: RuleSet) -> Machine:
    """A start that fails may leave no line in any log."""
    symptoms = (rules.causes[one.cause].symptoms[:1] for one in problems if one.confidence != "possible")
    if machine.state in ("up", "missing") or [machine_rules().kept_down_by] not in symptoms:
        return machine
    daemons = {kind: "missing" if state == machine.state else state for kind, state in machine.daemons.items()}
    return replace(machine, state="missing", daemons=daemons)


def _short_name(machine: Machine) -> str:
    return machine.name if machine.name in machine.addresses else machine.name.partition(".")[0]


def _title(name: str) -> str:
    return one_line(masked(name))


def _place(view: MachineView) -> tuple[int, bool, bool, str]:
    roles = view.machine.roles
    trouble = min(_TONES.index(view.tone), 2)
    return trouble, "central-manager" not in roles, "submit" not in roles, name_order(view.name)
