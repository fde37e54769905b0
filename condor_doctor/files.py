"""The program's own folders, and writing a file so that it is never seen half written."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import IO

import platformdirs

_NAME = "condor-doctor"


def settings_folder() -> Path:
    home = os.environ.get("CONDOR_DOCTOR_HOME")
    return Path(home) if home else platformdirs.user_config_path(_NAME, appauthor=False, roaming=True)


def cache_folder() -> Path:
    home = os.environ.get("CONDOR_DOCTOR_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path(_NAME, appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write beside `path`, and take its place only once everything is written."""
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def cached(name: str, key: bytes, build: Callable[[], bytes]) -> bytes:
    """What `build` returns, kept on disk while `key` stays the same. A damaged or unwritable cache only costs time."""
    path = cache_folder() / name

    def seal(data: bytes) -> bytes:
        return blake2b(key + data, digest_size=16).digest()

    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:16] == seal(stored[16:]):
            return stored[16:]
    data = build()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(seal(data) + data)
    return data
