"""Chooses the question that best separates the causes still in the running."""

from collections.abc import Iterable
from math import exp, log2

from condor_doctor.diagnosis.answers import Answer, among, expected_choices, points_to
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.ruleset.model import Choice, Question

_POINTS_PER_E = 1.5  # this many points make a cause e times as probable
_IN_THE_LOGS = 3  # points that keep a few causes with evidence from being outweighed by many with none
_OTHER_BEHIND = 4  # points by which a cause that no rule knows trails the leader
_UNEXPECTED = 0.15  # what an answer that a cause would not have led to does to its odds
_WORTH_ASKING = 0.1  # bits
_CONFIRMING = 1.5  # bits that it is worth to end the search

Odds = dict[Candidate | None, float]  # None stands for a cause that is not in the running


def most_telling(questions: Iterable[Question], running: list[Candidate], known: Iterable[Answer]) -> Question | None:
    """None if no answer is expected to tell enough."""
    odds = _odds(running, known)
    relevant = (q for q in questions if any(points_to(choice, one.cause.id) for choice in q.choices for one in running))
    worths = ((_information(question, odds) * _ease(question), question) for question in relevant)
    worth, best = max(worths, key=lambda item: item[0], default=(0, None))
    return best if worth >= _WORTH_ASKING else None


def _odds(running: list[Candidate], known: Iterable[Answer]) -> Odds:
    """How probable each cause is: by its points, and by whether it would have led to the answers so far."""
    points: Odds = {one: min(one.score, 60) + one.typical + (_IN_THE_LOGS if one.triggers else 0) for one in running}
    points[None] = max(max(points.values()) - _OTHER_BEHIND, 0)
    odds = {candidate: exp(value / _POINTS_PER_E) for candidate, value in points.items()}
    for answer in known:
        for candidate in odds:
            if not any(choice in answer.choices for choice in _expected(answer.question, candidate)):
                odds[candidate] *= _UNEXPECTED
    return odds


def _expected(question: Question, candidate: Candidate | None) -> list[Choice]:
    """A question about another symptom was not written with this cause in mind, so any answer may come."""
    if candidate and question.symptoms and set(question.symptoms).isdisjoint(candidate.cause.symptoms):
        return question.choices
    return expected_choices(question, candidate.cause.id if candidate else "")


def _ease(question: Question) -> float:
    """A question that was written for few symptoms is closer to what the user sees."""
    return 1 + 1 / len(question.symptoms) if question.symptoms else 1


def _information(question: Question, odds: Odds) -> float:
    """The bits that the answer is expected to tell about the cause."""
    total = sum(odds.values())
    outcomes = dict.fromkeys((choice.id for choice in question.choices), 0.0)
    noise = confirmed = 0.0
    for candidate, weight in odds.items():
        choices = _expected(question, candidate)
        noise += weight / total * log2(len(choices))
        for choice in choices:
            outcomes[choice.id] += (share := weight / total / len(choices))
            if candidate and among(candidate.cause.id, choice.confirms):
                confirmed += share
    entropy = -sum(share * log2(share) for share in outcomes.values() if share > 0)
    return entropy - noise + confirmed * _CONFIRMING
