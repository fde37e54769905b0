"""Loads the rules, checks them, and says why a cause is reported or not."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from condor_doctor.app.advice_check import check_advice
from condor_doctor.app.rule_tests import failures_of_cause, failures_of_event, failures_of_observation
from condor_doctor.common.errors import InputError
from condor_doctor.diagnosis import explaining
from condor_doctor.investigation.investigation import State
from condor_doctor.logs.matcher import Matcher
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.ruleset.model import Problem


@dataclass(frozen=True)
class RuleCheck:
    events: int
    causes: int
    tests: int
    mistakes: list[Problem]
    warnings: list[Problem]


def check_rules(folder: Path | None, only: str) -> RuleCheck:
    """Validates the rules in the folder, or all, and runs the tests of those whose id fits `only`."""
    rules = load_rules([folder] if folder else [])

    def chosen(section: str, name: str) -> bool:
        inside = folder is None or folder.resolve() in Path(rules.origins[f"{section}/{name}"]).resolve().parents
        return inside and fnmatchcase(name, only)

    events = [event for name, event in rules.events.items() if chosen("events", name)]
    causes = [cause for name, cause in rules.causes.items() if chosen("causes", name)]
    observations = [one for name, one in rules.observations.items() if chosen("observations", name)]
    for cause in causes:
        check_advice(cause, rules)
    for name, question in rules.questions.items():
        if chosen("questions", name):
            check_advice(question, rules)
    matcher = Matcher(rules.events.values())
    mistakes = list(rules.problems)
    mistakes += [problem for event in events for problem in failures_of_event(event, rules, matcher)]
    mistakes += [problem for one in observations for problem in failures_of_observation(one, rules)]
    mistakes += [problem for cause in causes for problem in failures_of_cause(cause, rules)]
    tests = sum(len(cause.tests.fires + cause.tests.near_misses) for cause in causes)
    return RuleCheck(len(events), len(causes), tests, mistakes, list(rules.warnings))


def why(cause: str, state: State) -> list[str]:
    causes = state.pool.rules.causes
    if cause not in causes:
        raise InputError(f"unknown cause {cause!r}; `condor-doctor rules list` lists them")
    return list(explaining.why(causes[cause], state.analysis))
