"""Runs the tests that stand in rule files: the examples of events, and each cause's firing and silent inputs."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.diagnosis.findings import Diagnosis
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.logs.header import split_header
from condor_doctor.logs.index import scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.conditions import Condition
from condor_doctor.ruleset.events import Event, Example
from condor_doctor.ruleset.model import Cause, Observation, ObservationTest, Problem, RuleSet, RuleTest
from condor_doctor.ruleset.yamlfile import KeyPath, YamlFile


def failures_of_event(event: Event, rules: RuleSet, matcher: Matcher) -> Iterator[Problem]:
    shown = set()
    for index, item in enumerate(event.examples):
        example = Example(item) if isinstance(item, str) else item
        line = example.line.rstrip("\n").encode()
        found = scan_block(line + b"\n", matcher, tables=True).matches.wordings.tolist()
        wording = next((number for number in found if matcher.forms[number].event.id == event.id), None)
        if wording is None:
            yield problem_at(rules, "events", event.id, ("examples", index), "this example does not match")
            continue
        message = split_header(line).message
        shown |= {
            form.wording.text for form in matcher.forms if form.event.id == event.id and form.template.fits(message)
        }
        fields = matcher.fields(wording, message)
        for name, value in example.fields.items():
            if str(fields.get(name)) != str(value):
                complaint = f"{name} is {fields.get(name)!r}, not {value!r}"
                yield problem_at(rules, "events", event.id, ("examples", index), complaint)
    for index, written in enumerate(event.wordings if event.examples else ()):
        if written.text not in shown:
            yield problem_at(rules, "events", event.id, ("match", index), "no example has this wording")


def failures_of_cause(cause: Cause, rules: RuleSet) -> Iterator[Problem]:
    for key, tests in (("fires", cause.tests.fires), ("near_misses", cause.tests.near_misses)):
        for index, test in enumerate(tests):
            try:
                diagnosis = diagnose_test(test, rules)
                complaint = (unless_fired if key == "fires" else unless_silent)(cause, test, diagnosis)
            except InputError as error:
                complaint = str(error)
            if complaint:
                yield problem_at(rules, "causes", cause.id, ("tests", key, index), f"test {test.name!r}: {complaint}")


def failures_of_observation(observation: Observation, rules: RuleSet) -> Iterator[Problem]:
    for key, tests in (("holds", observation.tests.holds), ("does_not", observation.tests.does_not)):
        for index, test in enumerate(tests):
            try:
                holds = observed(observation, test, rules)
                complaint = None if holds == (key == "holds") else "it holds" if holds else "it does not hold"
            except InputError as error:
                complaint = str(error)
            if complaint:
                yield problem_at(rules, "observations", observation.id, ("tests", key, index), complaint)


def observed(observation: Observation, test: ObservationTest, rules: RuleSet) -> bool:
    with opened(test.files, rules) as investigation:
        evaluator = investigation.state.analysis.evaluator
        condition = Condition(is_=observation.id)
        if test.at is None:
            return bool(evaluator.matches(condition))
        known = Condition(any=[Condition(event="*"), Condition(setting="*")], where={"text": {"contains": test.at}})
        lines = evaluator.matches(known, listed(test.blame))
        if not lines:
            raise InputError(f"no known message or setting has the text {test.at!r}")
        return bool(evaluator.partners(condition, lines, itself=True).exists.any())


def diagnose_test(test: RuleTest, rules: RuleSet) -> Diagnosis:
    with opened(test.files, rules) as investigation:
        investigation.set_symptom(test.symptom)
        for question, choice in test.answers.items():
            investigation.answer(question, choice)
        return investigation.diagnosis


@contextmanager
def opened(files: dict[str, str], rules: RuleSet) -> Iterator[Investigation]:
    with tempfile.TemporaryDirectory() as scratch, Investigation(rules) as investigation:
        folder = Path(scratch, "logs").resolve()
        for name, text in files.items():
            path = (folder / name).resolve()
            if folder not in path.parents:
                raise InputError(f"the file name {name!r} must be a relative path")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        if files:
            investigation.add([folder])
        yield investigation


def _listed(diagnosis: Diagnosis) -> str:
    words = (f"{f.cause} ({f.confidence}, {f.score}{'' if f.ongoing else ', over'})" for f in diagnosis.findings)
    return ", ".join(words) or "no finding"


def unless_fired(cause: Cause, test: RuleTest, diagnosis: Diagnosis) -> str | None:
    finding = next((finding for finding in diagnosis.findings[: test.rank] if finding.cause == cause.id), None)
    if finding is None:
        return f"expected it {'first' if test.rank == 1 else f'in the first {test.rank}'}, got {_listed(diagnosis)}"
    if test.confidence not in (None, finding.confidence):
        return f"expected it to be {test.confidence}, got {_listed(diagnosis)}"
    if test.hosts is not None and sorted(finding.hosts) != sorted(test.hosts):
        return f"expected the hosts {test.hosts}, got {list(finding.hosts)}"
    if test.jobs is not None and list(finding.jobs) != test.jobs:
        return f"expected the jobs {test.jobs}, got {list(finding.jobs)}"
    if test.headline not in (None, finding.headline):
        return f"expected the headline {test.headline!r}, got {finding.headline!r}"
    if cause.format > 1 and finding.ongoing != test.ongoing:
        return f"expected it to be {'going on' if test.ongoing else 'over'}"
    return None


def unless_silent(cause: Cause, test: RuleTest, diagnosis: Diagnosis) -> str | None:
    """A near miss may give `confidence: possible` to allow that much, or `ongoing: false` to allow what is over."""
    own = (finding for finding in diagnosis.findings if finding.cause == cause.id and (test.ongoing or finding.ongoing))
    fired = any(finding.confidence != test.confidence for finding in own)
    return f"it must not fire, got {_listed(diagnosis)}" if fired else None


def problem_at(rules: RuleSet, section: str, name: str, at: KeyPath, message: str) -> Problem:
    file = YamlFile(Path(rules.origins[f"{section}/{name}"]))
    items = file.data if isinstance(file.data, list) else []
    position = [index for index, item in enumerate(items) if isinstance(item, dict) and item.get("id") == name][:1]
    return file.problem([*position, *at], f"{name}: {message}")
