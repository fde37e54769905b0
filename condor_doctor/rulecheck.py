"""Runs the tests that stand in rule files: the examples of events, and each cause's firing and silent inputs."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from condor_doctor.diagnosis.findings import Diagnosis
from condor_doctor.errors import InputError
from condor_doctor.investigation import Investigation
from condor_doctor.logs.header import split_header
from condor_doctor.logs.index import scan_block
from condor_doctor.logs.matcher import Matcher
from condor_doctor.ruleset.events import Event, Example
from condor_doctor.ruleset.model import Cause, Problem, RuleSet, RuleTest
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
                complaint = (_unless_fired if key == "fires" else _unless_silent)(cause, test, diagnosis)
            except InputError as error:
                complaint = str(error)
            if complaint:
                yield problem_at(rules, "causes", cause.id, ("tests", key, index), f"test {test.name!r}: {complaint}")


def diagnose_test(test: RuleTest, rules: RuleSet) -> Diagnosis:
    with tempfile.TemporaryDirectory() as scratch, Investigation(rules) as investigation:
        folder = Path(scratch, "logs").resolve()
        for name, text in test.files.items():
            path = (folder / name).resolve()
            if folder not in path.parents:
                raise InputError(f"the file name {name!r} must be a relative path")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        if test.files:
            investigation.add([folder])
        investigation.set_symptom(test.symptom)
        for question, choice in test.answers.items():
            investigation.answer(question, choice)
        return investigation.diagnosis


def _listed(diagnosis: Diagnosis) -> str:
    return ", ".join(f"{f.cause} ({f.confidence}, {f.score})" for f in diagnosis.findings) or "no finding"


def _unless_fired(cause: Cause, test: RuleTest, diagnosis: Diagnosis) -> str | None:
    finding = next((finding for finding in diagnosis.findings[: test.rank] if finding.cause == cause.id), None)
    if finding is None:
        return f"expected it {'first' if test.rank == 1 else f'in the first {test.rank}'}, got {_listed(diagnosis)}"
    if test.confidence not in (None, finding.confidence):
        return f"expected it to be {test.confidence}, got {_listed(diagnosis)}"
    if test.hosts is not None and sorted(finding.hosts) != sorted(test.hosts):
        return f"expected the hosts {test.hosts}, got {list(finding.hosts)}"
    return None


def _unless_silent(cause: Cause, test: RuleTest, diagnosis: Diagnosis) -> str | None:
    """A near miss may give `confidence: possible` to allow that much."""
    fired = any(finding.cause == cause.id and finding.confidence != test.confidence for finding in diagnosis.findings)
    return f"it must not fire, got {_listed(diagnosis)}" if fired else None


def problem_at(rules: RuleSet, section: str, name: str, at: KeyPath, message: str) -> Problem:
    file = YamlFile(Path(rules.origins[f"{section}/{name}"]))
    items = file.data if isinstance(file.data, list) else []
    position = [index for index, item in enumerate(items) if isinstance(item, dict) and item.get("id") == name][:1]
    return file.problem([*position, *at], f"{name}: {message}")
