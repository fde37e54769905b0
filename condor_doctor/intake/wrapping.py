"""Joins the lines that a mail program or a console window broke, and parts the messages that it ran together."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise

from condor_doctor.intake.ads import has_ads
from condor_doctor.intake.headings import heading_in, is_cut, is_fence, is_rule
from condor_doctor.intake.line import Line, header_of, prompt_in
from condor_doctor.intake.nature import kind_by_name
from condor_doctor.intake.prefixes import has_log_prefix, has_prefix
from condor_doctor.intake.prose import EventOf, has_columns, is_printed, is_prose, is_report, is_sentence
from condor_doctor.ruleset.files import Files

_WIDEST = 100  # most mail is wrapped at 70 to 80 columns
_NARROWEST = 70
_NARROWEST_LOG = 56  # after a stamped line a wrong guess costs little: what follows is part of its message anyway
_ANY_WIDTH = range(30, 200)  # where the wrapped lines of a log show it
_CONSOLES = (80, 120)
_LONGEST_JOINED = 8000
_UNFINISHED = re.compile(r"(?:[,(=]|->| |\b(?:to|from|for|of|the|with|using|at|in|by|is|on|and|or|a|as|not))$")
_DUMP = re.compile(r"Stack dump for |Caught signal \d|\S{1,1000}\[0x[0-9a-f]{1,16}\]$|//={5}|Exception code: ")
_TAG = re.compile(r"\[(?: {0,8}\d{1,10}\.\d{3,6}|[A-Z]{2,8}|\.\.\.|snip)\](?: |$)")  # the kernel's time, a level, a cut
_ATTRIBUTE = re.compile(r"[A-Z_][\w.]{0,80} = ")
_PATH = re.compile(r"(?:^|[\s\"'(=])(?:[A-Za-z]:[\\/]|/\w)")
_DIGIT = re.compile(r"\d")
_SEPARATOR = re.compile(r"\d{0,10}(\W?)")
_INNER_STAMP = re.compile(
    r"(?<=\s)(?<!touched )(?<!>>> )(?:\d{3} \(\d+\.\d+\.\d+\) (?:\d{4}-\d\d-\d\d|\d\d/\d\d(?:/\d\d)?)"
    r"|\d\d?/\d\d?(?:/\d\d)?) \d\d:\d\d:\d\d(?:\.\d{3})? +(?=\S)"
)


@dataclass
class _Message:
    first: Line
    last: Line
    logged: bool  # it has a daemon's time stamp or a prefix
    parts: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # of the line that each part stood on

    @property
    def text(self) -> str:
        return "".join(self.parts)

    def numbers_at(self, offsets: list[int]) -> list[int]:
        ends = list(accumulate(map(len, self.parts)))
        return [self.numbers[min(bisect_right(ends, offset), len(ends) - 1)] for offset in offsets]


@dataclass(frozen=True)
class _Text:
    """What holds for all of a text."""

    files: Files
    event_of: EventOf | None  # None for a daemon's own file, where the benefit of the doubt goes the other way
    is_wrapped: bool  # its logs show that
    width: int | None  # at which, if all of it is
    is_reflowed: bool  # messages follow each other as the sentences of a paragraph do


def unwrapped(lines: list[Line], files: Files, event_of: EventOf | None) -> list[Line]:
    is_wrapped = _is_wrapped(lines)
    width = max(len(line.text.rstrip()) for line in lines if " " in line.text) if is_wrapped else 0
    is_reflowed = event_of is not None and _is_reflowed(lines)
    text = _Text(files, event_of, is_wrapped, width if width in _ANY_WIDTH else None, is_reflowed)
    joined: list[Line] = []
    for apart, group in groupby(_requoted(lines), lambda line: line.blank or is_fence(line.text)):
        if apart:
            joined += group
        else:
            for _, block in groupby(group, lambda line: line.depth):
                for part in _before_and_from_log(list(block)):
                    joined += _Block(part, text).joined()
    return joined


def _is_wrapped(lines: list[Line]) -> bool:
    broken = (line.text for line, after in pairwise(lines) if after.text[:1].islower() and _is_logged(line.text))
    return len({_DIGIT.sub("", text) for text in broken}) > 1


def _is_reflowed(lines: list[Line]) -> bool:
    inner = sum(len(_INNER_STAMP.findall(line.text, 12)) for line in lines if not has_log_prefix(line.text))
    return inner > 1 and inner * 3 > sum(bool(header_of(line.text).time) for line in lines)


def _before_and_from_log(lines: list[Line]) -> list[list[Line]]:
    """What stands above a log, such as a command or a table, says nothing of where the log was wrapped."""
    start = next((at for at, line in enumerate(lines) if _is_logged(line.text)), 0)
    return [part for part in (lines[:start], lines[start:]) if part]


def _is_logged(text: str) -> bool:
    header = header_of(text)
    return (bool(header.time) and header.form != "job-event") or has_log_prefix(text)


def _requoted(lines: list[Line]) -> list[Line]:
    """A quoted line that was wrapped once more may have lost its quote marks on the way."""
    for before, line, after in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        if line.depth >= before.depth or line.blank or before.blank or is_prose(line.text):
            continue
        if after and after.depth == before.depth:
            is_rest = len(before.text) + len(line.text) > _NARROWEST_LOG or _is_logged(before.text)
        else:
            is_rest = line.text.count(" ") < 3 and _is_logged(before.text) and not line.text[0].isupper()
        if is_rest and not header_of(line.text).time:
            line.depth = before.depth
    return lines


class _Block:
    """Lines with no blank one between them. Its longest line tells where it was wrapped, if it was."""

    def __init__(self, lines: list[Line], text: _Text) -> None:
        self._lines = lines
        self._text = text
        lengths = [len(line.text.rstrip()) for line in lines if " " in line.text.strip() and not is_prose(line.text)]
        self._width = max(lengths or [len(line.text) for line in lines])
        self._hard = self._is_hard()
        self._is_wide = self._width > max(_WIDEST, text.width or 0) and not self._hard
        self._has_job_events = any(header_of(line.text).form == "job-event" for line in lines)
        self._has_ad = any(
            _ATTRIBUTE.match(one.text) and _ATTRIBUTE.match(other.text) for one, other in pairwise(lines)
        )
        self._has_bodies = self._has_job_events and any(line.text[0].isspace() for line in lines)

    def joined(self) -> Iterator[Line]:
        messages = self._messages(wrapped=False)
        joins = len(self._lines) - len(messages)
        if self._is_wide and not self._text.event_of and not (self._text.is_wrapped and joins * 7 > len(self._lines)):
            yield from self._lines
            return
        if joins or self._text.is_wrapped:
            messages = self._messages(wrapped=True)
        for message in messages:
            yield from self._parted(message)

    def _parted(self, message: _Message) -> Iterator[Line]:
        """A stamp begins a message, whatever stands before it."""
        text = message.text
        starts = [0]
        if self._text.is_reflowed and not has_log_prefix(text):
            starts += [found.start() for found in _INNER_STAMP.finditer(text, 12 if header_of(text).time else 0)]
        elif after_lead_in := self._after_lead_in(text):
            starts.append(after_lead_in)
        for (start, end), number in zip(pairwise([*starts, len(text)]), message.numbers_at(starts), strict=True):
            part = text[start:end].rstrip() if end < len(text) else text[start:]
            yield replace(message.first, number=number, text=part)

    def _after_lead_in(self, text: str) -> int:
        """Where the log begins in a line such as "I get this: 03/04/24 10:00:00 ...", else 0."""
        found = _INNER_STAMP.search(text) if self._text.event_of else None
        if not found or header_of(text).time or has_prefix(text, self._text.files):
            return 0
        lead_in = text[: found.start()].rstrip()
        if lead_in[:1].isspace() or is_printed(lead_in) or is_report(lead_in):
            return 0
        return found.start() if lead_in.endswith(":") or self._is_heading(lead_in) else 0

    def _is_hard(self) -> bool:
        """Whether lines break at one column, whatever word stands there."""
        width = max(len(line.text) for line in self._lines)
        if width < _NARROWEST:
            return False
        broken = [
            line.text
            for line, after in pairwise(self._lines)
            if (len(line.text) > width - 12 or (_is_logged(line.text) and after.text[0].islower()))
            and not after.text.startswith("\t")
            and (header_of(line.text).time or is_printed(line.text) or len(after.text) < width - 1)
            and not (header_of(after.text).time or is_printed(after.text) or has_columns(after.text))
        ]
        # A message that repeats has one length too, so only different ones count.
        exact = {
            _DIGIT.sub("", text) for text in broken if len(text) == width and (width in _CONSOLES or text[-1] != " ")
        }
        full = sum(len(text) >= width - 1 for text in broken)  # a blank at the end may be gone
        if len(exact) < (1 if width in _CONSOLES else 3) or full < len(broken) * 0.9:
            return False
        self._width = width
        return True

    def _messages(self, *, wrapped: bool) -> list[_Message]:
        """With `wrapped`, the block is known to be, so that doubtful breaks count too."""
        messages: list[_Message] = []
        for line in self._lines:
            if messages and self._goes_on(messages[-1], line, wrapped):
                message = messages[-1]
                if self._hard:
                    if len(message.last.text) < self._width:
                        message.parts[-1] += " "
                    message.parts.append(line.text)
                else:
                    gap = "" if self._in_word(message.last.text, line.text) else " "
                    message.parts[-1] = message.parts[-1].rstrip() + gap
                    message.parts.append(line.text.lstrip())
                message.last = line
                message.numbers.append(line.number)
            else:
                messages.append(_Message(line, line, _is_logged(line.text), [line.text], [line.number]))
            messages[-1].logged = messages[-1].logged or bool(self._after_lead_in(line.text))
        return messages

    def _goes_on(self, message: _Message, line: Line, wrapped: bool) -> bool:
        before = message.last.text
        text = line.text
        if self._text.is_reflowed and message.logged:
            return not header_of(text).time and (
                bool(_INNER_STAMP.search(f" {text} .")) or self._goes_on_reflowed(message, text)
            )
        if sum(map(len, message.parts)) > _LONGEST_JOINED or self._begins(message, text):
            return False
        if self._hard:
            return len(before) >= self._width - 1
        if message.logged:
            return self._goes_on_in_log(message, text, wrapped)
        if self._has_bodies and not text[0].isspace() and message.first.text != "...":
            is_part = message.first.text[0].isspace() or header_of(message.first.text).time
            if is_part and not is_sentence(text) and (wrapped or self._was_full(message, text)):
                return True
        if text[0].islower() and message.text.count("(") > message.text.count(")") and self._text.event_of:
            return True
        if self._ends_heading(message, text):
            return True
        if self._is_wide or not self._was_full(message, text):
            return False
        if is_prose(message.text):
            is_new = is_printed(text) or self._is_heading(text)
            return not (before.rstrip().endswith((":", ".", "?", "!")) and is_new)
        indent = _indent(message.first.text)
        if text[0].isspace() and not (
            indent and text.startswith(indent) and text[len(indent)].islower() and _UNFINISHED.search(before[-8:])
        ):
            return False
        if self._is_next_row(message, text):
            return False
        unfinished = _UNFINISHED.search(before[-8:]) is not None or _is_open(message.text)
        if has_columns(text) or before.startswith("#") or (is_printed(text) and not unfinished):
            return False
        return wrapped or unfinished or not text.lstrip()[0].isupper()

    def _is_next_row(self, message: _Message, text: str) -> bool:
        """Rows of a list begin alike. Those of a table whose columns a mail program closed up are the same event."""
        if text.split()[:2] == message.first.text.split()[:2]:
            return True
        event_of = self._text.event_of
        event = event_of(text) if event_of else None
        return bool(event_of and event and not event.fallback and event is event_of(message.text))

    def _goes_on_reflowed(self, message: _Message, text: str) -> bool:
        last = _Message(message.first, message.last, True, [message.last.text])
        return text.startswith("**") or not (is_rule(text) or self._begins(last, text))

    def _goes_on_in_log(self, message: _Message, text: str, wrapped: bool) -> bool:
        """A line with no stamp is the rest of the one above, however short that is, unless it can stand alone."""
        before = message.last.text
        words = text.lstrip()
        is_full = not self._is_wide and self._was_full(message, text)
        if not header_of(message.text + " ").message and not has_log_prefix(message.text):
            return True
        unfinished = _UNFINISHED.search(before.rstrip()[-8:]) is not None or _is_open(message.text)
        if is_rule(text) and text.strip() not in message.text:
            return False
        is_spoken = self._text.event_of and is_sentence(text) and not unfinished
        if is_spoken and not (is_full and before.rstrip().endswith((".", ":", "!", ")"))):
            return False
        if is_full:
            return True
        is_in_doubt = self._is_wide or before.rstrip().endswith(".")
        if is_in_doubt and not (self._text.is_wrapped or unfinished or self._was_full(message, text)):
            return False
        if len(_indent(text)) > len(_indent(message.first.text)) + 1:
            return False
        if has_columns(text) or text.startswith('" at '):
            return self._text.is_wrapped
        if unfinished or not words[0].isupper():
            return True
        if _ATTRIBUTE.match(words):
            return self._text.is_wrapped and not self._has_ad
        if is_printed(words) and not self._text.width:
            return False
        return wrapped and (self._text.width is not None or not is_report(words))

    def _was_full(self, message: _Message, text: str) -> bool:
        """Whether the next word had no room on the line before."""
        narrowest = _NARROWEST_LOG if message.logged else _NARROWEST - 2 * message.first.depth
        narrowest = min(narrowest, self._text.width or narrowest)
        return len(message.last.text.expandtabs()) + 1 + len(text.split(None, 1)[0]) > max(self._width, narrowest)

    def _begins(self, message: _Message, text: str) -> bool:
        """Whether the line is surely the start of something new."""
        files = self._text.files
        if header_of(text).time and not has_prefix(text, files):
            return not ((message.logged or self._has_bodies) and self._is_quoted_time(message, text))
        if (
            is_cut(text)
            or has_ads(text)
            or prompt_in(text)
            or _DUMP.match(text)
            or _TAG.match(text)
            or has_prefix(text, files)
        ):
            return True
        marked = text.rstrip().endswith((":", "==", "--")) and not text.startswith(("/", '"'))
        if marked and heading_in(text, files) is not None and (message.logged or not text[0].islower()):
            return True
        if message.logged and not _PATH.search(text) and self._is_heading(text):
            return True
        return text[0].isupper() and is_prose(text) and not is_prose(message.text)

    def _is_quoted_time(self, message: _Message, text: str) -> bool:
        """A message may quote a time, but in another form than its header's, or with nothing after it."""
        header = header_of(text)
        first = message.first.text
        if message.last.text.rstrip().endswith((" touched", ">>>")):
            return True
        if not message.logged:
            return header.form != "job-event" and _UNFINISHED.search(message.last.text[-8:]) is not None
        if has_log_prefix(first):
            return not header.message or (_separator(text) != _separator(first) and header.form != "job-event")
        return bool(header_of(first).time) and _separator(text) != _separator(first) and header.form != "job-event"

    def _ends_heading(self, message: _Message, text: str) -> bool:
        """Whether the line is the end of a sentence that names a daemon's log."""
        if not self._text.event_of or len(self._lines) > 3 or message.last.text.rstrip().endswith((":", ".")):
            return False
        heading = heading_in(message.text, self._text.files, above_log=True) if len(message.text) > 25 else None
        kind = heading and heading.called and kind_by_name(heading.called, self._text.files)
        return (
            bool(kind and kind.daemon) and not is_printed(text) and not is_rule(text) and not self._text.event_of(text)
        )

    def _is_heading(self, text: str) -> bool:
        heading = heading_in(text, self._text.files, above_log=True)
        return heading is not None and heading.called is not None

    def _in_word(self, before: str, text: str) -> bool:
        """Some programs also break after a hyphen, or inside a word that is longer than a line."""
        last = before.rpartition(" ")[2]
        first = text.split(None, 1)[0]
        if len(last) > 2 and last.endswith("-") and last[-2].isalnum():
            return True
        is_long = len(last) + len(first) > self._width >= _NARROWEST_LOG
        return len(before) == self._width and bool(last) and is_long and first[0] != "<"


def _indent(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _is_open(text: str) -> bool:
    """Whether a quotation, a bracket or a version string still lacks its end."""
    version = "$Condor" in text[:60] and text.count("$") == 1
    return version or text.count('"') % 2 == 1 or text.count("(") > text.count(")")


def _separator(text: str) -> str:
    found = _SEPARATOR.match(text.lstrip())
    assert found  # every part is optional
    return found[1]
