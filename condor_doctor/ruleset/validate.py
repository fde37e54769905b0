"""Finds the mistakes that a rule's shape does not show: unknown names, bad patterns, fields that nothing has."""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from fnmatch import filter as glob
from typing import Any

from condor_doctor.durations import parse_duration
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.fixes import Fix, Step, expanded, numbers, variants
from condor_doctor.ruleset.model import Cause, Condition, Question, RuleSet, Symptom
from condor_doctor.ruleset.vocabulary import FACTS, LINE_FIELDS, OPERATORS, PLACEHOLDER, SETTING_FIELDS, STEP_FIELDS
from condor_doctor.ruleset.wording import linear_regex, parse_template
from condor_doctor.versions import VersionRange

At = tuple[str | int, ...]
Mistakes = Iterator[tuple[At, str]]


def mistakes_in(rule: Event | Cause | Question | Symptom, rules: RuleSet) -> Mistakes:
    if isinstance(rule, Event):
        yield from _event(rule, rules)
    elif isinstance(rule, Cause):
        yield from _cause(rule, rules)
    elif isinstance(rule, Question):
        yield from _known(("symptoms",), rule.symptoms, rules.symptoms, "symptom")
        yield from _versions(("version",), rule.step)
        for index, choice in enumerate(rule.choices):
            if choice.shown_by:
                yield from _condition(("choices", index, "shown_by"), choice.shown_by, rules)
    else:
        yield from _known(("files",), rule.files, _kinds(rules), "kind of file")
        if rule.shown_by:
            yield from _condition(("shown_by",), rule.shown_by, rules)


def dangling_in(rule: Event | Cause | Question | Symptom, rules: RuleSet) -> Mistakes:
    """References to causes and answers that do not exist. They do nothing, so the rule is kept."""
    if isinstance(rule, Cause):
        yield from _known(("leads_to",), rule.leads_to, rules.causes, "cause")
        yield from _known(("explains",), rule.explains, rules.events, "event")
    elif isinstance(rule, Question):
        for index, choice in enumerate(rule.choices):
            yield from _known(("choices", index), choice.suggests + choice.confirms, rules.causes, "cause")


def _kinds(rules: RuleSet) -> list[str]:
    return [kind.id for kind in rules.files.kinds]


def _known(at: At, names: list[str], choices: Collection[str], what: str) -> Mistakes:
    for index, name in enumerate(names):
        if name not in choices and not glob(choices, name):
            hint = "".join(f"; did you mean {close}?" for close in get_close_matches(name, list(choices), 1))
            yield (*at, index), f"unknown {what} {name!r}{hint}"


def _parses(at: At, parse: Callable[[str], object], text: object) -> Mistakes:
    try:
        if text is not None:
            parse(str(text))
    except ValueError as error:
        yield at, str(error)


def _event(event: Event, rules: RuleSet) -> Mistakes:
    yield from _known(("daemon",), listed(event.daemon), _kinds(rules), "daemon")
    if event.harmless and event.severity != "info":
        yield ("harmless",), "a harmless event needs severity: info"
    for index, wording in enumerate(event.wordings):
        yield from _parses(("match", index), parse_template, wording.text)
        yield from _parses(("match", index, "versions"), VersionRange.parse, wording.versions)


def _fields(condition: Condition, rules: RuleSet) -> set[str]:
    """Every field that a match of the condition may have."""
    names = set(LINE_FIELDS) | FACTS.get(condition.fact or "", frozenset())
    names |= SETTING_FIELDS if condition.setting else frozenset()
    for pattern in listed(condition.event):
        for event in [pattern] if pattern in rules.events else glob(rules.events, pattern):
            for wording in rules.events[event].wordings:
                names |= {name for name, _ in parse_template(wording.text).fields} | set(wording.fields)
    for alternative in condition.any:
        names |= _fields(alternative, rules)
    return names | {joined.as_ for joined in condition.with_ if joined.as_}


def _paths(at: At, paths: list[str], fields: set[str]) -> Mistakes:
    for _, message in _known(at, [path.partition(".")[0] for path in paths], fields, "field"):
        yield at, message


def _text(at: At, text: str, fields: set[str]) -> Mistakes:
    yield from _paths(at, [found[1] for found in PLACEHOLDER.finditer(text) if found[1]], fields)


def _test(at: At, path: str, test: Any) -> Mistakes:
    if isinstance(test, list):
        for item in test:
            yield from _test(at, path, item)
    elif isinstance(test, dict):
        yield from _known(at, [str(key) for key in test], OPERATORS, "test")
        yield from _parses(at, linear_regex, test.get("matches"))
        if "not" in test:
            yield from _test(at, path, test["not"])
        for bound in (test.get("min"), test.get("max")):
            if isinstance(bound, str) and not bound.startswith("$"):
                yield from _parses(at, parse_duration, bound)
    elif path.endswith("version") and not str(test).startswith("$"):
        yield from _parses(at, VersionRange.parse, test)


def _tests(at: At, tests: dict[str, Any], fields: set[str]) -> Mistakes:
    for path, test in tests.items():
        yield from _paths((*at, path), [path], fields)
        yield from _test((*at, path), path, test)


def _condition(at: At, condition: Condition, rules: RuleSet) -> Mistakes:
    if sum(map(bool, (condition.event, condition.fact, condition.setting, condition.answer, condition.any))) != 1:
        yield at, "a condition needs exactly one of event, fact, setting, answer and any"
    yield from _known((*at, "event"), listed(condition.event), rules.events, "event")
    yield from _known((*at, "fact"), listed(condition.fact), FACTS, "fact")
    if condition.answer:
        answers = [f"{question.id}={choice.id}" for question in rules.questions.values() for choice in question.choices]
        yield from _known((*at, "answer"), [condition.answer], answers, "answer")
    fields = _fields(condition, rules)
    yield from _tests((*at, "where"), condition.where, fields)
    yield from _tests((*at, "unless"), condition.unless, fields)
    yield from _paths(at, listed(condition.same) + listed(condition.distinct) + listed(condition.per), fields)
    yield from _text((*at, "says"), condition.says, fields)
    for key in ("before", "after", "within", "lasting"):
        yield from _parses((*at, key), parse_duration, getattr(condition, key))
    for key, inner in (("any", condition.any), ("with", condition.with_), ("without", condition.without)):
        for index, item in enumerate(inner):
            yield from _condition((*at, key, index), item, rules)


def _fix(at: At, fix: Fix, fields: set[str], rules: RuleSet) -> Mistakes:
    if not (fix.steps or fix.is_edit):
        yield at, "a fix needs steps or set"
    if fix.mend and not (fix.from_ and fix.from_.fact == "config-problem" and fix.per_host):
        yield (*at, "mend"), "mend needs a from with fact: config-problem and same: host"
    fields = fields | {"ask"}
    if fix.from_:
        yield from _condition((*at, "from"), fix.from_, rules)
        fields = fields | _fields(fix.from_, rules)
    yield from _known((*at, "choices"), list(fix.choices), fix.set, "setting of this fix")
    for key in ("choices", "unset", "strip"):
        yield from _text((*at, key), str(getattr(fix, key)).strip("{}"), fields)
    yield from _parses((*at, "when"), VersionRange.parse, fix.when.version)
    yield from _tests((*at, "when", "where"), fix.when.where, fields)
    yield from _paths((*at, "at"), listed(fix.at), fields)
    yield from _text((*at, "title"), fix.title, fields)
    for name, value in fix.set.items():
        yield from _text((*at, "set", name), f"{name} {value}", fields)
    for index, step in enumerate(fix.full_steps):
        yield from _step((*at, "steps", index), step, fields | STEP_FIELDS, rules)


def _step(at: At, written: Step, fields: set[str], rules: RuleSet) -> Mistakes:
    yield from _known((*at, "use"), listed(written.use), rules.steps, "shared step")
    if not (written.text or written.use):
        yield at, "a step needs text or use"
    if written.use and (written.command or written.older or written.undo or written.shell or written.where):
        yield at, "beside use, a step may have only text, platform and version"
    if written.text and len(rules.steps.get(written.use or "", [])) > 1:
        yield at, f"{written.use} is several steps, so it takes no text"
    for step in expanded([written], rules.steps):
        commands = [*variants(step.command), *variants(step.older), *variants(step.undo)]
        yield from _text(at, " ".join([step.text, *commands]), fields)
        yield from _tests((*at, "where"), step.where, fields)
        yield from _versions(at, step)


def _versions(at: At, step: Step) -> Mistakes:
    yield from _parses(at, VersionRange.parse, step.version)
    if step.older and not re.fullmatch(r">= ?[\d.]+", step.version or ""):
        yield at, "older needs a version such as '>= 8.5.2'"


def _cause(cause: Cause, rules: RuleSet) -> Mistakes:
    yield from _known(("symptoms",), cause.symptoms, rules.symptoms, "symptom")
    yield from _known(("ask_for",), cause.ask_for, _kinds(rules), "kind of file")
    all_fields: set[str] = set()
    for index, evidence in enumerate(cause.evidence):
        fields = _fields(evidence.when, rules)
        all_fields |= fields
        yield from _condition(("evidence", index, "when"), evidence.when, rules)
        yield from _text(("evidence", index, "says"), evidence.says, fields)
        yield from _paths(("evidence", index, "blame"), [evidence.blame], fields)
    for key in ("explanation", "tell_apart"):
        yield from _text((key,), getattr(cause, key), all_fields)
    for index, fix in enumerate(cause.fixes):
        yield from _fix(("fixes", index), fix, all_fields, rules)
    if len(set(numbers(cause.fixes))) < len(cause.fixes):
        yield ("fixes",), "two fixes have the same number"
    yield from _text(("healed", "says"), cause.healed.says, all_fields)
    yield from _parses(("healed", "quiet"), parse_duration, cause.healed.quiet)
    if cause.healed.seen:
        yield from _condition(("healed", "seen"), cause.healed.seen, rules)
    if cause.debug:
        yield from _known(("debug", "daemon"), [cause.debug.daemon], _kinds(rules), "daemon")
        if cause.debug.skip_if:
            yield from _condition(("debug", "skip_if"), cause.debug.skip_if, rules)
