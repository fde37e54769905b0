"""What a condition looks at: the lines of an event, or records. A row points to its line, where it has one."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from condor_doctor.logs.bytewise import Bytes, Ints, cut_out
from condor_doctor.logs.header import split_header
from condor_doctor.logs.matcher import Form
from condor_doctor.logs.shapes import random_words
from condor_doctor.pool.model import Hit
from condor_doctor.pool.pool import Pool, WatchCache
from condor_doctor.records.columns import Coded, Column, Index, Mask, Numbers, assembled, dense, firsts, groups
from condor_doctor.records.jobids import job_number, job_text, read_jobs
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.wording import convert

NONE = -1  # for a log or a host
HEADER_JOB, HEADER_PID = "(job)", "(pid)"
_IN_HEADER = {
    HEADER_JOB: re.compile(rb"\((\d+\.\d+)[.)]"),
    HEADER_PID: re.compile(rb"(?:\) \(|\(pid:)(\d+)[>)](?!.*\) \(\d)"),
}
_DIGIT = re.compile(rb"\d")
_AT_ONCE = 8 << 20  # bytes of fields
_WORTH_CACHING = 300  # lines


class Table:
    """Logs and hosts are given by their places in the pool's lists. A time of 0 is unknown."""

    event: Event | None = None

    def __init__(
        self, logs: Index, rows: Index, times: Ints, hosts: Index, fields: Mapping[str, Column] | None = None
    ) -> None:
        self.logs = logs
        self.rows = rows
        self.times = times
        self.hosts = hosts
        self.every_row = np.arange(len(rows), dtype=np.int32)
        self._fields = fields or {}
        self.columns: dict[str, Column] = {}  # those that have been worked out for all rows, by field path

    def __len__(self) -> int:
        return len(self.rows)

    def has(self, name: str, at: Index) -> Mask:
        return np.full(len(at), name in self._fields)

    def field(self, name: str, at: Index) -> Column:
        """For rows that have it."""
        return self._fields[name].take(at)

    def text_shapes(self, at: Index) -> Coded | None:
        """For each row, a line that differs from its own only in digits, if such lines are known."""
        return None


def table_of(hits: Sequence[Hit], pool: Pool) -> Table:
    """For records that are few enough to be objects."""
    fields: dict[str, Column] = {}
    for name in dict.fromkeys(name for hit in hits for name in hit.fields):
        values = Coded.of(hit.fields.get(name) for hit in hits)
        fields[name] = job_column(values) if name == "job" else values
    return Table(
        np.array([pool.log_numbers[hit.log] if hit.log else NONE for hit in hits], np.int32),
        np.array([hit.row for hit in hits], np.int32),
        np.array([hit.time or 0 for hit in hits], np.int64),
        np.array([pool.host_numbers[hit.host] if hit.host else NONE for hit in hits], np.int32),
        fields,
    )


def job_column(texts: Coded) -> Numbers:
    return Numbers(texts.each(job_number, float), job_text)


class Place(NamedTuple):
    """Where a field stands in the lines of one layout, unless it is the same in all of them."""

    value: Any = None
    start: int = 0
    length: int = 0
    kind: str = ""


class Layout:
    """Lines that are equal but for their digits, and so have each field in the same place."""

    def __init__(self, example: bytes, form: Form) -> None:
        self.example = example
        self._form = form

    @cached_property
    def _message(self) -> tuple[int, bytes]:
        message = split_header(self.example).message
        return len(self.example.rstrip()) - len(message), message

    @cached_property
    def _spans(self) -> dict[str, tuple[slice, str]]:
        template = self._form.template
        places = template.places(self._message[1])
        return {name: (span, kind) for (name, kind), span in zip(template.fields, places, strict=False)}

    def place(self, name: str) -> Place:
        start, message = self._message
        if name in _IN_HEADER:
            found = _IN_HEADER[name].search(self.example, 0, start)
            return Place(None, found.start(1), len(found[1]), "int") if found else Place()
        if name not in self._spans:
            return Place(self._form.wording.fields.get(name))
        span, kind = self._spans[name]
        if not _DIGIT.search(message[span]):
            return Place(convert(message[span], kind))
        return Place(None, start + span.start, span.stop - span.start, kind)


class Lines(Table):
    """Every line of one event. A field is read only for the rows that it is asked for."""

    def __init__(self, event: str, pool: Pool) -> None:
        self.event = pool.rules.events[event]
        self._pool = pool
        self._found = [(log, log.positions(event)) for log in pool.events.get(event, [])]
        counts = [len(at) for _, at in self._found]
        rows = [log.index.event_rows[at] for log, at in self._found]
        times = [
            np.zeros(len(own), np.int64) if log.times is None else log.times[own]
            for (log, _), own in zip(self._found, rows, strict=True)
        ]
        super().__init__(
            _repeated([pool.log_numbers[log] for log, _ in self._found], counts),
            np.concatenate([np.empty(0, np.int32), *rows]),
            np.concatenate([np.empty(0, np.int64), *times]),
            _repeated([pool.host_numbers[log.host] for log, _ in self._found], counts),
        )
        self._layouts: dict[int, Layout] = {}
        self._whole_columns: dict[str, Column] = {}

    @cached_property
    def _wordings(self) -> Index:
        return np.concatenate([log.index.event_wordings[at] for log, at in self._found])

    @cached_property
    def _distinct_wordings(self) -> set[int]:
        assert self.event
        return {wording for log, _ in self._found for wording in log.events[self.event.id]}

    @cached_property
    def _layout_codes(self) -> Index:
        """Two checksums of the text, and the wording, tell layouts apart."""
        parts = [(log.index.event_layouts[at], log.index.event_shapes[at]) for log, at in self._found]
        keys = np.concatenate([layouts.astype(np.uint64) << np.uint64(32) | shapes for layouts, shapes in parts])
        return _distinct(keys + self._wordings.astype(np.uint64))

    def _layouts_of(self, at: Index) -> Coded:
        codes = self._layout_codes[at]
        used, codes = dense(codes, int(codes.max(initial=-1)) + 1)
        examples = at[firsts(codes, len(used))]
        examples = examples[[code not in self._layouts for code in used.tolist()]]
        for number, own in groups(self.logs[examples]):
            log = self._pool.logs[number]
            rows = examples[own]
            for row, line in zip(rows.tolist(), log.index.read(self.rows[rows].tolist()), strict=True):
                form = log.matcher.forms[self._wordings.item(row)]
                self._layouts[self._layout_codes.item(row)] = Layout(line, form)
        return Coded(codes, [self._layouts[code] for code in used.tolist()])

    def has(self, name: str, at: Index) -> Mask:
        having = [wording for wording in self._distinct_wordings if name in self._pool.matcher.forms[wording].names]
        if len(having) in (0, len(self._distinct_wordings)):
            return np.full(len(at), bool(having))
        return np.isin(self._wordings[at], having)

    @cached_property
    def shown(self) -> Mask:
        """Whether each line is shown as this event, and not as one that describes it better."""
        parts = [(at == 0) | (log.index.event_rows[at] != log.index.event_rows[at - 1]) for log, at in self._found]
        return np.concatenate([np.empty(0, bool), *parts])

    def whole(self, name: str) -> Column:
        """A field of the wording, for every line."""
        return self.field(name, self.every_row)

    def text_shapes(self, at: Index) -> Coded:
        return self._layouts_of(at).map(lambda layout: layout.example.decode(errors="replace"))

    def field(self, name: str, at: Index) -> Column:
        if name not in self._whole_columns:
            if self._pool.cache is None or len(at) < _WORTH_CACHING:
                return self._read(name, at)
            self._whole_columns[name] = self._continued(name, self._pool.cache)
        return self._whole_columns[name].take(at)

    def _continued(self, name: str, cache: WatchCache) -> Column:
        """A field of every line. A watch reads it only from the lines that have come since it last did."""
        assert self.event
        before, column = cache.columns.get((self.event.id, name), ({}, Coded.same(None, 0)))
        spans, places = {}, np.full(len(self), -1)  # where each file's lines stand, and where each line stood
        start = 0
        for log, at in self._found:
            spans[log.source.path] = start, len(at)
            first, count = before.get(log.source.path, (0, 0))
            count = min(count, len(at))
            places[start : start + count] = np.arange(first, first + count)
            start += len(at)
        old, new = np.flatnonzero(places >= 0), np.flatnonzero(places < 0)
        parts = [(old, column.take(places[old]))] if len(old) else []
        column = assembled(len(self), [*parts, (new, self._read(name, new))] if len(new) else parts)
        cache.columns[self.event.id, name] = spans, column
        return column

    def _read(self, name: str, at: Index) -> Column:
        layouts = self._layouts_of(at)
        places = Coded(layouts.codes, [layout.place(name) for layout in layouts.values])
        kinds = Coded.of(place.kind for place in places.values).take(places.codes)
        is_job = name in ("job", HEADER_JOB)
        parts: list[tuple[Index, Column]] = []
        for code, rows in groups(kinds.codes):
            own = places.take(rows)
            kind = kinds.values[code]
            if not kind:
                values = own.map(lambda place: place.value)
                parts.append((rows, job_column(values) if is_job else values))
                continue
            starts = own.each(lambda place: place.start, int)
            lengths = own.each(lambda place: place.length, int)
            read = _jobs if is_job else _integers if name == HEADER_PID else _reader(kind)
            parts += [(rows[some], read(cut)) for some, cut in self._cuts(at[rows], starts, lengths)]
        return assembled(len(at), parts)

    def _cuts(self, at: Index, starts: Ints, lengths: Ints) -> Iterator[tuple[Index, Bytes]]:
        """The bytes of a field as rows of a matrix, padded with zeros. Fields of like length go together."""
        powers = np.ceil(np.log2(np.maximum(lengths, 16), dtype=np.float32)).astype(np.int8)
        for power, alike in groups(powers):
            width = 1 << power
            for some in np.array_split(alike, -(-len(alike) * width // _AT_ONCE)):
                cut = np.empty((len(some), width), np.uint8)
                whole_rows = cut.view(f"V{width}")
                for number, own in groups(self.logs[at[some]]):
                    index = self._pool.logs[number].index
                    chosen = some[own]
                    places = index.offsets[self.rows[at[chosen]]] + starts[chosen]
                    whole_rows[own, 0] = index.cut(places, width).view(whole_rows.dtype)[:, 0]
                cut &= cut_out(np.repeat(np.array([255, 0], np.uint8), width), width - lengths[some], width)
                yield some, cut


def _repeated(numbers: list[int], counts: list[int]) -> Index:
    """One number alone takes no memory."""
    if len(set(numbers)) == 1:
        return np.broadcast_to(np.int32(numbers[0]), sum(counts))
    return np.repeat(np.array(numbers, np.int32), counts)


def _distinct(keys: Any) -> Index:
    """A small number for each distinct key. A flood has long runs of one."""
    runs = np.flatnonzero(np.concatenate([[True], keys[1:] != keys[:-1]]))
    codes = np.unique(keys[runs], return_inverse=True)[1].astype(np.int32)
    return np.repeat(codes, np.diff(runs, append=len(keys)))


def _jobs(cut: Bytes) -> Column:
    return Numbers(read_jobs(cut), job_text)


def _integers(cut: Bytes) -> Column:
    return Numbers(cut.view(f"S{cut.shape[1]}")[:, 0].astype(float), int)


def _reader(kind: str) -> Callable[[Bytes], Column]:
    def read(cut: Bytes) -> Column:
        words = cut.view(np.uint64)
        codes = _distinct(np.vecdot(words ^ (words >> np.uint64(32)), random_words(0, words.shape[1])))
        examples = cut[firsts(codes, int(codes.max()) + 1)].view(f"S{cut.shape[1]}")[:, 0]
        return Coded(codes, [convert(raw, kind) for raw in examples.tolist()])

    return read
