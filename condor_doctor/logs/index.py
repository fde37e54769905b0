"""The columns that describe one spooled text: line offsets, raw times and events. The text itself stays on disk."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.bytewise import Bytes, Ints, cut_out
from condor_doctor.logs.header import NO_TIME
from condor_doctor.logs.matcher import Matcher, Matches
from condor_doctor.logs.stamps import decode_stamps

_NARROW_UP_TO = np.iinfo(np.int32).max  # bytes of text; offsets take half the memory below that
_BLOCK = 1 << 20
_WORTH_A_SEEK = 4096  # bytes between two lines


class Block(NamedTuple):
    """What one run of whole lines adds to an index. Offsets and rows count from the block's start."""

    ends: NDArray[np.int32]
    times: Ints
    matches: Matches

    def part(self, start: int, end: int) -> "Block":
        """Of the lines between two offsets."""
        first, last = self.ends.searchsorted(np.array([start, end], np.int32), "right").tolist()
        rows, wordings, shapes, layouts = self.matches
        own = slice(*rows.searchsorted(np.array([first, last], np.int32)))
        matches = Matches(rows[own] - first, wordings[own], shapes[own], layouts[own])
        return Block(self.ends[first:last] - start, self.times[first:last], matches)


def scan_block(data: bytes, matcher: Matcher | None, *, tables: bool = False) -> Block:
    """`data` ends with a line feed. Without a matcher no events are looked for."""
    ends = np.flatnonzero(np.frombuffer(data, np.uint8) == 10) + 1
    starts = np.concatenate([[0], ends[:-1]])
    if matcher is None:
        nothing = Matches(np.empty(0, np.int32), np.empty(0, np.uint16), np.empty(0, np.uint32), np.empty(0, np.uint32))
        return Block(ends.astype(np.int32), np.zeros(len(ends), np.int64), nothing)
    matches = matcher.match(data, starts, ends, tables=tables)
    return Block(ends.astype(np.int32), decode_stamps(data, starts, ends), matches)


def _appended(column: NDArray[Any], more: NDArray[Any]) -> NDArray[Any]:
    """`column` plus `more`, in spare room behind it where there is some. What earlier views show does not change."""
    size = len(column) + len(more)
    room = column.base
    if room is None or len(room) < size:
        room = np.empty(size * 2 if len(column) > 1 else size, column.dtype)
        room[: len(column)] = column
    room[len(column) : size] = more
    return room[:size]


@dataclass(frozen=True, eq=False)
class LogIndex:
    """A snapshot: other threads may go on reading it while `extended` makes the next one. Extend each only once."""

    path: Path
    offsets: NDArray[np.signedinteger] = field(default_factory=lambda: np.zeros(1, np.int32))  # one more than lines
    raw_times: Ints = field(default_factory=lambda: np.empty(0, np.int64))  # a line with no stamp has the one before
    event_rows: NDArray[np.int32] = field(default_factory=lambda: np.empty(0, np.int32))
    event_wordings: NDArray[np.uint16] = field(default_factory=lambda: np.empty(0, np.uint16))
    event_shapes: NDArray[np.uint32] = field(default_factory=lambda: np.empty(0, np.uint32))
    event_layouts: NDArray[np.uint32] = field(default_factory=lambda: np.empty(0, np.uint32))
    stamped: int = 0

    def __len__(self) -> int:
        return len(self.raw_times)

    @property
    def size(self) -> int:
        return int(self.offsets[-1])

    def extended(self, block: Block) -> "LogIndex":
        has_stamp = block.times != NO_TIME
        stamped = int(np.count_nonzero(has_stamp))
        times = block.times
        if stamped < len(times):
            known = np.concatenate([self.raw_times[-1:] if len(self) else [NO_TIME], times[has_stamp]])
            times = known[np.cumsum(has_stamp)]
        wide = self.size + int(block.ends[-1]) > _NARROW_UP_TO
        offsets = self.offsets.astype(np.int64, copy=False) if wide else self.offsets
        return LogIndex(
            self.path,
            _appended(offsets, block.ends.astype(offsets.dtype, copy=False) + self.size),
            _appended(self.raw_times, times),
            _appended(self.event_rows, block.matches.rows + len(self)),
            _appended(self.event_wordings, block.matches.wordings),
            _appended(self.event_shapes, block.matches.shapes),
            _appended(self.event_layouts, block.matches.layouts),
            self.stamped + stamped,
        )

    def since(self, row: int) -> "LogIndex":
        """The text from a row on, without its events."""
        return LogIndex(self.path, self.offsets[row:], self.raw_times[row:])

    def rows_at(self, places: Ints | int) -> Ints:
        """The row that holds each of these bytes, and the number of lines for any beyond the text."""
        alike = np.minimum(places, self.size).astype(self.offsets.dtype)  # or numpy would convert the whole column
        return np.searchsorted(self.offsets, alike, "right") - 1

    def read(self, rows: Iterable[int]) -> list[bytes]:
        """The lines, without their line feeds."""
        wanted = list(rows)
        offset = self.offsets.item
        starts = list(map(offset, wanted))
        ends = [offset(row + 1) - 1 for row in wanted]
        with self.path.open("rb", buffering=0) as stream:

            def between(start: int, end: int) -> bytes:
                stream.seek(start)
                return stream.read(end - start)

            if starts and (last := max(ends)) - (first := min(starts)) < len(starts) * _WORTH_A_SEEK:
                text = between(first, last)
                return [text[start - first : end - first] for start, end in zip(starts, ends, strict=True)]
            return list(map(between, starts, ends))

    def cut(self, starts: Ints, width: int) -> Bytes:
        """A row of `width` bytes from each of these offsets. The text between them is read a block at a time."""
        if (starts[1:] < starts[:-1]).any():
            order = np.argsort(starts, kind="stable")
            return self.cut(starts[order], width).take(np.argsort(order), axis=0)
        rows = np.empty((len(starts), width), np.uint8)
        done = 0
        with self.path.open("rb", buffering=0) as stream:
            while done < len(starts):
                first = stream.seek(int(starts[done]))
                end = int(starts.searchsorted(first + _BLOCK))
                text = np.frombuffer(stream.read(int(starts[end - 1]) - first + width), np.uint8)
                rows[done:end] = cut_out(text, starts[done:end] - first, width)
                done = end
        return rows

    def blocks(self, size: int = 4 << 20) -> Iterator[tuple[int, bytes]]:
        """The whole text in runs of whole lines, each with its offset."""
        with self.path.open("rb", buffering=0) as stream:
            start = stream.seek(int(self.offsets[0]))
            while start < self.size:
                end = int(self.offsets[min(int(self.rows_at(start + size)) + 1, len(self))])
                yield start, stream.read(end - start)
                start = end
