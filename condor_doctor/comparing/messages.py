"""The messages that only one of two machines logs, or that the others log only of that one."""

import re
from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

import numpy as np

from condor_doctor.comparing.model import CHECKS, Difference, Rank, Side
from condor_doctor.diagnosis.story import cite
from condor_doctor.logs.header import split_header
from condor_doctor.records.columns import groups, is_among
from condor_doctor.records.matches import Matches
from condor_doctor.records.parts import involve
from condor_doctor.ruleset.changes import fits
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.loader import part_rules

_PARTICULARS = re.compile(r"<[^<>]*>|\S*[\d@]\S*")
_SEVERITIES = ("fatal", "error", "warning", "info")
_LONGEST_NAME = 80
_MOST_UNKNOWN = 25  # of the wordings that no rule knows, for each of the events that catch them

Key = tuple[str, str]  # the event, and for one that catches unknown messages, the words of the message


class Message(NamedTuple):
    event: Event
    lines: Matches


def lone_messages(first: Side, second: Side) -> tuple[list[Message], list[Message]]:
    """A machine's silence counts only where its log of that kind is here."""
    ours, theirs = _messages(first), _messages(second)
    return list(_lone(ours, theirs, first, second)), list(_lone(theirs, ours, second, first))


def _messages(side: Side) -> dict[Key, Message]:
    records = side.analysis.records
    host = side.host
    pool = records.pool
    found = dict[Key, Message]()
    for name, logs in pool.events.items():
        event = pool.rules.events[name]
        is_routine = event.severity == "info"
        if event.quiet or name.startswith(CHECKS):
            continue
        if is_routine and not any(log.host is host and log.kind.daemon for log in logs):
            continue
        lines = records.event(name)
        lines = lines.take(records.fields.lines(name).shown[lines.at])  # a line that fits several events counts once
        own = lines.hosts.each(lambda other: other is host, bool) if is_routine or not lines else involve(lines, [host])
        if not (lines := lines.take(own)):
            continue
        if event.fallback:
            words = lines.text_shapes().coded().map(lambda text: _words(text, side))
            found |= {(name, words.values[code]): Message(event, lines.take(at)) for code, at in groups(words.codes)}
        else:
            found[name, ""] = Message(event, lines)
    return found


def _words(text: str, side: Side) -> str:
    message = split_header(text.encode()).message.decode(errors="replace")
    return _PARTICULARS.sub("", message[:300].replace(side.host.name, ""))


def _lone(ours: dict[Key, Message], theirs: dict[Key, Message], side: Side, other: Side) -> Iterator[Message]:
    lacking = {log.kind.id for log in side.host.logs if log.kind.daemon} - {log.kind.id for log in other.host.logs}
    unknown: dict[str, int] = {}
    for key, (event, lines) in sorted(ours.items(), key=lambda item: -len(item[1].lines)):
        if key in theirs:
            continue
        own = lines.hosts.each(lambda host: host is side.host, bool)
        lines = lines.take(~(own & lines.column("daemon").coded().each(lacking.__contains__, bool)))
        unknown[event.id] = unknown.get(event.id, 0) + bool(lines)
        if lines and unknown[event.id] <= _MOST_UNKNOWN:
            yield Message(event, lines)


def message_differences(messages: list[Message], side: Side, *, is_first: bool) -> Iterator[Difference]:
    for event, lines in messages:
        rank, order, shown, why = _judged(event, lines, side)
        example = shown[int(np.argmax(shown.times))]
        if (line := cite(example)) is None:
            continue
        writer = "" if example.host is side.host or not example.host else f", in the logs of {example.host}"
        often = "once" if len(lines) == 1 else f"{len(lines):,} times"
        yield Difference(
            "message",
            shorten(line.message, _LONGEST_NAME, placeholder="…") if event.fallback else event.title,
            (line.message, None) if is_first else (None, line.message),
            rank,
            f"Only for {side.title}, {often}{writer}.{why}",
            (line, None) if is_first else (None, line),
            (*order, _SEVERITIES.index(event.severity), not is_first, int(lines.times.min())),
        )


def _judged(event: Event, lines: Matches, side: Side) -> tuple[Rank, tuple[int, int], Matches, str]:
    """With the lines that earn it the rank, and a sentence on why."""
    for place, trouble in enumerate(side.troubles):
        for piece, fired in enumerate(trouble.fired):
            parts = fired.matches.and_partners() if event.severity != "info" else [fired.matches]
            cited = is_among(lines.places, np.concatenate([part.places for part in parts]))
            if fired.points > 0 and cited.any():
                says_why = not trouble.cause.fallback or fired.evidence.weight == "states" or event.severity == "fatal"
                why = f" It is evidence of this: {trouble.cause.title}."
                return Rank.EVIDENCE if says_why else Rank.ERROR, (place, piece), lines.take(cited), why
    last = len(side.troubles), 0
    if event.severity == "info" or fits(event.id, part_rules().ordinary.events):
        return Rank.ROUTINE, last, lines, ""
    if _is_past(lines, side):
        return Rank.PAST, last, lines, " It has not come again."
    if (log := lines[0].log) and log.is_job_output:
        return Rank.JOBS_COMPLAIN, last, lines, " Jobs print this there."
    return Rank.WARNING if event.severity == "warning" else Rank.ERROR, last, lines, ""


def _is_past(lines: Matches, side: Side) -> bool:
    """Whether it belongs to a finding that is over, or the machine has been restarted since."""
    over = (one for one in side.analysis.reported if not one.ongoing)
    if any(is_among(lines.places, one.triggers.places).all() for one in over):
        return True
    restarts = [one.time for one in side.analysis.records.changes.of(side.host) if one.kind == "restart"]
    return bool(restarts and lines.times.all() and lines.times.max() < restarts[-1])
