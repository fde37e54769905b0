"""The answers that are known, from the user or from the input, and what each says of a cause."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache

import numpy as np

from condor_doctor.diagnosis.interview import Interview
from condor_doctor.pool.model import Host
from condor_doctor.query.conditions import Evaluator
from condor_doctor.records.matches import Match, Matches
from condor_doctor.ruleset.model import Choice, Question


def output_name(question: str) -> str:
    """The name of text that was pasted into a question's box."""
    return f"output for {question}"


@dataclass(frozen=True, eq=False)
class Answer:
    question: Question
    choices: tuple[Choice, ...]  # the input may show several
    lines: tuple[Match, ...] = ()  # the line that shows each; none where the user chose

    @property
    def label(self) -> str:
        return self.choices[0].label


def among(cause: str, patterns: Iterable[str]) -> bool:
    return _among(cause, tuple(patterns))


@lru_cache(maxsize=1 << 16)
def _among(cause: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(cause, pattern) for pattern in patterns)


@lru_cache(maxsize=1 << 10)
def count_among(causes: tuple[str, ...], patterns: tuple[str, ...]) -> int:
    return sum(among(cause, patterns) for cause in causes)


def points_to(choice: Choice, cause: str) -> bool:
    return among(cause, choice.confirms + choice.suggests)


def is_neutral(choice: Choice) -> bool:
    return not choice.confirms and not choice.suggests


def expected_choices(question: Question, cause: str) -> list[Choice]:
    """What a user whose pool has this fault would answer: a choice that names it, else one that names nothing."""
    naming = [choice for choice in question.choices if points_to(choice, cause)]
    return naming or list(filter(is_neutral, question.choices)) or question.choices


def chosen_answer(question: Question, interview: Interview) -> Answer | None:
    chosen = tuple(choice for choice in question.choices if choice.id == interview.answers.get(question.id))
    return Answer(question, chosen) if chosen else None


def is_from_elsewhere(line: Match, question: Question, hosts: Sequence[Host]) -> bool:
    """Whether it is a tool's output on another machine than these. What was pasted for the question never is."""
    is_output = line.log and line.log.kind.id == "tool" and line.log.source.file != output_name(question.id)
    return bool(hosts and is_output and line.host and line.host.known and line.host not in hosts)


def shown_answer(
    question: Question, evaluator: Evaluator, *, from_output: bool = False, about: Sequence[Host] = ()
) -> Answer | None:
    """With `from_output`, only a command's output counts: what was pasted for this question, else any tool's."""
    shown = [(choice, evaluator.matches(choice.shown_by)) for choice in question.choices if choice.shown_by]
    found = [(choice, hit) for choice, lines in shown if lines for hit in _last_of_each_file(lines)]
    found = [(choice, hit) for choice, hit in found if not is_from_elsewhere(hit, question, about)]
    if from_output:
        pasted = [(c, hit) for c, hit in found if hit.log and hit.log.source.file == output_name(question.id)]
        found = pasted or [(c, hit) for c, hit in found if hit.log and hit.log.kind.id == "tool"]
    found = [(choice, hit) for choice, hit in found if not is_neutral(choice)] or found
    latest = {choice.id: (choice, hit) for choice, hit in found}.values()
    return Answer(question, tuple(c for c, _ in latest), tuple(hit for _, hit in latest)) if latest else None


def _last_of_each_file(lines: Matches) -> Matches:
    newest_first = lines.in_time_order().take(np.arange(len(lines))[::-1])
    return newest_first.take(np.unique(newest_first.logs, return_index=True)[1]).in_time_order()


def weighed_answers(evaluator: Evaluator, interview: Interview) -> Iterator[Answer]:
    """Those that count as evidence. What a daemon's log shows does not, since the causes' own rules weigh that."""
    pool = evaluator.pool
    pasted = any(log.source.file.startswith(output_name("")) for log in pool.logs)
    interviewing = interview.symptom or interview.answers
    readable = pasted or (interviewing and any(log.kind.id == "tool" for log in pool.logs))
    questions = pool.rules.questions
    for name in dict.fromkeys([*interview.answers, *questions]):
        if (question := questions.get(name)) is None:
            continue
        answer = chosen_answer(question, interview)
        if not answer and readable and (not question.symptoms or interview.symptom in (None, *question.symptoms)):
            answer = shown_answer(question, evaluator, from_output=True)
        if answer:
            yield answer
