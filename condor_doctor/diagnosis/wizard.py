"""The wizard's pages and moves. Each move makes a new interview from the current one."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.findings import Citation, Finding, Remedy
from condor_doctor.diagnosis.interview import DONT_KNOW, Attempt, Interview, Stage
from condor_doctor.diagnosis.questions import ADDED, NOT_AVAILABLE, Prompt, next_question, suggested_symptoms
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.verifying import Verdict, verify
from condor_doctor.errors import InputError
from condor_doctor.ruleset.model import Symptom


class Answered(Struct, frozen=True):
    question: str
    ask: str
    label: str
    citation: Citation | None  # where it was read from the input


class Wizard:
    def __init__(self, analysis: Analysis, interview: Interview) -> None:
        self._analysis, self.interview, self.diagnosis = analysis, interview, analysis.diagnosis

    @cached_property
    def symptoms(self) -> list[tuple[Symptom, bool]]:
        return suggested_symptoms(self._analysis)

    @cached_property
    def question(self) -> Prompt | None:
        return next_question(self._analysis)

    @cached_property
    def answered(self) -> list[Answered]:
        """What the user has said, or a command's output has shown."""
        return [
            Answered(
                answer.question.id, answer.question.ask, answer.label, cite(answer.lines[0]) if answer.lines else None
            )
            for answer in self._analysis.answers
        ]

    @cached_property
    def finding(self) -> Finding | None:
        """The cause in view: the one being fixed, the one that the user picked, or the leading one."""
        name = self.interview.chosen
        weighed = self._analysis.weighed.get(name or "")
        if weighed and (self.interview.stage in ("verify", "done") or not weighed.ruled_out):
            return self.diagnosis.candidate(name) or self._analysis.finding(weighed)
        return next(iter(self.diagnosis.findings + self.diagnosis.leads), None)

    @property
    def attempt(self) -> Attempt | None:
        return self.interview.attempts[-1] if self.interview.attempts else None

    @cached_property
    def verdict(self) -> Verdict | None:
        attempt = self.attempt
        return verify(attempt, self._analysis) if attempt and attempt.cause in self._analysis.weighed else None

    @property
    def stage(self) -> Stage:
        """The page to show. One that has nothing left to show gives way to the diagnosis."""
        return self.interview.stage if self.can_show(self.interview.stage) else "cause"

    def can_show(self, stage: Stage) -> bool:
        fixable = self.finding if self.diagnosis.findings or self.interview.chosen else None
        content = {"question": self.question, "fix": fixable, "verify": self.verdict, "done": self.verdict}
        return content.get(stage, stage) is not None

    def prepare(self) -> None:
        """Work out now what every page shows."""
        _ = self.symptoms, self.question, self.answered, self.finding, self.verdict

    def go_to(self, stage: Stage) -> Interview:
        subject = {"fix": self.finding, "verify": self.attempt}.get(stage)
        return replace(self.interview, stage=stage, chosen=subject.cause if subject else None)

    def choose_symptom(self, symptom: str | None) -> Interview:
        known = self._analysis.pool.rules.symptoms
        if symptom is not None and symptom not in known:
            raise InputError(f"unknown symptom {symptom!r}; the symptoms are {', '.join(known)}")
        return replace(self.interview, stage="cause", symptom=symptom, chosen=None)

    def choose_cause(self, cause: str) -> Interview:
        return replace(self.interview, stage="cause", chosen=cause)

    def answer(self, question: str, choice: str) -> Interview:
        rules = self._analysis.pool.rules
        if question in rules.questions:
            choices = [option.id for option in rules.questions[question].choices]
        elif question in {f"{request}.{kind.id}" for request in ("file", "debug") for kind in rules.files.kinds}:
            choices = [ADDED, NOT_AVAILABLE]
        else:
            raise InputError(f"unknown question {question!r}; `condor-doctor rules list --questions` lists them")
        if choice not in [*choices, DONT_KNOW]:
            raise InputError(f"{choice!r} is no answer to {question}; give one of {', '.join([*choices, DONT_KNOW])}")
        return replace(
            self.interview, stage="question", answers=self.interview.answers | {question: choice}, chosen=None
        )

    def fix_applied(self, remedy: Remedy) -> Interview:
        assert self.finding is not None
        pool = self._analysis.pool
        until = {host.name: host.last_time for host in pool.hosts if host.last_time}
        batch = max((log.source.batch for log in pool.logs), default=0)
        attempt = Attempt(self.finding.cause, remedy.index, remedy.title, batch, until, hosts=self.finding.hosts)
        return replace(
            self.interview, stage="verify", chosen=attempt.cause, attempts=(*self.interview.attempts, attempt)
        )

    def fix_outcome(self, worked: bool) -> Interview:
        """A fix that failed counts against its cause, and the wizard returns to whatever leads then."""
        *earlier, last = self.interview.attempts
        attempts = (*earlier, replace(last, outcome="worked" if worked else "failed"))
        if worked:
            return replace(self.interview, stage="done", attempts=attempts)
        return replace(self.interview, stage="cause", attempts=attempts, chosen=None)
