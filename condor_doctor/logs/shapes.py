"""Gives each line a number that stands for its shape, and remembers what is known of each shape."""

from collections.abc import Callable
from functools import cache
from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.bytewise import Bytes, Ints, cut_out, without_digits

Prints = NDArray[np.uint64]

_USUAL_LINE = 128  # bytes
_AT_ONCE = 10_000  # lines, so that very short ones do not take much memory
_SLOT_BITS = 16


def fingerprints(text: Bytes, starts: Ints, ends: Ints) -> Prints:
    """Equal for lines that differ only in their digits. For two others, the odds of that are below one in 2^32.

    A line's words are multiplied by random weights and added up. Each round takes twice as much of the long lines.
    """
    prints = np.empty(len(starts), np.uint64)
    for first in range(0, len(starts), _AT_ONCE):
        part = slice(first, first + _AT_ONCE)
        start = starts[part][0]
        end = ends[part][-1]
        prints[part] = _of_lines(without_digits(text[start:end]), starts[part] - start, ends[part] - starts[part])
    return prints


def _of_lines(blurred: Bytes, starts: Ints, lengths: Ints) -> Prints:
    prints = _weighed(blurred, starts, lengths, 0, _USUAL_LINE)
    done = _USUAL_LINE
    rows = np.flatnonzero(lengths > _USUAL_LINE)
    while len(rows):
        prints[rows] += _weighed(blurred, starts[rows], lengths[rows], done, done)
        done *= 2
        rows = rows[lengths[rows] > done]
    return prints


def _weighed(blurred: Bytes, starts: Ints, lengths: Ints, skip: int, width: int) -> Prints:
    mask, weights = _round(skip, width)
    words = cut_out(blurred, starts + skip, width).view(np.uint64)
    spare = cut_out(mask, np.maximum(skip + width - lengths, 0), width).view(np.uint64)
    words &= spare
    words ^= np.right_shift(words, 32, out=spare)  # a product forgets most of a word's upper bytes
    prints: Prints = np.vecdot(words, weights)
    return prints


@cache
def _round(skip: int, width: int) -> tuple[Bytes, Prints]:
    return np.repeat(np.array([255, 0], np.uint8), width), random_words(skip, width // 8)


def random_words(seed: int, count: int) -> Prints:
    """Odd, and the same in every process."""
    return np.frombuffer(shake_128(b"%d" % seed).digest(count * 8), np.uint64) | np.uint64(1)


class ShapeTable:
    """A number for each fingerprint. Those that were last asked for are also kept where numpy can find them."""

    def __init__(self) -> None:
        self._all: dict[int, int] = {}
        self._prints = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._values = np.zeros(1 << _SLOT_BITS, np.int64)

    def __len__(self) -> int:
        return len(self._all)

    def look_up(self, prints: Prints, learn: Callable[[Ints], list[int]]) -> Ints:
        """`learn` gets the place of one example of each new fingerprint, and returns their numbers."""
        slots = (prints >> (64 - _SLOT_BITS)).view(np.int64)
        values: Ints = self._values[slots]
        if len(missed := np.flatnonzero(self._prints[slots] != prints)):
            distinct, firsts, places = np.unique(prints[missed], return_index=True, return_inverse=True)
            keys = distinct.tolist()
            if new := [place for place, key in enumerate(keys) if key not in self._all]:
                self._all.update(zip(distinct[new].tolist(), learn(missed[firsts[new]]), strict=True))
            found = np.array([self._all[key] for key in keys])
            values[missed] = found[places]
            own, chosen = np.unique(slots[missed[firsts]], return_index=True)
            self._prints[own], self._values[own] = distinct[chosen], found[chosen]
        return values
