"""Whether one machine's calls to another get through."""

from dataclasses import dataclass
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

LinkState = Literal["working", "failing", "unknown"]
Pair = tuple[Host, Host]

_UNDATED = 1 << 50  # a line without a time is of the present


class Call(NamedTuple):
    time: int
    place: int  # as in `Matches.places`
    outcome: str


@dataclass
class Calls:
    """From one machine to another."""

    last_worked: Call | None = None
    last_failed: Call | None = None


class Link(NamedTuple):
    caller: Host
    callee: Host
    state: LinkState
    denied: bool = False  # the calls arrive, and are refused
    time: int | None = None  # of the call that decides it
    place: int = -1


def calls_in(fields: Fields, jobs: JobTable, signs: dict[Host, list[Signs]]) -> dict[Pair, Calls]:
    found: dict[Pair, Calls] = {}

    def add(callers: Coded, callees: Coded, times: Ints, places: Ints, outcome: str) -> None:
        pairs, times = combined([callers, callees]), np.where(times > 0, times, _UNDATED)
        for code, rows in groups(pairs.codes):
            caller, callee = pairs.values[code]
            if not (caller and callee and caller is not callee and caller.is_machine and callee.is_machine):
                continue
            if outcome == "worked" and not (caller in signs and callee in signs):
                continue  # the collector names a user's ad like a machine's
            last = rows[len(rows) - 1 - times[rows][::-1].argmax()]
            call = Call(times.item(last), places.item(last), outcome)
            calls = found.setdefault((caller, callee), Calls())
            if outcome == "worked":
                calls.last_worked = max(call, calls.last_worked or call)
            else:
                calls.last_failed = max(call, calls.last_failed or call)

    for rule in (*record_rules().calls, *machine_rules().calls):
        for lines in lines_of(fields, rule.events):
            callers = lines.hosts if rule.caller == "host" else lines.column(rule.caller).coded()
            callees = lines.hosts if rule.callee == "host" else lines.column(rule.callee).coded()
            add(callers, callees, lines.times, lines.places, rule.outcome)
    runs = jobs.runs
    began = np.flatnonzero(runs.started & (runs.begins > 0))
    schedds, workers = jobs.schedds.take(runs.jobs[began]), runs.machines.take(began)
    for ends in ((schedds, workers), (workers, schedds)):  # a job starts only once each side has called the other
        add(*ends, runs.begins[began], runs.begin_places[began], "worked")
    return found


def links_between(calls: dict[Pair, Calls], reporting: list[Pair]) -> list[Link]:
    """`reporting` are pairs that work by condor_status. A failure is past once either side has restarted."""
    rules = machine_rules()
    links = {pair: Link(*pair, "working") for pair in reporting if pair[0] is not pair[1]}
    for (caller, callee), own in calls.items():
        worked, failed = own.last_worked, own.last_failed
        if failed and not (worked and worked.time > failed.time):
            restarts = _last_start(caller, [rules.master]), _last_start(callee, [rules.master, *rules.daemons])
            is_past = failed.time < max(*restarts, (caller.last_time or 0) - FRESH)
            if not (is_past and (caller, callee) in links):
                links[caller, callee] = _link(caller, callee, "unknown" if is_past else "failing", failed)
        elif worked:
            links[caller, callee] = _link(caller, callee, "working", worked)
    return sorted(links.values(), key=lambda link: (link.caller.name, link.callee.name))


def _last_start(host: Host, daemons: list[str]) -> int:
    return max((one.start for daemon in daemons for one in processes_of(host, daemon) if one.has_banner), default=0)


def _link(caller: Host, callee: Host, state: LinkState, call: Call) -> Link:
    time = None if call.time == _UNDATED else call.time
    return Link(caller, callee, state, call.outcome == "denied", time, call.place)
