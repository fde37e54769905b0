"""Copies everything that the user gave into the spool."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from condor_doctor.intake.containers import Member, members_of
from condor_doctor.intake.decoding import NotText, utf8_chunks
from condor_doctor.intake.nature import nature_of
from condor_doctor.intake.sections import split_sections
from condor_doctor.intake.source import Pasted, Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.ruleset.model import Files


def take_in(
    inputs: Iterable[Path | Pasted], spool: Spool, files: Files, progress: Callable[[float, str], None]
) -> Iterator[Source | Skipped]:
    with ExitStack() as stack:
        members: list[tuple[Member, str | None]] = []
        for item in inputs:
            if isinstance(item, Pasted):
                data = item.text.encode(errors="replace") if isinstance(item.text, str) else item.text
                members.append((Member(item.name, "", len(data), None, partial(io.BytesIO, data)), item.host))
                continue
            for found in members_of(item, stack):
                progress(0, found.file)
                if isinstance(found, Skipped):
                    yield found
                else:
                    members.append((found, None))
        total, done = sum(member.size for member, _ in members) or 1, 0

        def advance(size: int, file: str) -> None:
            nonlocal done
            done += size
            progress(min(done / total, 1), file)

        for member, host in members:
            for result in _take_member(member, spool, files, advance):
                yield replace(result, host=result.host or host) if isinstance(result, Source) else result


def _take_member(
    member: Member, spool: Spool, files: Files, advance: Callable[[int, str], None]
) -> Iterator[Source | Skipped]:
    if re.search(files.never_read, member.file, re.IGNORECASE):
        yield Skipped(member.file, "may hold a key or password, so it is never read")
    elif re.search(files.not_logs, member.file, re.IGNORECASE):
        yield Skipped(member.file, "one of HTCondor's working files, not a log")
    else:
        try:
            yield from _spool(member, spool, files, advance)
        except NotText:
            yield Skipped(member.file, "not a log")
        except (OSError, EOFError, NotImplementedError, zipfile.BadZipFile, zlib.error) as error:
            yield Skipped(member.file, f"cannot be read: {getattr(error, 'strerror', None) or error}")


def _spool(
    member: Member, spool: Spool, files: Files, advance: Callable[[int, str], None]
) -> Iterator[Source | Skipped]:
    def new_source() -> Source:
        number, path = spool.allocate()
        return Source(number, member.file, path, nature, member.container, modified=member.modified)

    with member.open() as stream:
        chunks = utf8_chunks(stream)
        first = next(chunks)
        nature = nature_of(member.file, first[:32768], member.size, files)
        if nature == "text":
            text = b"".join([first, *chunks])
            advance(len(text), member.file)
            sections = split_sections(text)
            if not sections:
                yield Skipped(member.file, "empty")
            for section in sections:
                source = new_source()
                source.path.write_bytes(b"".join(line + b"\n" for line in section.lines))
                whole = section.numbers == list(range(1, len(section.lines) + 1))
                yield replace(source, host=section.host, lines=None if whole else tuple(section.numbers))
            return
        source, last = new_source(), b"\n"
        with source.path.open("wb") as target:
            for chunk in chain([first], chunks):
                target.write(chunk)
                last = chunk[-1:] or last
                advance(len(chunk), member.file)
            target.write(b"\n" * (last != b"\n"))
    if nature == "config":
        with member.open() as stream:
            source = replace(source, original=stream.read())
    yield replace(source, cut=last != b"\n")
