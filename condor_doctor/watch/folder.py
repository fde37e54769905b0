"""Follows the files of one folder by polling, which is all that works on network shares."""

import codecs
import os
import re
import time
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from condor_doctor.common.files import open_shared
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.config.places import MAX_FILE_SIZE
from condor_doctor.intake.feed import tidy_name
from condor_doctor.intake.nature import kind_by_name, nature_of
from condor_doctor.intake.source import WORKING_FILE, Skipped, Source
from condor_doctor.logs.header import split_header
from condor_doctor.pool.naming import family_of
from condor_doctor.ruleset.files import Files
from condor_doctor.watch.access import why_unreadable
from condor_doctor.watch.store import Store
from condor_doctor.watch.tail import HEAD, Tail
from condor_doctor.watch.whole import WholeFiles, text_of

_WARM = 3.0  # seconds for which a changed file is opened at every poll: file times are coarse, and shares cache them
_MISSES = 2  # a listing is not atomic, so one poll can miss a file that is being renamed


class Stamp(NamedTuple):
    modified: int
    size: int
    inode: int


_LOOK_AGAIN = Stamp(0, 0, 0)


class Folder:
    """No file is open between two polls. A path that is a file stands for that log and its rotated files."""

    def __init__(self, path: Path, store: Store, files: Files, host: str | None = None) -> None:
        self._only = path.name if os.path.isfile(path) else None  # noqa: PTH113 (it never raises)
        self.root = path.parent if self._only else path
        self.troubles: list[str] = []
        self.reachable = True
        self._store = store
        self._files = files
        self._host = host
        self._whole = WholeFiles(store)
        self._stamps: dict[str, Stamp] = {}
        self._warm: dict[str, float] = {}
        self._on_disk: dict[str, Tail] = {}
        self._lost: list[Tail] = []
        self._copies: set[str] = set()
        self._skipped: dict[str, list[Skipped]] = {}
        self._unreadable: dict[str, str] = {}
        self._overtaken: set[Tail] = set()
        self._first = True

    @property
    def skipped(self) -> list[Skipped]:
        unreadable = [Skipped(name, f"cannot be read: {why}") for name, why in self._unreadable.items()]
        return [Skipped(tidy_name(item.file), item.reason) for item in chain(*self._skipped.values(), unreadable)]

    def poll(self, progress: Progress = unreported) -> None:
        began = time.time()
        retried = self._unreadable
        self._unreadable = {}
        try:
            os.stat(f"{self.root}{os.sep}.")  # noqa: PTH116 (fails for a folder that may be listed but not entered)
            stamps = dict(self._listing(str(self.root), ""))
        except OSError as error:
            self.reachable, self.troubles = False, [f"{self.root} cannot be read: {why_unreadable(self.root, error)}."]
            return
        now = time.monotonic()
        changed = [name for name, stamp in stamps.items() if self._stamps.get(name) != stamp or name in retried]
        for name in self._stamps.keys() - stamps.keys():
            self._vanished(name)
        self._warm = {name: until for name, until in self._warm.items() if until > now and name in stamps}
        self._warm |= {name: now + _WARM for name in changed if not self._first or _is_recent(stamps[name])}
        self._stamps = stamps
        waiting = [name for name, tail in self._on_disk.items() if tail.waiting]
        names = {*changed, *(name for name in self._warm if name in self._on_disk), *waiting, *self._copies}
        ordered = sorted(names, key=lambda name: (family_of(name) != name, stamps[name].modified, name))
        # A new file can be told from a renamed one, or from a copy of a live one, only after those have been read.
        steps = [(self._go_on, name) for name in ordered if name in self._on_disk]
        steps += [(step, name) for step in (self._find_again, self._take_new) for name in ordered]
        for done, (step, name) in enumerate(steps):
            progress(done / len(steps), name)
            if step == self._go_on or (name not in self._on_disk and name not in self._unreadable):
                self._attempt(step, name)
        self._count_misses()
        self._whole.polled(began)
        self.reachable, self._first = True, False
        self.troubles = [f"{self.root / name} cannot be read: {why}." for name, why in self._unreadable.items()]

    def _listing(self, folder: str, prefix: str) -> Iterator[tuple[str, Stamp]]:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not self._only or family_of(entry.name) == self._only]
        for entry in entries:
            try:
                if entry.is_file(follow_symlinks=False):
                    # Not entry.stat(): on Windows that is the folder's record, which lags while a file is open.
                    status = os.stat(entry.path)  # noqa: PTH116
                    yield prefix + entry.name, Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
                elif entry.is_dir(follow_symlinks=False):
                    yield from self._listing(entry.path, f"{prefix}{entry.name}/")
            except FileNotFoundError:
                continue
            except OSError as error:
                name = prefix + entry.name
                if not self._is_ignored(f"{name}/") and not self._is_ignored(name):
                    self._unreadable[name] = why_unreadable(Path(entry.path), error)
                yield from (item for item in self._stamps.items() if f"{item[0]}/".startswith(f"{name}/"))

    def _is_ignored(self, name: str) -> bool:
        return any(re.search(p, name, re.IGNORECASE) for p in (self._files.never_read, self._files.not_logs))

    def _attempt(self, step: Callable[[str, IO[bytes], bytes], None], name: str) -> None:
        if name not in self._on_disk and self._is_ignored(name):
            self._skipped[name] = [Skipped(name, f"{WORKING_FILE} or secrets, so it is never read")]
            return
        try:
            with open_shared(self.root / name) as stream:
                step(name, stream, stream.read(HEAD))
        except FileNotFoundError:  # it went a moment ago
            self._stamps[name] = _LOOK_AGAIN
        except OSError as error:
            self._unreadable[name] = why_unreadable(self.root / name, error)

    def _vanished(self, name: str) -> None:
        self._copies.discard(name)
        self._skipped.pop(name, None)
        self._whole.lose(tidy_name(name))
        if name in self._on_disk:
            self._orphan(name)

    def _orphan(self, name: str) -> None:
        tail = self._on_disk.pop(name)
        if tail.offset:
            self._lost.append(tail)
        else:
            tail.discard()

    def _go_on(self, name: str, stream: IO[bytes], head: bytes) -> None:
        tail = self._on_disk[name]
        same_file = os.fstat(stream.fileno()).st_ino == tail.inode
        # An empty file is looked at afresh, and so is a replaced one: its like may now have another name.
        if (tail.offset or not head) and same_file and tail.continues_in(stream, head):
            tail.read(name, stream, head)
        else:
            self._orphan(name)

    def _find_again(self, name: str, stream: IO[bytes], head: bytes) -> None:
        inode = os.fstat(stream.fileno()).st_ino
        related = [tail for tail in self._lost if _may_be(tail, name) or (0 != inode == tail.inode and not tail.missed)]
        for tail in sorted(related, key=lambda tail: (tail.inode != inode, -tail.offset)):
            if tail.continues_in(stream, head):
                self._lost.remove(tail)
                self._overtaken.discard(tail)
                self._adopt(tail, name, stream, head)
                return

    def _take_new(self, name: str, stream: IO[bytes], head: bytes) -> None:
        family = family_of(name)
        siblings = [tail for tail in (*self._on_disk.values(), *self._lost) if _may_be(tail, name) and tail.offset]
        if name != family and any(_is_copy(stream, head, tail) for tail in siblings):
            self._copies.add(name)
            return
        self._copies.discard(name)
        status = os.fstat(stream.fileno())
        text = text_of(head + stream.read(7 * HEAD))
        nature = "text" if text is None else nature_of(name, text, status.st_size, self._files)
        template = Source(0, tidy_name(name), Path(), "log", str(self.root), modified=status.st_mtime, host=self._host)
        if text is not None and _is_plain(head) and (nature == "log" or (not self._first and self._grows(name, text))):
            if name != family:  # it was written and rotated between two polls, and others may have been too
                self._overtaken |= {tail for tail in self._lost if tail.family == family and tail.missed < _MISSES}
            self._adopt(Tail(name, template, self._store), name, stream, head)
        elif nature == "config":
            stream.seek(0)
            self._whole.put_config(template, stream.read(MAX_FILE_SIZE))
        elif not self._whole.is_rested(template.file):
            self._stamps[name] = _LOOK_AGAIN
        elif text is not None or self._first:  # an archive that appears later holds lines that were already read
            self._skipped[name] = self._whole.put(template, self.root / name, self._files)
        else:
            self._skipped[name] = [Skipped(name, "not a log that can be followed")]

    def _grows(self, name: str, text: bytes) -> bool:
        """Whether a small file that has changed is a log that is being written."""
        kind = kind_by_name(name.rpartition("/")[2], self._files)
        return bool((kind and kind.daemon) or split_header(text.lstrip()[:200]).time)

    def _adopt(self, tail: Tail, name: str, stream: IO[bytes], head: bytes) -> None:
        self._on_disk[name] = tail
        self._copies.discard(name)
        self._skipped.pop(name, None)
        self._whole.remove(tidy_name(name))
        tail.read(name, stream, head)

    def _count_misses(self) -> None:
        for tail in self._lost:
            tail.missed += 1
            if tail.missed == _MISSES:
                copied = any(_may_be(tail, name) for name in self._copies)
                last = not any(t.family == tail.family and t.age < tail.age for t in self._overtaken)
                tail.lose(gap=not copied and (tail.name == tail.family or (tail in self._overtaken and last)))
        self._overtaken = {tail for tail in self._overtaken if tail.missed < _MISSES}
        self._lost = [tail for tail in self._lost if not tail.dropped or tail.missed < _MISSES]


def _is_recent(stamp: Stamp) -> bool:
    return time.time() - stamp.modified / 1e9 < _WARM


def _is_plain(head: bytes) -> bool:
    """Whether it can be read line by line: no UTF-16, tar, or event log in XML or JSON, which intake rewrites."""
    markup = head.lstrip().startswith((b"<", b"{", codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return not (markup or head[:2].count(0) == 1 or head[257:262] == b"ustar")


def _may_be(tail: Tail, name: str) -> bool:
    """Whether rotation could give the tail's file this name."""
    return name == tail.name or (name.startswith(tail.family) and name != tail.family)


def _is_copy(stream: IO[bytes], head: bytes, tail: Tail) -> bool:
    """Whether a file is a copy, perhaps unfinished, of text that was read. It takes over once that is emptied."""
    size = os.fstat(stream.fileno()).st_size
    if size < tail.offset:
        return tail.head.startswith(head)
    telling = size == tail.offset or tail.head.count(b"\n") > 1  # any two files may share a date or a first line
    return telling and tail.continues_in(stream, head)
