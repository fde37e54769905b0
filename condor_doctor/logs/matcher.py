"""Finds the events in a block.

Lines that differ only in their digits have one shape, and a log has few shapes. Each is looked at once: hyperscan finds
the anchors in it, and the patterns of those wordings confirm it. All later lines of that shape cost one look-up.
"""

import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.anchors import Anchors
from condor_doctor.logs.digits import DigitTest, blur
from condor_doctor.logs.header import split_header
from condor_doctor.logs.stamps import Ints
from condor_doctor.ruleset.model import Event, Value, Wording
from condor_doctor.ruleset.wording import Template, parse_template

_REMEMBERED = 12 << 20  # bytes of shapes
_MOST_PLACES = 5000
_NEW = np.iinfo(np.int64).min
_NO_EVENT = 0


class Matches(NamedTuple):
    """One entry per event of a line, by row. The first entry of a row is the one that it is shown as."""

    rows: NDArray[np.int32]
    wordings: NDArray[np.uint16]
    shapes: NDArray[np.uint32]  # equal for lines that differ only in their digits


class Form(NamedTuple):
    """One wording of one event."""

    event: Event
    wording: Wording

    @property
    def template(self) -> Template:
        return parse_template(self.wording.text)


class _Outcome(NamedTuple):
    wordings: tuple[int, ...]
    shape: int


class _Undecided(NamedTuple):
    """A shape whose events depend on digits that a wording names, such as an exit status."""

    candidates: list[int]
    test: DigitTest
    outcomes: dict[int, int]  # by the test's result


class _Memory:
    def __init__(self) -> None:
        self.shapes: dict[bytes, int] = {}  # to a place in `outcomes`, or if negative, ~ one in `undecided`
        self.outcomes = [_Outcome((), 0)]
        self.undecided: list[_Undecided] = []
        self.size = 0


class Matcher:
    """Not for two threads at once."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        self.forms = [Form(event, wording) for event in self.events for wording in event.wordings]
        self._memories = {False: _Memory(), True: _Memory()}
        self._places: dict[tuple[int, bytes], list[slice]] = {}  # of the fields, by wording and shape

    @cached_property
    def _anchors(self) -> Anchors:
        return Anchors([form.wording.text for form in self.forms])

    def fields(self, wording: int, message: bytes) -> dict[str, Value]:
        form = self.forms[wording]
        template = form.template
        key = wording, message if template.numbered else blur(message)
        if (places := self._places.get(key)) is None:
            if len(self._places) > _MOST_PLACES:
                self._places = {}
            places = self._places[key] = template.places(message)
        return form.wording.fields | template.read(message, places)

    def match(self, block: bytes, starts: Ints, ends: Ints, *, tables: bool) -> Matches:
        """With `tables`, wordings that have no anchor are tried on every line as well."""
        if self._memories[tables].size > _REMEMBERED:
            self._memories[tables] = _Memory()
        memory, shapes = self._memories[tables], blur(block).split(b"\n")
        found = np.fromiter(map(memory.shapes.get, shapes, repeat(_NEW)), np.int64, len(starts))
        if new := np.flatnonzero(found == _NEW).tolist():
            samples = {shapes[row]: row for row in new}
            memory.shapes |= dict.fromkeys(samples, _NO_EVENT)
            memory.size += sum(map(len, samples)) + 100 * len(samples)
            for shape, candidates in self._anchors.candidates(list(samples), tables=tables):
                line = block[starts[samples[shape]] : ends[samples[shape]] - 1]
                memory.shapes[shape] = self._learn(line, candidates, memory)
            found[new] = [memory.shapes[shapes[row]] for row in new]
        for rows in _grouped(found, np.flatnonzero(found < 0)):
            found[rows] = self._decide(memory.undecided[~found[rows[0]]], block, starts[rows], ends[rows], memory)
        return _columns(found, memory.outcomes)

    def _learn(self, line: bytes, candidates: list[int], memory: _Memory) -> int:
        message = split_header(line).message
        shape, templates = blur(message), {index: self.forms[index].template for index in candidates}
        candidates = [index for index in candidates if not templates[index].numbered or templates[index].may_fit(shape)]
        if literals := {literal for index in candidates for literal in templates[index].numbered}:
            memory.undecided.append(_Undecided(candidates, DigitTest(blur(line), literals), {}))
            return -len(memory.undecided)
        return self._classify(message, candidates, memory)

    def _decide(self, shape: _Undecided, block: bytes, starts: Ints, ends: Ints, memory: _Memory) -> Ints:
        results, firsts, places = np.unique(shape.test.run(block, starts), return_index=True, return_inverse=True)
        for result, first in zip(results.tolist(), firsts.tolist(), strict=True):
            if result not in shape.outcomes:
                message = split_header(block[starts[first] : ends[first] - 1]).message
                shape.outcomes[result] = self._classify(message, shape.candidates, memory)
        return np.array([shape.outcomes[result] for result in results.tolist()])[places]

    def _classify(self, message: bytes, candidates: Sequence[int], memory: _Memory) -> int:
        fitting: dict[str, int] = {}
        for index in sorted(candidates):
            form = self.forms[index]
            if form.event.id not in fitting and form.template.fits(message):
                fitting[form.event.id] = index
        if not fitting:
            return _NO_EVENT
        ranked = sorted(fitting.values(), key=self._precedence)
        specific = [index for index in ranked if not self.forms[index].event.fallback]
        shape = zlib.crc32(message.translate(None, b"0123456789"))
        memory.outcomes.append(_Outcome(tuple(specific or ranked[:1]), shape))
        return len(memory.outcomes) - 1

    def _precedence(self, index: int) -> tuple[bool, int]:
        form = self.forms[index]
        return form.event.generic, -form.template.literal_length


def _grouped(values: Ints, rows: Ints) -> list[Ints]:
    """The rows, parted by their value."""
    rows = rows[np.argsort(values[rows], kind="stable")]
    return np.split(rows, np.flatnonzero(np.diff(values[rows])) + 1) if len(rows) else []


def _columns(found: Ints, outcomes: list[_Outcome]) -> Matches:
    rows = np.flatnonzero(found)
    occurs = np.bincount(found[rows]) > 0
    used = [outcomes[place] for place in np.flatnonzero(occurs).tolist()]
    lengths = np.array([len(outcome.wordings) for outcome in used], np.int64)
    wordings = np.fromiter(chain.from_iterable(outcome.wordings for outcome in used), np.uint16)
    places = (np.cumsum(occurs) - 1)[found[rows]]
    counts = lengths[places]
    entries = np.arange(counts.sum()) + np.repeat(np.cumsum(lengths)[places] - np.cumsum(counts), counts)
    shapes = np.array([outcome.shape for outcome in used], np.uint32)[places]
    return Matches(np.repeat(rows, counts).astype(np.int32), wordings[entries], np.repeat(shapes, counts))
