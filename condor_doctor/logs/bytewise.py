"""Looks at a block of text through numpy, so that no line has to become a Python object."""

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]


def cut_out(text: Bytes, starts: Ints, width: int) -> Bytes:
    """A row of `width` bytes from each start. What lies beyond the text reads as zeros."""
    last = len(text) - width
    if last >= 0 and starts.max(initial=0) <= last:
        return _rows(text, starts, width)
    if last < width:
        return _rows(np.concatenate([text, np.zeros(width, np.uint8)]), starts, width)
    rows = _rows(text, np.minimum(starts, last), width)
    late = np.flatnonzero(starts > last)
    rows[late] = cut_out(text[last:], starts[late] - last, width)
    return rows


def _rows(text: Bytes, starts: Ints, width: int) -> Bytes:
    """As one opaque item each, rows are copied at the speed of memory."""
    windows = np.ndarray((len(text) - width + 1,), f"V{width}", text, strides=(1,))
    rows: Bytes = windows[starts].view(np.uint8).reshape(-1, width)
    return rows


def without_digits(text: Bytes) -> Bytes:
    """Every digit becomes 0, and all other bytes stay apart."""
    result: Bytes = text - np.uint8(ord("0"))
    result *= (result > 9).view(np.uint8)
    return result


def spread(firsts: Ints, counts: Ints) -> Ints:
    """Each first and the numbers after it, `count` in all, one run after the other."""
    places: Ints = np.arange(counts.sum()) + np.repeat(firsts - (np.cumsum(counts) - counts), counts)
    return places
