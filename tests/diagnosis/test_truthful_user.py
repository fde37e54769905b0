"""A user who starts from a symptom, has no logs and answers truthfully gets to the cause. See docs/wizard.md."""

from statistics import median

import pytest

from condor_doctor import Investigation
from condor_doctor.diagnosis.answers import points_to, shown_answer
from condor_doctor.diagnosis.interview import DONT_KNOW
from tests.accuracy.cases import SETS
from tests.diagnosis.truthful import Interviewer


@pytest.fixture(scope="module")
def wizard(rules):
    return Interviewer(rules)


def assert_all_right_and_quick(outcomes):
    assert [outcome for outcome in outcomes if not outcome.right or len(outcome.answers) > 8] == []
    assert median(len(outcome.answers) for outcome in outcomes) <= 4


def test_each_cause_is_reached_from_its_typical_symptom_however_it_looks(wizard, rules):
    outcomes = [way for start in wizard.starts(1) for way in wizard.every_way(*start)]
    assert {outcome.cause for outcome in outcomes} == set(rules.causes)
    assert_all_right_and_quick(outcomes)


def test_each_cause_is_reached_from_every_symptom_that_it_lists(wizard):
    assert_all_right_and_quick([wizard.one_way(*start) for start in wizard.starts()])


def test_not_knowing_some_answers_never_leads_to_a_confident_mistake(wizard):
    outcomes = [wizard.one_way(*start, ignorance=0.2) for start in wizard.starts(1)]
    assert any(choice == DONT_KNOW for outcome in outcomes for _, choice in outcome.answers)
    assert [outcome for outcome in outcomes if outcome.misled] == []
    assert sum(outcome.right for outcome in outcomes) >= 0.8 * len(outcomes)


@pytest.mark.parametrize("symptom", ["jobs-fail", "slow"])
def test_knowing_nothing_ends_with_no_finding_and_requests_for_files(wizard, rules, symptom):
    outcome = wizard.one_way("", symptom, ignorance=1)
    asked = [question for question, _ in outcome.answers]
    assert outcome.first is None
    assert len(set(asked)) == len(asked)
    assert asked[3].startswith("file.")
    assert {f"file.{kind}" for kind in rules.symptoms[symptom].files} <= set(asked)


def test_every_cause_has_an_answer_that_confirms_it(rules):
    confirmed = {name for q in rules.questions.values() for choice in q.choices for name in choice.confirms}
    assert set(rules.causes) - confirmed == set()


def test_real_logs_of_a_fault_never_show_an_answer_that_confirms_only_another(rules, cases):
    """The simulated user takes its answers from the questions. This holds them against what real pools wrote."""
    wrong, right = [], 0
    for name, label in list(SETS["lab"].items())[::2]:
        causes = [label.cause, *label.also]
        if label.cause is None:
            continue
        with Investigation(rules) as investigation:
            investigation.add([cases[name]])
            for question in rules.questions.values():
                fits = not question.symptoms or set(question.symptoms) & set(rules.causes[causes[0]].symptoms)
                answer = shown_answer(question, investigation.state.analysis.evaluator) if fits else None
                if answer and any(points_to(choice, cause) for choice in answer.choices for cause in causes):
                    right += 1
                elif answer and any(choice.confirms for choice in answer.choices):
                    wrong.append((name, causes[0], question.id, answer.label))
    assert right
    assert wrong == []
