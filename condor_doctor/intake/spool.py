"""The private folder that holds the text of everything that is open."""

import shutil
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path


class Spool:
    """Files are named by number, so no name from an archive ever reaches the file system."""

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="condor-doctor-"))
        self._ids = count()
        self.close = weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

    def allocate(self) -> tuple[int, Path]:
        number = next(self._ids)
        return number, self.folder / f"{number}.txt"

    @contextmanager
    def keeping_on_success(self) -> Iterator[None]:
        """If the work inside fails or is cancelled, the files that it made are removed."""
        first = next(self._ids)
        try:
            yield
        except BaseException:
            for number in range(first, next(self._ids)):
                (self.folder / f"{number}.txt").unlink(missing_ok=True)
            raise
