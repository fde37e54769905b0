"""Picks out the few lines that need a closer look, so that the others cost no work in Python."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import hyperscan
import re2

_SHORT = 8192  # bytes; for less, compiling hyperscan's database would take longer than it saves


class Signs:
    """Patterns that both hyperscan and RE2 take. They ignore case, and each is found within one line."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._patterns = list(patterns)

    def found_in(self, line: bytes) -> list[str]:
        return [self._patterns[number] for number in self._set.Match(line) or ()]

    def line_starts(self, block: bytes) -> list[int]:
        """Where the lines begin that have a sign, in order."""
        ends: list[int] = []
        if len(block) > _SHORT:
            scratch = hyperscan.Scratch(self._database)  # its own, since threads cannot share one
            self._database.scan(block, lambda _sign, _start, end, _flags, _: ends.append(end), scratch=scratch)
        elif self._set.Match(block):
            end = 0
            for line in block.split(b"\n"):
                end += len(line) + 1
                if self._set.Match(line):
                    ends.append(end)
        return sorted({block.rfind(b"\n", 0, end - 1) + 1 for end in ends})

    def parted(self, block: bytes) -> Iterator[tuple[bytes, bytes]]:
        """The block as pairs: the lines up to one that has a sign, and that line. The last pair has no such line."""
        done = 0
        for start in self.line_starts(block):
            end = block.find(b"\n", start) + 1 or len(block)
            yield block[done:start], block[start:end]
            done = end
        yield block[done:], b""

    @cached_property
    def _set(self) -> Any:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1  # so that any byte is a character
        options.max_mem = 64 << 20  # a set that runs out of memory finds nothing
        signs = re2.Set.SearchSet(options)
        for pattern in self._patterns:
            signs.Add(f"(?im){pattern}".encode())
        signs.Compile()
        return signs

    @cached_property
    def _database(self) -> Any:
        database = hyperscan.Database()
        database.compile(
            expressions=[pattern.encode() for pattern in self._patterns],
            flags=hyperscan.HS_FLAG_CASELESS | hyperscan.HS_FLAG_MULTILINE,
        )
        return database
