"""Finds the part of a line that decides what it means, and shortens a line around that part."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from condor_doctor.pool.model import Hit, Log
from condor_doctor.ruleset.conditions import Condition
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.wording import linear_regex

Place = tuple[int, int]

_LONG_ADDRESS = re.compile(r"(<[^<>?\s]{1,60})\?[^<>\s]{1,600}>")
_FIELD = re.compile(r"\{\w+(?::[^{}]+)?\}")
_IN_A_WORD = re.compile(r"[A-Za-z]{2}|'t|n'")
_EDGES = " :=,.()'\"^$"
_TELLING = 14  # characters; shorter words of a wording only join its fields
_LEAST_KEPT = 32  # characters of each stretch between the deciding parts


class Piece(NamedTuple):
    text: str
    decides: bool


def pieces(text: str, log: Log, row: int, rules: RuleSet, cause: str | None) -> list[Piece]:
    """`text` is that line's message, as it is shown.

    What decides are the words by which the message is known, and the values that the rules of `cause` test.
    """
    hits = log.hits_at(row)
    conditions = list(_conditions_of(cause, rules))
    tests = {hit: [one.where for one in conditions if _looks_at(one, hit)] for hit in hits}
    deciding = [hit for hit in hits if tests[hit]] or hits[:1]
    found: list[Piece] = []
    done = 0
    for start, end in sorted(
        _whole_words(text, *place) for hit in deciding for place in _places(text, hit, tests[hit])
    ):
        if end <= max(done, start):
            continue
        if found and not text[done:start].strip(" :=,('\""):
            found[-1] = Piece(found[-1].text + text[done:end], True)
        else:
            found += [Piece(text[done:start], False), Piece(text[start:end], True)]
        done = end
    return [piece for piece in [*found, Piece(text[done:], False)] if piece.text]


def shortened(line: list[Piece], most: int) -> list[Piece]:
    """To about so many characters. What decides is never cut, and the rest gives way from its middle."""
    if sum(len(piece.text) for piece in line) <= most:
        return line
    line = [Piece(_LONG_ADDRESS.sub(r"\1…>", piece.text), piece.decides) for piece in line]
    room = most - sum(len(piece.text) for piece in line if piece.decides)
    lengths = sorted(len(piece.text) for piece in line if not piece.decides)
    while lengths and lengths[0] * len(lengths) <= room:
        room -= lengths.pop(0)
    if not lengths:
        return line
    half = max(room // len(lengths), _LEAST_KEPT) // 2
    return [
        piece if piece.decides or len(piece.text) <= 2 * half + 3 else _without_middle(piece, half) for piece in line
    ]


def _without_middle(piece: Piece, half: int) -> Piece:
    """It is cut between words where that loses little."""
    head, tail = piece.text[:half], piece.text[-half:]
    if " " in head[half // 2 :]:
        head = head[: head.rindex(" ") + 1]
    if " " in tail[: half // 2]:
        tail = tail[tail.index(" ") :]
    return Piece(f"{head}…{tail}", False)


def _whole_words(text: str, start: int, end: int) -> Place:
    while 0 < start < end and _IN_A_WORD.fullmatch(text, start - 1, start + 1):
        start -= 1
    while start < end < len(text) and _IN_A_WORD.fullmatch(text, end - 1, end + 1):
        end += 1
    return start, end


def _conditions_of(cause: str | None, rules: RuleSet) -> Iterator[Condition]:
    waiting = [evidence.when for evidence in rules.causes[cause].evidence] if cause in rules.causes else []
    seen = set()
    for condition in waiting:
        yield condition
        waiting += [*condition.any, *condition.with_]
        if condition.is_ in rules.observations and condition.is_ not in seen:
            seen.add(condition.is_)
            waiting.append(rules.observations[condition.is_].when)


def _looks_at(condition: Condition, hit: Hit) -> bool:
    patterns = [condition.event] if isinstance(condition.event, str) else condition.event or []
    return hit.event is not None and any(fnmatchcase(hit.event.id, pattern) for pattern in patterns)


def _places(text: str, hit: Hit, tests: list[dict[str, Any]]) -> Iterator[Place]:
    assert hit.log is not None and hit.position is not None
    form = hit.log.matcher.forms[hit.log.index.event_wordings.item(hit.position)]
    raw = text.encode()
    fields = {"text": (0, len(text))}
    values = []  # numbers, and a short last field, belong to the words before them
    for (name, kind), part in zip(form.template.fields, form.template.places(raw), strict=False):
        start, end = (len(raw[:offset].decode(errors="ignore")) for offset in (part.start, part.stop))
        fields[name] = start, end
        if kind == "int" or (end == len(text) and end - start < _LEAST_KEPT):
            values.append((start, end))
    done = 0
    for literal in (part.strip(_EDGES) for part in _FIELD.split(form.wording.text)):
        tells = len(literal) >= _TELLING or literal == (form.template.anchor or "").strip(_EDGES)
        if tells and (found := re.compile(r"\s+".join(map(re.escape, literal.split()))).search(text, done)):
            done = found.end()
            yield found.span()
            yield from (value for value in values if 0 <= value[0] - done <= 3)
    for name, test in (item for where in tests for item in where.items()):
        if name in fields:
            yield from _tested(text, fields[name], test, name)


def _tested(text: str, field: Place, test: Any, name: str) -> Iterator[Place]:
    start, end = field
    if not isinstance(test, dict) or not test.keys() & {"matches", "contains"}:
        is_about_value = not isinstance(test, dict) or test.keys() != {"known"}
        if name != "text" and is_about_value:
            label = re.search(r"\w+ ?[=: ] ?$", text[max(start - 20, 0) : start])  # as in "errno = 2"
            yield start - (len(label[0]) if label else 0), end
        return
    if " " not in text[start:end]:  # such a test is about the form of a path or name
        return
    words = test.get("contains", [])
    patterns = [f"(?i){re.escape(str(word))}" for word in (words if isinstance(words, list) else [words])]
    for pattern in [*patterns, *([test["matches"]] if isinstance(test.get("matches"), str) else [])]:
        if (found := linear_regex(pattern).search(text[start:end])) and found.end() - found.start() > 3:
            yield start + found.start(), start + found.end()
