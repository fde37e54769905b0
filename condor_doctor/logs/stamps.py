"""Decodes the time of every line of a block with numpy. `header.split_header` is the definition that this follows."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.bytewise import Bytes, Ints, cut_out, without_digits
from condor_doctor.logs.header import NO_TIME, NO_YEAR, shaped_like_a_stamp, split_header
from condor_doctor.logs.shapes import fingerprints

_WIDTH = 48
_LONGEST_HEAD = 128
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
    text = np.frombuffer(block, np.uint8)
    lines, starts = starts, starts + (text[starts] == 32)  # after a message that ends in a line feed and a blank
    rows = np.flatnonzero(_changes(text, starts))
    heads = cut_out(text, starts[rows], _WIDTH)
    times = np.zeros(len(rows), np.int64)
    left = np.flatnonzero((heads[:, 0] - np.uint8(48) < 10) | (heads[:, 0] == ord("(")))
    shapes = without_digits(heads.take(left, axis=0))
    for layout in _LAYOUTS:
        if len(left) <= _FEW:
            break
        if (fits := _begin_with(shapes, layout)).any():
            fitting = heads.take(left[fits], axis=0)
            whole = ~_goes_on(fitting[:, len(layout)], fitting[:, len(layout) + 1])
            times[left[fits]] = _decode(fitting, layout) * whole
            shapes = shapes[times[left] == NO_TIME]
            left = left[times[left] == NO_TIME]
    left = np.flatnonzero(times == NO_TIME)
    if len(left) > _FEW:
        left = left[_shaped_like_stamps(text, lines[rows[left]], ends[rows[left]])]
    bounds = zip(lines[rows[left]].tolist(), ends[rows[left]].tolist(), strict=True)
    times[left] = [_time_of(block[start : min(end - 1, start + _LONGEST_HEAD)]) for start, end in bounds]
    return np.repeat(times, np.diff(rows, append=len(starts)))


def _changes(text: Bytes, starts: Ints) -> NDArray[np.bool_]:
    """False for each line that surely has the time of the one before."""
    words = cut_out(text, starts, 24).view(np.uint64)
    first = words[:, 0]
    second = words[:, 1]
    third = words[:, 2].astype(np.uint32)
    ending = third.astype(np.uint16)
    # Eighteen equal bytes that end in a blank hold a whole stamp, unless the line is a job event or not in digits.
    whole = (ending >> 8 == ord(" ")) & (words.view(np.uint8)[:, 2] == ord("/"))
    whole &= ~_goes_on((third >> 16).astype(np.uint8), (third >> 24).astype(np.uint8))
    same = whole[1:] & whole[:-1] & (first[1:] == first[:-1]) & (second[1:] == second[:-1])
    return np.concatenate([[True], ~(same & (ending[1:] == ending[:-1]))])


def _shaped_like_stamps(text: Bytes, starts: Ints, ends: Ints) -> NDArray[np.bool_]:
    """Asked once for each shape, since job logs and ads have few shapes and many lines with no stamp."""
    heads = cut_out(text, starts, _LONGEST_HEAD)
    lengths = np.minimum(ends - starts, _LONGEST_HEAD)
    starts = np.arange(len(heads)) * _LONGEST_HEAD
    _, firsts, places = np.unique(
        fingerprints(heads.ravel(), starts, starts + lengths), return_index=True, return_inverse=True
    )
    shaped: NDArray[np.bool_] = np.array([shaped_like_a_stamp(heads[row, : lengths[row]].tobytes()) for row in firsts])
    return shaped[places]


@lru_cache(maxsize=4096)
def _time_of(head: bytes) -> int:
    return split_header(head).time


def _goes_on(one: Bytes, two: Bytes) -> NDArray[np.bool_]:
    """Whether the two bytes after a stamp's blank may be more of it: AM, PM or a zone such as +0100."""
    half = ((one == ord("A")) | (one == ord("P"))) & (two == ord("M"))
    goes_on: NDArray[np.bool_] = half | (((one == ord("+")) | (one == ord("-"))) & (two - np.uint8(48) < 2))
    return goes_on


def _begin_with(shapes: Bytes, layout: str) -> NDArray[np.bool_]:
    fits: NDArray[np.bool_] = shapes[:, : len(layout)].view(f"S{len(layout)}")[:, 0] == _shape_of(layout)
    return fits


@cache
def _shape_of(layout: str) -> bytes:
    return without_digits(np.array([ord("0" if char in _DIGITS else char) for char in layout], np.uint8)).tobytes()


def _decode(heads: Bytes, layout: str) -> Ints:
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
