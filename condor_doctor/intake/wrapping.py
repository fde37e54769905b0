"""Joins the lines that a mail program or a console window broke."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from condor_doctor.intake.ads import has_ads
from condor_doctor.intake.headings import heading_in, is_fence
from condor_doctor.intake.line import Line, header_of, prompt_in
from condor_doctor.intake.prefixes import has_log_prefix, has_prefix
from condor_doctor.intake.prose import is_printed, is_prose
from condor_doctor.ruleset.files import Files

_WIDEST = 100  # mail is wrapped at 70 to 80 columns
_NARROWEST = 70
_NARROWEST_LOG = 56  # after a stamped line a wrong guess costs little: what follows is part of its message anyway
_CONSOLES = (80, 120)
_LONGEST_JOINED = 8000
_COLUMNS = re.compile(r"\S {2,40}(?=\S)")
_UNFINISHED = re.compile(r"(?:[,(]| |\b(?:to|from|for|of|the|with|using|at|in|by|is|on|and|or|a|as|not))$")
_STACK_DUMP = re.compile(r"Stack dump for |Caught signal \d|\S{1,1000}\[0x[0-9a-f]{1,16}\]$")
_TAG = re.compile(r"\[(?: {0,8}\d{1,10}\.\d{3,6}|[A-Z]{2,8}|\.\.\.|snip)\](?: |$)")  # the kernel's time, a level, a cut
_DIGIT = re.compile(r"\d")
_SEPARATOR = re.compile(r"\d{0,10}(\W?)")


@dataclass
class _Message:
    first: Line
    last: Line
    logged: bool  # it began with a daemon's time stamp or a prefix
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.parts)


def unwrapped(lines: list[Line], files: Files) -> list[Line]:
    joined: list[Line] = []
    for apart, group in groupby(_requoted(lines), lambda line: line.blank or is_fence(line.text)):
        if apart:
            joined += group
        else:
            for _, block in groupby(group, lambda line: line.depth):
                for part in _before_and_from_log(list(block)):
                    joined += _Block(part, files).joined()
    return joined


def _before_and_from_log(lines: list[Line]) -> list[list[Line]]:
    """What stands above a log, such as a command or a table, says nothing of where the log was wrapped."""
    start = next((at for at, line in enumerate(lines) if _is_logged(line.text)), 0)
    return [part for part in (lines[:start], lines[start:]) if part]


def _is_logged(text: str) -> bool:
    header = header_of(text)
    return (bool(header.time) and header.form != "job-event") or has_log_prefix(text)


def _requoted(lines: list[Line]) -> list[Line]:
    """A quoted line that was wrapped once more may have lost its quote marks on the way."""
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if line.depth < before.depth == after.depth and not line.blank and not is_prose(line.text):
            line.depth = before.depth if len(before.text) + len(line.text) > _NARROWEST_LOG else line.depth
    return lines


class _Block:
    """Lines with no blank one between them. Its longest line tells where it was wrapped, if it was."""

    def __init__(self, lines: list[Line], files: Files) -> None:
        self._lines, self._files = lines, files
        lengths = [len(line.text.rstrip()) for line in lines if " " in line.text.strip() and not is_prose(line.text)]
        self._width = max(lengths or [len(line.text) for line in lines])
        self._hard = self._is_hard()

    def joined(self) -> Iterator[Line]:
        if self._width > _WIDEST and not self._hard:
            yield from self._lines
            return
        messages = self._messages(wrapped=False)
        if len(messages) < len(self._lines):
            messages = self._messages(wrapped=True)
        for message in messages:
            message.first.text = message.text
            yield message.first

    def _is_hard(self) -> bool:
        """Whether lines break at one column, whatever word stands there."""
        width = max(len(line.text) for line in self._lines)
        if width < _NARROWEST:
            return False
        broken = [
            line.text
            for line, after in pairwise(self._lines)
            if len(line.text) > width - 12
            and not after.text.startswith("\t")
            and (header_of(line.text).time or is_printed(line.text) or len(after.text) < width - 1)
            and not (header_of(after.text).time or is_printed(after.text) or len(_COLUMNS.findall(after.text)) > 1)
        ]
        # A message that repeats has one length too, so only different ones count.
        exact = {_DIGIT.sub("", text) for text in broken if len(text) == width}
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
                    message.parts[-1] += " " * (len(message.last.text) < self._width)
                    message.parts.append(line.text)
                else:
                    message.parts[-1] = message.parts[-1].rstrip()
                    message.parts.append(" " * (not self._in_word(message.last.text, line.text)) + line.text.lstrip())
                message.last = line
            else:
                messages.append(_Message(line, line, _is_logged(line.text), [line.text]))
        return messages

    def _goes_on(self, message: _Message, line: Line, wrapped: bool) -> bool:
        before, text = message.last.text, line.text
        if not self._was_full(message, text) or self._begins(message, text) or len(message.text) > _LONGEST_JOINED:
            return False
        if message.logged or self._hard:
            return True
        if is_prose(message.text):
            return not before.rstrip().endswith((":", ".", "?", "!")) or not is_printed(text)
        indent = message.first.text[: len(message.first.text) - len(message.first.text.lstrip())]
        if text[0].isspace() and not (
            indent and text.startswith(indent) and text[len(indent)].islower() and _UNFINISHED.search(before[-8:])
        ):
            return False
        if text.split()[:2] == message.first.text.split()[:2]:
            return False  # the next row of a list
        unfinished = _UNFINISHED.search(before[-8:]) is not None or _is_open(message.text)
        if len(_COLUMNS.findall(text)) > 1 or before.startswith("#") or (is_printed(text) and not unfinished):
            return False
        return wrapped or unfinished or not text.lstrip()[0].isupper()

    def _was_full(self, message: _Message, text: str) -> bool:
        """Whether the next word had no room on the line before."""
        before = message.last.text
        if self._hard:
            return len(before) >= self._width - 1
        if message.logged and message.last is not message.first and not text.lstrip()[0].isupper():
            return True  # wrapping twice leaves short lines in the middle
        narrowest = _NARROWEST_LOG if message.logged else _NARROWEST - 2 * message.first.depth
        return len(before.expandtabs()) + 1 + len(text.split(None, 1)[0]) > max(self._width, narrowest)

    def _begins(self, message: _Message, text: str) -> bool:
        """Whether the line is surely the start of something new."""
        if (header := header_of(text)).time and not has_prefix(text, self._files):
            # A message may quote a time, but in another form than its header's, or with nothing after it.
            other_form = _separator(text) != _separator(message.first.text) and header.form != "job-event"
            return not (message.logged and (other_form or not header.message))
        if (
            text.strip() == "..."
            or has_ads(text)
            or prompt_in(text)
            or _STACK_DUMP.match(text)
            or _TAG.match(text)
            or has_prefix(text, self._files)
        ):
            return True
        marked = text.rstrip().endswith((":", "==", "--")) and not text.startswith(("/", '"'))
        return (marked and heading_in(text, self._files) is not None) or (
            text[0].isupper() and is_prose(text) and not is_prose(message.text)
        )

    def _in_word(self, before: str, text: str) -> bool:
        """Some programs also break after a hyphen, or inside a word that is longer than a line."""
        last, first = before.rpartition(" ")[2], text.split(None, 1)[0]
        if len(last) > 2 and last.endswith("-") and last[-2].isalnum():
            return True
        return len(before) == self._width and bool(last) and len(last) + len(first) > self._width


def _is_open(text: str) -> bool:
    """Whether a quotation, a bracket or a version string still lacks its end."""
    version = text.startswith("$Condor") and text.count("$") == 1
    return version or text.count('"') % 2 == 1 or text.count("(") > text.count(")")


def _separator(text: str) -> str:
    found = _SEPARATOR.match(text.lstrip())
    assert found  # every part is optional
    return found[1]
