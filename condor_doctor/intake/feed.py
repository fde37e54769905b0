"""One file's bytes, wherever it lies. Damage ends them early and is remembered, so that what came before is kept."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO

from condor_doctor.intake.limits import LONGEST_NAME

PIECE = 1 << 20
CUT = "cut short"
DAMAGED = "damaged"
LINK = "a link or device, which is not followed"
ENCRYPTED = "encrypted; unpack it with its password first"
_LARGEST_READ = 32 << 20  # only a damaged header asks for more


class Damage(Exception):
    """Its text completes "The file is ..."."""


class Feed:
    """Reads forwards only."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self.damage = ""
        self._pieces = iter(pieces)
        self._buffer = b""
        self._at = 0
        self._position = 0

    def peek(self, size: int) -> bytes:
        if size > _LARGEST_READ:
            raise Damage(DAMAGED)
        if (have := len(self._buffer) - self._at) < size:
            parts = [self._buffer[self._at :]] if have else []
            while have < size and (piece := self._next()):
                parts.append(piece)
                have += len(piece)
            self._buffer = b"".join(parts)
            self._at = 0
        return self._buffer[self._at : self._at + size]

    def read(self, size: int, /) -> bytes:
        data = self.peek(size)
        self._at += len(data)
        self._position += len(data)
        return data

    def pieces(self, size: int = 1 << 62) -> Iterator[bytes]:
        while size > 0 and (piece := self.read(min(size, PIECE))):
            size -= len(piece)
            yield piece

    def tell(self) -> int:
        return self._position

    def seek(self, position: int) -> None:
        if position < self._position:
            raise Damage(DAMAGED)
        for _ in self.pieces(position - self._position):
            pass

    def _next(self) -> bytes:
        try:
            return next(filter(None, self._pieces), b"")
        except Damage as damage:
            self.damage = str(damage)
        except OSError as error:
            self.damage = f"unreadable ({error.strerror or error})"
        return b""


@dataclass(frozen=True)
class Member:
    """A file, in a folder or an archive. It must be read before the next one is asked for."""

    file: str
    feed: Feed
    modified: float | None = None
    container: str = ""
    seekable: IO[bytes] | None = None  # the same bytes, for the formats that are read from their end
    called: str | None = None  # its name less the suffix of its compression
    numbers: tuple[int, ...] | None = None  # of its lines, where it is a stretch of `file`
    encoding: str | None = None  # where it is known, as a mail's header states it


def tidy_name(name: str) -> str:
    """A path to show. It is never used to write a file."""
    parts = name.encode(errors="replace").decode().replace("\\", "/").split("/")
    return "/".join(part for part in parts if part not in ("", "."))[-LONGEST_NAME:]


def stretch(stream: IO[bytes], start: int, size: int, piece_size: int = PIECE) -> Iterator[bytes]:
    """Part of a file that others move around in as well."""
    while size > 0:
        stream.seek(start)
        if not (piece := stream.read(min(size, piece_size))):
            raise Damage(CUT)
        start, size = start + len(piece), size - len(piece)
        yield piece
