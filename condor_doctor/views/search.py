"""Finds the lines of a log that hold a text or fit a regular expression."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import re2

from condor_doctor.errors import InputError
from condor_doctor.logs.index import LogIndex
from condor_doctor.logs.stamps import Ints


class Search:
    """Letter case is ignored. A regular expression is RE2's, so none can hang."""

    def __init__(self, text: str, *, regex: bool = False) -> None:
        options = re2.Options()
        options.log_errors, options.case_sensitive, options.never_nl = False, False, True
        self._plain = text.lower().encode() if text.isascii() and not regex else None
        pattern = "(?m)" + (text if regex else re2.escape(text))
        try:
            self._in_bytes: Any = re2.compile(pattern.encode(), options)
            self._in_text: Any = re2.compile(pattern, options)
        except re2.error as error:
            reason = re.sub(r"\(\?m\)", "", error.args[0].decode(errors="replace"))
            raise InputError(f"Not a valid regular expression: {reason}") from None

    def spans(self, line: str) -> list[tuple[int, int]]:
        return [found.span() for found in self._in_text.finditer(line) if found.end() > found.start()]

    def rows(self, index: LogIndex, keep_going: Callable[[], None] = lambda: None) -> Ints:
        found = [np.empty(0, np.int64)]
        for offset, block in index.blocks(1 << 20):
            keep_going()
            places = np.array(self._first_in_each_line(block), np.int64) + offset
            found.append(np.searchsorted(index.offsets, places, "right") - 1)
        return np.concatenate(found)

    def _first_in_each_line(self, block: bytes) -> list[int]:
        places: list[int] = []
        plain, search = self._plain, self._in_bytes.search
        text, position = block.lower() if plain else block, 0
        while position < len(text):
            place = text.find(plain, position) if plain else found.start() if (found := search(text, position)) else -1
            if not 0 <= place < len(text):
                break
            places.append(place)
            position = text.index(b"\n", place) + 1
        return places
