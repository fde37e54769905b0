"""Whether one machine's calls to another get through."""

from typing import Literal, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host
from condor_doctor.pool.processes import processes_of
from condor_doctor.records.columns import Coded, combined, groups
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobtable import JobTable
from condor_doctor.records.presence import FRESH
from condor_doctor.records.signs import Signs, lines_of
from condor_doctor.ruleset.loader import machine_rules, record_rules
from condor_doctor.ruleset.machines import FurtherCallRule, Outcome
from condor_doctor.ruleset.records import CallRule

LinkState = Literal["working", "failing", "unknown"]
Pair = tuple[Host, Host]

_UNDATED = 1 << 50  # a line without a time is of the present
_ONE_TROUBLE = 60_000  # milliseconds within which both ends log one failure, each in its own words
_MOST_TELLING: tuple[Outcome, ...] = ("failed", "denied", "broke")


class Call(NamedTuple):
    time: int
    place: int  # as in `Matches.places`


Calls = dict[Outcome, Call]  # from one machine to another, the last with each outcome


class Link(NamedTuple):
    caller: Host
    callee: Host
    state: LinkState
    outcome: Outcome = "worked"
    time: int | None = None  # of the call that decides it
    place: int = -1


def calls_in(fields: Fields, jobs: JobTable, signs: dict[Host, list[Signs]]) -> dict[Pair, Calls]:
    found: dict[Pair, Calls] = {}

    def add(callers: Coded, callees: Coded, times: Ints, places: Ints, outcome: Outcome) -> None:
        pairs = combined([callers, callees])
        times = np.where(times > 0, times, _UNDATED)
        for code, rows in groups(pairs.codes):
            caller, callee = pairs.values[code]
            if not (caller and callee and caller is not callee and caller.is_machine and callee.is_machine):
                continue
            if outcome == "worked" and not (caller in signs and callee in signs):
                continue  # the collector names a user's ad like a machine's
            last = rows[len(rows) - 1 - times[rows][::-1].argmax()]
            call = Call(times.item(last), places.item(last))
            calls = found.setdefault((caller, callee), {})
            calls[outcome] = max(call, calls.get(outcome, call))

    rules: list[CallRule | FurtherCallRule] = [*record_rules().calls, *machine_rules().calls]
    for rule in rules:
        for lines in lines_of(fields, rule.events):
            callers = lines.hosts if rule.caller == "host" else lines.column(rule.caller).coded()
            callees = lines.hosts if rule.callee == "host" else lines.column(rule.callee).coded()
            add(callers, callees, lines.times, lines.places, rule.outcome)
    runs = jobs.runs
    began = np.flatnonzero(runs.started & (runs.begins > 0))
    schedds = jobs.schedds.take(runs.jobs[began])
    workers = runs.machines.take(began)
    for ends in ((schedds, workers), (workers, schedds)):  # a job starts only once each side has called the other
        add(*ends, runs.begins[began], runs.begin_places[began], "worked")
    return found


def links_between(calls: dict[Pair, Calls], reporting: list[Pair]) -> list[Link]:
    """`reporting` are pairs that work by condor_status. A failure is past once either side has restarted."""
    rules = machine_rules()
    links = {pair: Link(*pair, "working") for pair in reporting if pair[0] is not pair[1]}
    for (caller, callee), own in calls.items():
        worked = own.get("worked")
        failed = max((call for outcome, call in own.items() if outcome != "worked"), default=None)
        if failed and not (worked and worked.time > failed.time):
            restarts = _last_start(caller, [rules.master]), _last_start(callee, [rules.master, *rules.daemons])
            is_past = failed.time < max(*restarts, (caller.last_time or 0) - FRESH)
            how = next(one for one in _MOST_TELLING if one in own and own[one].time >= failed.time - _ONE_TROUBLE)
            if not (is_past and (caller, callee) in links):
                links[caller, callee] = _link(caller, callee, "unknown" if is_past else "failing", how, own[how])
        elif worked:
            links[caller, callee] = _link(caller, callee, "working", "worked", worked)
    return sorted(links.values(), key=lambda link: (link.caller.name, link.callee.name))


def _last_start(host: Host, daemons: list[str]) -> int:
    return max((one.start for daemon in daemons for one in processes_of(host, daemon) if one.has_banner), default=0)


def _link(caller: Host, callee: Host, state: LinkState, outcome: Outcome, call: Call) -> Link:
    time = None if call.time == _UNDATED else call.time
    return Link(caller, callee, state, outcome, time, call.place)
