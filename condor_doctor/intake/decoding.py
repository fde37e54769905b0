"""Turns a file's bytes into UTF-8 with plain line feeds. Line numbers stay as they were."""

import codecs
from collections.abc import Iterable, Iterator
from typing import Protocol

from condor_doctor.intake.limits import LONGEST_LINE

CHUNK = 4 << 20  # the start of a file, which decides how all of it is read
_LATER_CHUNKS = 256 << 10  # these stay in the processor's cache from one pass to the next
HAS_NULS = "It has runs of zero bytes, as a power cut leaves; what was written there is lost."
HAS_LONG_LINES = f"Lines longer than {LONGEST_LINE >> 10} KB were cut there."
_CONTROL = bytes(set(range(1, 32)) - set(b"\t\n\r\f\x1b"))

# Windows writes its own error texts in the machine's code page, in the middle of otherwise plain logs.
codecs.register_error(
    "as-cp1252",
    lambda error: (error.object[error.start : error.end].decode("cp1252", "replace"), error.end),  # type: ignore[union-attr]
)


class NotText(Exception):
    pass


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def utf8_chunks(stream: Readable, notes: set[str] | None = None) -> Iterator[bytes]:
    chunk = stream.read(CHUNK)
    encoding = _encoding(chunk[:4096])
    decoder = codecs.getincrementaldecoder(encoding)("as-cp1252" if encoding == "utf-8" else "replace")
    chunk = chunk.removeprefix(codecs.BOM_UTF8)
    line_end = b"\r" if b"\n" not in chunk and chunk.count(b"\r") > 1 else b"\r\n"
    held = b""
    while chunk:
        if encoding != "utf-8" or not chunk.isascii() or decoder.getstate()[0]:
            chunk = decoder.decode(chunk).encode()
        if b"\0" in chunk:
            if notes is not None and bytes(8) in chunk:
                notes.add(HAS_NULS)
            chunk = chunk.translate(None, b"\0")
        chunk = held + chunk if held else chunk
        held = b"\r" * chunk.endswith(b"\r")  # its line feed may begin the next chunk
        chunk = chunk[: len(chunk) - len(held)]
        yield chunk.replace(line_end, b"\n") if b"\r" in chunk else chunk
        chunk = stream.read(min(CHUNK, _LATER_CHUNKS))
    yield decoder.decode(b"", final=True).encode() + b"\n" * (held == line_end)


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


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) * 0.4 and min(even, odd) < len(head) * 0.02:
        return "utf-16-le" if odd > even else "utf-16-be"
    if len(head) - len(head.translate(None, _CONTROL)) > len(head) * 0.02 or head.startswith((b"\x89PNG", b"%PDF")):
        raise NotText
    return "utf-8"
