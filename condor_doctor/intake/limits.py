"""How much is taken in at once. docs/inputs.md lists the figures."""

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress

MOST_BYTES = 50 << 30
MOST_LINES = 200_000_000
MOST_FILES = 50_000
DEEPEST = 6  # archives inside archives; a .tar.gz counts as two
LONGEST_LINE = 64 << 10
LONGEST_NAME = 1000
MOST_GROWTH = 500  # gzip shrinks even a log of one repeated line only about 300 times
GROWTH_COUNTS_FROM = 256 << 20

_REPORT_EVERY = 1 << 20
_ADVICE = "Open the logs of fewer machines, or of a shorter time."


class Budget:
    """Counts what one addition reads, reports its progress, and refuses it once it passes a limit."""

    def __init__(self, progress: Progress) -> None:
        self.total = 0  # bytes on disk
        self._progress = progress
        self._file = ""
        self._files = self._read = self._unpacked = self._lines = self._unreported = 0

    def begin(self, file: str) -> None:
        self._file = file
        self._files += 1
        self.expect(self._files, 0)
        self._report()

    def listing(self, file: str) -> None:
        self._progress(0, file)

    def expect(self, files: int, size: int) -> None:
        """Refuse before reading, where a folder or an archive tells what it holds."""
        if files > MOST_FILES:
            raise InputError(f"There are more than {MOST_FILES:,} files, which is the limit. {_ADVICE}")
        if size > MOST_BYTES:
            raise InputError(f"There is more than {MOST_BYTES >> 30} GB, which is the limit. {_ADVICE}")

    def read(self, size: int) -> None:
        self._read += size
        self._advance(size)

    def unpacked(self, size: int) -> None:
        self._unpacked += size
        self.expect(0, self._unpacked)
        if self._unpacked > max(GROWTH_COUNTS_FROM, MOST_GROWTH * self._read):
            raise InputError(
                f"{self._file} unpacks to more than {MOST_GROWTH} times its size, which is the limit. "
                "If you trust it, unpack it yourself and open the folder."
            )
        self._advance(size)

    def spooled(self, lines: int) -> None:
        self._lines += lines
        if self._lines > MOST_LINES:
            raise InputError(f"There are more than {MOST_LINES:,} lines, which is the limit. {_ADVICE}")

    def _advance(self, size: int) -> None:
        self._unreported += size
        if self._unreported >= _REPORT_EVERY:
            self._report()

    def _report(self) -> None:
        self._unreported = 0
        self._progress(min(self._read / (self.total or 1), 1), self._file)
