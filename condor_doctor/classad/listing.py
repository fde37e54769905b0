"""Finds the ads in a text. The text stays on disk, and one attribute of all ads is read without reading the others."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.forms import SIGNS, WHOLE, Form, read_ad, read_line
from condor_doctor.logs.bytewise import Bytes, Ints, cut_out
from condor_doctor.logs.index import LogIndex

# As HTCondor's tools print an attribute: what stands before its name, and what after.
_AROUND_NAME: dict[Form, tuple[bytes, bytes]] = {
    "long": (b"", b" = "),
    "json": (b'  "', b'": '),
    "xml": (b'    <a n="', b'"><'),
}
_ATTRIBUTE = re.compile(rb"[ \t]*[A-Za-z_][\w.]* = ")
_BETWEEN_ADS = (b"*** ", b"-- ")  # the banner of a history file, and the heading of condor_q
_LARGEST_AD = 1 << 20
_MOST_SEARCHED = 100
_FEW_LINES = 5000  # so many are looked at one by one, and read at once


class Listing:
    """`starts` and `ends` are offsets in the text. `is_prompt` knows the lines that begin another command's output."""

    def __init__(self, index: LogIndex, is_prompt: Callable[[bytes], object]) -> None:
        self._index = index
        self._keys = np.empty(0, np.uint16)  # of each line's name
        self._is_regular = True  # one form, and each attribute on a line of its own
        found = {form: spans for form in self._bracketed_forms() if len(spans := self._bracketed(form))}
        if (not found or len(index) <= _FEW_LINES * 12) and len(spans := self._long(list(found.values()), is_prompt)):
            found["long"] = spans
        spans = np.concatenate([np.empty((0, 2), np.int64), *found.values()])
        order = np.argsort(spans[:, 0])
        self.starts, self.ends = spans[order].T
        self._forms = list(found)
        self._form_of = np.repeat(np.arange(len(found), dtype=np.int8), list(map(len, found.values())))[order]
        self.rows = index.rows_at(self.starts)
        self._rows_by_name: dict[str, Ints] = {}
        self._texts: dict[str, tuple[Ints, list[str | None]]] = {}

    def __len__(self) -> int:
        return len(self.starts)

    def ads(self, numbers: list[int]) -> Iterator[Ad]:
        with self._index.path.open("rb") as stream:
            for number in numbers:
                start = stream.seek(self.starts.item(number))
                text = stream.read(self.ends.item(number) - start).decode(errors="replace")
                yield read_ad(text, self._forms[self._form_of.item(number)])

    def is_old(self, numbers: NDArray[np.integer]) -> NDArray[np.bool_]:
        """Whether each ad is in the old syntax."""
        old: NDArray[np.bool_] = np.array([form == "long" for form in self._forms], bool)[self._form_of[numbers]]
        return old

    def texts(self, name: str) -> tuple[Ints, list[str | None]]:
        """The distinct expressions of an attribute, with None for its lack, and the place of each ad's among them."""
        key = name.lower()
        if key not in self._texts:
            if self._has_keys:
                self._texts[key] = self._texts_by_line(key)
            else:
                places: dict[str | None, int] = {}
                codes = [places.setdefault(ad.texts.get(key), len(places)) for ad in self._all]
                self._texts[key] = np.array(codes, np.int64), list(places)
        return self._texts[key]

    def row_of(self, number: int, name: str) -> int:
        """The line of an attribute, or else the first of its ad."""
        first = self.rows.item(number)
        last = int(self._index.rows_at(self.ends.item(number) - 1))
        pattern = re.compile(rb'(?i)\s*(?:"|<a n=")?%s(?: ?=|")' % re.escape(name.encode()))
        lines = enumerate(self._index.read(range(first, last + 1)), first)
        return next((row for row, line in lines if pattern.match(line)), first)

    def rows_of(self, numbers: NDArray[np.integer], name: str) -> Ints:
        """The same for many. Only for a few is the line searched for where it is not known."""
        self.texts(name)
        rows: Ints = self._rows_by_name.get(name.lower(), self.rows)[numbers]
        if name.lower() not in self._rows_by_name:
            rows[:_MOST_SEARCHED] = [self.row_of(number, name) for number in numbers[:_MOST_SEARCHED].tolist()]
        return rows

    @cached_property
    def _all(self) -> list[Ad]:
        return list(self.ads(list(range(len(self)))))

    @cached_property
    def _has_keys(self) -> bool:
        if len(self._forms) != 1 or not self._is_regular or self._forms[0] not in _AROUND_NAME:
            return False
        if (form := self._forms[0]) != "long":
            before, after = _AROUND_NAME[form]
            seconds = self._index.read(np.minimum(self.rows[[0, -1]] + 1, len(self._index) - 1).tolist())
            if not all(line.startswith(before) for line in seconds):
                return False
            self._keys = self._name_keys(before, after)
        return True

    def _texts_by_line(self, key: str) -> tuple[Ints, list[str | None]]:
        before, after = _AROUND_NAME[form := self._forms[0]]
        sample = np.frombuffer(before + key.encode() + after + b"\n", np.uint8)
        rows = np.flatnonzero(self._keys == _keys_of(sample, np.array([0, len(sample)]), before, after)[0])
        numbers = self.rows.searchsorted(rows, "right") - 1
        inside = (numbers >= 0) & (self._index.offsets[rows] < self.ends[numbers])
        rows = rows[inside]
        numbers = numbers[inside]
        lines: dict[bytes, int] = {}
        line_codes: list[int] = []
        for first in range(0, len(rows), _FEW_LINES):
            read = self._index.read(rows[first : first + _FEW_LINES].tolist())
            line_codes += [lines.setdefault(line, len(lines)) for line in read]
        start = before + key.encode() + after
        places: dict[str | None, int] = {None: 0}
        text_codes = []  # 0 for another attribute's line, and -1 for a value that goes on below
        for line in lines:
            if line[: len(start)].lower() != start:
                text_codes.append(0)
                continue
            text = line[len(start) :].decode(errors="replace").rstrip() if form == "long" else None
            text = text or read_line(line.decode(errors="replace"), form).texts.get(key)
            text_codes.append(-1 if text is None else places.setdefault(text, len(places)))
        found = np.array(text_codes, np.int64)[line_codes]
        codes = np.zeros(len(self), np.int64)
        codes[numbers[found != 0]] = found[found != 0]
        self._rows_by_name[key] = self.rows.copy()
        self._rows_by_name[key][numbers[found != 0]] = rows[found != 0]
        longer = np.flatnonzero(codes < 0).tolist()
        codes[longer] = [places.setdefault(ad.texts.get(key), len(places)) for ad in self.ads(longer)]
        return codes, list(places)

    def _name_keys(self, before: bytes, after: bytes) -> NDArray[np.uint16]:
        keys = [np.empty(0, np.uint16)]
        index = self._index
        for start, block in index.blocks():
            first, last = index.rows_at(np.array([start, start + len(block)]))
            bounds = index.offsets[first : last + 1].astype(np.int64) - start
            keys.append(_keys_of(np.frombuffer(block, np.uint8), bounds, before, after))
        return np.concatenate(keys)

    def _bracketed_forms(self) -> list[Form]:
        _, block = next(self._index.blocks(), (0, b""))
        return [form for form, sign in SIGNS.items() if sign.search(b"\n" + block)]

    def _bracketed(self, form: Form) -> Ints:
        spans = []
        held = b""
        for start, block in self._index.blocks():
            text, offset = held + block, start - len(held)
            sure = len(text) if start + len(block) == self._index.size else len(text) - _LARGEST_AD
            done = text.rfind(b"\n", 0, max(sure, 0)) + 1
            for found in WHOLE[form].finditer(text):
                if found.start() >= sure:
                    break
                spans.append((offset + found.start(1), offset + found.end(1)))
                done = max(done, found.end())
            held = text[done:]
        return np.array(spans, np.int64).reshape(-1, 2)

    def _long(self, taken: list[Ints], is_prompt: Callable[[bytes], object]) -> Ints:
        """Each is a run of attributes. Another line among them is the rest of one that was wrapped."""
        index = self._index
        self._keys = self._name_keys(*_AROUND_NAME["long"])
        is_attribute, is_break = self._keys != 0, np.diff(index.offsets) == 1
        others = np.flatnonzero(~is_attribute & ~is_break)
        for first in range(0, len(others), _FEW_LINES):
            rows = others[first : first + _FEW_LINES].tolist()
            for row, line in zip(rows, index.read(rows), strict=True):
                if line.startswith(_BETWEEN_ADS) or line.isspace() or is_prompt(line):
                    is_break[row] = True
                elif _ATTRIBUTE.match(line):
                    is_attribute[row], self._is_regular = True, False
        for start, end in (span for spans in taken for span in spans.tolist()):
            covered = slice(int(index.rows_at(start)), int(index.rows_at(end - 1)) + 1)
            is_attribute[covered], is_break[covered] = False, True
        edges = np.flatnonzero(np.diff(is_attribute, prepend=False, append=False)).reshape(-1, 2)
        if not len(edges):
            return edges
        begins = np.diff(np.flatnonzero(is_break).searchsorted(edges[:, 0]), prepend=-1) > 0
        self._is_regular &= bool(begins.all())
        bounds = np.stack([edges[begins, 0], edges[np.append(begins[1:], True), 1]], axis=1)
        spans: Ints = index.offsets[bounds].astype(np.int64)
        return spans


def _keys_of(text: Bytes, bounds: Ints, before: bytes, after: bytes) -> NDArray[np.uint16]:
    """For each line a checksum of its attribute's name, in any letter case. It is 0 where the line has none."""
    starts = bounds[:-1] + len(before)
    ends = bounds[1:]
    marks = np.flatnonzero(text[1:-1] == after[1])
    marks = marks[(text[marks] == after[0]) & (text[marks + 2] == after[2])]
    name_ends = np.append(marks, len(text))[marks.searchsorted(starts)]
    lengths = np.minimum(name_ends - starts, 1000).astype(np.uint32)
    heads = cut_out(text, np.minimum(starts, len(text)), 4) | np.uint8(32)
    tails = cut_out(text, np.maximum(name_ends - 4, 0), 4) | np.uint8(32)
    is_name = (name_ends < ends) & ((heads[:, 0] - np.uint8(ord("a")) < 26) | (heads[:, 0] == ord("_") | 32))
    sums = heads.view(np.uint32)[:, 0] * np.uint32(0x9E3779B1) + np.where(lengths > 4, tails.view(np.uint32)[:, 0], 0)
    keys = ((sums + lengths) * np.uint32(0x85EBCA6B) >> np.uint32(16)).astype(np.uint16) | np.uint16(1)
    return np.where(is_name, keys, np.uint16(0))
