"""Cleans a paste, and splits it by the log and the host that each part came from."""

import re
from dataclasses import dataclass, field
from typing import Literal

from condor_doctor.intake.headings import Place, heading_in, is_fence, place_of, read_by
from condor_doctor.intake.line import Line, header_of, prompt_in
from condor_doctor.intake.markup import plain_lines, with_plain_ads
from condor_doctor.intake.nature import is_assignment, kind_by_name
from condor_doctor.intake.prefixes import without_prefixes
from condor_doctor.intake.prose import is_doubtful, is_narrative, is_printed, is_prose
from condor_doctor.intake.source import SETTINGS
from condor_doctor.intake.wrapping import unwrapped
from condor_doctor.ruleset.files import Files

Part = Literal["printed", "job-events", "dump", "prose", "doubts"]

_GOES_ON = re.compile(r"(?i)\b(?:later|then|again|after|before|earlier|followed|same|snip|repeat\w*|continu\w+)\b")
_NAME_OR_RULE = re.compile(r"[-_=*~ ]{2,200}$|(?:[A-Z][a-z.]{0,20},? ?){1,4}$")
_DUMP = "# Configuration from machine"


@dataclass
class Section:
    place: Place
    part: Part
    lines: list[Line] = field(default_factory=list)
    solid: bool = False  # it surely holds a program's output
    last_time: int = 0

    @property
    def written(self) -> bool:
        """By a person."""
        return self.part in ("prose", "doubts")

    @property
    def text(self) -> bytes:
        return "".join(f"{line.text}\n" for line in self.lines).encode()


def typed_command(line: bytes) -> str | None:
    """What was typed, if the line begins with a shell prompt."""
    prompt = prompt_in(line.decode(errors="replace"))
    return prompt["command"] if prompt else None


def split_sections(text: str, files: Files) -> list[Section]:
    lines = with_plain_ads(without_prefixes(unwrapped(plain_lines(text), files), files))
    splitter = _Splitter(files, conversation=any(is_prose(line.text) for line in lines))
    for line in _quoted_once(lines):
        splitter.take(line)
    splitter.finish()
    sections = [section for section in splitter.sections.values() if not all(line.blank for line in section.lines)]
    if len(sections) > 1:
        sections = [section for section in sections if not all(map(_says_nothing, section.lines))] or sections
    folders, hosts = {s.place.folder for s in sections} - {None}, {s.place.host for s in sections}
    for section in sections:
        # One folder may be called anything; several, side by side, are hosts.
        if (folder := section.place.folder) and (len(folders) > 1 or folder[-1].isdigit() or folder in hosts):
            section.place = section.place._replace(host=folder)
    return sections


def _says_nothing(line: Line) -> bool:
    return line.blank or _NAME_OR_RULE.match(line.text) is not None


def _quoted_once(lines: list[Line]) -> list[Line]:
    """Without the log lines that a reply only quotes again, which would look like things happening twice."""
    if len({line.depth for line in lines}) < 2:
        return lines
    keys = ["".join(line.text.split()) if header_of(line.text).time else None for line in lines]
    least: dict[str | None, int] = {}
    for line, key in zip(lines, keys, strict=True):
        least[key] = min(line.depth, least.get(key, line.depth))
    kept, repeated = [], False
    for line, key in zip(lines, keys, strict=True):
        repeated = line.depth > least[key] if key else repeated and line.text.startswith((" ", "\t", "..."))
        if not repeated:
            kept.append(line)
    return kept


class _Splitter:
    """Goes through the lines once, keeping track of the log that they are from."""

    def __init__(self, files: Files, *, conversation: bool) -> None:
        self.sections: dict[tuple[Place, Part, int], Section] = {}
        self._files, self._conversation = files, conversation
        self._host: str | None = None  # of the last prompt, or of a heading that names only a host
        self._place = Place()
        self._announced = False  # by a heading, with nothing after it yet
        self._verbatim = False  # a command printed this, so blank lines do not end it
        self._fenced = False
        self._excerpt = 0  # counts the logs that have no heading
        self._current: Section | None = None  # takes the lines that go on from the one before
        self._apart = False  # something stands between this line and the last one of a log
        self._sentence: Part | None = None  # where the prose on the line before went, if it broke off
        self._unproven: Line | None = None  # a heading that may be a message after all, unless a log follows

    def take(self, line: Line) -> None:
        sentence, self._sentence = self._sentence, None
        text = line.text
        if line.file or line.host:
            place = place_of(line.file, self._files) if line.file else Place()
            host = None if line.host == "localhost" else line.host
            self._add(line, place._replace(host=host or place.host or self._host), "printed")
        elif line.blank:
            self._blank(line)
        elif is_fence(text):
            self._fenced, self._apart = not self._fenced, True
            self._verbatim, self._current = self._fenced and self._announced, None
        elif (header := header_of(text)).time:
            self._stamped(line, header.time, header.form == "job-event")
        elif prompt := prompt_in(text):
            self._host = prompt["host"] or self._host
            self._add(line, Place(host=self._host), "printed").solid = True
            self._announce(read_by(prompt["command"], self._files) or Place(), verbatim=True)
        elif text.startswith(_DUMP):
            self._add(line, Place(host=self._place.host), "dump")
        elif heading := self._heading(text):
            self._headed(line, heading)
        elif not self._fenced and (self._is_prose(text) or (sentence and not is_printed(text))):
            self._prose(line, sentence)
        else:
            self._unstamped(line)

    def finish(self) -> None:
        if line := self._unproven:
            self._unproven = None
            place = Place(host=self._place.host)
            self.sections.setdefault((place, "printed", 0), Section(place, "printed")).lines.append(line)

    def _headed(self, line: Line, heading: Place) -> None:
        self.finish()
        if is_prose(line.text):
            self._add(line, Place(), "doubts" if is_doubtful(line.text) else "prose")
        elif line.text[0].isalpha() and line.text.count(" ") > 2:
            self._unproven = line
        if not heading.called:
            self._host = heading.host
        self._announce(heading, verbatim=line.text.startswith("==> ") or self._fenced)

    def _is_prose(self, text: str) -> bool:
        in_output = self._verbatim or (self._current and self._current.solid and not self._apart)
        return is_prose(text) or (self._conversation and not in_output and is_narrative(text))

    def _heading(self, text: str) -> Place | None:
        if text.startswith(("\t", "#")) and (self._verbatim or self._current) and not text.startswith("## "):
            return None  # the body of an event, or a comment in a file
        if self._current and not self._apart and not text.rstrip().endswith((":", "=", "-", "*", "#")):
            return None
        return heading_in(text, self._files)

    def _announce(self, place: Place, *, verbatim: bool) -> None:
        self._place = place._replace(host=place.host or (None if place.machine else self._host))
        self._announced, self._verbatim, self._apart, self._current = True, verbatim, True, None

    def _blank(self, line: Line) -> None:
        self._apart = True
        if self._current:
            self._current.lines.append(line)
        elif not self._announced and not self.sections:
            self._add(line, self._place, "printed")

    def _prose(self, line: Line, sentence: Part | None) -> None:
        part: Part = "doubts" if is_doubtful(line.text) else sentence or "prose"
        self._add(line, Place(), part)
        if len(line.text) > 40 and not line.text.rstrip().endswith((":", ".", "?", "!")):
            self._sentence = part
        if not self._announced and not _GOES_ON.search(line.text[-200:]):
            self._place = Place(host=self._host)
        self._verbatim, self._apart, self._current = False, True, None

    def _stamped(self, line: Line, time: int, is_job_event: bool) -> None:
        self._unproven = None
        named = self._place.called and kind_by_name(self._place.called, self._files)
        if named and named.id in SETTINGS:
            self._place, named = Place(host=self._place.host), None
        if is_job_event and (named.daemon if named else not self._place.called):
            section = self._add(line, Place(host=self._place.host), "job-events")
        elif self._place.called or self._verbatim:
            section = self._add(line, self._place, "printed")
        else:
            # After a break, a step back in time is the start of another log.
            last = self.sections.get((self._place, "printed", self._excerpt))
            self._excerpt += bool(self._apart and last and abs(time) < last.last_time)
            section = self._add(line, self._place, "printed", self._excerpt)
        section.solid, section.last_time = True, abs(time)

    def _unstamped(self, line: Line) -> None:
        self.finish()
        current = self._current
        if current and current.part == "dump" and not line.text.startswith("###"):
            current.lines.append(line)
        elif current and current.part != "dump" and (not self._apart or self._verbatim or self._goes_on(line)):
            self._append(line, current)
        elif self._announced:
            self._add(line, self._place, "printed")
        else:
            self._add(line, Place(host=self._place.host), "printed")

    def _goes_on(self, line: Line) -> bool:
        """Whether a line after a blank one still belongs to the file before it."""
        return line.text.startswith(("\t", "...", "#", "queue")) or is_assignment(line.text.encode())

    def _add(self, line: Line, place: Place, part: Part, excerpt: int = 0) -> Section:
        named = place.called and kind_by_name(place.called, self._files)
        if named and named.id == "config":  # a host's pasted settings are read together
            place = place._replace(called=None, machine=None)
        section = self.sections.setdefault((place, part, excerpt), Section(place, part))
        self._append(line, section)
        if not section.written:
            self._current, self._announced = section, False
        return section

    def _append(self, line: Line, section: Section) -> None:
        last = section.lines[-1] if section.lines else None
        if last and last.text.endswith(" \\") and len(last.text) < 8000 and is_assignment(last.text.encode()):
            last.text = last.text[:-1] + line.text.lstrip()
        else:
            section.lines.append(line)
        section.solid |= is_printed(line.text)
        self._apart = line.blank
