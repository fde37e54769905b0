"""Finds the mistakes that a rule's shape does not show: unknown names, bad patterns, fields that nothing has."""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from fnmatch import filter as glob
from functools import reduce
from typing import Any, NamedTuple, get_args

from condor_doctor.common.durations import parse_duration
from condor_doctor.common.versions import VersionRange
from condor_doctor.ruleset.base import Platform, Role, listed
from condor_doctor.ruleset.conditions import Condition, references
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.fixes import Fix, Step, expanded, numbers, variants
from condor_doctor.ruleset.model import Cause, Effect, Observation, Question, RuleSet, Symptom
from condor_doctor.ruleset.vocabulary import (
    FACT_VALUES,
    FACTS,
    HEADLINE_FIELDS,
    HOST,
    HOST_FIELDS,
    LINE_FIELDS,
    OPERATORS,
    PLACEHOLDER,
    REQUEST_FIELDS,
    SETTING_FIELDS,
    SETTINGS,
    STATE_NAMES,
    STATES,
    STEP_FIELDS,
    VALUE,
    VALUE_FIELDS,
)
from condor_doctor.ruleset.wording import linear_regex, parse_template

At = tuple[str | int, ...]
Fields = dict[str, Any]  # what each is: a kind of the vocabulary, or for a named partner its own fields


class Mistake(NamedTuple):
    at: At
    message: str
    tolerable: bool = False  # the rule still runs, though this part of it can never be true


Mistakes = Iterator[Mistake]
AnyRule = Event | Effect | Observation | Cause | Question | Symptom


def mistakes_in(rule: AnyRule, rules: RuleSet) -> Mistakes:
    if isinstance(rule, Event):
        yield from _event(rule, rules)
    elif isinstance(rule, Effect):
        yield from _known(("events",), rule.events, rules.events, "event")
    elif isinstance(rule, Observation):
        yield from _observation(rule, rules)
    elif isinstance(rule, Cause):
        yield from _cause(rule, rules)
    elif isinstance(rule, Question):
        yield from _known(("symptoms",), rule.symptoms, rules.symptoms, "symptom")
        yield from _versions(("version",), rule.step)
        yield from _known(("output",), rule.output, rules.events, "event")
        for index, choice in enumerate(rule.choices):
            if choice.shown_by:
                yield from _condition(("choices", index, "shown_by"), choice.shown_by, rules)
    else:
        yield from _known(("files",), rule.files, _kinds(rules), "kind of file")
        if rule.shown_by:
            yield from _condition(("shown_by",), rule.shown_by, rules)


def dangling_in(rule: AnyRule, rules: RuleSet) -> Mistakes:
    """References to causes and answers that do not exist. They do nothing, so the rule is kept."""
    if isinstance(rule, Event) and rule.excuses:
        yield from _known(("excuses", "events"), rule.excuses.events, rules.events, "event")
    elif isinstance(rule, Cause):
        yield from _known(("leads_to",), rule.leads_to, rules.causes, "cause")
        yield from _known(("explains",), rule.explains, rules.events, "event")
    elif isinstance(rule, Question):
        for index, choice in enumerate(rule.choices):
            yield from _known(("choices", index), choice.suggests + choice.confirms, rules.causes, "cause")


def observations_in(condition: Condition) -> set[str]:
    """Those that it names itself."""
    parts = (*condition.any, *condition.with_, *condition.without)
    return {*listed(condition.is_), *(name for part in parts for name in observations_in(part))}


def _kinds(rules: RuleSet) -> list[str]:
    return [kind.id for kind in rules.files.kinds]


def _known(at: At, names: list[str], choices: Collection[str], what: str) -> Mistakes:
    for index, name in enumerate(names):
        if name not in choices and not glob(choices, name):
            hint = "".join(f"; did you mean {close}?" for close in get_close_matches(name, list(choices), 1))
            yield Mistake((*at, index), f"unknown {what} {name!r}{hint}")


def _parses(at: At, parse: Callable[[str], object], text: object) -> Mistakes:
    try:
        if text is not None:
            parse(str(text))
    except ValueError as error:
        yield Mistake(at, str(error))


def _event(event: Event, rules: RuleSet) -> Mistakes:
    yield from _known(("daemon",), listed(event.daemon), _kinds(rules), "daemon")
    if event.harmless and event.severity != "info":
        yield Mistake(("harmless",), "a harmless event needs severity: info")
    for index, wording in enumerate(event.wordings):
        yield from _parses(("match", index), parse_template, wording.text)
        yield from _parses(("match", index, "versions"), VersionRange.parse, wording.versions)


def _observation(observation: Observation, rules: RuleSet) -> Mistakes:
    if observation.id in rules.events:
        yield Mistake(("id",), f"{observation.id} is the id of an event")
    used = observations_in(observation.when)
    reached = set[str]()
    while used := (used - reached) & rules.observations.keys():
        reached |= used
        used = {name for one in used for name in observations_in(rules.observations[one].when)}
    if observation.id in reached:
        yield Mistake(("when",), f"{observation.id} is defined by itself")
        return
    anything = _fields(Condition(event="*"), rules) | {"subject": HOST}
    yield from _condition(("when",), observation.when, rules, anything)
    yield from _text(("says",), observation.says, _fields(observation.when, rules, anything))


def _fields(condition: Condition, rules: RuleSet, outer: Fields | None = None) -> Fields:
    """Every field that a match of the condition may have."""
    fields: Fields = {**LINE_FIELDS, **FACTS.get(condition.fact or "", {})}
    if condition.setting:
        fields |= SETTING_FIELDS
    if condition.is_test:
        fields |= outer or {}
    for pattern in listed(condition.event):
        for event in [pattern] if pattern in rules.events else glob(rules.events, pattern):
            fields |= dict.fromkeys(_names_in(rules.events[event]), VALUE)
    observed = [rules.observations[condition.is_].when] if condition.is_ in rules.observations else []
    for alternative in [*condition.any, *observed]:
        fields = _either(fields, _fields(alternative, rules, outer))
    for joined in condition.with_:
        fields |= dict.fromkeys(listed(joined.gives), VALUE)
        if joined.as_:
            fields[joined.as_] = _fields(joined, rules, fields)
    return fields


def _names_in(event: Event) -> Iterator[str]:
    for wording in event.wordings:
        yield from wording.fields
        yield from (name for name, _ in parse_template(wording.text).fields)


def _either(first: Fields, second: Fields) -> Fields:
    """A field of a message wins over one of the same name that every line has."""
    return first | {name: kind for name, kind in second.items() if name not in first or kind != LINE_FIELDS.get(name)}


def _paths(
    at: At, paths: list[str], fields: Fields, rules: RuleSet | None = None, *, tolerable: bool = False
) -> Mistakes:
    for path in paths:
        choices = fields
        names = path.split(".")
        for depth, name in enumerate(names):
            if name not in choices:
                hint = "".join(f"; did you mean {close}?" for close in get_close_matches(name, list(choices), 1))
                yield Mistake(at, f"unknown field {'.'.join(names[: depth + 1])!r}{hint}", tolerable or depth > 0)
                break
            kind = choices[name]
            if kind in (SETTINGS, STATES):
                following = _kinds(rules) if rules and kind == STATES else names[depth + 1 : depth + 2]
                choices = dict.fromkeys(following, VALUE)
            else:
                choices = (
                    kind if isinstance(kind, dict) else HOST_FIELDS | {"host": HOST} if kind == HOST else VALUE_FIELDS
                )


def _text(at: At, text: str, fields: Fields, *, tolerable: bool = False) -> Mistakes:
    yield from _paths(at, [found[1] for found in PLACEHOLDER.finditer(text) if found[1]], fields, tolerable=tolerable)


def _values(path: str, fact: str | None, fields: Fields, rules: RuleSet) -> Collection[str] | None:
    """Those that the field can have, where they are few."""
    *before, name = path.split(".")
    if before[-1:] == ["state"]:
        return STATE_NAMES
    if before[-1:] == ["config"] or (not before and fields.get(name) != LINE_FIELDS.get(name)):
        return None
    choices: dict[str, Collection[str]] = {
        "daemon": _kinds(rules),
        "logs": _kinds(rules),
        "role": get_args(Role),
        "platform": get_args(Platform),
        "event": rules.events,
    }
    return choices.get(name) or FACT_VALUES.get((fact or "", path))


def _test(at: At, path: str, test: Any, values: Collection[str] | None) -> Mistakes:
    if isinstance(test, list):
        for item in test:
            yield from _test(at, path, item, values)
    elif isinstance(test, dict):
        yield from _known(at, [str(key) for key in test], OPERATORS, "test")
        yield from _parses(at, linear_regex, test.get("matches"))
        if "not" in test:
            yield from _test(at, path, test["not"], values)
        for bound in (test.get("min"), test.get("max")):
            if isinstance(bound, str) and not bound.startswith("$"):
                yield from _parses(at, parse_duration, bound)
    elif path.endswith("version") and not str(test).startswith("$"):
        yield from _parses(at, VersionRange.parse, test)
    elif values is not None and not references(test):
        for mistake in _known(at, [str(test).lower()], values, f"value of {path}"):
            yield Mistake(at, mistake.message, tolerable=True)


def _tests(
    at: At, tests: dict[str, Any], fields: Fields, rules: RuleSet, outer: Fields | None = None, fact: str | None = None
) -> Mistakes:
    for path, test in tests.items():
        yield from _paths((*at, path), [path], fields, rules)
        yield from _paths((*at, path), references(test), outer or fields, rules, tolerable=True)
        yield from _test((*at, path), path, test, _values(path, fact, fields, rules))


def _condition(at: At, condition: Condition, rules: RuleSet, outer: Fields | None = None) -> Mistakes:
    """`outer` has the fields of the match that it is joined to."""
    sources = (condition.event, condition.fact, condition.setting, condition.answer, condition.any, condition.is_)
    if sum(map(bool, sources)) != 1 and not (condition.is_test and outer and condition.of and condition.where):
        yield Mistake(at, "a condition needs exactly one of event, fact, setting, answer, is and any")
    yield from _known((*at, "event"), listed(condition.event), rules.events, "event")
    yield from _known((*at, "fact"), listed(condition.fact), FACTS, "fact")
    if condition.is_ and condition.is_ not in rules.observations:
        names = [*rules.observations, *rules.events]
        yield from _known(at, [condition.is_.replace("*", "")], set(names) - {condition.is_}, "observation or event")
    yield from _known((*at, "witness"), listed(condition.witness), _kinds(rules), "kind of file")
    if condition.answer:
        answers = [f"{question.id}={choice.id}" for question in rules.questions.values() for choice in question.choices]
        yield from _known((*at, "answer"), [condition.answer], answers, "answer")
    fields = _fields(condition, rules, outer)
    yield from _tests((*at, "where"), condition.where, fields, rules, outer, condition.fact)
    yield from _tests((*at, "unless"), condition.unless, fields, rules, outer, condition.fact)
    compared = [*listed(condition.same), *listed(condition.distinct), *listed(condition.per), *listed(condition.gives)]
    yield from _paths(at, [*compared, condition.machine], fields, rules)
    yield from _text((*at, "says"), condition.says, fields)
    for key in ("before", "after", "within", "lasting"):
        yield from _parses((*at, key), parse_duration, getattr(condition, key))
    for index, item in enumerate(condition.any):
        yield from _condition((*at, "any", index), item, rules, outer)
    for key, inner in (("with", condition.with_), ("without", condition.without)):
        for index, item in enumerate(inner):
            yield from _condition((*at, key, index), item, rules, fields)


def _fix(at: At, fix: Fix, fields: Fields, rules: RuleSet) -> Mistakes:
    if not (fix.steps or fix.is_edit):
        yield Mistake(at, "a fix needs steps or set")
    fact = fix.from_.fact if fix.from_ else None
    if fix.mend and not (fact == "submit-problem" or (fact == "config-problem" and fix.per_host)):
        yield Mistake((*at, "mend"), "mend needs a from with fact: config-problem and same: host, or submit-problem")
    if fix.edits_submit_file and (fix.set or fix.unset or fix.strip or fact == "config-problem"):
        yield Mistake(at, "a fix changes either a submit file or the configuration")
    fields = fields | {"ask": VALUE} | REQUEST_FIELDS
    if fix.from_:
        yield from _condition((*at, "from"), fix.from_, rules)
        fields = _either(fields, _fields(fix.from_, rules))
    yield from _known((*at, "choices"), list(fix.choices), [*fix.set, *fix.submit], "setting of this fix")
    for key in ("choices", "unset", "strip", "submit"):
        yield from _text((*at, key), str(getattr(fix, key)).strip("{}"), fields)
    yield from _parses((*at, "when"), VersionRange.parse, fix.when.version)
    yield from _tests((*at, "when", "where"), fix.when.where, fields, rules)
    yield from _paths((*at, "at"), listed(fix.at), fields)
    yield from _text((*at, "title"), fix.title, fields)
    for name, value in fix.set.items():
        yield from _text((*at, "set", name), f"{name} {value}", fields)
    for index, step in enumerate(fix.full_steps):
        yield from _step((*at, "steps", index), step, fields | STEP_FIELDS, rules)


def _step(at: At, written: Step, fields: Fields, rules: RuleSet) -> Mistakes:
    yield from _known((*at, "use"), listed(written.use), rules.steps, "shared step")
    if not (written.text or written.use):
        yield Mistake(at, "a step needs text or use")
    if written.use and (written.command or written.older or written.undo or written.shell or written.where):
        yield Mistake(at, "beside use, a step may have only text, platform and version")
    if written.text and len(rules.steps.get(written.use or "", [])) > 1:
        yield Mistake(at, f"{written.use} is several steps, so it takes no text")
    for step in expanded([written], rules.steps):
        commands = [*variants(step.command), *variants(step.older), *variants(step.undo)]
        yield from _text(at, " ".join([step.text, *commands]), fields)
        yield from _tests((*at, "where"), step.where, fields, rules)
        yield from _versions(at, step)


def _versions(at: At, step: Step) -> Mistakes:
    yield from _parses(at, VersionRange.parse, step.version)
    if step.older and not re.fullmatch(r">= ?[\d.]+", step.version or ""):
        yield Mistake(at, "older needs a version such as '>= 8.5.2'")


def _cause(cause: Cause, rules: RuleSet) -> Mistakes:
    yield from _known(("symptoms",), cause.symptoms, rules.symptoms, "symptom")
    yield from _known(("ask_for",), cause.ask_for, _kinds(rules), "kind of file")
    for key in ("produces", "follows"):
        yield from _known((key,), getattr(cause, key), rules.effects, "effect")
    of_triggers = reduce(_either, (_fields(one.when, rules) for one in cause.evidence if one.raises), dict(LINE_FIELDS))
    all_fields = of_triggers
    for index, evidence in enumerate(cause.evidence):
        at = ("evidence", index)
        outer = None if evidence.raises else of_triggers
        fields = _fields(evidence.when, rules, outer)
        all_fields = _either(all_fields, fields)
        yield from _condition((*at, "when" if cause.format == 1 else evidence.weight), evidence.when, rules, outer)
        if not evidence.says:
            yield Mistake(at, "a piece of evidence needs says", tolerable=True)
        yield from _text((*at, "says"), evidence.says, fields)
        yield from _text((*at, "headline"), evidence.headline, fields | HEADLINE_FIELDS)
        yield from _paths((*at, "blame"), listed(evidence.blame), fields, rules)
        yield from _known((*at, "follows"), evidence.follows or [], rules.effects, "effect")
    yield from _text(("headline",), cause.headline, all_fields | HEADLINE_FIELDS)
    yield from _paths(("per",), listed(cause.per), of_triggers, rules)
    yield from _text(("explanation",), cause.explanation, all_fields)
    for check in cause.checks:
        yield from _text(("tell_apart",), check.text, all_fields)
    for index, fix in enumerate(cause.fixes):
        yield from _fix(("fixes", index), fix, all_fields, rules)
    if len(set(numbers(cause.fixes))) < len(cause.fixes):
        yield Mistake(("fixes",), "two fixes have the same number")
    yield from _text(("healed", "says"), cause.healed.says, all_fields)
    yield from _parses(("healed", "quiet"), parse_duration, cause.healed.quiet)
    if cause.healed.seen:
        yield from _condition(("healed", "seen"), cause.healed.seen, rules, of_triggers)
    if cause.debug:
        yield from _known(("debug", "daemon"), [cause.debug.daemon], _kinds(rules), "daemon")
        if cause.debug.skip_if:
            yield from _condition(("debug", "skip_if"), cause.debug.skip_if, rules)
