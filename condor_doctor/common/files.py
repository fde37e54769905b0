"""The program's own folders, and reading and writing files that others use at the same time."""

import os
import sys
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


if sys.platform == "win32":
    import _winapi
    import msvcrt

    _SHARE_READ_WRITE_DELETE, _DELETE, _SHARING_VIOLATION = 7, 0x10000, 32

    def _handle(path: str | Path, access: int) -> int:
        return _winapi.CreateFile(os.fspath(path), access, _SHARE_READ_WRITE_DELETE, 0, _winapi.OPEN_EXISTING, 0, 0)

    def sharing(path: str, flags: int) -> int:
        """An opener for reading. With the usual one a daemon's rename would fail, and it would then empty its log."""
        return msvcrt.open_osfhandle(_handle(path, _winapi.GENERIC_READ), os.O_RDONLY | os.O_NOINHERIT)

    def is_held_open(path: Path) -> bool:
        """Windows reports a rename over such a file as a lack of rights."""
        try:
            _winapi.CloseHandle(_handle(path, _DELETE))
        except OSError as error:
            return error.winerror == _SHARING_VIOLATION
        return False

else:

    def sharing(path: str, flags: int) -> int:
        return os.open(path, flags | os.O_NONBLOCK)  # a log that was replaced by a pipe must not hang us

    def is_held_open(path: Path) -> bool:
        return False


def open_shared(path: Path) -> IO[bytes]:
    """For reading a live log, which its daemon may rename meanwhile."""
    return open(path, "rb", buffering=0, opener=sharing)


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
