"""The built-in rules pass their own tests, and hold to what every cause promises."""

import re
from pathlib import Path

import pytest

from condor_doctor.app.rule_tests import failures_of_cause, failures_of_event
from condor_doctor.logs.matcher import Matcher
from condor_doctor.report.catalogue import causes_page
from condor_doctor.ruleset.loader import BUILTIN_FOLDER

CAUSES = [f"{path.parent.name}.{path.stem}" for path in sorted(BUILTIN_FOLDER.glob("causes/*/*.yaml"))]
OPENS_THE_POOL = re.compile(
    r"\bALLOW_\w+ = (.*, *)?\*(@\*)?(/\*)?\s*(,|$)|SEC_\w*AUTHENTICATION = NEVER|_METHODS = .*(CLAIMTOBE|ANONYMOUS)"
    r"|allprofiles state off|opmode (mode=)?disable|ufw disable|(stop|disable) firewalld|iptables -F|setenforce 0"
    r"|chmod (-R )?0?777",
    re.MULTILINE,
)


def test_every_rule_loads(rules):
    assert [str(problem) for problem in rules.problems] == []
    assert sorted(rules.causes) == sorted(CAUSES)


def test_every_wording_matches_its_example(rules):
    matcher = Matcher(rules.events.values())
    assert [str(p) for event in rules.events.values() for p in failures_of_event(event, rules, matcher)] == []
    assert [event.id for event in rules.events.values() if not event.examples] == []


@pytest.mark.parametrize("name", CAUSES)
def test_a_cause_fires_on_its_fault_and_not_on_near_misses(name, rules):
    cause = rules.causes[name]
    assert cause.tests.fires and cause.tests.near_misses
    assert [str(problem) for problem in failures_of_cause(cause, rules)] == []


def test_every_cause_has_symptoms_a_manual_page_and_a_test_of_its_fix(rules):
    lacking = [
        cause.id
        for cause in rules.causes.values()
        if not (cause.symptoms and cause.manual and (cause.healed.seen or cause.healed.quiet))
        or cause.checked == "unchecked"
    ]
    assert lacking == []


def test_no_fix_opens_the_pool(rules):
    assert OPENS_THE_POOL.search("ALLOW_WRITE = $(ALLOW_WRITE), *")
    for cause in rules.causes.values():
        for fix in cause.fixes:
            commands = [step.command for step in fix.steps if not isinstance(step, str) and step.command]
            lines = [line for c in commands for line in ([c] if isinstance(c, str) else c.values())]
            lines += [f"{name} = {value}" for name, value in fix.set.items()]
            assert not OPENS_THE_POOL.search("\n".join(lines)), (cause.id, fix.title)


def test_the_list_of_causes_is_up_to_date(rules):
    page = Path(__file__).parents[2] / "docs" / "causes.md"
    assert page.read_text("utf-8") == causes_page(rules), "run: condor-doctor rules list --markdown > docs/causes.md"
