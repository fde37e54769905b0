"""Finds the events in a block: hyperscan finds each wording's anchor, and its pattern confirms the line."""

import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import hyperscan
import numpy as np
from numpy.typing import NDArray

from condor_doctor.files import cached
from condor_doctor.logs.header import split_header
from condor_doctor.logs.stamps import Ints
from condor_doctor.ruleset.model import Event, Value, Wording
from condor_doctor.ruleset.wording import Template, parse_template

_BLUR_DIGITS = bytes.maketrans(b"123456789", b"000000000")
_REMEMBERED = 50_000
_LONGEST_REMEMBERED = 2000


class Matches(NamedTuple):
    """One entry per event of a line, by row. The first entry of a row is the one that it is shown as."""

    rows: NDArray[np.int32]
    wordings: NDArray[np.uint16]
    shapes: NDArray[np.uint32]  # equal for lines that differ only in their digits


class Form(NamedTuple):
    """One wording of one event."""

    event: Event
    wording: Wording
    template: Template


class Matcher:
    """Not for two threads at once: the scan has one scratch space."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        self.forms = [Form(e, wording, parse_template(wording.text)) for e in self.events for wording in e.wordings]
        by_anchor: dict[str | None, list[int]] = {}
        for index, form in enumerate(self.forms):
            by_anchor.setdefault(form.template.anchor, []).append(index)
        self._unanchored = by_anchor.pop(None, [])
        self._anchors = [str(anchor).encode() for anchor in by_anchor]
        self._candidates = list(by_anchor.values())
        self._numbered = [
            tuple({n for i in found for n in self.forms[i].template.numbered}) for found in self._candidates
        ]
        self._signatures = np.array([zlib.crc32(anchor) for anchor in self._anchors], np.int64)
        self._known: dict[tuple[object, ...], tuple[tuple[int, ...], int]] = {}

    @cached_property
    def _database(self) -> Any:
        def build() -> bytes:
            database = hyperscan.Database()
            database.compile(expressions=self._anchors, ids=list(range(len(self._anchors))), flags=0, literal=True)
            return bytes(hyperscan.dumpb(database))

        try:
            key = b"\n".join(self._anchors)
            database = hyperscan.loadb(cached("anchors.bin", key, build), hyperscan.HS_MODE_BLOCK)
        except hyperscan.error:  # cached by another version, or on another kind of processor
            database = hyperscan.loadb(build(), hyperscan.HS_MODE_BLOCK)
        database.scratch = hyperscan.Scratch(database)
        return database

    def fields(self, wording: int, message: bytes) -> dict[str, Value]:
        form = self.forms[wording]
        return form.wording.fields | (form.template.read(message) or {})

    def match(self, block: bytes, starts: Ints, ends: Ints, *, tables: bool) -> Matches:
        """With `tables`, wordings that have no anchor are tried on every line as well."""
        found: list[int] = []
        note = found.append
        self._database.scan(block, lambda anchor, _start, end, _flags, _context: note(end << 16 | anchor))
        packed = np.array(found, np.int64)
        pairs = np.unique(np.searchsorted(ends, packed >> 16) << 16 | packed & 0xFFFF)
        pair_rows, anchors = pairs >> 16, pairs & 0xFFFF
        tables = tables and bool(self._unanchored)
        rows = np.arange(len(starts)) if tables else np.unique(pair_rows)
        lows, highs = np.searchsorted(pair_rows, rows), np.searchsorted(pair_rows, rows, "right")
        sums = np.concatenate([[0], np.cumsum(self._signatures[anchors])])
        signatures = (sums[highs] - sums[lows]) * 2 + tables
        blurred = block.translate(_BLUR_DIGITS) if len(rows) else b""
        anchor_list, numbered, known = anchors.tolist(), self._numbered, self._known
        if len(known) > _REMEMBERED:
            known.clear()
        counts, wordings, shapes = [], list[int](), []
        columns = (starts[rows], ends[rows], lows, highs, signatures)
        for start, end, low, high, signature in zip(*(column.tolist() for column in columns), strict=True):
            # Lines that differ only in digits are the same events, as long as the digits that wordings name agree.
            key: tuple[object, ...] = (blurred[start:end], signature)
            for anchor in anchor_list[low:high]:
                for literal in numbered[anchor]:
                    key += (max(block.find(literal, start, end) - start, -1),)
            outcome = None if tables else known.get(key)
            if outcome is None:
                candidates = [index for anchor in anchor_list[low:high] for index in self._candidates[anchor]]
                outcome = self._classify(block[start : end - 1], candidates + self._unanchored * tables)
                if end - start <= _LONGEST_REMEMBERED:
                    known[key] = outcome
            wordings += outcome[0]
            counts.append(len(outcome[0]))
            shapes.append(outcome[1])
        repeat = np.array(counts, np.int64)
        return Matches(
            np.repeat(rows, repeat).astype(np.int32),
            np.array(wordings, np.uint16),
            np.repeat(np.array(shapes, np.uint32), repeat),
        )

    def _classify(self, line: bytes, candidates: Sequence[int]) -> tuple[tuple[int, ...], int]:
        message = split_header(line).message
        fitting: dict[str, int] = {}
        for index in sorted(candidates):
            form = self.forms[index]
            if form.event.id not in fitting and form.template.fits(message):
                fitting[form.event.id] = index
        ranked = sorted(fitting.values(), key=self._precedence)
        specific = [index for index in ranked if not self.forms[index].event.fallback]
        return tuple(specific or ranked[:1]), zlib.crc32(message.translate(None, b"0123456789"))

    def _precedence(self, index: int) -> tuple[bool, int]:
        form = self.forms[index]
        return form.event.generic, -form.template.literal_length
