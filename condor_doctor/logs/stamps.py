"""Decodes the time of every line of a block with numpy. `header.split_header` is the definition that this follows."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.header import NO_TIME, NO_YEAR, split_header

Ints = NDArray[np.int64]

_WIDTH = 48
# The usual forms, by column. Letters stand for digits; the last column tells that no fraction follows.
_LAYOUTS = [
    "MM/DD/yy hh:mm:ss ",
    "MM/DD/yy hh:mm:ss.fff ",
    "MM/DD hh:mm:ss ",
    "M/DD hh:mm:ss ",
    "MM/D hh:mm:ss ",
    "M/D hh:mm:ss ",
    "EEEEEEEEEE ",
    "EEEEEEEEEE.fff ",
    "(EEEEEEEEEE) ",
    "YYYY-MM-DD hh:mm:ss ",
    "YYYY-MM-DDThh:mm:ss ",
    "YYYY-MM-DD hh:mm:ss.fff ",
    "YYYY/MM/DD hh:mm:ss ",
    "MM/DD/YYYY hh:mm:ss ",
    "DD.MM.YYYY hh:mm:ss ",
    "DD.MM.yy hh:mm:ss ",
    *(f"NNN ({'N' * width}.NNN.NNN) YYYY-MM-DD hh:mm:ss " for width in range(3, 9)),
]
_DIGITS = "YyMDhmsfEN"
_FEW = 40  # below this, the per-line parser beats numpy's fixed cost


def decode_stamps(block: bytes, starts: Ints, ends: Ints) -> Ints:
    """The raw time of each line, or NO_TIME."""
    padded = np.frombuffer(block + bytes(_WIDTH), np.uint8)
    words = np.ndarray((len(padded) - 7,), "<u8", padded, strides=(1,))
    lines, starts = starts, starts + (padded[starts] == 32)  # after a message that ends in a line feed and a blank
    first, second, last = words[starts], words[starts + 8], words[starts + 16]
    third, tail = last & np.uint64(0xFFFF), last.view(np.uint8).reshape(-1, 8)
    # Eighteen equal bytes that end in a blank hold a whole stamp, unless the line is a job event or not in digits.
    repeats = (tail[:, 1] == 32) & (first.view(np.uint8)[2::8] == 47) & ~_goes_on(tail[:, 2], tail[:, 3])
    repeats[1:] &= repeats[:-1].copy()
    repeats[1:] &= (first[1:] == first[:-1]) & (second[1:] == second[:-1]) & (third[1:] == third[:-1])
    repeats[:1] = False
    rows = np.flatnonzero(~repeats)
    heads = np.lib.stride_tricks.sliding_window_view(padded, _WIDTH)[starts[rows]]
    times = np.zeros(len(rows), np.int64)
    left = np.arange(len(rows))
    for layout in _LAYOUTS:
        if len(left) <= _FEW:
            break
        fitting = _fitting(heads, left, layout)
        if len(fitting):
            times[fitting] = _decode(heads[fitting], layout)
            left = left[times[left] == NO_TIME]
    if len(left) > _FEW:
        colons = heads[left] == 58
        clock = (colons[:, :-3] & colons[:, 3:]).any(axis=1)
        left = left[clock | ((heads[left, :28] - np.uint8(48) < 10).sum(axis=1) >= 10)]
    bounds = zip(lines[rows[left]].tolist(), ends[rows[left]].tolist(), strict=True)
    times[left] = [_time_of(block[start : min(end - 1, start + 128)]) for start, end in bounds]
    every_line: Ints = times[np.cumsum(~repeats) - 1]
    return every_line


@lru_cache(maxsize=4096)
def _time_of(head: bytes) -> int:
    return split_header(head).time


def _goes_on(one: NDArray[np.uint8], two: NDArray[np.uint8]) -> NDArray[np.bool_]:
    """Whether the two bytes after a stamp's blank may be more of it: AM, PM or a zone such as +0100."""
    half = ((one == ord("A")) | (one == ord("P"))) & (two == ord("M"))
    goes_on: NDArray[np.bool_] = half | (((one == ord("+")) | (one == ord("-"))) & (two - np.uint8(48) < 2))
    return goes_on


def _fitting(heads: NDArray[np.uint8], rows: Ints, layout: str) -> Ints:
    """The rows whose bytes have this layout. Separators go first, since they rule most rows out."""
    for column, char in sorted(enumerate(layout), key=lambda item: item[1] in _DIGITS):
        found = heads[rows, column]
        rows = rows[found - np.uint8(48) < 10 if char in _DIGITS else found == ord(char)]
        if not len(rows):
            break
    return rows[~_goes_on(heads[rows, len(layout)], heads[rows, len(layout) + 1])]


def _decode(heads: NDArray[np.uint8], layout: str) -> Ints:
    def number(letter: str) -> Ints:
        value = np.zeros(len(heads), np.int64)
        for column, char in enumerate(layout):
            if char == letter:
                value = value * 10 + heads[:, column] - 48
        return value

    if "E" in layout:
        seconds = number("E")
        return np.where((seconds >= 10**9) & (seconds < 3 * 10**9), -(seconds * 1000 + number("f")), NO_TIME)
    if "y" in layout:
        year = (number("y") + 20) % 100 + 1980
    else:
        year = number("Y") if "Y" in layout else np.full(len(heads), NO_YEAR)
    month, day, hour, minute, second = map(number, "MDhms")
    if layout.startswith("M"):
        month, day = np.where(month > 12, day, month), np.where(month > 12, month, day)
    months = ((year - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]").astype(np.int64) + day - 1
    valid = (month >= 1) & (month <= 12) & (day >= 1) & (days < (months + 1).astype("datetime64[D]").astype(np.int64))
    valid &= (hour < 24) & (minute < 60) & (second < 60) & ("Y" not in layout or (year >= 1980) & (year < 2200))
    return np.where(valid, (((days * 24 + hour) * 60 + minute) * 60 + second) * 1000 + number("f"), NO_TIME)
