"""Turns a file's bytes into UTF-8 with plain line feeds. Line numbers stay as they were."""

import codecs
from collections.abc import Iterator
from typing import IO

CHUNK = 4 << 20
_CONTROL = bytes(set(range(1, 32)) - set(b"\t\n\r\f\x1b"))

# Windows writes its own error texts in the machine's code page, in the middle of otherwise plain logs.
codecs.register_error(
    "as-cp1252",
    lambda error: (error.object[error.start : error.end].decode("cp1252", "replace"), error.end),  # type: ignore[union-attr]
)


class NotText(Exception):
    pass


def utf8_chunks(stream: IO[bytes]) -> Iterator[bytes]:
    chunk = stream.read(CHUNK)
    encoding = _encoding(chunk[:4096])
    decoder = codecs.getincrementaldecoder(encoding)("replace" if "16" in encoding else "as-cp1252")
    chunk = chunk.removeprefix(codecs.BOM_UTF8)
    held = b""
    while chunk:
        if encoding != "utf-8" or not chunk.isascii() or decoder.getstate()[0]:
            chunk = decoder.decode(chunk).encode()
        chunk = held + chunk if held else chunk
        held = b"\r" * chunk.endswith(b"\r")  # its line feed may begin the next chunk
        yield _plain(chunk[: len(chunk) - len(held)])
        chunk = stream.read(CHUNK)
    yield decoder.decode(b"", final=True).encode()


def _plain(chunk: bytes) -> bytes:
    if b"\r" in chunk:
        chunk = chunk.replace(b"\r\n", b"\n")
    return chunk.replace(b"\0", b"") if b"\0" in chunk else chunk


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) * 0.4 and min(even, odd) < len(head) * 0.02:
        return "utf-16-le" if odd > even else "utf-16-be"
    if len(head) - len(head.translate(None, _CONTROL)) > len(head) * 0.02 or head.startswith((b"\x89PNG", b"%PDF")):
        raise NotText
    return "utf-8"
