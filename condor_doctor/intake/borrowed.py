"""Lets a load read large plain files where they lie, and copies them only once the user has the answer.

The spool holds a link to the open file, so a log that is rotated or deleted meanwhile still reads the same. Only Linux
has such links. Logs from Windows need their line ends changed, and so a copy, anyway.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

_MOST = 200  # open files
_PIECE = 8 << 20
_DELAY = 1.0  # seconds; a command that only prints its answer has ended by then


class Borrowed:
    def __init__(self) -> None:
        self.sizes: dict[Path, int] = {}  # of the text that was taken in; a file may grow beyond it
        self._open: dict[Path, int] = {}
        self._copying = threading.RLock()  # the garbage collector may close from any thread
        self._closed = threading.Event()

    def link(self, path: Path, descriptor: int) -> bool:
        """Have `path` stand for an open file, if the system can."""
        if sys.platform != "linux" or len(self._open) >= _MOST:
            return False
        try:
            descriptors = Path("/proc/self/fd").resolve(strict=True)  # by process id, so that workers can follow it
            self._open[path] = os.dup(descriptor)
            path.symlink_to(descriptors / str(self._open[path]))
        except OSError:
            return False
        return True

    def copy(self, path: Path, size: int) -> None:
        """Put a copy of the first `size` bytes in the link's place."""
        draft = path.with_suffix(".part")
        try:
            with path.open("rb") as original, draft.open("wb") as copy:
                while piece := original.read(min(size, _PIECE)):
                    size -= copy.write(piece)
                    if self._closed.is_set():
                        return
                copy.flush()
                draft.replace(path)
                # A reader may be following the link just now, so its number must not pass to another file.
                os.dup2(copy.fileno(), self._open[path], inheritable=False)
        finally:
            draft.unlink(missing_ok=True)

    def copy_soon(self, paths: list[Path]) -> None:
        """In the background. Afterwards nothing that happens to the user's files matters."""
        if links := [path for path in paths if path in self.sizes]:
            threading.Thread(target=self._copy_all, args=[links], daemon=True).start()

    def release(self, path: Path) -> None:
        if path in self._open:
            os.close(self._open.pop(path))

    def close(self) -> None:
        self._closed.set()
        with self._copying:
            for path in list(self._open):
                self.release(path)

    def _copy_all(self, links: list[Path]) -> None:
        with self._copying:
            self._closed.wait(_DELAY)
            for path in links:
                with suppress(OSError):  # on a full disk the link goes on serving
                    if not self._closed.is_set():
                        self.copy(path, self.sizes[path])


class Target:
    """Takes the text of one source. Nothing is written for as long as it equals the open file `original`."""

    def __init__(self, path: Path, borrowed: Borrowed, original: int | None) -> None:
        self._path = path
        self._borrowed = borrowed
        self._size = 0
        self._linked = original is not None and borrowed.link(path, original)
        self._stream = path.open("rb" if self._linked else "wb")

    def write(self, text: bytes) -> None:
        if self._linked and self._stream.read(len(text)) != text:
            self._stream.close()
            self._borrowed.copy(self._path, self._size)
            self._stream = self._path.open("ab")
            self._linked = False
        if not self._linked:
            self._stream.write(text)
            self._stream.flush()
        self._size += len(text)

    def discard(self) -> None:
        self._size = 0
        if not self._linked:
            self._stream.truncate(0)

    def close(self) -> None:
        self._stream.close()
        if self._linked:
            self._borrowed.sizes[self._path] = self._size
