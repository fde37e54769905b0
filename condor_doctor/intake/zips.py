"""Reads zips with `zipfile`, and goes on where it gives up: at Deflate64, which Explorer writes, and at damage."""

import lzma
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import IO

from condor_doctor.intake.feed import CUT, DAMAGED, ENCRYPTED, LINK, PIECE, Damage, Feed, Member, stretch, tidy_name
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.source import Skipped

_LOCAL = struct.Struct("<4s2xHH4xLLLHH")  # mark, flags, method, checksum, two sizes, lengths of name and extra
_MARK = b"PK\x03\x04"
_IS_ENCRYPTED, _SIZE_FOLLOWS, _UTF8_NAME = 1, 8, 0x800
_DEFLATE64 = 9
_PIECE = 256 << 10
_UNKNOWN = 1 << 62
_ERRORS = (zipfile.BadZipFile, OSError, ValueError, EOFError, NotImplementedError, OverflowError, struct.error)


def zip_members(stream: IO[bytes], budget: Budget) -> Iterator[Member | Skipped]:
    try:
        archive = zipfile.ZipFile(stream)
    except _ERRORS:
        yield from _salvaged(stream, budget)
        return
    with archive:
        infos = sorted(archive.infolist(), key=lambda info: info.filename)
        budget.expect(len(infos), sum(info.file_size for info in infos))
        for info in infos:
            yield from _member(stream, archive, info, budget)


def _member(
    stream: IO[bytes], archive: zipfile.ZipFile | None, info: zipfile.ZipInfo, budget: Budget
) -> Iterator[Member | Skipped]:
    name = info.filename
    if name.endswith(("/", "\\")):
        return
    if not info.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # macOS and Info-ZIP write UTF-8 without saying so
            name = name.encode("cp437").decode()
    name = tidy_name(name)
    if info.flag_bits & _IS_ENCRYPTED:
        yield Skipped(name, ENCRYPTED)
    elif stat.S_ISLNK(info.external_attr >> 16):
        yield Skipped(name, LINK)
    elif archive and info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        yield Member(name, Feed(_read(stream, archive, info, budget)), _modified(info))
    elif info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, _DEFLATE64):
        yield Member(name, Feed(_checked(_inflated(stream, info), info, budget)), _modified(info))
    elif archive and info.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        yield Member(name, Feed(_checked(_expanded(stream, info), info, budget)), _modified(info))
    else:
        yield Skipped(name, f"packed by a method ({info.compress_type}) that cannot be opened; unpack it first")


def _modified(info: zipfile.ZipInfo) -> float | None:
    try:
        return datetime(*info.date_time).timestamp() if info.date_time[0] > 1980 else None
    except (ValueError, OSError):
        return None


def _read(stream: IO[bytes], archive: zipfile.ZipFile, info: zipfile.ZipInfo, budget: Budget) -> Iterator[bytes]:
    done = 0
    try:
        with archive.open(info) as member:
            while piece := member.read(_PIECE):
                budget.unpacked(len(piece))
                done += len(piece)
                yield piece
    except (*_ERRORS, zlib.error):  # `zipfile` drops the piece that it was at, which may be all of a small file
        for piece in _checked(_inflated(stream, info), info, budget):
            yield piece[done:]
            done = max(done - len(piece), 0)


def _checked(pieces: Iterator[bytes], info: zipfile.ZipInfo, budget: Budget) -> Iterator[bytes]:
    checksum = 0
    try:
        for piece in pieces:
            budget.unpacked(len(piece))
            checksum = zlib.crc32(piece, checksum)
            yield piece
    except (*_ERRORS, zlib.error, lzma.LZMAError, MemoryError):
        raise Damage(DAMAGED) from None
    if info.compress_size != _UNKNOWN and checksum != info.CRC:
        raise Damage(DAMAGED)


def _packed(stream: IO[bytes], info: zipfile.ZipInfo, piece_size: int) -> Iterator[bytes]:
    stream.seek(info.header_offset)
    mark, *_, name, extra = _LOCAL.unpack(stream.read(_LOCAL.size))
    if mark != _MARK:
        raise Damage(DAMAGED)
    return stretch(stream, info.header_offset + _LOCAL.size + name + extra, info.compress_size, piece_size)


def _inflated(stream: IO[bytes], info: zipfile.ZipInfo) -> Iterator[bytes]:
    """Small pieces go in, so that little comes out at once and little is lost to damage."""
    if info.compress_type == zipfile.ZIP_STORED:
        yield from _packed(stream, info, PIECE)
    elif info.compress_type == _DEFLATE64:
        from inflate64 import Inflater

        inflater = Inflater()
        for piece in _packed(stream, info, 2048):
            yield inflater.inflate(piece)
            if inflater.eof:
                return
    else:
        deflate = zlib.decompressobj(-15)
        for piece in _packed(stream, info, 16384):
            yield deflate.decompress(piece)
            if deflate.eof:
                return


def _expanded(stream: IO[bytes], info: zipfile.ZipInfo) -> Iterator[bytes]:
    """bzip2 and LZMA, which `zipfile` would unpack without a bound on memory."""
    import bz2

    packed = Feed(_packed(stream, info, PIECE))
    expander: bz2.BZ2Decompressor | lzma.LZMADecompressor = bz2.BZ2Decompressor()
    if info.compress_type == zipfile.ZIP_LZMA:
        expander = lzma.LZMADecompressor(lzma.FORMAT_ALONE)
        expander.decompress(packed.read(9)[4:] + b"\xff" * 8)  # its settings, and a size that is not known
    for piece in packed.pieces():
        yield expander.decompress(piece, PIECE)
        while not expander.eof and not expander.needs_input:
            yield expander.decompress(b"", PIECE)


def _salvaged(stream: IO[bytes], budget: Budget) -> Iterator[Member | Skipped]:
    """Without the list at a zip's end, each file is found by the header in front of it."""
    position = 0
    while (position := _next_header(stream, position)) >= 0:
        stream.seek(position)
        if len(header := stream.read(_LOCAL.size)) < _LOCAL.size:
            break
        _, flags, method, checksum, size, _, name, extra = _LOCAL.unpack(header)
        info = zipfile.ZipInfo(stream.read(name).decode("utf-8" if flags & _UTF8_NAME else "cp437", "replace"))
        info.flag_bits = flags
        info.compress_type = method
        info.CRC = checksum
        info.header_offset = position
        position += _LOCAL.size + name + extra
        if not flags & _SIZE_FOLLOWS and size != 0xFFFFFFFF:
            info.compress_size = size
            position += size
        elif method == zipfile.ZIP_STORED:
            continue  # nothing marks its end
        else:
            info.compress_size = _UNKNOWN
        yield from _member(stream, None, info, budget)
    yield Skipped("", f"the zip is {CUT} or {DAMAGED}; any files after that point are missing")


def _next_header(stream: IO[bytes], position: int) -> int:
    while True:
        stream.seek(position)
        piece = stream.read(8192)
        if (found := piece.find(_MARK)) >= 0:
            return position + found
        if len(piece) < 8192:
            return -1
        position += len(piece) - len(_MARK)
