"""Rows chosen from tables, each with the partners that it was joined to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Host, Log
from condor_doctor.records.columns import Coded, Column, Index, Mask, Numbers, assembled, combined, firsts, groups
from condor_doctor.records.fields import Fields
from condor_doctor.records.tables import NONE, Table
from condor_doctor.ruleset.events import Event

SUBJECT = "(subject)"  # the machine that a rule blames; rules call it `subject`, unless the line has such a field
_NOWHERE = Table(np.array([NONE]), np.array([0]), np.array([0]), np.array([NONE]))


class Partner(NamedTuple):
    name: str | None
    says: str
    matches: "Matches"  # one for each row; a row without this partner has a match that is nowhere


@dataclass(frozen=True, eq=False)
class Matches:
    fields: Fields
    tables: tuple[Table, ...]
    which: Index  # of the tables
    at: Index  # in that table
    times: Ints  # as a rule those of the lines; 0 is unknown
    partners: tuple[Partner, ...] = ()
    named: Mapping[str, Column] = field(default_factory=dict)  # fields that a rule has added, such as `subject`

    @staticmethod
    def of(fields: Fields, table: Table) -> "Matches":
        return Matches(fields, (table,), _zeros(len(table)), table.every_row, table.times)

    @staticmethod
    def nowhere(fields: Fields, length: int = 0) -> "Matches":
        """Matches without line, host or time."""
        return Matches(fields, (_NOWHERE,), _zeros(length), _zeros(length), _zeros(length, np.int64))

    @staticmethod
    def together(fields: Fields, parts: Sequence["Matches"]) -> "Matches":
        """One after the other."""
        parts = [part for part in parts if part]
        if len(parts) <= 1:
            return parts[0] if parts else Matches.nowhere(fields)
        tables = list(dict.fromkeys(table for part in parts for table in part.tables))
        which = [np.array([tables.index(table) for table in part.tables], np.int16)[part.which] for part in parts]
        ends = np.cumsum([len(part) for part in parts]).tolist()
        spans = [np.arange(end - len(part), end) for part, end in zip(parts, ends, strict=True)]
        named = {
            name: assembled(
                ends[-1], [(s, p.named[name]) for s, p in zip(spans, parts, strict=True) if name in p.named]
            )
            for name in {name for part in parts for name in part.named}
        }
        return Matches(
            fields,
            tuple(tables),
            np.concatenate(which),
            np.concatenate([part.at for part in parts]),
            np.concatenate([part.times for part in parts]),
            _partners_together(fields, parts),
            named,
        )

    def __len__(self) -> int:
        return len(self.at)

    def __getitem__(self, row: int) -> "Match":
        return Match(self.take(np.array([row])))

    def __iter__(self) -> Iterator["Match"]:
        return (self[row] for row in range(len(self)))

    def take(self, rows: Index | Mask) -> "Matches":
        if rows.dtype == bool and rows.all():
            return self
        if self.tables == (_NOWHERE,) and not (self.named or self.partners or self.times.any()):
            return Matches.nowhere(self.fields, int(np.count_nonzero(rows)) if rows.dtype == bool else len(rows))
        at = self.at[rows]
        return Matches(
            self.fields,
            self.tables,
            self.which[rows] if self.tables[1:] else _zeros(len(at)),
            at,
            self.times[rows],
            tuple(partner._replace(matches=partner.matches.take(rows)) for partner in self.partners),
            {name: column.take(rows) for name, column in self.named.items()},
        )

    def in_time_order(self) -> "Matches":
        """Those without a time come first."""
        order = np.lexsort((self.places, self.times))
        return self if (order[1:] > order[:-1]).all() else self.take(order)

    def distinct(self, paths: Sequence[str]) -> "Matches":
        """The first match of each combination of values."""
        if not (paths and self):
            return self.take(np.arange(min(len(self), 1)))
        values = combined([self.column(path) for path in paths])
        return self.take(np.sort(firsts(values.codes, len(values.values))))

    def with_field(self, name: str, column: Column) -> "Matches":
        return replace(self, named={**self.named, name: column})

    def column(self, path: str) -> Column:
        name, _, rest = path.partition(".")
        if name == "subject" and not any(table.has(name, at).any() for table, _, at in self._parts):
            name = SUBJECT
        if name in self.named:
            values = self.named[name]
            steps = rest.split(".") if rest else []
            if not steps:
                return values
            parts = [(own, self.fields.follow(values.take(own), steps, table, at)) for table, own, at in self._parts]
        elif bound := [partner.matches for partner in self.partners if partner.name == name]:
            parts = [(np.flatnonzero(one.exist), one.take(one.exist).column(rest or "event")) for one in bound]
        elif path == "time":
            return Numbers(np.where(self.times > 0, self.times / 1000, np.nan))
        else:
            parts = [(own, self.fields.column(table, at, path)) for table, own, at in self._parts]
        return assembled(len(self), parts)

    def text_shapes(self) -> Column:
        """Stands in for `text` in tests that no digit can decide, so that a flood's lines need not be read."""
        parts = []
        for table, own, at in self._parts:
            shapes = table.text_shapes(at)
            parts.append((own, self.fields.column(table, at, "text") if shapes is None else shapes))
        return assembled(len(self), parts)

    @property
    def _parts(self) -> list[tuple[Table, Index, Index]]:
        """Each table, with the rows that are from it, and their places in it."""
        parts = groups(self.which)
        return [(self.tables[code], own, self.at[own] if parts[1:] else self.at) for code, own in parts]

    def _gathered(self, name: str) -> Index:
        if len(self.tables) == 1:
            column: Index = getattr(self.tables[0], name)
            return column if self.at is self.tables[0].every_row else column[self.at]
        result = np.empty(len(self), np.int32)
        for table, own, at in self._parts:
            result[own] = getattr(table, name)[at]
        return result

    @property
    def logs(self) -> Index:
        """Places in the pool's list."""
        return self._gathered("logs")

    @property
    def rows(self) -> Index:
        return self._gathered("rows")

    @property
    def hosts(self) -> Coded:
        """Those without a name too."""
        hosts = [*self.fields.pool.hosts, None]
        return Coded(self._gathered("hosts") % len(hosts), hosts)

    @property
    def subjects(self) -> Coded:
        return self.column(SUBJECT).coded()

    @property
    def events(self) -> Coded:
        return Coded(self.which, [table.event and table.event.id for table in self.tables])

    @property
    def places(self) -> Ints:
        """A number for each line, in the order of logs and rows. It is negative where there is no line."""
        return self.logs.astype(np.int64) << 32 | self.rows

    @property
    def exist(self) -> Mask:
        return np.array([table is not _NOWHERE for table in self.tables])[self.which]

    def and_partners(self) -> Iterator["Matches"]:
        yield self
        for partner in self.partners:
            yield from partner.matches.take(partner.matches.exist).and_partners()


@lru_cache(64)
def _zeros(length: int, kind: type[np.signedinteger[Any]] = np.int16) -> Any:
    """They take no memory, and cannot be written to."""
    return np.broadcast_to(kind(0), length)


def _partners_together(fields: Fields, parts: Sequence[Matches]) -> tuple[Partner, ...]:
    """Partners with the same name and sentence share a column."""
    columns: dict[tuple[str | None, str, int], dict[int, Matches]] = {}
    for number, part in enumerate(parts):
        for partner in part.partners:
            turn = 0
            while number in columns.setdefault((partner.name, partner.says, turn), {}):
                turn += 1
            columns[partner.name, partner.says, turn][number] = partner.matches
    partners = []
    for (name, says, _), own in columns.items():
        padded = [own.get(number) or Matches.nowhere(fields, len(part)) for number, part in enumerate(parts)]
        partners.append(Partner(name, says, Matches.together(fields, padded)))
    return tuple(partners)


class Match:
    """A single one, to be quoted or cited."""

    def __init__(self, alone: Matches, says: str = "") -> None:
        self.alone = alone
        self.says = says
        table = alone.tables[alone.which.item(0)]
        at = alone.at.item(0)
        pool = alone.fields.pool
        self.event: Event | None = table.event
        self.log: Log | None = None if table.logs[at] == NONE else pool.logs[table.logs[at]]
        self.host: Host | None = None if table.hosts[at] == NONE else pool.hosts[table.hosts[at]]
        self.row: int = table.rows.item(at)
        self.time: int | None = table.times.item(at) or None
        self._values: dict[str, Any] = {}

    def value(self, path: str) -> Any:
        if path not in self._values:
            self._values[path] = self.alone.column(path)[0]
        return self._values[path]

    @property
    def subject(self) -> Host | None:
        host: Host | None = self.value(SUBJECT)
        return host

    @cached_property
    def joined(self) -> tuple["Match", ...]:
        return tuple(
            Match(partner.matches, partner.says) for partner in self.alone.partners if partner.matches.exist[0]
        )

    @property
    def place(self) -> tuple[int, int] | None:
        """The source id and row."""
        return None if self.log is None else (self.log.source.id, self.row)
