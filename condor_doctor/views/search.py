"""Finds the lines of a log that hold a text or fit a regular expression."""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

import numpy as np
import re2

from condor_doctor.common.errors import InputError
from condor_doctor.logs.bytewise import Ints, cut_out
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.indexer import usable_workers

_BLOCK = 1 << 20  # stays in the processor's cache while it is gone over several times
_PART = 8 << 20  # what one thread takes at a time
_MOST_CANDIDATES = 800  # in a block; beyond that, sieving costs more than it saves
_LOWER = np.frombuffer(bytes(range(256)).lower(), np.uint8)
_CASE_BIT = 32


class Search:
    """Letter case is ignored. A regular expression is RE2's, so none can hang."""

    def __init__(self, text: str, *, regex: bool = False) -> None:
        options = re2.Options()
        options.log_errors = False
        options.case_sensitive = False
        options.never_nl = True
        self._plain = text.lower().encode() if text.isascii() and not regex else None
        self._pattern = "(?m)" + (text if regex else re2.escape(text))
        try:
            self._in_bytes: Any = re2.compile(self._pattern.encode(), options)
            self._in_text: Any = re2.compile(self._pattern, options)
        except re2.error as error:
            reason = re.sub(r"\(\?m\)", "", error.args[0].decode(errors="replace"))
            raise InputError(f"Not a valid regular expression: {reason}") from None

    def spans(self, line: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._in_text.finditer(line) if found.end() > found.start()]

    def rows(self, index: LogIndex, keep_going: Callable[[], None] = lambda: None) -> Ints:
        firsts = np.unique(index.rows_at(np.arange(int(index.offsets[0]), index.size, _PART))).tolist()
        parts = list(pairwise([*firsts, len(index)]))
        sieve = self._sieve if len(parts) > 1 else None
        in_part = partial(self._rows_in, index, sieve, keep_going)
        if len(parts) < 2:
            return in_part((0, len(index)))
        with ThreadPoolExecutor(usable_workers()) as threads:  # reading, numpy and both matchers let go of the GIL
            return np.concatenate(list(threads.map(in_part, parts)))

    def _rows_in(
        self, index: LogIndex, sieve: "_Sieve | None", keep_going: Callable[[], None], rows: tuple[int, int]
    ) -> Ints:
        part = LogIndex(index.path, index.offsets[rows[0] : rows[1] + 1], index.raw_times[rows[0] : rows[1]])
        places = [np.empty(0, np.int64)]
        order = None
        most = _MOST_CANDIDATES // 40 if self._plain else _MOST_CANDIDATES  # numpy finds a common word sooner
        for offset, block in part.blocks(_BLOCK):
            keep_going()
            if sieve and not order and (lines := sieve.candidates(block, most)) is not None:
                fitting = [at for at in lines if self._in_bytes.search(block[at : block.index(b"\n", at)])]
                places.append(np.array(fitting, np.int64) + offset)
            elif self._plain:
                order = order or _rarest_first(self._plain, block)
                places.append(_occurrences(self._plain, order, block) + offset)
            else:
                places.append(np.array(self._matches(block), np.int64) + offset)
        found = part.rows_at(np.concatenate(places))
        return found[np.diff(found, prepend=-1) > 0] + rows[0]

    def _matches(self, block: bytes) -> list[int]:
        """A place in each line that fits."""
        search = self._in_bytes.search
        places = []
        position = 0
        while position < len(block) and (found := search(block, position)) and (place := found.start()) < len(block):
            places.append(place)
            position = block.index(b"\n", place) + 1
        return places

    @cached_property
    def _sieve(self) -> "_Sieve | None":
        import hyperscan

        if "$" in self._pattern:  # hyperscan misses some ends of lines
            return None
        try:
            return _Sieve(self._pattern.encode("ascii"))
        except (hyperscan.error, UnicodeEncodeError):  # RE2 does it all then
            return None


class _Sieve:
    """Hyperscan passes over the lines that cannot fit many times as fast as RE2, which has the last word."""

    def __init__(self, pattern: bytes) -> None:
        import hyperscan

        self._hyperscan = hyperscan
        self._database = hyperscan.Database()
        self._database.compile([pattern], flags=[hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_PREFILTER])

    def candidates(self, block: bytes, most: int) -> list[int] | None:
        """Where the lines that may fit begin. None if they are many, or if a character may be several bytes."""
        ends: list[int] = []

        def note(_pattern: int, _start: int, end: int, *_: object) -> bool:
            ends.append(end)
            return len(ends) > most

        if not block.isascii():
            return None
        try:
            self._database.scan(block, note, scratch=self._hyperscan.Scratch(self._database))
        except self._hyperscan.ScanTerminated:
            return None
        return sorted({block.rfind(b"\n", 0, end) + 1 for end in ends if end < len(block)})


def _rarest_first(word: bytes, sample: bytes) -> list[int]:
    counts = np.bincount(_LOWER[np.frombuffer(sample[:8192], np.uint8)], minlength=256)
    return sorted(range(len(word)), key=lambda position: counts[word[position]])


def _occurrences(word: bytes, order: list[int], block: bytes) -> Ints:
    """Two letters are compared everywhere, roughly, and the whole word only where they fit. No step is per match."""
    text = np.frombuffer(block, np.uint8)
    room = len(block) - len(word) + 1
    if room <= 0:
        return np.empty(0, np.int64)
    folded = text | _CASE_BIT
    fits, *others = (folded[at : at + room] == word[at] | _CASE_BIT for at in order[:2])
    for other in others:
        fits &= other
    places = np.flatnonzero(fits)
    for at in order[2:]:
        if len(places) * len(word) <= len(block) // 16:  # few enough to be copied out whole
            break
        places = places[folded[places + at] == word[at] | _CASE_BIT]
    whole: Ints = places[(_LOWER.take(cut_out(text, places, len(word))) == np.frombuffer(word, np.uint8)).all(axis=1)]
    return whole
