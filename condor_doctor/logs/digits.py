"""Tells lines of one shape apart by the few digits that a wording names, such as an exit status."""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from condor_doctor.logs.bytewise import Bytes, Ints, cut_out, spread
from condor_doctor.logs.shapes import Prints, random_words

_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_ONLY_DIGITS = bytes(255 * bytes([byte]).isdigit() for byte in range(256))
_WORD = 8  # bytes


def blur(text: bytes) -> bytes:
    return text.translate(_ZEROS)


class DigitTests:
    """A test is a list of checks, each of which compares the digits among eight bytes of a line."""

    def __init__(self) -> None:
        self._firsts = array("q", [0])  # of each test's checks, and one more
        self._columns = array("q")
        self._masks = bytearray()
        self._digits = bytearray()
        self._weights = bytearray()

    def add(self, line: bytes, literals: Iterable[bytes]) -> int:
        """The number of a new test, for lines of this one's shape."""
        checks = [(0, bytes(_WORD))]  # this one always holds, and so sets the test apart from all others
        for literal in sorted(literals):
            words = list(_words(literal))
            checks += [(place + at, word) for place in _places(blur(literal), blur(line)) for at, word in words]
        for column, word in checks:
            mask = word.translate(_ONLY_DIGITS)
            self._columns.append(column)
            self._masks += mask
            self._digits += bytes(byte & kept for byte, kept in zip(word, mask, strict=True))
        self._weights += random_words(-len(self._firsts), len(checks)).tobytes()
        self._firsts.append(len(self._columns))
        return len(self._firsts) - 2

    def run(self, tests: Ints, text: Bytes, starts: Ints) -> Prints:
        """Equal for two lines with one test if its literals stand in the same places in both."""
        firsts = np.frombuffer(self._firsts, np.int64)
        columns = np.frombuffer(self._columns, np.int64)
        counts = firsts[tests + 1] - firsts[tests]
        checks = spread(firsts[tests], counts)
        masks, digits, weights = (
            np.frombuffer(column, np.uint64)[checks] for column in (self._masks, self._digits, self._weights)
        )
        words = cut_out(text, np.repeat(starts, counts) + columns[checks], _WORD).view(np.uint64)[:, 0]
        results: Prints = np.add.reduceat(weights * (words & masks == digits), np.cumsum(counts) - counts)
        return results


def _words(literal: bytes) -> Iterator[tuple[int, bytes]]:
    """Pieces that together hold all its digits, each with its place."""
    end = 0
    while (start := blur(literal).find(b"0", end)) >= 0:
        end = start + _WORD
        yield start, literal[start:end].ljust(_WORD)


def _places(part: bytes, text: bytes) -> Iterator[int]:
    place = -1
    while (place := text.find(part, place + 1)) >= 0:
        yield place
