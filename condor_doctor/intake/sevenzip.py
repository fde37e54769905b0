"""Reads 7z. Its library pushes the files out one after another, so they wait end to end in one scratch file."""

from collections.abc import Iterator
from typing import IO

import py7zr
from py7zr.io import NullIO, WriterFactory

from condor_doctor.common.errors import Cancelled, InputError
from condor_doctor.intake.feed import CUT, DAMAGED, ENCRYPTED, LINK, Damage, Feed, Member, stretch, tidy_name
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.source import Skipped


class _Unpacked(NullIO):
    def __init__(self, scratch: IO[bytes], budget: Budget) -> None:
        self.start = self.length = 0
        self._scratch = scratch
        self._budget = budget

    def write(self, data: bytes | bytearray) -> int:
        self._budget.unpacked(len(data))
        if not self.length:
            self.start = self._scratch.tell()
        self.length += len(data)
        return self._scratch.write(data)

    def pieces(self, *, whole: bool) -> Iterator[bytes]:
        yield from stretch(self._scratch, self.start, self.length)
        if not whole:
            raise Damage(DAMAGED)


class _Factory(WriterFactory):
    def __init__(self, scratch: IO[bytes], budget: Budget) -> None:
        self.unpacked: dict[str, _Unpacked] = {}
        self._scratch = scratch
        self._budget = budget

    def create(self, filename: str) -> _Unpacked:
        self.unpacked[tidy_name(filename)] = unpacked = _Unpacked(self._scratch, self._budget)
        return unpacked


def sevenzip_members(stream: IO[bytes], budget: Budget, scratch: IO[bytes]) -> Iterator[Member | Skipped]:
    factory = _Factory(scratch, budget)
    problem = ""
    listed: dict[str, py7zr.FileInfo] = {}
    try:
        stream.seek(0)
        with py7zr.SevenZipFile(stream) as archive:
            if archive.needs_password():
                raise py7zr.PasswordRequired
            listed = {tidy_name(info.filename): info for info in archive.list()}
            budget.expect(len(listed), sum(info.uncompressed for info in listed.values()))
            archive.extractall(factory=factory)
    except (InputError, Cancelled):
        raise
    except py7zr.PasswordRequired:
        problem = ENCRYPTED
    except py7zr.UnsupportedCompressionMethodError:
        problem = "packed by a method that cannot be opened; unpack it first"
    except Exception:  # the library meets damage with errors of every type
        problem = f"the archive is {CUT} or {DAMAGED}; any files after that point are missing"
    for number, (name, unpacked) in enumerate(factory.unpacked.items(), 1):
        info = listed.get(name)
        if info and info.is_symlink:
            yield Skipped(name, LINK)
        else:
            pieces = unpacked.pieces(whole=not problem or number < len(factory.unpacked))
            yield Member(name, Feed(pieces), info.creationtime.timestamp() if info and info.creationtime else None)
    if problem:
        yield Skipped("", problem)
