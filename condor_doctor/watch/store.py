"""The bounded copy of one watched folder's text, and the hand-over from the thread that writes it."""

import math
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from condor_doctor.intake.source import Skipped, Source
from condor_doctor.intake.spool import Spool

_DROPPED = "Older lines were dropped, so that a long watch does not fill the disk."
_GRACE = 30.0  # seconds for which a view may go on reading text that was dropped


@dataclass(frozen=True)
class Limits:
    """For each watched folder. docs/watching.md states them."""

    text: int = 256 << 20  # bytes
    segment: int = 16 << 20  # bytes of one file that make one source
    gone: int = 500  # sources whose file is no longer on disk
    patience: float = 5.0  # seconds after which a half-written line is shown as it is


@dataclass(frozen=True)
class Snapshot:
    sources: dict[Source, int] = field(default_factory=dict)  # each with the bytes that its spool file holds
    skipped: tuple[Skipped, ...] = ()
    troubles: tuple[str, ...] = ()


@dataclass(eq=False)
class Segment:
    source: Source
    family: str  # what the rotated files of one log share
    size: int = 0
    gone: bool = False
    dropped: bool = False

    @property
    def age(self) -> tuple[float, int]:
        """Greater for older text."""
        return -(self.source.modified or 0), -self.source.id


class Store:
    """One thread fills it and calls `publish`; another calls `take`."""

    def __init__(self, spool: Spool, new_id: Callable[[], int], limits: Limits) -> None:
        self.spool = spool
        self.limits = limits
        self._new_id = new_id
        self.cited: Collection[int] = ()  # the sources that go last
        self.latest = self.taken = Snapshot()
        self._segments: dict[Segment, None] = {}
        self._size = 0
        self._changed = False
        self._unused: list[Path] = []
        self._needed_until: dict[Path, float] = {}
        self._lock = threading.Lock()

    def new_path(self) -> Path:
        path = self.spool.allocate()[1]
        path.write_bytes(b"")
        return path

    def add(self, source: Source, family: str) -> Segment:
        """Gives the source an id that is unique in the investigation."""
        segment = Segment(replace(source, id=self._new_id()), family)
        self._segments[segment] = None
        self._resize(segment, source.path.stat().st_size)
        return segment

    def describe(self, segment: Segment, **changes: Any) -> None:
        if any(getattr(segment.source, name) != value for name, value in changes.items()):
            segment.source = replace(segment.source, **changes)
            self._changed = True

    def append(self, segment: Segment, text: bytes) -> None:
        with segment.source.path.open("r+b") as stream:
            stream.seek(segment.size)  # past nothing that a failed write left behind
            stream.write(text)
        self._resize(segment, segment.size + len(text))

    def shorten(self, segment: Segment, size: int) -> None:
        """In a new file, since a view may be reading the old one."""
        old = segment.source.path
        new = self.new_path()
        with old.open("rb") as stream:
            new.write_bytes(stream.read(size))
        self._unused.append(old)
        self.describe(segment, path=new)
        self._resize(segment, size)

    def remove(self, segment: Segment) -> None:
        if not segment.dropped:
            del self._segments[segment]
            self._unused.append(segment.source.path)
            self._resize(segment, 0)
            segment.dropped = True

    def resume_after(self, dropped: Segment, segment: Segment) -> None:
        if dropped.dropped:
            self.describe(segment, gap_before=_DROPPED)

    def trim(self) -> None:
        """Drop the oldest text of whichever log takes the most room, so that a quiet log keeps its history."""
        while self._size > self.limits.text:
            self._drop_one(list(self._segments), lambda segment: segment.size)
        while len(gone := [segment for segment in self._segments if segment.gone]) > self.limits.gone:
            self._drop_one(gone, lambda _: 1)
        self._sweep()

    def publish(self, skipped: tuple[Skipped, ...], troubles: tuple[str, ...]) -> bool:
        """Returns whether there is anything new."""
        changed = self._changed or (skipped, troubles) != (self.latest.skipped, self.latest.troubles)
        if changed:
            self.trim()
            self._changed = False
            self.latest = Snapshot({segment.source: segment.size for segment in self._segments}, skipped, troubles)
        self._sweep()
        return changed

    def take(self) -> Snapshot:
        """The newest snapshot. Its files stay until a while after the next one is taken."""
        with self._lock:
            before, self.taken = self.taken, self.latest
            self._needed_until |= {source.path: time.monotonic() + _GRACE for source in before.sources}
            self._needed_until |= {source.path: math.inf for source in self.taken.sources}
            return self.taken

    def _resize(self, segment: Segment, size: int) -> None:
        self._size += size - segment.size
        segment.size = size
        self._changed = True

    def _drop_one(self, among: list[Segment], weight: Callable[[Segment], int]) -> None:
        uncited = [segment for segment in among if segment.source.id not in self.cited]
        if sum(map(weight, uncited)) * 2 >= sum(map(weight, among)):
            among = uncited
        families: dict[str, list[Segment]] = {}
        for segment in among:
            families.setdefault(segment.family, []).append(segment)
        oldest = max(max(families.values(), key=lambda members: sum(map(weight, members))), key=lambda s: s.age)
        self.remove(oldest)
        if later := [s for s in self._segments if s.family == oldest.family and s.age < oldest.age]:
            self.resume_after(oldest, max(later, key=lambda s: s.age))

    def _sweep(self) -> None:
        if not self._unused:
            return
        with self._lock:
            offered = {source.path for source in self.latest.sources}
            for path in [path for path in self._unused if path not in offered]:
                if self._needed_until.get(path, 0) < time.monotonic():
                    with suppress(OSError):  # Windows keeps a file that is being read; it is tried again
                        path.unlink(missing_ok=True)
                        self._unused.remove(path)
                        self._needed_until.pop(path, None)
