"""The list of files and of hosts' clocks, as text, and the user's corrections to them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from condor_doctor.common.errors import InputError
from condor_doctor.common.wording import counted
from condor_doctor.intake.decoding import NAME_IT
from condor_doctor.intake.source import Source
from condor_doctor.investigation.investigation import State
from condor_doctor.logs.clock import DAY
from condor_doctor.pool.corrections import IGNORED, Corrections, Order
from condor_doctor.pool.kinds import possible_kinds
from condor_doctor.pool.model import UNKNOWN, Host, Log
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.time.aligning import HostClock, describe_offset
from condor_doctor.views.words import clock_time, day, describe_host, name_order, printable

T = TypeVar("T")

FILE_COLUMNS = ("File", "Host", "Kind", "Time", "Lines", "Note")
HOST_COLUMNS = ("Host", "Files", "Offset", "Clock")
ORDERS: dict[Order, str] = {"month-first": "Month first", "day-first": "Day first", "year-first": "Year first"}
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16le": "Unicode (UTF-16)",
    "windows-1252": "Western Europe, Americas (Windows-1252)",
    "cp850": "Western Europe, command prompt (850)",
    "cp437": "United States, command prompt (437)",
    "windows-1250": "Central Europe (Windows-1250)",
    "cp852": "Central Europe, command prompt (852)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "ibm866": "Cyrillic, command prompt (866)",
    "windows-1253": "Greek (Windows-1253)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1257": "Baltic (Windows-1257)",
    "windows-1258": "Vietnamese (Windows-1258)",
    "windows-874": "Thai (Windows-874)",
    "shift_jis": "Japanese (Shift-JIS)",
    "gbk": "Simplified Chinese (GBK)",
    "big5": "Traditional Chinese (Big5)",
    "euc-kr": "Korean (EUC-KR)",
}

_OFFSET = re.compile(r"([-+\u2212]?) ?(\d{1,6})(?::([0-5]\d)(?::([0-5]\d))?)?")
_LARGEST_OFFSET = 3660 * DAY


class Cell(NamedTuple):
    text: str
    order: str | int  # what the column is sorted by
    hint: str = ""
    guess: bool = False


@dataclass(frozen=True)
class Row:
    key: object  # stays the same from one state to the next
    cells: tuple[Cell, ...]
    about: str
    used: bool = True

    @property
    def unsure(self) -> bool:
        return any(cell.guess for cell in self.cells)


@dataclass(frozen=True)
class FileRow(Row):
    source: Source | None = None  # None for a file that was never read
    log: Log | None = None


@dataclass(frozen=True)
class HostRow(Row):
    name: str = ""
    clock: HostClock | None = None  # None for a host with no time stamp


def _cell(text: str, hint: str = "", *, guess: bool = False) -> Cell:
    return Cell(printable(text) + (" ?" if guess and text else ""), name_order(text), hint, guess)


def file_rows(state: State) -> list[FileRow]:
    pool = state.pool
    rows = [_used(log, pool) for log in pool.logs]
    rows += [
        _unused(_key(source), source.file, f"{reason}. {source.damage}" if source.damage else reason, source)
        for source, reason in pool.left_out.items()
    ]
    return rows + [_unused((at, item), item.file, item.reason, None) for at, item in enumerate(state.skipped)]


def _key(source: Source) -> object:
    """Unlike its id, this outlasts reading the file again."""
    return source.batch, source.container, source.file, source.called, source.line_number(0)


def _used(log: Log, pool: Pool) -> FileRow:
    source, times = log.source, log.times
    note = " ".join(filter(None, [source.encoding and f"Read as {source.encoding}.", source.note, *log.notes]))
    span = Cell("", 0)
    if times is not None:
        first, last = int(times[0]), int(times[-1])
        start, end = (f"{day(time, year=False)} {clock_time(time)[:5]}" for time in (first, last))
        exact = " to ".join(f"{day(time, year=pool.year_known)} {clock_time(time)}" for time in (first, last))
        text = f"{start} to {end[-5:]}" if first // DAY == last // DAY else f"{start[:-6]} to {end}"
        if log.order_guessed:
            text += " ?"
        span = Cell(text, first, exact + ("" if pool.year_known else ", year not given"), log.order_guessed)
    cells = (
        _cell(source.file + (f" ({source.called})" if source.called else "")),
        _cell(log.host.name, log.host_reason, guess=log.host_guessed),
        _cell(log.kind.title, log.kind_reason, guess=log.kind_guessed),
        span,
        Cell(f"{len(log):,}", len(log)),
        _cell(note),
    )
    about = f"Host: {log.host_reason} Kind: {log.kind_reason} {note}".strip()
    return FileRow(_key(source), cells, printable(about), source=source, log=log)


def _unused(key: object, file: str, reason: str, source: Source | None) -> FileRow:
    cells = (_cell(file), _cell(""), _cell("Skipped"), Cell("", 0), Cell("", -1), _cell(reason))
    return FileRow(key, cells, printable(f"Skipped: {reason}"), used=False, source=source)


def host_rows(pool: Pool) -> list[HostRow]:
    return [_host_row(host, pool.clocks.get(host)) for host in pool.hosts]


def _host_row(host: Host, clock: HostClock | None) -> HostRow:
    reason = clock.reason if clock else "Its files have no time stamps."
    offset, doubtful = (clock.offset, clock.doubtful) if clock else (0, False)
    cells = (
        _cell(host.name, describe_host(host)),
        Cell(f"{len(host.logs):,}", len(host.logs)),
        Cell((describe_offset(offset) if offset else "none") + (" ?" if doubtful else ""), offset, guess=doubtful),
        _cell(reason),
    )
    return HostRow(host.name, cells, printable(reason), name=host.name, clock=clock)


def summary(files: list[FileRow], hosts: list[HostRow]) -> str:
    used = sum(row.used for row in files)
    shifted = sum(bool(row.clock and row.clock.offset) for row in hosts)
    parts = {
        counted(used, "file"): True,
        f"{len(files) - used:,} skipped": len(files) > used,
        f"{sum(row.unsure for row in files):,} with a guess (?)": any(row.unsure for row in files),
        f"{counted(shifted, 'clock')} shifted": shifted,
    }
    return " · ".join(text for text, shown in parts.items() if shown)


def kind_choices(sources: Iterable[Source], pool: Pool) -> dict[str, str]:
    """The kinds that all these files can be given, by id."""
    allowed = [possible_kinds(nature, pool.rules) for nature in {source.nature for source in sources}]
    kinds = (kind for kind in pool.rules.files.kinds if all(kind in possible for possible in allowed))
    return {kind.id: kind.title for kind in kinds} | {IGNORED: "Leave out"}


def needs_encoding(source: Source) -> bool:
    return bool(source.encoding) or NAME_IT in source.damage


def parse_offset(text: str) -> int:
    found = _OFFSET.fullmatch(text.strip())
    offset = ((int(found[2]) * 60 + int(found[3] or 0)) * 60 + int(found[4] or 0)) * 1000 if found else 0
    if not found or offset > _LARGEST_OFFSET:
        raise InputError("Write the offset in hours, minutes and seconds, such as +2, -5:30 or +0:07:15.")
    return offset if found[1] in ("", "+") else -offset


def with_files_corrected(
    corrections: Corrections, ids: list[int], host: str | None, kind: str | None, order: Order | None
) -> Corrections:
    """What is None stays as it is."""

    def part(value: T | None) -> dict[int, T]:
        return dict.fromkeys(ids, value) if value else {}

    return corrections | Corrections(hosts=part(host), kinds=part(kind), orders=part(order))


def with_files_reset(corrections: Corrections, ids: list[int]) -> Corrections:
    kept = {*corrections.hosts, *corrections.kinds, *corrections.orders}.difference(ids)
    return corrections.renumbered({number: number for number in kept})


def with_offset(corrections: Corrections, hosts: list[str], offset: int | None) -> Corrections:
    """With None, the logs decide again."""
    others = {host: old for host, old in corrections.offsets.items() if host not in [*hosts, UNKNOWN]}
    return replace(corrections, offsets=others | ({} if offset is None else dict.fromkeys(hosts, offset)))
