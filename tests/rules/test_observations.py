"""Each built-in observation passes its own tests, has both kinds, and is used."""

from collections.abc import Iterator

import msgspec
import pytest

from condor_doctor.app.rule_tests import failures_of_observation
from condor_doctor.ruleset.loader import load_rules

RULES = load_rules()


def names_in(data) -> Iterator[str]:
    """The observations that conditions at any depth refer to."""
    if isinstance(data, dict):
        if data.get("is"):
            yield data["is"]
        data = list(data.values())
    if isinstance(data, list | tuple):
        for item in data:
            yield from names_in(item)


@pytest.mark.parametrize("name", RULES.observations)
def test_an_observation_holds_where_it_should_and_not_elsewhere(name):
    observation = RULES.observations[name]
    assert observation.tests.holds and observation.tests.does_not
    assert [str(problem) for problem in failures_of_observation(observation, RULES)] == []


def test_every_observation_is_used():
    sections = (RULES.observations, RULES.causes, RULES.questions, RULES.symptoms)
    used = set(names_in(msgspec.to_builtins(sections)))
    assert sorted(RULES.observations.keys() - used) == []
