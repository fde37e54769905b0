"""The wizard's pages and moves. Each move makes a new interview from the current one."""

from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from condor_doctor.common.errors import InputError
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.findings import Citation, Finding, Remedy
from condor_doctor.diagnosis.interview import DONT_KNOW, Attempt, Focus, Interview, Moment, Stage
from condor_doctor.diagnosis.story import cite
from condor_doctor.records.jobids import job_number
from condor_doctor.ruleset.model import Symptom
from condor_doctor.wizard.questions import ADDED, NOT_AVAILABLE, Prompt, next_question, suggested_symptoms
from condor_doctor.wizard.verifying import Verdict, verify


class Answered(Struct, frozen=True):
    question: str
    ask: str
    label: str
    citation: Citation | None  # where it was read from the input


class Wizard:
    def __init__(self, analysis: Analysis, interview: Interview) -> None:
        self._analysis = analysis
        self.interview = interview
        self.diagnosis = analysis.diagnosis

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
        """The finding in view: the one being fixed, the one that the user picked, or the leading one."""
        analysis = self._analysis
        checking = self.interview.stage in ("verify", "done")
        if checking and self.attempt and self.attempt.cause in analysis.pool.rules.causes:
            candidate = analysis.candidate_for(self.attempt)
        else:
            candidate = analysis.candidate(self.interview.chosen)
        if candidate and (checking or not candidate.ruled_out):
            return analysis.finding(candidate)
        return next(iter(self.diagnosis.findings + self.diagnosis.leads), None)

    @property
    def attempt(self) -> Attempt | None:
        return self.interview.attempts[-1] if self.interview.attempts else None

    @cached_property
    def verdict(self) -> Verdict | None:
        attempt = self.attempt
        return (
            verify(attempt, self._analysis) if attempt and attempt.cause in self._analysis.pool.rules.causes else None
        )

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
        chosen = None
        if stage == "fix" and self.finding:
            chosen = self.finding.id
        elif stage == "verify" and self.attempt:
            chosen = self.attempt.finding or self.attempt.cause
        return replace(self.interview, stage=stage, chosen=chosen)

    def choose_symptom(self, symptom: str | None) -> Interview:
        known = self._analysis.pool.rules.symptoms
        if symptom is not None and symptom not in known:
            raise InputError(f"unknown symptom {symptom!r}; the symptoms are {', '.join(known)}")
        asks = symptom is not None and known[symptom].ask_first and not self._analysis.pool.logs
        return replace(self.interview, stage="question" if asks else "cause", symptom=symptom, chosen=None)

    def choose(self, finding: str) -> Interview:
        return replace(self.interview, stage="cause", chosen=finding)

    def set_aside(self, finding: str, aside: bool = True) -> Interview:
        """It then comes last, and is not announced. Another fault of the same kind is a finding of its own."""
        others = tuple(name for name in self.interview.set_aside if name != finding)
        if aside:
            return replace(self.interview, stage="cause", chosen=None, set_aside=(*others, finding))
        return replace(self.interview, stage="cause", chosen=finding, set_aside=others)

    def focus_on(self, focus: Focus) -> Interview:
        if focus.job is not None and np.isnan(job_number(focus.job)):
            raise InputError(f"{focus.job} is no job id; write it like 12.0, or 12 for a whole cluster")
        if focus.since and focus.until and focus.since > focus.until:
            raise InputError("The period ends before it begins.")
        return replace(self.interview, stage="cause", chosen=None, focus=focus)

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
        finding = self.finding
        now = Moment.now(self._analysis.pool)
        assert finding is not None
        attempt = Attempt(
            finding.cause,
            remedy.index,
            remedy.title,
            now.batch or 0,
            now.logs_until,
            hosts=finding.hosts,
            finding=finding.id,
            jobs=finding.jobs,
            job_count=finding.job_count,
        )
        attempts = (*self.interview.attempts, attempt)
        return replace(self.interview, stage="verify", chosen=finding.id, attempts=attempts)

    def fix_outcome(self, worked: bool) -> Interview:
        """One that worked closes its finding. One that failed counts against it, and the wizard goes back."""
        *earlier, last = self.interview.attempts
        if worked:
            last = replace(last, outcome="worked", closed=Moment.now(self._analysis.pool))
            return replace(self.interview, stage="done", attempts=(*earlier, last))
        attempts = (*earlier, replace(last, outcome="failed"))
        return replace(self.interview, stage="cause", attempts=attempts, chosen=None)


def has_run_out(wizard: Wizard) -> bool:
    """Time to ask a person: something is wrong, no question is left, and every trusted fix has been tried."""
    if wizard.stage in ("symptom", "verify", "done") or wizard.question or wizard.diagnosis.only_waiting:
        return False
    interview, diagnosis = wizard.interview, wizard.diagnosis
    trusted = [f for f in diagnosis.findings if f.confidence != "possible" and f.explains_symptom is not False]
    if any(not fix.failed for finding in trusted for fix in finding.fixes):
        return False
    return bool(interview.symptom or interview.attempts or diagnosis.findings or diagnosis.unexplained)
