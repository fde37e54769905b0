"""A simulated user whose pool has one known fault. `python -m tests.diagnosis.truthful` prints the figures."""

import random
from functools import cache
from statistics import median
from typing import NamedTuple

from condor_doctor import Investigation, load_rules
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.answers import expected_choices
from condor_doctor.diagnosis.interview import DONT_KNOW, Interview
from condor_doctor.wizard.questions import NOT_AVAILABLE, next_question


class Outcome(NamedTuple):
    cause: str
    symptom: str
    answers: tuple
    first: str | None  # the leading finding when the wizard has no more to ask
    confidence: str | None

    @property
    def right(self):
        return self.first == self.cause

    @property
    def misled(self):
        return not self.right and self.confidence in ("likely", "certain")


class Interviewer:
    """The wizard with no logs. Users who have said the same so far share its work."""

    def __init__(self, rules):
        self.rules = rules
        with Investigation(rules) as empty:
            self._pool = empty.state.pool
        self.after = cache(self._after)

    def _after(self, symptom, answers):
        analysis = Analysis(self._pool, Interview("question", symptom, dict(answers)))
        return next_question(analysis), next(iter(analysis.diagnosis.findings), None)

    def every_way(self, cause, symptom, answers=()):
        """Where a fault can look several ways, each is followed."""
        prompt, first = self.after(symptom, answers)
        if prompt is None:
            yield Outcome(cause, symptom, answers, first and first.cause, first and first.confidence)
        for choice in self._truths(prompt, cause) if prompt else ():
            yield from self.every_way(cause, symptom, (*answers, (prompt.id, choice)))

    def one_way(self, cause, symptom, ignorance=0.0):
        """`ignorance` is the share of questions that get "I don't know"."""
        chance, answers = random.Random(f"{cause} {symptom}"), ()
        while (step := self.after(symptom, answers))[0]:
            prompt = step[0]
            choice = DONT_KNOW if chance.random() < ignorance else chance.choice(self._truths(prompt, cause))
            answers += ((prompt.id, choice),)
        return Outcome(cause, symptom, answers, step[1] and step[1].cause, step[1] and step[1].confidence)

    def _truths(self, prompt, cause):
        if prompt.kind == "files":
            return [NOT_AVAILABLE]
        return [choice.id for choice in expected_choices(self.rules.questions[prompt.id], cause)]

    def starts(self, symptoms=None):
        """Each cause with each of its first so many symptoms."""
        return [(cause.id, symptom) for cause in self.rules.causes.values() for symptom in cause.symptoms[:symptoms]]


def summary(outcomes):
    counts = [len(outcome.answers) for outcome in outcomes]
    right, misled = sum(outcome.right for outcome in outcomes), sum(outcome.misled for outcome in outcomes)
    likely = sum(outcome.right and outcome.confidence == "likely" for outcome in outcomes)
    return (
        f"{len(outcomes)} runs, {right} first ({likely} as likely), {misled} confidently wrong; "
        f"questions: median {median(counts):g}, worst {max(counts)}"
    )


if __name__ == "__main__":
    wizard = Interviewer(load_rules())
    for title, starts in (("Typical symptom", wizard.starts(1)), ("Every symptom", wizard.starts())):
        print(f"{title}:", summary([wizard.one_way(*start) for start in starts]))
        print("  every way that it can look:", summary([way for start in starts for way in wizard.every_way(*start)]))
        print("  one in five unknown:", summary([wizard.one_way(*start, 0.2) for start in starts]))
