"""One indexed source with what is known about it, and the events in it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from condor_doctor.intake.nature import is_job_output
from condor_doctor.intake.source import Source
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import NO_TIME, Header, split_header
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.corrections import Order
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.naming import Name, read_name
from condor_doctor.ruleset.events import Mark
from condor_doctor.ruleset.files import FileKind
from condor_doctor.ruleset.loader import source_rules

if TYPE_CHECKING:
    from condor_doctor.pool.host import Host

T = TypeVar("T")

_LONGEST_RECORD = 40


@dataclass(eq=False)
class Indexed:
    """A source and its index, with the lines read so far. It outlives the pools that are built from it."""

    source: Source
    index: LogIndex
    lines: dict[int, bytes] = field(default_factory=dict)
    headers: dict[int, Header] = field(default_factory=dict)
    fields: dict[int, dict[str, Any]] = field(default_factory=dict)
    derived: dict[object, Any] = field(default_factory=dict)  # see Log.kept; a source that grows starts afresh


class Log:
    # Filled in while the pool is built, and constant from then on.
    kind: FileKind
    kind_reason = ""
    kind_guessed = False
    host: "Host"
    host_reason = ""
    host_guessed = False
    order: Order | None = None  # where the dates are in digits and do not begin with a full year
    order_guessed = False
    part_of = ""  # the log that it is a file of, where its name does not say so
    times: Ints | None = None

    def __init__(self, indexed: Indexed, matcher: Matcher) -> None:
        self.indexed, self.source, self.index, self.matcher = indexed, indexed.source, indexed.index, matcher
        self.notes: list[str] = []
        self._expected: list[int] = []  # rows that may soon be asked for

    def __len__(self) -> int:
        return len(self.index)

    def __repr__(self) -> str:
        return f"<Log {self.source.file}>"

    def kept(self, key: object, work_out: Callable[[], T]) -> T:
        """A result that depends on the text alone, and so serves every pool until the source grows."""
        derived = self.indexed.derived
        if key not in derived:
            derived[key] = work_out()
        result: T = derived[key]
        return result

    def kept_timed(self, key: str, work_out: Callable[[], T]) -> T:
        """The same for one that depends on the log's clock too."""
        clock = None if self.times is None else (self.times.item(0), self.times.item(-1))
        known: tuple[object, T] | None = self.indexed.derived.get(key)
        if known is None or known[0] != clock:
            known = self.indexed.derived[key] = clock, work_out()
        return known[1]

    @cached_property
    def written_as(self) -> str | None:
        """The name that the daemon itself gives the file when it rotates it."""
        for event in source_rules().own_name:
            if event in self.events:
                path = str(self.hits(self.positions(event)[:1])[0].fields.get("path", ""))
                return path.replace("\\", "/").rpartition("/")[2]
        return None

    @cached_property
    def name(self) -> Name:
        return read_name(self.source.name, self.kind)

    @property
    def family(self) -> str:
        return self.part_of or self.name.core + self.name.after

    @property
    def timed(self) -> bool:
        return len(self) > 0 and self.index.raw_times[-1] != NO_TIME

    @property
    def sole(self) -> bool:
        """Whether it is a file of a daemon that a machine runs just one of."""
        return self.kind.daemon and self.kind.id not in source_rules().own_suffix and bool(self.source.container)

    @property
    def is_job_output(self) -> bool:
        """Whether a job's own program wrote it."""
        return self.kind.id in ("tool", "log") and is_job_output(self.source.name)

    @property
    def is_of_job(self) -> bool:
        return self.kind.id in source_rules().job_kinds or self.is_job_output

    @property
    def is_of_machine(self) -> bool:
        """Whether it is a file that HTCondor keeps for a machine, rather than one of a user's."""
        return not self.is_of_job and (self.kind.id not in ("tool", "log") or self.name.telling)

    @property
    def head(self) -> str:
        def read() -> str:
            with self.source.path.open("rb") as stream:
                return stream.read(min(16384, self.index.size)).decode(errors="replace")

        return self.kept("head", read)

    @property
    def wordings(self) -> list[int]:
        """The wordings that occur here."""
        return self.kept("wordings", lambda: np.flatnonzero(np.bincount(self.index.event_wordings)).tolist())

    @property
    def events(self) -> dict[str, list[int]]:
        """The ids of the events that occur here, each with its wordings."""

        def group() -> dict[str, list[int]]:
            events: dict[str, list[int]] = {}
            for wording in self.wordings:
                events.setdefault(self.matcher.forms[wording].event.id, []).append(wording)
            return events

        return self.kept("events", group)

    def positions(self, event: str) -> Ints:
        """Where the event stands in the index's event columns. Its wordings have consecutive numbers."""

        def find() -> Ints:
            column, (first, *more) = self.index.event_wordings, self.events.get(event) or [-1]
            return ((column >= first) & (column <= more[-1]) if more else column == first).nonzero()[0]

        return self.kept(("at", event), find)

    def shapes(self, positions: Ints) -> tuple[NDArray[np.uint32], Ints, Ints]:
        """The forms that differ by more than digits, each with its first place among the positions, and its count."""
        shapes = self.index.event_shapes[positions]
        runs = np.flatnonzero(np.concatenate([[True], shapes[1:] != shapes[:-1]])[: len(shapes)])  # a flood has few
        distinct, firsts, places = np.unique(shapes[runs], return_index=True, return_inverse=True)
        return distinct, runs[firsts], np.bincount(places, np.diff(runs, append=len(shapes))).astype(np.int64)

    def hit(self, position: int) -> Hit:
        """Its line is read only if something asks for it."""
        event = self.matcher.forms[self.index.event_wordings.item(position)].event
        return Hit(self, self.index.event_rows.item(position), event, position)

    def hits(self, positions: Ints) -> list[Hit]:
        """Their lines are read in one go, once one is asked for."""
        rows, wordings = self.index.event_rows[positions].tolist(), self.index.event_wordings[positions].tolist()
        self._expected += rows
        forms = self.matcher.forms
        return [
            Hit(self, row, forms[wording].event, position)
            for position, row, wording in zip(positions.tolist(), rows, wordings, strict=True)
        ]

    def hits_at(self, row: int) -> list[Hit]:
        return self.hits(np.arange(*np.searchsorted(self.index.event_rows, np.array([row, row + 1], np.int32))))

    def marked(self, mark: Mark, limit: int) -> list[Hit]:
        """The last `limit` lines of each event with the mark, in file order."""

        def find() -> Ints:
            positions = np.concatenate([self.positions(name)[-limit:] for name in events])
            return positions[np.argsort(self.index.event_rows[positions], kind="stable")] if events[1:] else positions

        events = [name for name in self.matcher.events_with(mark) if name in self.events]
        return self.hits(self.kept((mark, limit), find)) if events else []

    def load(self, rows: Iterable[int]) -> None:
        if missing := [row for row in rows if row not in self.indexed.lines]:
            self.indexed.lines.update(zip(missing, self.index.read(missing), strict=True))

    def text(self, row: int) -> str:
        return self._raw(row).decode(errors="replace")

    def header(self, row: int) -> Header:
        if (header := self.indexed.headers.get(row)) is None:
            header = self.indexed.headers[row] = split_header(self._raw(row))
        return header

    def _raw(self, row: int) -> bytes:
        if row not in self.indexed.lines:
            expected, self._expected = self._expected, []
            self.load([row, *expected])
        return self.indexed.lines[row]

    def record(self, row: int) -> range:
        """The rows of the message that `row` is part of: a stamped line and the unstamped ones after it."""
        if not self.index.stamped:
            return range(row, row + 1)
        around = range(max(row - _LONGEST_RECORD, 0), min(row + _LONGEST_RECORD, len(self)))
        start = next((r for r in range(row, around.start - 1, -1) if self.header(r).time), row)
        return range(start, next((r for r in range(row + 1, around.stop) if self.header(r).time), around.stop))


def kept(work: Callable[[Log], T]) -> Callable[[Log], T]:
    """`Log.kept` for a function: a live update then redoes it only for the files that grew."""
    return lambda log: log.kept(work, lambda: work(log))
