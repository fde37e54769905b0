"""Finds the events in a block.

Lines that differ only in their digits have one shape, and a log has few shapes. Each is looked at once: hyperscan finds
the anchors in it, and the patterns of those wordings confirm it. All later lines of that shape stay in numpy.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from condor_doctor.logs.anchors import Anchors
from condor_doctor.logs.bytewise import Ints, spread
from condor_doctor.logs.digits import DigitTests, blur
from condor_doctor.logs.header import split_header
from condor_doctor.logs.shapes import ShapeTable, fingerprints
from condor_doctor.ruleset.base import Value
from condor_doctor.ruleset.events import Event, Mark, Wording
from condor_doctor.ruleset.wording import Template, parse_template

_REMEMBERED = 60_000  # shapes
_MOST_PLACES = 5000
_NO_EVENT = 0


class Matches(NamedTuple):
    """One entry per event of a line, by row. The first entry of a row is the one that it is shown as."""

    rows: NDArray[np.int32]
    wordings: NDArray[np.uint16]
    shapes: NDArray[np.uint32]  # equal for lines that differ only in their digits
    layouts: NDArray[np.uint32]  # the same, if their numbers are of equal length too; so fields stand in one place


@dataclass
class Form:
    """One wording of one event."""

    event: Event
    wording: Wording

    @cached_property
    def template(self) -> Template:
        return parse_template(self.wording.text)

    @cached_property
    def names(self) -> set[str]:
        """Of its fields."""
        return {*self.wording.fields, *(name for name, _ in self.template.fields)}


class _Outcome(NamedTuple):
    wordings: tuple[int, ...]
    shape: int
    layout: int


class _Memory:
    def __init__(self) -> None:
        self.shapes = ShapeTable()  # to a place in `outcomes`, or if negative, ~ one of the `tests`
        self.outcomes = [_Outcome((), 0, 0)]
        self.tests = DigitTests()  # for the shapes whose events depend on digits
        self.candidates: list[list[int]] = []  # the wordings that each test decides between
        self.results = ShapeTable()  # of the tests, to a place in `outcomes`


class Matcher:
    """Not for two threads at once."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        self.forms = [Form(event, wording) for event in self.events for wording in event.wordings]
        self._memories = {False: _Memory(), True: _Memory()}
        self._marked: dict[Mark, list[str]] = {}
        self._places: dict[tuple[int, bytes], list[slice]] = {}  # of the fields, by wording and shape

    @cached_property
    def _anchors(self) -> Anchors:
        return Anchors([form.wording.text for form in self.forms])

    def events_with(self, mark: Mark) -> list[str]:
        if mark not in self._marked:
            self._marked[mark] = [event.id for event in self.events if event.has_mark(mark)]
        return self._marked[mark]

    def fields(self, wording: int, message: bytes) -> dict[str, Value]:
        form = self.forms[wording]
        template = form.template
        key = wording, message if template.numbered else blur(message)
        if (places := self._places.get(key)) is None:
            if len(self._places) > _MOST_PLACES:
                self._places = {}
            places = self._places[key] = template.places(message)
        return form.wording.fields | template.read(message, places)

    def event_of(self, line: str) -> Event | None:
        """What one line would be shown as."""
        raw = line.encode()
        message = split_header(raw).message
        candidates = self._anchors.candidates([raw], tables=True)[0]
        fitting = (index for index in candidates if self.forms[index].template.fits(message))
        best = min(fitting, key=lambda index: (self.forms[index].event.fallback, self._precedence(index)), default=None)
        return None if best is None else self.forms[best].event

    def match(self, block: bytes, starts: Ints, ends: Ints, *, tables: bool) -> Matches:
        """With `tables`, wordings that have no anchor are tried on every line as well."""
        if len(self._memories[tables].shapes) + len(self._memories[tables].results) > _REMEMBERED:
            self._memories[tables] = _Memory()
        memory = self._memories[tables]
        text = np.frombuffer(block, np.uint8)

        def lines_at(rows: Ints) -> list[bytes]:
            return [
                block[start : end - 1] for start, end in zip(starts[rows].tolist(), ends[rows].tolist(), strict=True)
            ]

        found = memory.shapes.look_up(
            fingerprints(text, starts, ends), lambda rows: self._learn(lines_at(rows), memory, tables)
        )
        if len(undecided := np.flatnonzero(found < 0)):
            tests = ~found[undecided]
            found[undecided] = memory.results.look_up(
                memory.tests.run(tests, text, starts[undecided]),
                lambda new: self._decide(lines_at(undecided[new]), tests[new].tolist(), memory),
            )
        return _columns(found, memory.outcomes)

    def _learn(self, lines: list[bytes], memory: _Memory, tables: bool) -> list[int]:
        candidates = self._anchors.candidates(lines, tables=tables)
        return [
            self._learn_shape(line, candidates[row], memory) if row in candidates else _NO_EVENT
            for row, line in enumerate(lines)
        ]

    def _learn_shape(self, line: bytes, candidates: list[int], memory: _Memory) -> int:
        message = split_header(line).message
        shape = blur(message)
        templates = {index: self.forms[index].template for index in candidates}
        candidates = [index for index in candidates if not templates[index].numbered or templates[index].may_fit(shape)]
        if literals := {literal for index in candidates for literal in templates[index].numbered}:
            memory.candidates.append(candidates)
            return ~memory.tests.add(line, literals)
        return self._classify(line, message, candidates, memory)

    def _decide(self, lines: list[bytes], tests: list[int], memory: _Memory) -> list[int]:
        return [
            self._classify(line, split_header(line).message, memory.candidates[test], memory)
            for line, test in zip(lines, tests, strict=True)
        ]

    def _classify(self, line: bytes, message: bytes, candidates: Sequence[int], memory: _Memory) -> int:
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
        memory.outcomes.append(_Outcome(tuple(specific or ranked[:1]), shape, zlib.crc32(blur(line))))
        return len(memory.outcomes) - 1

    def _precedence(self, index: int) -> tuple[bool, int]:
        form = self.forms[index]
        return form.event.generic, index if form.event.fallback else -form.template.literal_length


def _columns(found: Ints, outcomes: list[_Outcome]) -> Matches:
    rows = np.flatnonzero(found)
    occurs = np.bincount(found[rows]) > 0
    used = [outcomes[place] for place in np.flatnonzero(occurs).tolist()]
    lengths = np.array([len(outcome.wordings) for outcome in used], np.int64)
    wordings = np.fromiter(chain.from_iterable(outcome.wordings for outcome in used), np.uint16)
    places = (np.cumsum(occurs) - 1)[found[rows]]
    counts = lengths[places]
    entries = spread((np.cumsum(lengths) - lengths)[places], counts)
    places = np.repeat(places, counts)
    shapes = np.array([outcome.shape for outcome in used], np.uint32)[places]
    layouts = np.array([outcome.layout for outcome in used], np.uint32)[places]
    return Matches(np.repeat(rows, counts).astype(np.int32), wordings[entries], shapes, layouts)
