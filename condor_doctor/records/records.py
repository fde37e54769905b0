"""All that can be looked at in one pool: the lines of events, and the records that are built from them."""

from collections.abc import Iterable, Iterator

import numpy as np

from condor_doctor.pool.model import Hit
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Coded
from condor_doctor.records.facts import FACTS, processes, settings
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobs import Jobs
from condor_doctor.records.matches import Matches
from condor_doctor.records.outdated import OutdatedChecks
from condor_doctor.records.tables import table_of
from condor_doctor.ruleset.loader import record_rules


class Records:
    """Each is worked out when it is first asked for."""

    def __init__(self, pool: Pool) -> None:
        self.pool, self.fields = pool, Fields(pool)
        self.jobs = Jobs(self.fields)
        self.fields.derived |= {"worker": self.jobs.workers, "schedd": self.jobs.schedds}
        self.outdated = OutdatedChecks(self.fields)
        self._known: dict[tuple[str, ...], Matches] = {}

    def together(self, parts: Iterable[Matches]) -> Matches:
        return Matches.together(self.fields, list(parts))

    def event(self, event: str) -> Matches:
        if ("event", event) not in self._known:
            self._known["event", event] = self.outdated.left_out_of(
                event, Matches.of(self.fields, self.fields.lines(event))
            )
        return self._known["event", event]

    def events(self, patterns: Iterable[str]) -> Matches:
        return self.together(map(self.event, self.pool.present(patterns)))

    def settings(self, patterns: list[str]) -> Matches:
        return self._of_hits(("setting", *patterns), settings(self.pool, patterns))

    def processes(self, kinds: Iterable[str]) -> Matches:
        return self.together(self._of_hits(("process", kind), processes(self.pool, kind)) for kind in kinds)

    def fact(self, name: str) -> Matches:
        match name:
            case "job":
                return Matches.of(self.fields, self.jobs.table)
            case "call" | "change":
                if (name,) not in self._known:
                    self._known[name,] = self.together(self._calls() if name == "call" else self._changes())
                return self._known[name,]
        return self._of_hits((name,), FACTS[name](self.pool))

    def _of_hits(self, key: tuple[str, ...], hits: Iterator[Hit]) -> Matches:
        if key not in self._known:
            self._known[key] = Matches.of(self.fields, table_of(list(hits), self.pool))
        return self._known[key]

    def _calls(self) -> Iterator[Matches]:
        for rule in record_rules().calls:
            if lines := self.events(rule.events):
                ends = {"caller": lines.column(rule.caller), "callee": lines.column(rule.callee)}
                for name, column in {**ends, "outcome": Coded.same(rule.outcome, len(lines))}.items():
                    lines = lines.with_field(name, column)
                yield lines

    def _changes(self) -> Iterator[Matches]:
        for rule in record_rules().changes:
            lines = self.events(rule.events)
            lines = lines.take(lines.column("daemon").coded().each(rule.daemons.__contains__, bool))
            if lines and rule.differs:
                lines = _unlike_the_last(lines, rule.differs)
            yield lines.with_field("kind", Coded.same(rule.kind, len(lines)))


def _unlike_the_last(lines: Matches, path: str) -> Matches:
    """Those whose field has another value than in the host's line before. That one becomes the field `was`."""
    lines = lines.take(np.lexsort((lines.times, lines.hosts.codes)))
    hosts, values = lines.hosts.codes, lines.column(path).coded()
    rows = np.flatnonzero((hosts[1:] == hosts[:-1]) & (values.codes[1:] != values.codes[:-1])) + 1
    return lines.take(rows).with_field("was", values.take(rows - 1))
