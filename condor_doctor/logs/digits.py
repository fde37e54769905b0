"""Shapes of lines, and telling lines of one shape apart by the few digits that matter."""

from collections.abc import Iterable, Iterator

import numpy as np

from condor_doctor.logs.stamps import Ints

_ZEROS = bytes.maketrans(b"123456789", b"000000000")


def blur(text: bytes) -> bytes:
    return text.translate(_ZEROS)


def _places(part: bytes, text: bytes) -> Iterator[int]:
    place = -1
    while (place := text.find(part, place + 1)) >= 0:
        yield place


class DigitTest:
    """Gives two lines of a shape the same number if the literals stand in the same places in both."""

    def __init__(self, shape: bytes, literals: Iterable[bytes]) -> None:
        columns, digits, bounds = list[int](), bytearray(), []
        for literal in sorted(literals):
            own = [column for column, char in enumerate(literal) if chr(char).isdecimal()]
            for place in _places(blur(literal), shape):
                bounds.append(len(columns))
                columns += [place + column for column in own]
                digits += bytes(literal[column] for column in own)
        self._columns, self._digits = np.array(columns, np.int64), np.frombuffer(digits, np.uint8)
        self._bounds = np.array(bounds, np.int64)
        self._weights = np.cumprod(np.full(len(bounds), 0x5851F42D4C957F2D, np.int64))  # a hash; it wraps around

    def run(self, block: bytes, starts: Ints) -> Ints:
        equal = np.frombuffer(block, np.uint8)[starts[:, None] + self._columns] == self._digits
        results: Ints = np.logical_and.reduceat(equal, self._bounds, axis=1) @ self._weights
        return results
