"""Finds, in one hyperscan pass, the wordings whose literal anchor stands in each line."""

from typing import Any

import hyperscan
import msgspec
import numpy as np

from condor_doctor.common.files import cached
from condor_doctor.common.release import VERSION
from condor_doctor.logs.digits import blur
from condor_doctor.ruleset.wording import parse_template


class _Compiled(msgspec.Struct):
    database: bytes
    anchored: list[list[int]]  # the wordings of each anchor
    unanchored: list[int]


def _compile(texts: list[str]) -> bytes:
    by_anchor: dict[bytes, list[int]] = {}
    for index, text in enumerate(texts):
        by_anchor.setdefault(blur((parse_template(text).anchor or "").encode()), []).append(index)
    unanchored = by_anchor.pop(b"", [])
    database = hyperscan.Database()
    database.compile(expressions=list(by_anchor), ids=list(range(len(by_anchor))), flags=0, literal=True)
    return msgspec.msgpack.encode(_Compiled(bytes(hyperscan.dumpb(database)), list(by_anchor.values()), unanchored))


def _load(data: bytes) -> tuple[_Compiled, Any]:
    compiled = msgspec.msgpack.decode(data, type=_Compiled)
    database = hyperscan.loadb(compiled.database, hyperscan.HS_MODE_BLOCK)
    database.scratch = hyperscan.Scratch(database)
    return compiled, database


class Anchors:
    def __init__(self, texts: list[str]) -> None:
        key = "\n".join([VERSION, *texts]).encode()
        try:
            self._compiled, self._database = _load(cached("anchors.bin", key, lambda: _compile(texts)))
        except hyperscan.error:  # cached by another hyperscan, or on another kind of processor
            self._compiled, self._database = _load(_compile(texts))

    def candidates(self, lines: list[bytes], *, tables: bool) -> dict[int, list[int]]:
        """By row, for the lines that have any. With `tables`, wordings that have no anchor count for every line."""
        found: list[int] = []
        note = found.append
        self._database.scan(blur(b"\n".join(lines)), lambda anchor, _start, end, _flags, _: note(end << 16 | anchor))
        packed = np.array(found, np.int64)
        ends = np.cumsum(np.fromiter(map(len, lines), np.int64) + 1)
        wordings = {row: self._compiled.unanchored.copy() for row in range(len(lines))} if tables else {}
        for pair in dict.fromkeys((np.searchsorted(ends, packed >> 16) << 16 | packed & 0xFFFF).tolist()):
            wordings.setdefault(pair >> 16, []).extend(self._compiled.anchored[pair & 0xFFFF])
        return wordings
