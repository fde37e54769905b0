"""Reads tar, gzip, bzip2 and xz as streams, so that nothing is unpacked twice."""

import lzma
import re
import tarfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module

from condor_doctor.intake.feed import CUT, DAMAGED, LINK, PIECE, Damage, Feed, Member, tidy_name
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.source import Skipped

_SUFFIX = re.compile(r"(?i)\.(gz|bz2|xz)$")


def decompressed(member: Member, module: str, budget: Budget) -> Member:
    def pieces() -> Iterator[bytes]:
        try:
            with import_module(module).open(member.feed) as stream:
                while piece := stream.read1(PIECE):
                    budget.unpacked(len(piece))
                    yield piece
        except EOFError:
            raise Damage(CUT) from None
        except (OSError, MemoryError, zlib.error, lzma.LZMAError):
            raise Damage(DAMAGED) from None

    name = (member.called or member.file).rpartition("/")[2]
    return replace(member, feed=Feed(pieces()), seekable=None, called=_SUFFIX.sub("", name))


def tar_members(feed: Feed) -> Iterator[Member | Skipped]:
    try:
        with tarfile.TarFile(fileobj=feed, encoding="utf-8", errors="replace") as archive:  # type: ignore[arg-type]
            while info := archive.next():
                file = tidy_name(info.name)
                if info.isreg():
                    modified = float(info.mtime) if 0 < info.mtime < 1 << 32 else None
                    stored = min(info.size, archive.offset - info.offset_data)  # a sparse file's holes are not stored
                    yield Member(file, Feed(_content(feed, stored)), modified)
                elif not info.isdir():
                    yield Skipped(file, LINK)
            ended = feed.tell() >= archive.offset + tarfile.BLOCKSIZE
        # The library takes a bad header for the end, and only the end of the stream has its checksum.
        damage = DAMAGED if any(piece.strip(b"\0") for piece in feed.pieces()) else "" if ended else CUT
    except (tarfile.TarError, Damage, ValueError, IndexError, OverflowError, RecursionError):
        damage = DAMAGED if feed.peek(1) else CUT
    if damage := feed.damage or damage:
        yield Skipped("", f"the archive is {damage}; any files after that point are missing")


def _content(feed: Feed, size: int) -> Iterator[bytes]:
    end = feed.tell() + size
    yield from feed.pieces(size)
    if feed.tell() < end:
        raise Damage(feed.damage or CUT)
