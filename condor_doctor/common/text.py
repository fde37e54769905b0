"""The one place where a file's bytes become text: by the byte order mark, else UTF-8 or what the user names."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import webencodings

from condor_doctor.common.errors import InputError

DEFAULT = "utf-8"
UNFIT = "\ufffd"  # stands for bytes that are no character in the encoding

# In text that is written back, each such byte is a private character, which is safe to show and to store.
_FIRST_KEPT = 0xF700
_KEPT = re.compile("[\uf780-\uf7ff]")
_KEEP = "condor-doctor-keep"
codecs.register_error(
    _KEEP,
    lambda error: ("".join(chr(_FIRST_KEPT + byte) for byte in error.object[error.start : error.end]), error.end),  # type: ignore[operator]
)


class Editable(NamedTuple):
    """Text that is written back as it was read. Bytes that do not fit UTF-8 come back as they were."""

    text: str
    encoding: str  # utf-8, utf-16le or utf-16be
    bom: bytes

    @property
    def fits(self) -> bool:
        return not _KEPT.search(self.text)

    def encode(self, text: str) -> bytes:
        """`text` as this file would hold it. Only for damaged UTF-16 is `encode(self.text)` not the original."""
        if self.encoding == DEFAULT:
            text = _KEPT.sub(lambda kept: chr(ord(kept[0]) - _FIRST_KEPT + 0xDC00), text)
        return self.bom + bytes(webencodings.encode(text, self.encoding, "surrogateescape"))


def decode(data: bytes, encoding: str = DEFAULT) -> str:
    return "".join(decode_chunks([data], encoding)[0])


def decode_chunks(chunks: Iterable[bytes], encoding: str = DEFAULT) -> tuple[Iterator[str], str]:
    """The text of a file that comes in pieces, and the name of the encoding that it is read in."""
    pieces, used = webencodings.iter_decode(chunks, _lookup(encoding))
    return pieces, used.name


def decode_editable(data: bytes) -> Editable:
    text, used = webencodings.decode(data, DEFAULT, _KEEP)
    bom = webencodings.encode("\ufeff", used)
    return Editable(text, used.name, bom if data.startswith(bom) else b"")


def encoding_name(label: str) -> str:
    """The usual name of an encoding that the user named. Raises InputError if there is none."""
    return str(_lookup(label).name)


def _lookup(label: str) -> webencodings.Encoding:
    """The web's names, and the numbered code pages of Windows and its console."""
    found = webencodings.lookup(label)
    if found and found.name != "replacement":
        return found
    try:
        return webencodings.Encoding(label.lower(), codecs.lookup(label if re.fullmatch(r"(?i)cp\d+", label) else "?"))
    except LookupError:
        raise InputError(
            f"There is no encoding called {label!r}. Examples are windows-1252, windows-1251, cp850 and shift_jis."
        ) from None
