"""Turns a file's bytes into UTF-8 with plain line feeds. Line numbers stay as they were."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Protocol

from condor_doctor.common.text import DEFAULT, UNFIT, decode_chunks
from condor_doctor.intake.limits import LONGEST_LINE

CHUNK = 4 << 20  # the start of a file, which decides how all of it is read
_LATER_CHUNKS = 256 << 10  # these stay in the processor's cache from one pass to the next
HAS_NULS = "It has runs of zero bytes, as a power cut leaves; what was written there is lost."
HAS_LONG_LINES = f"Lines longer than {LONGEST_LINE >> 10} KB were cut there."
HAS_UNFIT = f"Some of its bytes are not valid {{}}, and are shown as {UNFIT}."
NAME_IT = "To read them, name the file's encoding: in the Sources tab, or with --encoding."
HAS_OTHER_PART = (
    "Part of it could not be read: it begins as UTF-16 and goes on in another encoding, as when one program made it "
    "and another added to it. Open the original log, or save each part in a file of its own."
)
_CONTROL = re.compile("[\x01-\x08\x0b\x0e-\x1a\x1c-\x1f]")
_SINGLE_BYTE_LINE = re.compile(rb"\n(?!\0)(?<=[ -~]{30}[ -~\r]\n)")


class NotText(Exception):
    pass


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def utf8_chunks(stream: Readable, notes: set[str] | None = None, encoding: str = DEFAULT) -> Iterator[bytes]:
    """`notes` gains what the user should know about text that was lost."""
    notes = set() if notes is None else notes
    start = stream.read(CHUNK)
    _, encoding = decode_chunks([start[:4]], encoding)
    is_wide = encoding.startswith("utf-16")
    raw: Iterable[bytes] = chain([start], iter(partial(stream.read, min(CHUNK, _LATER_CHUNKS)), b""))
    texts, _ = decode_chunks(_noting_other_parts(raw, notes) if is_wide else raw, encoding)
    first = next(texts, "")
    if _is_binary(first[:4096]):
        raise NotText
    line_end = b"\r" if "\n" not in first and first.count("\r") > 1 else b"\r\n"
    held = b""
    for text in chain([first], texts):
        if UNFIT in text and HAS_OTHER_PART not in notes:
            notes.update([HAS_UNFIT.format(encoding.upper())] + ([] if is_wide else [NAME_IT]))
        chunk = text.encode()
        if b"\0" in chunk:
            if bytes(8) in chunk:
                notes.add(HAS_NULS)
            chunk = chunk.translate(None, b"\0")
        chunk = held + chunk if held else chunk
        held = b"\r" if chunk.endswith(b"\r") else b""  # its line feed may begin the next chunk
        chunk = chunk[: len(chunk) - len(held)]
        yield chunk.replace(line_end, b"\n") if b"\r" in chunk else chunk
    if held == line_end:
        yield b"\n"


def _is_binary(head: str) -> bool:
    return len(_CONTROL.findall(head)) > len(head) * 0.02 or head.startswith((f"{UNFIT}PNG", "%PDF"))


def _noting_other_parts(chunks: Iterable[bytes], notes: set[str]) -> Iterator[bytes]:
    """Any two letters fit UTF-16 as one Chinese character, so no decoder complains of this."""
    for chunk in chunks:
        if _SINGLE_BYTE_LINE.search(chunk):
            notes.add(HAS_OTHER_PART)
        yield chunk


def whole_lines(chunks: Iterable[bytes], notes: set[str]) -> Iterator[bytes]:
    """The same text in runs of whole lines, none of them longer than the limit. Only the last may have no end."""
    held = b""
    for chunk in chunks:
        end = chunk.rfind(b"\n") + 1
        if end:
            yield _shortened(b"".join([held, memoryview(chunk)[:end]]), notes)
            held = b""
        held = (held + chunk[end:])[: LONGEST_LINE + 1]
    if held:
        yield _shortened(held + b"\n", notes)[:-1]


def _shortened(lines: bytes, notes: set[str]) -> bytes:
    start = 0
    while start < len(lines):
        if not (start := lines.rfind(b"\n", start, start + LONGEST_LINE + 1) + 1):
            notes.add(HAS_LONG_LINES)
            return b"\n".join(line[:LONGEST_LINE] for line in lines.split(b"\n")).decode(errors="ignore").encode()
    return lines
