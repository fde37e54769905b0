"""Cleans a paste, and splits it by the log and the host that each part came from."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from condor_doctor.intake.headings import (
    Place,
    heading_in,
    is_cut,
    is_fence,
    is_rule,
    machine_spoken_of,
    place_of,
    read_by,
)
from condor_doctor.intake.line import Line, header_of, prompt_in
from condor_doctor.intake.markup import plain_lines, with_plain_ads
from condor_doctor.intake.nature import is_assignment, kind_by_name
from condor_doctor.intake.prefixes import without_columns, without_prefixes
from condor_doctor.intake.prose import (
    EventOf,
    is_doubtful,
    is_narrative,
    is_output,
    is_printed,
    is_prose,
    is_report,
    is_sentence,
    is_wordy,
)
from condor_doctor.intake.source import SETTINGS
from condor_doctor.intake.wrapping import unwrapped
from condor_doctor.ruleset.files import FileKind, Files

Part = Literal["printed", "job-events", "dump", "crash", "prose", "doubts"]

_GOES_ON = re.compile(r"(?i)\b(?:later|then|again|after|before|earlier|followed|same|snip|repeat\w*|continu\w+)\b")
_NAME_OR_RULE = re.compile(r"[-_=*~ ]{2,200}$|(?:[A-Z][a-z.]{0,20},? ?){1,4}$")
_DUMP = "# Configuration from machine"
_CRASH = re.compile(r"//={20}|Exception code: [0-9A-F]{8}")
_CRASH_LINE = re.compile(r"\s*(?:\S{0,40}:|[0-9A-F]{8}|(?:Call stack|Address +Frame|Exception code|Fault address)\b)")
_SETTING = re.compile(r"\s*([A-Z][A-Z0-9_.]{2,80})\s*=")
_MOST_ASKED = 40  # lines of an excerpt that are looked at to tell its daemon


@dataclass
class Section:
    place: Place
    part: Part
    lines: list[Line] = field(default_factory=list)
    solid: bool = False  # it surely holds a program's output
    last_time: int = 0
    daemon: str | None = None  # as its own messages tell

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


def split_sections(text: str, files: Files, event_of: EventOf | None = None) -> list[Section]:
    """Without `event_of`, the text is taken for a daemon's own file, in which little is a person's."""
    lines = unwrapped(without_columns(plain_lines(text)), files, event_of)
    lines = _quoted_once(with_plain_ads(without_prefixes(lines, files)))
    splitter = _Splitter(lines, files, event_of)
    splitter.run()
    sections = [section for section in splitter.sections.values() if not all(line.blank for line in section.lines)]
    if len(sections) > 1:
        for section in sections:
            while section.lines[-1].blank:
                section.lines.pop()
        sections = [section for section in sections if not all(map(_says_nothing, section.lines))] or sections
    folders = {s.place.folder for s in sections} - {None}
    hosts = {s.place.host for s in sections}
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
    stamped = [bool(header_of(line.text).time) for line in lines]
    keys = ["".join(line.text.split()) for line in lines]
    least: dict[str, int] = {}
    for line, key in zip(lines, keys, strict=True):
        least[key] = min(line.depth, least.get(key, line.depth))
    kept = []
    repeated = False
    for line, key, has_stamp in zip(lines, keys, stamped, strict=True):
        if has_stamp or _CRASH.match(line.text):
            repeated = line.depth > least[key]
        else:
            repeated &= line.text.startswith((" ", "\t", "...")) or (not line.blank and line.depth > least[key])
        if not repeated:
            kept.append(line)
    return kept


def _unproven_as_output(lines: list[Line], event_of: EventOf) -> set[int]:
    """The places of the lines that are a person's, unless a command or a code block says otherwise."""

    def is_loose(at: int) -> bool:
        line = lines[at]
        is_framed = (
            line.blank or line.file or line.host or is_fence(line.text) or is_rule(line.text) or is_cut(line.text)
        )
        return not (is_framed or header_of(line.text).time or prompt_in(line.text))

    found: set[int] = set()
    for loose, group in groupby(range(len(lines)), is_loose):
        places = list(group)
        follows_log = places[0] > 0 and header_of(lines[places[0] - 1].text).time
        if loose and follows_log:
            places = places[next((n for n, at in enumerate(places) if is_sentence(lines[at].text)), len(places)) :]
        others = [at for at in places if not is_assignment(lines[at].text.encode())]
        if loose and not is_output([lines[at].text for at in others], event_of):
            found.update(at for at in others if at == places[0] or not lines[at - 1].text.endswith("\\"))
        elif loose:
            found.update(at for at in places[:1] if is_sentence(lines[at].text) and not event_of(lines[at].text))
    return found if any(is_wordy(lines[at].text) for at in found) else set()


class _Splitter:
    """Goes through the lines once, keeping track of the log that they are from."""

    def __init__(self, lines: list[Line], files: Files, event_of: EventOf | None) -> None:
        self.sections: dict[tuple[Place, Part, int], Section] = {}
        self._lines = lines
        self._files = files
        self._event_of = event_of
        self._at = 0
        self._conversation = any(is_prose(line.text) for line in lines)
        has_log = any(header_of(line.text).time for line in lines)
        self._written = _unproven_as_output(lines, event_of) if event_of and has_log else set()
        self._around = Place()  # the host of the last prompt, or of a heading that names only a machine
        self._place = Place()
        self._announced = False  # by a heading, with nothing after it yet
        self._verbatim = False  # a command printed this, so blank lines do not end it
        self._fenced = False
        self._excerpt = 0  # counts the logs that have no heading
        self._repeats: dict[Place, int] = {}  # counts those that have the same
        self._current: Section | None = None  # takes the lines that go on from the one before
        self._apart = False  # something stands between this line and the last one of a log
        self._sentence: Part | None = None  # where the prose on the line before went, if it broke off
        self._paragraph = ""  # the end of the prose just above
        self._unproven: Line | None = None  # a heading that may be a message after all, unless a log follows
        self._settings: set[tuple[str | None, str]] = set()  # by host, those that were quoted before some prose
        self._latest_settings: set[tuple[str | None, str]] = set()

    def run(self) -> None:
        for at, line in enumerate(self._lines):
            self._at = at
            self._take(line)
        self._keep_unproven()

    def _take(self, line: Line) -> None:
        sentence = self._sentence
        self._sentence = None
        text = line.text
        if line.file or line.host:
            place = place_of(line.file, self._files) if line.file else Place()
            host = None if line.host == "localhost" else line.host
            self._add(line, place._replace(host=host or place.host or self._around.host), "printed")
        elif line.blank:
            self._blank(line)
        elif is_fence(text):
            self._fenced = not self._fenced
            self._apart = True
            self._verbatim = self._fenced and self._announced
            self._current = None
        elif (header := header_of(text)).time:
            self._stamped(line, header.time, header.form == "job-event")
        elif prompt := prompt_in(text):
            self._around = Place(host=prompt["host"]) if prompt["host"] else self._around
            self._add(line, self._around, "printed").solid = True
            self._announce(read_by(prompt["command"], self._files) or Place(), verbatim=True)
        elif text.startswith(_DUMP):
            self._add(line, self._machine, "dump")
        elif _CRASH.match(text) and not self._is_in_crash:
            self._crashed(line)
        elif heading := self._heading(text):
            self._headed(line, heading)
        elif self._event_of and is_rule(text) and not self._verbatim and not self._is_in_output:
            self._apart = True
        elif not self._fenced and (self._is_prose(text) or (sentence and not is_printed(text))):
            self._prose(line, sentence)
        else:
            self._unstamped(line)

    @property
    def _machine(self) -> Place:
        """Where the lines come from, less the log."""
        return Place(host=self._place.host, machine=self._place.machine)

    @property
    def _is_in_output(self) -> bool:
        """That of a tool, which goes on in this line."""
        return self._current is not None and not self._current.last_time and not self._apart

    @property
    def _is_in_crash(self) -> bool:
        return self._current is not None and self._current.part == "crash"

    def _keep_unproven(self) -> None:
        if line := self._unproven:
            self._unproven = None
            place = Place(host=self._place.host)
            self.sections.setdefault((place, "printed", 0), Section(place, "printed")).lines.append(line)

    def _headed(self, line: Line, heading: Place) -> None:
        self._keep_unproven()
        if is_prose(line.text):
            self._add(line, Place(), "doubts" if is_doubtful(line.text) else "prose")
        elif line.text[0].isalpha() and line.text.count(" ") > 2 and self._at not in self._written:
            is_spoken = self._conversation and not (self._is_known(line.text) or is_report(line.text))
            self._unproven = None if is_spoken else line
        if not heading.called:
            self._around = Place(host=heading.host, machine=heading.machine)
        self._announce(heading, verbatim=line.text.startswith("==> ") or self._fenced)

    def _crashed(self, line: Line) -> None:
        named = self._place.called and kind_by_name(self._place.called, self._files)
        if not (named and named.id == "crash"):
            self._place = self._spoken_of(self._machine if self._announced else self._around)
        self._unproven = None
        self._add(line, self._place, "crash").solid = True

    def _spoken_of(self, place: Place) -> Place:
        """For lines with no heading, the prose above may tell the machine."""
        return place if place.host or place.machine else place._replace(machine=machine_spoken_of(self._paragraph))

    def _is_prose(self, text: str) -> bool:
        in_output = self._verbatim or (self._current and self._current.solid and not self._apart)
        is_remark = self._apart and is_sentence(text) and text.count(" ") > 6  # after a command's output
        if (
            self._at in self._written
            and (is_remark or not self._verbatim)
            and not (self._is_in_crash and _CRASH_LINE.match(text))
        ):
            return True
        return is_prose(text) or (self._conversation and not in_output and is_narrative(text))

    def _heading(self, text: str) -> Place | None:
        if text.startswith(("\t", "#")) and (self._verbatim or self._current) and not text.startswith("## "):
            is_comment = text.startswith("#") and not self._is_above_log()
            if is_comment or text.startswith("\t"):
                return None  # a comment in a file, or the body of an event
        above_log = self._event_of is not None and self._is_above_log() and not self._is_known(text)
        if (
            self._current
            and not self._apart
            and not above_log
            and not text.rstrip().endswith((":", "=", "-", "*", "#"))
        ):
            return None
        return heading_in(text, self._files, above_log=above_log)

    def _is_known(self, text: str) -> bool:
        event = self._event_of(text) if self._event_of else None
        return event is not None and not event.fallback

    def _is_above_log(self) -> bool:
        """Whether a log follows the line, perhaps under a heading of its own."""
        texts = [line.text for line in self._lines[self._at + 1 : self._at + 8] if not line.blank]
        first, second, *_ = [*(text for text in texts if not is_rule(text) and not is_fence(text)), "", ""]
        if header_of(first).time or _CRASH.match(first):
            return True
        return bool(header_of(second).time and heading_in(first, self._files, above_log=True))

    def _announce(self, place: Place, *, verbatim: bool) -> None:
        is_placed = place.host or place.machine
        self._place = place if is_placed else place._replace(host=self._around.host, machine=self._around.machine)
        self._announced = True
        self._verbatim = verbatim
        self._apart = True
        self._current = None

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
        self._paragraph = f"{self._paragraph} {line.text}"[-400:]
        self._settings |= self._latest_settings
        if not self._announced and not _GOES_ON.search(line.text[-200:]):
            self._place = self._around
        self._verbatim = False
        self._apart = True
        self._current = None

    def _stamped(self, line: Line, time: int, is_job_event: bool) -> None:
        self._unproven = None
        named = self._place.called and kind_by_name(self._place.called, self._files)
        after_crash = (self._place, "crash", 0) in self.sections
        if (named and named.id in SETTINGS) or (after_crash and not self._announced):
            self._place = self._around
            named = None
        if is_job_event and (named.daemon if named else not self._place.called):
            section = self._add(line, Place(host=self._place.host), "job-events")
        elif self._verbatim or (self._place.called and (self._announced or not self._is_of_other_daemon(named))):
            section = self._add(line, self._place, "printed", self._headed_excerpt(time))
        else:
            section = self._unheaded(line, time)
        section.solid, section.last_time = True, abs(time)

    def _headed_excerpt(self, time: int) -> int:
        """Under the same heading again, a step back in time may be the start of another machine's log."""
        number = self._repeats.get(self._place, 0)
        last = self.sections.get((self._place, "printed", number))
        if self._announced and self._place.called and last and abs(time) < last.last_time:
            number = self._repeats[self._place] = number + 1
        return number

    def _unheaded(self, line: Line, time: int) -> Section:
        """After a break, a step back in time is the start of another log, and so are another daemon's messages."""
        if self._place.called:
            self._place = self._around
        daemon = self._daemon_ahead() if self._apart or not self._current else None
        if self._apart:
            self._place = self._spoken_of(self._place)
            last = self.sections.get((self._place, "printed", self._excerpt))
            is_other = last and daemon and last.daemon != daemon and (last.daemon or self._paragraph)
            if last and (abs(time) < last.last_time or not last.last_time or is_other):
                self._excerpt += 1
        section = self._add(line, self._place, "printed", self._excerpt)
        section.daemon = section.daemon or daemon
        return section

    def _is_of_other_daemon(self, named: FileKind | str | None) -> bool:
        """Whether the lines after a break are not from the log that the last heading named."""
        return isinstance(named, FileKind) and self._apart and self._daemon_ahead() not in (None, named.id)

    def _daemon_ahead(self) -> str | None:
        """The one daemon whose messages stand between here and the next blank line."""
        if not self._event_of:
            return None
        daemons = set()
        for line in self._lines[self._at : self._at + _MOST_ASKED]:
            if not (header := header_of(line.text)).time:
                break
            event = self._event_of(line.text)
            daemons.add("shadow" if header.job and header.pid else event.daemon if event else None)
        daemons.discard(None)
        return daemons.pop() if len(daemons) == 1 else None

    def _unstamped(self, line: Line) -> None:
        self._keep_unproven()
        current = self._current
        if current and current.part == "dump" and not line.text.startswith("###"):
            current.lines.append(line)
        elif current and current.part != "dump" and (not self._apart or self._verbatim or self._goes_on(line, current)):
            self._append(line, current)
        elif self._is_correction(line):
            self._add(line, Place(), "doubts")
        elif self._announced:
            self._add(line, self._place, "printed")
        else:
            self._add(line, Place(host=self._place.host), "printed")

    def _is_correction(self, line: Line) -> bool:
        """Whether it gives a setting again, as in "it says A = 1, and should say A = 2"."""
        setting = _SETTING.match(line.text)
        if not setting or f"$({setting[1]})" in line.text:
            return False
        self._latest_settings.add((self._place.host, setting[1]))
        return (self._place.host, setting[1]) in self._settings and not (self._announced or self._fenced)

    def _goes_on(self, line: Line, section: Section) -> bool:
        """Whether a line after a blank one still belongs to the file before it."""
        if section.part == "crash":
            return _CRASH_LINE.match(line.text) is not None
        if section.last_time and self._event_of:
            return line.text.startswith("\t") or is_cut(line.text)
        return line.text.startswith(("\t", "...", "#", "queue")) or is_assignment(line.text.encode())

    def _add(self, line: Line, place: Place, part: Part, excerpt: int = 0) -> Section:
        named = place.called and kind_by_name(place.called, self._files)
        if named and named.id == "config":  # a host's pasted settings are read together
            place = place._replace(called=None, machine=None)
        section = self.sections.setdefault((place, part, excerpt), Section(place, part))
        self._append(line, section)
        if not section.written:
            self._current = section
            self._announced = False
            self._paragraph = ""
        return section

    def _append(self, line: Line, section: Section) -> None:
        last = section.lines[-1] if section.lines else None
        if last and last.text.endswith(" \\") and len(last.text) < 8000 and is_assignment(last.text.encode()):
            last.text = last.text[:-1] + line.text.lstrip()
        else:
            section.lines.append(line)
        section.solid |= is_printed(line.text)
        self._apart = line.blank
