"""One log file from its first line to its last, under whatever name rotation gives it."""

import os
import time
from dataclasses import replace
from typing import IO

from condor_doctor.common.text import UNFIT, decode
from condor_doctor.intake.decoding import HAS_UNFIT, whole_lines
from condor_doctor.intake.feed import tidy_name
from condor_doctor.intake.limits import LONGEST_LINE
from condor_doctor.intake.source import Source
from condor_doctor.pool.naming import family_of
from condor_doctor.watch.store import Segment, Store

HEAD = 4096  # bytes at the start that tell files apart
_END = 256  # bytes before the offset that show that the file was not rewritten
_BLOCK = 1 << 20
_LOST = "The log was deleted, emptied or rotated away before it could be read again, so lines may be missing."


class Tail:
    """It is known by its content: an inode survives truncation, is reused, and is 0 on some shares."""

    def __init__(self, name: str, template: Source, store: Store) -> None:
        self.name = name
        self.family = family_of(name)
        self.inode = self.offset = 0
        self.head = self._end = b""
        self.missed = 0  # polls in a row in which no file continued it
        self._template = template
        self._store = store
        self._lines = 0
        self._half = b""  # a line that has no end yet
        self._half_since = 0.0
        self._before_half: int | None = None  # the segment's size without it, while it is shown
        self.segments: list[Segment] = []
        self._open_segment()

    @property
    def age(self) -> tuple[float, int]:
        return self.segments[-1].age

    @property
    def waiting(self) -> bool:
        """Whether half a line is held back."""
        return bool(self._half) and self._before_half is None

    @property
    def dropped(self) -> bool:
        return all(segment.dropped for segment in self.segments)

    def continues_in(self, stream: IO[bytes], head: bytes) -> bool:
        if not head.startswith(self.head):
            return False
        stream.seek(self.offset - len(self._end))
        return stream.read(len(self._end)) == self._end

    def read(self, name: str, stream: IO[bytes], head: bytes) -> None:
        """Take what the file has gained. `continues_in` must hold for it."""
        status = os.fstat(stream.fileno())
        first = not self.offset
        if name != self.name or self.missed:
            self.name = name
            self.missed = 0
            self._rename(gone=False, file=tidy_name(name), called=None, gap_after="")
        self.inode = status.st_ino
        while self.offset < status.st_size:
            # Read again from before the offset, since the file may have been emptied and refilled a moment ago.
            stream.seek(self.offset - len(self._end))
            block = stream.read(len(self._end) + min(_BLOCK, self._store.limits.segment))
            if len(block) <= len(self._end) or not block.startswith(self._end):
                break
            if first and not self.offset and not block.startswith(head[: len(block)]):
                break
            self._take(block[len(self._end) :], status.st_mtime)
            self._half_since = time.monotonic() - (max(time.time() - status.st_mtime, 0) if first else 0)
        if self.waiting and time.monotonic() - self._half_since >= self._store.limits.patience:
            self._show_half()

    def lose(self, *, gap: bool) -> None:
        """No file continues it. It may yet come back, as when a share does."""
        if self.waiting:
            self._show_half()
        file = tidy_name(self.name)
        self._rename(gone=True, file=f"{file} (no longer on disk)", called=file.rpartition("/")[2])
        if gap:
            self._store.describe(self.segments[-1], gap_after=_LOST)

    def discard(self) -> None:
        for segment in self.segments:
            self._store.remove(segment)

    def _rename(self, *, gone: bool, **changes: object) -> None:
        for segment in self.segments:
            segment.gone = gone
            self._store.describe(segment, **changes)

    def _take(self, data: bytes, modified: float) -> None:
        """Nothing moves on unless the spool took the text, so a full disk only delays it."""
        if self._before_half is not None:
            if not self.segments[-1].dropped:
                self._store.shorten(self.segments[-1], self._before_half)
                self._store.describe(self.segments[-1], cut=False)
            self._before_half = None
        text = self._half + data.replace(b"\0", b"")
        end = text.rfind(b"\n") + 1
        if end:
            self._store.describe(self._write(text[:end]), modified=modified)
            self._lines += text.count(b"\n")
        self._half = text[end : end + LONGEST_LINE + 1]
        self.head += data[: HEAD - len(self.head)]
        self._end = (self._end + data[-_END:])[-_END:]
        self.offset += len(data)

    def _show_half(self) -> None:
        before = self._writable().size
        self._store.describe(self._write(self._half + b"\n"), cut=True)
        self._before_half = before

    def _write(self, lines: bytes) -> Segment:
        text = decode(lines)
        segment = self._writable()
        notes = {HAS_UNFIT.format("UTF-8")} if UNFIT in text else set()
        self._store.append(segment, b"".join(whole_lines([text.encode().replace(b"\r\n", b"\n")], notes)))
        self._store.describe(segment, note=" ".join(notes) or segment.source.note)
        return segment

    def _writable(self) -> Segment:
        last = self.segments[-1]
        if last.dropped or last.size >= self._store.limits.segment:
            self._store.trim()
            self._open_segment()
            self._store.resume_after(last, self.segments[-1])
        return self.segments[-1]

    def _open_segment(self) -> None:
        file = tidy_name(self.name)
        path = self._store.new_path()
        source = replace(self._template, file=file, path=path, first_line=self._lines + 1)
        self.segments = [*(s for s in self.segments if not s.dropped), self._store.add(source, self.family)]
