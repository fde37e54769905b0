"""Each guard is taken out in turn, and a test of its own rule must then fail.

A guard is what keeps a rule quiet: an `unless` term, or a piece of evidence that is `against` or `rules-out`.
"""

from collections.abc import Iterator

import pytest
from msgspec.structs import replace

from condor_doctor.app import rule_tests
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.ruleset.loader import load_rules

RULES = load_rules()


def name_of(condition):
    return str(condition.is_ or condition.event or condition.fact or condition.setting or "a test of fields")


def without_item(items, place):
    return [*items[:place], *items[place + 1 :]]


def with_item(items, place, item):
    return [*items[:place], item, *items[place + 1 :]]


def unguarded(condition) -> Iterator:
    """The name of each guard at any depth, with the condition as it is without it."""
    for place, guard in enumerate(condition.without):
        yield f"unless {name_of(guard)}", replace(condition, without=without_item(condition.without, place))
    for key in ("any", "with_", "without"):
        parts = getattr(condition, key)
        for place, part in enumerate(parts):
            for name, changed in unguarded(part):
                yield name, replace(condition, **{key: with_item(parts, place, changed)})


def unguarded_causes(cause) -> Iterator:
    for place, piece in enumerate(cause.evidence):
        if piece.weight in ("against", "rules-out"):
            name = f"piece {place + 1}: {piece.weight} {name_of(piece.when)}"
            yield name, replace(cause, evidence=without_item(cause.evidence, place))
        for name, when in unguarded(piece.when):
            evidence = with_item(cause.evidence, place, replace(piece, when=when))
            yield f"piece {place + 1}: {name}", replace(cause, evidence=evidence)
    for name, seen in unguarded(cause.healed.seen) if cause.healed.seen else ():
        yield f"healed: {name}", replace(cause, healed=replace(cause.healed, seen=seen))


@pytest.mark.parametrize("name", [name for name, cause in RULES.causes.items() if any(unguarded_causes(cause))])
def test_a_cause_needs_each_of_its_guards(name, monkeypatch):
    cause = RULES.causes[name]
    unneeded = list(unguarded_causes(cause))
    tests = [(test, rule_tests.unless_silent) for test in cause.tests.near_misses]
    tests += [(test, rule_tests.unless_fired) for test in cause.tests.fires]

    def fails(changed, test, complaint, analysis):
        with monkeypatch.context() as patch:
            patch.setitem(RULES.causes, name, changed)
            return complaint(changed, test, Analysis(analysis.pool, analysis.interview, analysis).diagnosis)

    for test, complaint in tests:
        if not unneeded:
            break
        with rule_tests.opened(test.files, RULES) as investigation:
            investigation.set_symptom(test.symptom)
            for question, choice in test.answers.items():
                investigation.answer(question, choice)
            analysis = investigation.state.analysis
            assert complaint(cause, test, analysis.diagnosis) is None, test.name
            unneeded = [(guard, rule) for guard, rule in unneeded if not fails(rule, test, complaint, analysis)]
    assert [guard for guard, _ in unneeded] == []


@pytest.mark.parametrize("name", [name for name, one in RULES.observations.items() if any(unguarded(one.when))])
def test_an_observation_needs_each_of_its_guards(name, monkeypatch):
    observation = RULES.observations[name]
    tests = [(test, False) for test in observation.tests.does_not] + [(test, True) for test in observation.tests.holds]
    unneeded = []
    for guard, when in unguarded(observation.when):
        changed = replace(observation, when=when)
        monkeypatch.setitem(RULES.observations, name, changed)
        if all(rule_tests.observed(changed, test, RULES) == holds for test, holds in tests):
            unneeded.append(guard)
    assert unneeded == []
