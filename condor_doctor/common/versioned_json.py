"""Reads the JSON that is stored for the user. docs/formats.md lists the files."""

from pathlib import Path
from typing import TypeVar

import msgspec

from condor_doctor.common.errors import InputError

T = TypeVar("T")
DAMAGE = (msgspec.DecodeError, UnicodeDecodeError)


class Versioned(msgspec.Struct):
    format: int = 1


def decode_stored(data: bytes, shape: type[T], newest: int, path: Path) -> T:
    """Raises InputError for a format after `newest`, whatever its shape, and one of DAMAGE for a broken file."""
    if (found := msgspec.json.decode(data, type=Versioned).format) > newest:
        raise InputError(f"{path} was written by a newer Condor Doctor (format {found}); upgrade to use it")
    return msgspec.json.decode(data, type=shape, dec_hook=lambda _, text: Path(text))
