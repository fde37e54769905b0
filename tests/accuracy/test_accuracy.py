import pytest

from tests.accuracy.cases import LABELS, SETS, Label
from tests.accuracy.judging import diagnose, mistakes


@pytest.mark.parametrize("name", LABELS)
def test_the_case_is_wholly_right(name, cases, rules):
    assert mistakes(diagnose(cases[name], rules), LABELS[name]) == [], LABELS[name].story


def test_labels_name_known_causes_and_no_two_cases_share_a_name(rules):
    named = {cause for it in LABELS.values() for cause in (it.cause, *it.also, *it.besides, *it.never, *it.over)}
    assert named - {None, *rules.causes} == set()
    assert len(LABELS) == sum(map(len, SETS.values()))


def finding(cause, **changes):
    return {
        "cause": cause,
        "confidence": "likely",
        "ongoing": True,
        "hosts": ["node2.example.org"],
        "jobs": ["4.0"],
        "headline": "node2 has no room",
        "explanation": "",
        "evidence": [{"file": "StartLog", "says": "A write failed.", "text": "errno 28"}],
        "fixes": [{"title": "Make room"}],
    } | changes


HINT = finding("other", confidence="possible")


@pytest.mark.parametrize(
    ("label", "findings", "mistake"),
    [
        ({"hosts": ["node2"], "job": "4.0", "says": ["no room"], "machines": 1}, [finding("full")], None),
        ({}, [], "begins with nothing"),
        ({}, [HINT, finding("full")], "begins with other"),
        ({"decidable": False}, [HINT, finding("full")], None),
        ({"decidable": False}, [finding("other"), finding("full")], "begins with other"),
        ({"also": ["other"]}, [finding("other")], None),
        ({"besides": ["other"]}, [finding("full")], "other is not listed"),
        ({"never": ["other"]}, [finding("full"), finding("other")], "is no fault here"),
        ({"over": ["other"]}, [finding("full"), HINT], "other is not called over"),
        ({"over": ["other"]}, [finding("full", ongoing=False)], "full is called over"),
        ({"hosts": ["node2"]}, [finding("full", hosts=["node2", "node3"])], "it blames"),
        ({"job": "5.0"}, [finding("full")], "job 5.0"),
        ({"says": ["errno 28"]}, [finding("full")], "does not say"),
        ({"machines": 2}, [finding("full")], "1 machines"),
        ({}, [finding("full", fixes=[])], "no fix"),
        ({"cause": None}, [HINT, finding("full", ongoing=False)], None),
        ({"cause": None}, [HINT, finding("full")], "false alarm"),
        ({"cause": None}, [HINT] * 3, "false alarm"),
    ],
)
def test_each_kind_of_mistake_is_noticed(label, findings, mistake):
    found = mistakes({"findings": findings, "hosts": [{}]}, Label(**{"story": "", "cause": "full"} | label))
    assert [mistake in sentence for sentence in found] == ([True] if mistake else [])
