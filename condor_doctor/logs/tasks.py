"""One block's worth of scanning. Small files share one, since each pass of numpy has a fixed cost."""

from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Literal, NamedTuple

from condor_doctor.logs.index import Block, scan_block
from condor_doctor.logs.matcher import Matcher

Scan = Literal["lines", "events", "tables"]
Scanned = list[tuple[Path, Block]]


@cache
def keep_freed_memory() -> None:
    """glibc gives freed memory back, and each block would fault it in again, unless it has freed something larger."""
    bytes(16 << 20)


class Piece(NamedTuple):
    """Whole lines of one file."""

    path: Path
    start: int
    end: int

    def read(self) -> bytes:
        """Nothing, if the text has been taken back."""
        with self.path.open("rb", buffering=0) as stream:
            stream.seek(self.start)
            data = stream.read(self.end - self.start)
        return data if len(data) == self.end - self.start else b""


@dataclass
class Task:
    scan: Scan
    pieces: list[Piece] = field(default_factory=list)
    size: int = 0

    def add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self.size += piece.end - piece.start

    def run(self, matcher: Matcher) -> Scanned:
        read = [(piece.path, data) for piece in self.pieces if (data := piece.read())]
        if not read:
            return []
        paths, texts = zip(*read, strict=True)
        block = scan_block(b"".join(texts), None if self.scan == "lines" else matcher, tables=self.scan == "tables")
        bounds = [0, *accumulate(map(len, texts))]
        return list(zip(paths, map(block.part, bounds, bounds[1:]), strict=True))
