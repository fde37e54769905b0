"""Opens archives, compressed files and mail, however they are nested. Each is known by its bytes, not by its name."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from condor_doctor.intake.feed import Member
from condor_doctor.intake.limits import DEEPEST, Budget
from condor_doctor.intake.source import WORKING_FILE, Skipped
from condor_doctor.ruleset.files import Files

_SIGNATURES = {
    "zip": rb"PK(?:\x03\x04|\x05\x06|\x07\x08)",
    "sevenzip": rb"7z\xbc\xaf\x27\x1c",
    "gzip": rb"\x1f\x8b\x08",
    "bz2": rb"BZh[1-9](?:1AY&SY|\x17rE8P)",
    "lzma": rb"\xfd7zXZ\x00",
    "tar": rb".{257}ustar[ \x00]",
    "rar": rb"Rar!\x1a\x07",
    "zstd": rb"\x28\xb5\x2f\xfd",
    "office": rb"\xd0\xcf\x11\xe0",
}
_FORMAT = re.compile(b"|".join(b"(?P<%s>%s)" % (name.encode(), sign) for name, sign in _SIGNATURES.items()), re.S)
_UNSUPPORTED = {
    "rar": "a RAR archive, which cannot be opened; unpack it first",
    "zstd": "compressed with zstd, which cannot be opened; unpack it first",
    "office": "an Outlook or Office file; save it as .eml or paste its text",
}
_MAIL_HEADERS = re.compile(rb"(?:From [^\n]*\n)?(?:[A-Za-z][\w-]{0,80}:[^\n]*\n(?:[ \t][^\n]*\n)*+){2,}+\r?\n")
_MIME = re.compile(rb"(?im)^(?:mime-version|content-type|content-transfer-encoding):")
_LITTER = re.compile(r"(?i)(^|/)(__MACOSX/|\._[^/]{0,255}$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_ARCHIVE_NAME = re.compile(r"(?i)\.(zip|7z|t?gz|bz2|xz|tar)$")


@dataclass(frozen=True)
class Unpacker:
    budget: Budget
    files: Files
    scratch: Path

    def leaves(self, member: Member, *, alone: str | None = None, depth: int = 0) -> Iterator[Member | Skipped]:
        """The plain files in `member`. `alone` is its path if it was given itself: names inside then omit its own."""
        self.budget.begin(member.file)
        if reason := self._unwanted(member):
            yield Skipped(member.file, reason)
        elif not (form := _format_of(member)):
            yield member
        elif form in _UNSUPPORTED:
            yield Skipped(member.file, _UNSUPPORTED[form])
        elif depth >= DEEPEST:
            yield Skipped(member.file, f"packed more than {DEEPEST} times over, which is the limit; unpack it first")
        elif form in ("gzip", "bz2", "lzma"):
            from condor_doctor.intake.tars import decompressed

            yield from self.leaves(decompressed(member, form, self.budget), alone=alone, depth=depth + 1)
        else:
            prefix, container = (f"{member.file}/", member.container) if alone is None else ("", alone)
            for inner in self._inside(member, form):
                file = prefix + inner.file if inner.file else member.file  # no name stands for the container itself
                if isinstance(inner, Skipped):
                    yield Skipped(file, inner.reason)
                else:
                    yield from self.leaves(replace(inner, file=file, container=container), depth=depth + 1)

    def _unwanted(self, member: Member) -> str | None:
        for name in filter(None, (member.file, member.called)):
            if re.search(self.files.never_read, name, re.IGNORECASE):
                return "may hold a key or password, so it is never read"
            if re.search(self.files.not_logs, name, re.IGNORECASE):
                return f"{WORKING_FILE}, not a log"
        return "left by a file manager, not a log" if _LITTER.search(member.file) else None

    def _inside(self, member: Member, form: str) -> Iterator[Member | Skipped]:
        """Each format's library is imported only when that format turns up."""
        if form == "tar":
            from condor_doctor.intake.tars import tar_members

            yield from tar_members(member.feed)
        elif form == "mail":
            from condor_doctor.intake.mail import mail_members

            yield from mail_members(member)
        elif form == "zip":
            from condor_doctor.intake.zips import zip_members

            with self._seekable(member) as stream:
                yield from zip_members(stream, self.budget)
        else:
            from condor_doctor.intake.sevenzip import sevenzip_members

            with self._seekable(member) as stream, tempfile.TemporaryFile(dir=self.scratch) as scratch:
                yield from sevenzip_members(stream, self.budget, scratch)

    @contextmanager
    def _seekable(self, member: Member) -> Iterator[IO[bytes]]:
        if member.seekable:
            yield member.seekable
        else:
            with tempfile.TemporaryFile(dir=self.scratch) as copy:
                copy.writelines(member.feed.pieces())
                yield getattr(copy, "file", copy)  # on Windows it is a wrapper, which py7zr refuses


def named_as_archive(member: Member) -> bool:
    return bool(_ARCHIVE_NAME.search(member.called or member.file))


def _format_of(member: Member) -> str | None:
    head = member.feed.peek(65536)
    if found := _FORMAT.match(head):
        return found.lastgroup
    headers = member.numbers is None and _MAIL_HEADERS.match(head)
    return "mail" if headers and _MIME.search(headers[0]) else None
