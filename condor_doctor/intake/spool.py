"""The private folder that holds the text of everything that is open."""

import shutil
import sys
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

from condor_doctor.intake.borrowed import Borrowed

_PREFIX = "condor-doctor-"
_IN_USE = "in-use"


class Spool:
    """Files are named by number, so no name from an archive ever reaches the file system.

    Its owner holds a lock that the system drops when the process ends, however it ends. The next spool to be made
    removes the folders that nobody holds.
    """

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=_PREFIX))
        self._ids = count()
        self.borrowed = Borrowed()
        marker = (self.folder / _IN_USE).open("wb", buffering=0)
        with suppress(OSError):  # where locks do not work the marker stays empty, and the folder is left alone
            _lock(marker)
            marker.write(b"locked\n")
        self.close = weakref.finalize(self, _close, self.folder, marker, self.borrowed)
        _remove_abandoned(self.folder)

    def allocate(self) -> tuple[int, Path]:
        number = next(self._ids)
        return number, self.folder / f"{number}.txt"

    def size_of(self, path: Path) -> int:
        return self.borrowed.sizes[path] if path in self.borrowed.sizes else path.stat().st_size

    @contextmanager
    def keeping_on_success(self) -> Iterator[None]:
        """If the work inside fails or is cancelled, the files that it made are removed."""
        first = next(self._ids)
        try:
            yield
        except BaseException:
            for path in self._paths_since(first):
                path.unlink(missing_ok=True)
                self.borrowed.release(path)
            raise
        self.borrowed.copy_soon(self._paths_since(first))

    def _paths_since(self, first: int) -> list[Path]:
        return [self.folder / f"{number}.txt" for number in range(first, next(self._ids))]


def _lock(marker: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(marker.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(marker, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _close(folder: Path, marker: IO[bytes], borrowed: Borrowed) -> None:
    borrowed.close()
    _remove(folder, marker)


def _remove(folder: Path, marker: IO[bytes]) -> None:
    marker.close()
    shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned(own: Path) -> None:
    owner = own.stat().st_uid
    for folder in own.parent.glob(f"{_PREFIX}*"):
        path = folder / _IN_USE
        with suppress(OSError):
            if folder != own and folder.lstat().st_uid == owner and not folder.is_symlink() and path.stat().st_size:
                with path.open("r+b", buffering=0) as marker:
                    _lock(marker)
                    _remove(folder, marker)
