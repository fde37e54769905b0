"""Tells which lines are alike: those that differ only in numbers, addresses, paths and ids."""

import re
from collections.abc import Callable
from hashlib import blake2b

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.logs.header import split_header
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.shapes import ShapeTable, fingerprints

_LONGEST = 400  # characters that are compared
_ADDRESS = re.compile(r"<[^<>\s]{1,300}>?")
_WORD = re.compile(r"[A-Za-z]:\\\S*|[^\s=,;:()\[\]{}<>\"']+")
_VARIES = re.compile(r"[\d/\\@]|\w\.\w+\.\w")
_SEVERAL = re.compile(r"\*(?:[ ,:;]{1,2}\*)+")


def pattern_of(line: bytes) -> str:
    """The line's message, with * for all that varies."""
    message = split_header(line).message[:_LONGEST].decode(errors="replace")
    message = _WORD.sub(lambda word: "*" if _VARIES.search(word[0]) else word[0], _ADDRESS.sub("*", message))
    return _SEVERAL.sub("*", " ".join(message.split()))


def key_of(pattern: str) -> int:
    return int.from_bytes(blake2b(pattern.encode(), digest_size=8).digest(), signed=True)


class Patterns:
    """Gives lines the keys of their patterns. Each shape of line is read once, and the rest stay in numpy."""

    def __init__(self, keep_going: Callable[[], None]) -> None:
        self._shapes = ShapeTable()
        self._keep_going = keep_going

    def keys(self, index: LogIndex) -> Ints:
        parts = [np.empty(0, np.int64)]
        for _, block in index.blocks(1 << 20):
            self._keep_going()
            parts.append(self._of_block(block))
        return np.concatenate(parts)

    def _of_block(self, block: bytes) -> Ints:
        text = np.frombuffer(block, np.uint8)
        ends = np.flatnonzero(text == ord("\n")) + 1
        starts = np.concatenate([[0], ends[:-1]])

        def learn(rows: Ints) -> list[int]:
            bounds = zip(starts[rows].tolist(), ends[rows].tolist(), strict=True)
            return [key_of(pattern_of(block[start : end - 1])) for start, end in bounds]

        return self._shapes.look_up(fingerprints(text, starts, ends), learn)
