"""A machine, its logs, and the lines in them. The three refer to one another."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from condor_doctor.common.versions import VersionRange
from condor_doctor.config import ConfigFile, Configuration, read_collected
from condor_doctor.intake.nature import is_job_output, is_setting
from condor_doctor.intake.source import Source
from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import NO_TIME, Header, split_header
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.corrections import Order
from condor_doctor.pool.naming import Name, read_name
from condor_doctor.ruleset.base import Platform, Role
from condor_doctor.ruleset.events import Event, Mark
from condor_doctor.ruleset.files import FileKind
from condor_doctor.ruleset.loader import source_rules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.wording import linear_regex

T = TypeVar("T")

UNKNOWN = "unknown"  # in saved corrections, this too stands for a machine with no name
_ROLE_WORDS: dict[Role, str] = {"central-manager": "central manager", "submit": "submit", "execute": "execute"}
_LONGEST_RECORD = 40


class Hit:
    """An event on a line, or a fact, which may have no line."""

    __slots__ = ("_fields", "event", "host", "log", "position", "row", "time")

    def __init__(
        self,
        log: "Log | None",
        row: int = 0,
        event: Event | None = None,
        position: int | None = None,
        *,
        fields: dict[str, Any] | None = None,
        host: "Host | None" = None,
    ) -> None:
        self.log = log
        self.row = row
        self.event = event
        self.position = position
        self._fields = fields
        self.host: Host | None = host or getattr(log, "host", None)
        self.time: int | None = None if log is None or log.times is None else log.times.item(row)

    def __repr__(self) -> str:
        return f"<Hit {self.event.id if self.event else self.fields} {self.log}:{self.row + 1}>"

    @property
    def fields(self) -> dict[str, Any]:
        if self._fields is None:
            if self.log is None or self.position is None:
                return {}
            known = self.log.indexed.fields
            if self.position not in known:
                wording = int(self.log.index.event_wordings[self.position])
                known[self.position] = self.log.matcher.fields(wording, self.log.header(self.row).message)
            self._fields = known[self.position]
        return self._fields

    @property
    def place(self) -> tuple[int, int] | None:
        """The source id and row."""
        return None if self.log is None else (self.log.source.id, self.row)


@dataclass(eq=False)
class Indexed:
    """A source and its index, with the lines read so far. It outlives the pools that are built from it."""

    source: Source
    index: LogIndex
    lines: dict[int, bytes] = field(default_factory=dict)
    headers: dict[int, Header] = field(default_factory=dict)
    fields: dict[int, dict[str, Any]] = field(default_factory=dict)
    derived: dict[object, Any] = field(default_factory=dict)  # see Log.cached; a source that grows starts afresh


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
        self.indexed = indexed
        self.source = indexed.source
        self.index = indexed.index
        self.matcher = matcher
        self.notes: list[str] = []
        self._expected: list[int] = []  # rows that may soon be asked for

    def __len__(self) -> int:
        return len(self.index)

    def __repr__(self) -> str:
        return f"<Log {self.source.file}>"

    def cached(self, key: object, work_out: Callable[[], T]) -> T:
        """A result that depends on the text alone, and so serves every pool until the source grows."""
        derived = self.indexed.derived
        if key not in derived:
            derived[key] = work_out()
        result: T = derived[key]
        return result

    def cached_with_clock(self, key: str, work_out: Callable[[], T]) -> T:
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
        return self.kind.id == "job-error" or (self.kind.id in ("tool", "log") and is_job_output(self.source.name))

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

        return self.cached("head", read)

    @property
    def wordings(self) -> list[int]:
        """The wordings that occur here."""
        return self.cached("wordings", lambda: np.flatnonzero(np.bincount(self.index.event_wordings)).tolist())

    @property
    def events(self) -> dict[str, list[int]]:
        """The ids of the events that occur here, each with its wordings."""

        def group() -> dict[str, list[int]]:
            events: dict[str, list[int]] = {}
            for wording in self.wordings:
                events.setdefault(self.matcher.forms[wording].event.id, []).append(wording)
            return events

        return self.cached("events", group)

    def positions(self, event: str) -> Ints:
        """Where the event stands in the index's event columns. Its wordings have consecutive numbers."""

        def find() -> Ints:
            column, (first, *more) = self.index.event_wordings, self.events.get(event) or [-1]
            return ((column >= first) & (column <= more[-1]) if more else column == first).nonzero()[0]

        return self.cached(("at", event), find)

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
        rows = self.index.event_rows[positions].tolist()
        wordings = self.index.event_wordings[positions].tolist()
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
        return self.hits(self.cached((mark, limit), find)) if events else []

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
            expected = self._expected
            self._expected = []
            self.load([row, *expected])
        return self.indexed.lines[row]

    def record(self, row: int) -> range:
        """The rows of the message that `row` is part of: a stamped line and the unstamped ones after it."""
        if not self.index.stamped:
            return range(row, row + 1)
        around = range(max(row - _LONGEST_RECORD, 0), min(row + _LONGEST_RECORD, len(self)))
        start = next((r for r in range(row, around.start - 1, -1) if self.header(r).time), row)
        return range(start, next((r for r in range(row + 1, around.stop) if self.header(r).time), around.stop))


def cached_per_log(work: Callable[[Log], T]) -> Callable[[Log], T]:
    """`Log.cached` for a function: a live update then redoes it only for the files that grew."""
    return lambda log: log.cached(work, lambda: work(log))


def unnamed(roles: Collection[Role], *, definite: bool) -> str:
    """What a machine with no name is called: "the execute machine", or "an execute machine" if it may be any here."""
    words = [word for role, word in _ROLE_WORDS.items() if role in roles]
    if list(roles) == ["central-manager"]:
        name = words[0]
    else:
        name = f"{' and '.join(words) if 0 < len(words) < 3 else 'unnamed'} machine"
    return f"{'the' if definite else 'an' if name[0] in 'eu' else 'a'} {name}"


def stated_role(log: Log) -> Role | None:
    """That which a heading gives the log's machine."""
    return next((role for role in _ROLE_WORDS if log.source.machine.partition(" ")[0] == role), None)


def platform_shown_by(logs: list[Log], rules: RuleSet) -> Platform | None:
    """By a banner, else by the messages that only one platform has."""
    banners = [hit for log in logs for hit in log.marked("platform", 1)]
    if banners:
        build = str(min(banners, key=lambda hit: hit.time or 0).fields.get("build"))
        fitting = (name for name, pattern in rules.releases.platforms.items() if linear_regex(pattern).search(build))
        return next(fitting, "linux")
    worded = (log.matcher.forms[wording].wording.platform for log in logs for wording in log.wordings)
    return next((platform for platform, _ in Counter(filter(None, worded)).most_common(1)), None)


class Host:
    """Its `name` is unique in the pool, and fit to show. Only if it `has_name` is that a name or an address."""

    def __init__(self, name: str, rules: RuleSet) -> None:
        self.name = name
        self._rules = rules
        self.logs: list[Log] = []
        self.names: list[str] = []  # as HTCondor knows it, with the domain where a log shows one
        self.addresses: list[str] = []
        self._derived: dict[object, Any] = {}
        self.is_told_apart = False  # from other machines of the pool
        self.offset = 0  # milliseconds added to its times; `Pool.clocks` says why

    def __str__(self) -> str:
        return self.name

    @property
    def known(self) -> bool:
        """Whether it is one machine, and none of the other hosts. Rules join on such a host, and blame it."""
        return self.has_name or self.is_told_apart

    @property
    def has_name(self) -> bool:
        return self.is_machine and not self.name.startswith("the ")

    @property
    def is_machine(self) -> bool:
        """False where it only holds files that may be from any of the other hosts."""
        return not self.name.startswith(("a ", "an "))

    def cached(self, key: object, work_out: Callable[[], T]) -> T:
        """A result that holds for as long as this pool does."""
        if key not in self._derived:
            self._derived[key] = work_out()
        result: T = self._derived[key]
        return result

    def is_named(self, name: str) -> bool:
        return short_name(name) in map(short_name, [self.name, *self.names])

    def marked(self, mark: Mark, limit: int) -> list[Hit]:
        return sorted((hit for log in self.logs for hit in log.marked(mark, limit)), key=lambda hit: hit.time or 0)

    @cached_property
    def last_time(self) -> int | None:
        return max((int(log.times[-1]) for log in self.logs if log.times is not None), default=None)

    @cached_property
    def roles(self) -> list[Role]:
        roles = {log.kind.role for log in self.logs if log.kind.daemon}
        if not roles - {None} and self.configuration and (daemons := self.configuration.lookup("DAEMON_LIST")):
            words = re.findall(r"\w+", (daemons.value or "").upper())
            roles = {kind.role for kind in self._rules.files.kinds if kind.subsystem in words}
        if not roles - {None}:
            roles = set(map(stated_role, self.logs))
        return sorted(role for role in roles if role)

    @cached_property
    def version(self) -> VersionRange:
        """From the newest banner, else the range that the header forms and wordings allow."""
        for hit in reversed(self.marked("version", 1)):
            if release := re.match(r"\d{1,3}\.\d{1,3}\.\d{1,3}", str(hit.fields.get("release"))):
                return VersionRange.parse(release[0])
        clues: list[str | None] = []
        for log in self.logs:
            if log.index.stamped and (log.kind.daemon or log.kind.id == "log"):
                clues += [self._rules.releases.headers.get(log.header(row).form or "") for row in (len(log) - 1, 0)]
        clues += [log.matcher.forms[wording].wording.versions for log in self.logs for wording in log.wordings]
        version = VersionRange()
        for clue in filter(None, clues):
            if not (narrower := version & VersionRange.parse(clue)).empty:
                version = narrower
        return version

    @cached_property
    def platform(self) -> Platform | None:
        if shown := platform_shown_by(self.logs, self._rules):
            return shown
        text = "\n".join(line for log in self.logs for line in log.head.split("\n")[:100] if not line.startswith("#"))
        patterns = self._rules.releases.platforms
        votes = +Counter({name: len(linear_regex(pattern).findall(text)) for name, pattern in patterns.items()})
        return votes.most_common(1)[0][0] if votes else None

    @cached_property
    def config_logs(self) -> dict[str, tuple[Log, bytes]]:
        """By file: configuration files, and failing those, pastes with everything but their settings blanked."""
        found = {log.source.file: (log, log.source.original or b"") for log in self.logs if log.kind.id == "config"}
        for log in [] if found else self.logs:
            if log.source.nature == "text":
                lines = [line if is_setting(line) else b"" for line in log.index.read(range(len(log)))]
                if any(lines):
                    found[log.source.file] = log, b"\n".join(lines)
        return found

    @cached_property
    def configuration(self) -> Configuration | None:
        files = [ConfigFile(name, data) for name, (_, data) in self.config_logs.items()]
        return self.configured_by(files) if files else None

    def configured_by(self, files: list[ConfigFile]) -> Configuration:
        """What these files would come to on this host."""
        return read_collected(
            files,
            version=self.version.newest,
            platform=self.platform,
            hostname=next(iter(self.names), None),
            address=next(iter(self.addresses), None),
        )
