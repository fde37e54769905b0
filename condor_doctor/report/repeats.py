"""Most of a log repeats, apart from its time stamps and process ids. Work on words is done on each repeat once."""

import re
from collections.abc import Callable

import numpy as np

from condor_doctor.logs.bytewise import Bytes, Ints

# A word that is only this means what its address means. A log has few addresses, but thousands of ports.
WITH_PORT = re.compile(rb"(\d{1,3}(?:\.\d{1,3}){3})(:\d{1,5}[>;,.)]*)")
_STAMP = len("12/31/24 23:59:59")
_SHORT = 4096  # bytes in which little repeats
_BLANK, _LINE_FEED = b" \n"


def without_repeats(block: bytes) -> bytes:
    """Text with the same words."""
    return b"\n".join(set(_cut(block)[0].tobytes().split(b"\n")))


def changed_by_word(block: bytes, change: Callable[[bytes], bytes]) -> bytes:
    """`change(block)`, for a change that takes each word alone, and keeps the blanks and line feeds between words."""
    if len(block) < _SHORT:
        return change(block)
    text, cuts = _cut(block)
    parts = text.tobytes().split(b"\n")
    distinct = dict.fromkeys(parts)
    changed = dict(zip(distinct, change(b" \n ".join(distinct)).split(b" \n "), strict=True))
    result = np.frombuffer(b"\n".join(map(changed.__getitem__, parts)), np.uint8).copy()
    result[np.flatnonzero(result == _LINE_FEED)[np.flatnonzero(text == _LINE_FEED).searchsorted(cuts)]] = _BLANK
    return result.tobytes()


def _cut(block: bytes) -> tuple[Bytes, Ints]:
    """With line feeds for the blanks that follow a time stamp, `(pid:12)` or `(12):`, and the places of those."""
    text = np.frombuffer(block, np.uint8).copy()
    brackets = np.flatnonzero(text == ord(")"))
    places = np.concatenate([np.flatnonzero(text == _LINE_FEED) + 1 + _STAMP, brackets + 1, brackets + 2])
    places = places[places < len(text)]
    cuts = places[text[places] == _BLANK]
    text[cuts] = _LINE_FEED
    return text, cuts
