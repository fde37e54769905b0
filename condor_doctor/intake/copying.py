"""Writes one plain file to the spool: a log as a stream, a paste section by section."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain

import numpy as np

from condor_doctor.common.text import DEFAULT
from condor_doctor.intake.ads import has_ads, plain_ad_chunks
from condor_doctor.intake.borrowed import Target
from condor_doctor.intake.containers import named_as_archive
from condor_doctor.intake.decoding import CHUNK, NotText, utf8_chunks, whole_lines
from condor_doctor.intake.feed import Member
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.listings import as_listing
from condor_doctor.intake.markup import without_typography
from condor_doctor.intake.nature import SMALL, is_job_output, kind_by_name, nature_of
from condor_doctor.intake.prefixes import without_prefix_chunks
from condor_doctor.intake.prose import EventOf
from condor_doctor.intake.sections import Section, split_sections
from condor_doctor.intake.source import EMPTY, SCRIPTS, Nature, Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.logs.bytewise import cut_out, without_digits
from condor_doctor.ruleset.files import Files

Spooled = Callable[[Source, int, bool], None]  # is told how many bytes of it can be read, and whether that is all

_HEAD = 32768
_MOST_PASTED_LINES = 60_000
_SHORTEST_LINES = 6  # bytes, on average, in a large file; every line costs memory
# Anything that a daemon's or a job's own log does not have.
_ODD_LINE = re.compile(rb"\n(?!\d\d?/\d|\d{3} \(|\d{10}[ .]|\d{4}-\d\d-\d\d |\t|    \D|\.\.\.(?:\n|\Z)|\Z)")
_ENTITY = re.compile(rb"&[#\w]{2,6};")
_NOT_SPLIT = f"It is larger than {CHUNK >> 20} MB, so it is read as one log, and wrapped lines are not joined."
_PROSE = "The prose in it is left out, since there are logs to go by."


class Copier:
    def __init__(
        self, spool: Spool, files: Files, budget: Budget, spooled: Spooled, encoding: str, event_of: EventOf | None
    ) -> None:
        self._spool = spool
        self._files = files
        self._budget = budget
        self._spooled = spooled
        self._encoding = encoding
        self._event_of = event_of
        self._prose: list[tuple[Source, Section, bool]] = []  # the last: nothing else came of its file
        self._has_output = False  # of a program, for sure
        self._has_text = False  # other than guesses and hearsay

    def copy(self, member: Member, host: str | None, on_disk: int | None = None) -> list[Source | Skipped]:
        """`on_disk` is the descriptor of a file that may be borrowed."""
        notes: set[str] = set()
        raw = member.feed.peek(SMALL + 1)
        size = len(raw) if len(raw) <= SMALL else len(member.feed.peek(CHUNK + 1))
        chunks = whole_lines(utf8_chunks(member.feed, notes, member.encoding or self._encoding or DEFAULT), notes)
        blank = Source(0, member.file, self._spool.folder, "text", member.container, modified=member.modified)
        blank = replace(blank, host=host, called=member.called, encoding=self._encoding)
        try:
            first = b"".join(chunks) if size <= CHUNK else next(chunks, b"")
            head = first[: first.rfind(b"\n", 0, _HEAD) + 1 or _HEAD]
            folder = member.file[: member.file.rfind("/") + 1]
            nature = nature_of(folder + blank.name, head, size, self._files)
            if nature in ("log", "text") and not member.numbers and (listed := as_listing(first)):
                nature, blank = "ads", replace(blank, host=listed.host or host)
            is_script = (named := kind_by_name(blank.name, self._files)) and named.id in SCRIPTS
            disguised = nature == "text" or (
                nature == "log" and not is_script and self._is_disguised(first if size <= SMALL else head)
            )
            pasted = disguised and size <= CHUNK and first.count(b"\n") <= _MOST_PASTED_LINES
            if not first and (member.feed.damage or nature == "text"):
                raise NotText
            if pasted or (member.numbers and size <= CHUNK):
                sources = self._paste(
                    blank, first, member.numbers, is_file=nature == "log" or is_job_output(blank.name)
                )
            else:
                source = replace(blank, nature=nature, original=raw if nature == "config" else None)
                original = on_disk if size > CHUNK else None
                sources = [self._stream(source, head if disguised else b"", chain([first], chunks), notes, original)]
        except NotText:
            return [Skipped(member.file, _why_not(member, raw))]
        if member.feed.damage:
            notes.add(f"The file is {member.feed.damage}; this is what could be read.")
        damage = " ".join(sorted(notes - {_NOT_SPLIT}))
        # A file that the archive cut says nothing of a full disk.
        return [
            replace(
                s, note=" ".join([*sorted(notes), s.note]).strip(), damage=damage, cut=s.cut and not member.feed.damage
            )
            for s in sources
        ]

    def prose(self) -> Iterator[Source | Skipped]:
        """What people wrote is searched only where there is nothing that a program wrote."""
        unused = {blank.file for blank, _, alone in self._prose if alone}
        for blank, section, _ in self._prose:
            if not self._has_output and (section.part == "prose" or not self._has_text):
                unused.discard(blank.file)
                yield self._section(blank, section)
        yield from (Skipped(file, "prose, which is left out since there is more to go by") for file in sorted(unused))

    def _is_disguised(self, head: bytes) -> bool:
        """Whether cleaning would change what is taken to be a log."""
        odd = 0 if _all_dated(head) else len(_ODD_LINE.findall(b"\n" + head))
        odd += len(_ENTITY.findall(head)) if b";" in head else 0
        odd += sum(head.count(byte) for byte in b"\x1b\xc2\xe2" if byte in head)
        if not odd:
            return False
        if len(head) > _HEAD and odd * 20 < head.count(b"\n") and not _ODD_LINE.match(b"\n" + head):
            return False  # a real log, with some messages of several lines
        sections = split_sections(head.decode(errors="ignore"), self._files)
        return [section.text.strip() for section in sections] != [head.strip()] or any(sections[0].place)

    def _paste(self, blank: Source, text: bytes, numbers: tuple[int, ...] | None, *, is_file: bool) -> list[Source]:
        """With `is_file`, its name says that a program wrote it."""
        self._budget.spooled(text.count(b"\n"))
        sections = split_sections(text.decode(), self._files, None if is_file else self._event_of)
        if not sections:
            raise NotText
        if numbers:
            for line in (line for section in sections for line in section.lines):
                line.number = numbers[min(line.number, len(numbers)) - 1]
        printed = [section for section in sections if not section.written]
        self._has_text |= any(section.part != "doubts" for section in sections)
        self._has_output |= any(section.solid for section in printed)
        self._prose += [(blank, section, not printed) for section in sections if section.written]
        if len(printed) < len(sections) and self._has_output:
            blank = replace(blank, note=_PROSE)
        return [self._section(blank, section) for section in printed]

    def _section(self, blank: Source, section: Section) -> Source:
        text = section.text
        called = section.place.called or blank.called
        nature: Nature = nature_of(called or blank.name, text[:_HEAD], len(text), self._files)
        if section.part == "dump":
            nature = "config"
        elif nature == "config" and not (section.lines[0].depth and section.part == "printed"):
            nature = "text"
        number, path = self._spool.allocate()
        path.write_bytes(text)
        lines = tuple(line.number for line in section.lines)
        return replace(
            blank,
            id=number,
            path=path,
            nature=nature,
            host=section.place.host or blank.host,
            machine=section.place.machine or "",
            called=called,
            lines=None if lines == tuple(range(1, len(lines) + 1)) else lines,
            original=text if nature == "config" else None,
        )

    def _stream(
        self, source: Source, disguised: bytes, chunks: Iterable[bytes], notes: set[str], original: int | None
    ) -> Source:
        """`disguised` is the start of the text, if that is no plain log."""
        if head := disguised.decode(errors="ignore"):
            chunks = plain_ad_chunks(chunks) if has_ads(head) else without_prefix_chunks(head, chunks)
            if not head.isascii():
                chunks = (without_typography(chunk.decode()).encode() for chunk in chunks)
            notes.update([] if has_ads(head) else [_NOT_SPLIT])
        number, path = self._spool.allocate()
        source = replace(source, id=number, path=path)
        size = 0
        lines = 0
        cut = False
        with closing(Target(path, self._spool.borrowed, original)) as target:
            for chunk in filter(None, chunks):
                more = int(np.count_nonzero(np.frombuffer(chunk, np.uint8) == 10))
                size = size + len(chunk)
                lines = lines + more
                cut = not chunk.endswith(b"\n")
                if size > SMALL and lines * _SHORTEST_LINES > size:
                    target.discard()
                    raise NotText
                self._budget.spooled(more)
                target.write(chunk)
                if not cut:
                    self._spooled(source, size, False)
            if cut:
                target.write(b"\n")
        self._spooled(source, size + cut, True)
        self._has_output |= source.nature in ("log", "ads") and size > 0
        return replace(source, cut=cut)


def _all_dated(lines: bytes) -> bool:
    """A quick way to tell that no line is odd."""
    text = np.frombuffer(b"\n" + lines, np.uint8)
    starts = without_digits(cut_out(text, np.flatnonzero(text[:-1] == 10) + 1, 4))
    return bool((starts.view(np.uint32) == without_digits(np.frombuffer(b"00/0", np.uint8)).view(np.uint32)).all())


def _why_not(member: Member, start: bytes) -> str:
    if member.feed.damage:
        return f"{member.feed.damage}; nothing in it can be read"
    if not start.strip(b"\0 \t\r\n"):
        return "holds only zero bytes, as after a power cut" if b"\0" in start else EMPTY
    return "a damaged archive, or none at all" if named_as_archive(member) else "not a log"
