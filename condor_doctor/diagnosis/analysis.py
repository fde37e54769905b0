"""From a pool and what the user said to a diagnosis."""

import logging
from collections.abc import Iterator
from datetime import date
from functools import partial

import numpy as np

from condor_doctor.diagnosis.answers import weighed_answers
from condor_doctor.diagnosis.findings import Diagnosis, Finding, RuledOut
from condor_doctor.diagnosis.headline import headline
from condor_doctor.diagnosis.interview import Attempt, Focus, Interview
from condor_doctor.diagnosis.machines import may_have, platform_of
from condor_doctor.diagnosis.odd_machines import with_both_counts
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.prologue import with_edit, with_prologue
from condor_doctor.diagnosis.ranking import confidence, is_raised, rank
from condor_doctor.diagnosis.remarks import first_files, remarks, support_notes, wanted_files
from condor_doctor.diagnosis.remedies import remedies
from condor_doctor.diagnosis.restoring import with_restoring
from condor_doctor.diagnosis.steps import fits
from condor_doctor.diagnosis.story import cite, consequences, examples, tell, times_struck
from condor_doctor.diagnosis.weighing import POINTS, Candidate, Scales
from condor_doctor.logs.header import to_datetime
from condor_doctor.pool.model import Log
from condor_doctor.pool.pool import Pool
from condor_doctor.query.conditions import Evaluator
from condor_doctor.records.columns import Floats, Index, Mask, groups, numbers_of, unique
from condor_doctor.records.jobids import clusters, job_number, job_text
from condor_doctor.records.matches import Matches
from condor_doctor.records.records import Records
from condor_doctor.ruleset.matching import matching_rules

logger = logging.getLogger(__name__)

MOST_JOBS = 1000  # that a finding lists
_MOST_LEADS = 5
_MOST_FROM_ANSWERS = 4


class Analysis:
    """One run of the rules. `diagnosis` is the result; the rest is kept for choosing questions and checking fixes.

    With an `earlier` one of the same pool, what does not depend on the interview is not worked out again.
    """

    def __init__(self, pool: Pool, interview: Interview, earlier: "Analysis | None" = None) -> None:
        self.pool = pool
        self.interview = interview
        self.records: Records = earlier.records if earlier and earlier.pool is pool else Records(pool)
        self.evaluator: Evaluator = Evaluator(self.records, interview.answers)
        if earlier and earlier.pool is pool and earlier.evaluator.take_answers(interview.answers):
            self.evaluator = earlier.evaluator
        self.answers = list(weighed_answers(self.evaluator, interview))
        self.scales = Scales(self.evaluator, interview, self.answers)
        self.candidates = rank(self.scales)
        self._findings: dict[Candidate, Finding] = {}
        self._brought_about: dict[Candidate, list[Matches]] = {}
        for candidate in self.candidates:
            tried = any(attempt.outcome == "failed" and candidate.is_for(attempt) for attempt in interview.attempts)
            if tried and all(fix.failed for fix in self.finding(candidate).fixes):
                candidate.ruled_out = "Every fix for it was tried, and none helped."
                candidate.ruled_out_by = None
        standing = [one for one in self.candidates if not (one.absorbed_by or one.ruled_out) and self._in_focus(one)]
        unshown = [one for one in standing if is_raised(one) and not one.triggers][_MOST_FROM_ANSWERS:]
        self.reported = [one for one in standing if is_raised(one) and one not in unshown]
        self.open = [one for one in standing if one not in self.reported and one.ongoing and _worth_checking(one)]
        self.diagnosis = self._diagnosis()
        logger.info("Weighed %d candidates, and report %d", len(self.candidates), len(self.reported))
        for candidate in self.reported:
            logger.debug("%s has %d points", candidate.id, candidate.score)

    @property
    def current(self) -> list[Candidate]:
        """The findings that are neither over nor set aside."""
        return [one for one in self.reported if one.ongoing and one.id not in self.interview.set_aside]

    @property
    def settled(self) -> bool:
        """Whether a current finding is sure enough, and accounts for the symptom if one was given."""
        faults = (one for one in self.current if not one.cause.hazard)
        return any(confidence(one) != "possible" and one.explains_symptom is not False for one in faults)

    @property
    def only_waiting(self) -> bool:
        """Whether the symptom is that jobs wait, and each only waits its turn."""
        groups = self.records.waiting.groups
        job = self.interview.focus.job
        groups = [group for group in groups if not job or len(_among(job, group.jobs))]
        reasons = matching_rules().answers.get(self.interview.symptom or "", []) if groups else []
        is_open = any(one.explains_symptom for one in self.current)
        return bool(reasons) and not is_open and all(group.verdict.reason in reasons for group in groups)

    def candidate(self, name: str | None) -> Candidate | None:
        """By its id. The id of a cause stands for its best, and so does one whose first lines are gone."""
        cause = (name or "").partition(":")[0]
        of_cause = [one for one in self.candidates if one.cause.id == cause]
        return next((one for one in of_cause if one.id == name), of_cause[0] if of_cause else None)

    def candidate_for(self, attempt: Attempt) -> Candidate | None:
        """The one that the fix was applied to, or else the cause without a trouble."""
        fitting = [one for one in self.candidates if one.is_for(attempt)]
        before = [one for one in fitting if not (one.triggers and attempt.applied.precedes(one.triggers).all())]
        exact = [one for one in fitting if one.id == attempt.finding]
        if found := exact or before or fitting:
            return found[0]
        cause = self.pool.rules.causes.get(attempt.cause)
        return Candidate(cause, self.evaluator.nothing()) if cause else None

    def finding(self, candidate: Candidate) -> Finding:
        if candidate not in self._findings:
            self._findings[candidate] = self._finding(candidate)
        return self._findings[candidate]

    def _finding(self, candidate: Candidate) -> Finding:
        cause = candidate.cause
        trouble = candidate.trouble
        phraser = phraser_for(candidate)
        jobs = _jobs_of(candidate)
        story = tell(candidate, self._consequences(candidate))
        fixes = remedies(candidate, phraser, self.evaluator, self.interview)
        what = with_both_counts(headline(candidate, phraser, self.records), candidate, self.records)
        system = platform_of([], self.pool)
        return Finding(
            id=candidate.id,
            cause=cause.id,
            title=cause.title,
            headline=with_edit(what, candidate.suspects),
            confidence=confidence(candidate) if is_raised(candidate) else "possible",
            hosts=tuple(host.name for host in candidate.blamed),
            explanation=phraser.sentence(cause.explanation),
            story=with_prologue(story, candidate.suspects, self.records.changes),
            fixes=with_restoring(fixes, candidate, self.interview, self.pool.rules),
            score=candidate.score,
            how_to_tell=phraser.sentence(cause.healed.says),
            tell_apart=" ".join(phraser.sentence(check.text) for check in cause.checks if fits(check.platform, system)),
            ongoing=candidate.ongoing,
            explains_symptom=candidate.explains_symptom,
            consequences=tuple(dict.fromkeys(effect.cause.title for effect in candidate.consequences)),
            alternative_to=candidate.rival_of.cause.id if candidate.rival_of else None,
            manual=cause.manual,
            count=times_struck(candidate.triggers) if trouble else 0,
            first_seen=to_datetime(trouble.first) if trouble and trouble.first else None,
            last_seen=to_datetime(trouble.last) if trouble and trouble.last else None,
            jobs=tuple(map(job_text, jobs[:MOST_JOBS].tolist())),
            job_count=len(jobs),
            set_aside=candidate.id in self.interview.set_aside,
            rival=candidate.rival_of.id if candidate.rival_of else None,
        )

    def _consequences(self, candidate: Candidate) -> list[Matches]:
        if candidate not in self._brought_about:
            self._brought_about[candidate] = list(consequences(candidate, self.records))
        return self._brought_about[candidate]

    def _in_focus(self, candidate: Candidate) -> bool:
        """A job's findings are those that name it, and while it waits, those that keep any job waiting."""
        if (job := self.interview.focus.job) is None or not candidate.triggers:
            return True
        wanted = partial(_among, job)
        if len(named := _jobs_of(candidate)) and candidate.cause.about == "job":
            return bool(len(wanted(named)))
        states = self.records.jobs.states(wanted(self.records.jobs.numbers)).values
        waits = (not states or "idle" in states) and candidate.ongoing
        everywhere = any(self.pool.rules.effects[name].anywhere for name in candidate.cause.produces)
        return bool(len(wanted(named))) or (waits and (everywhere or candidate.cause.about != "machine"))

    def _diagnosis(self) -> Diagnosis:
        symptom = self.interview.symptom
        settled = self.settled or self.only_waiting
        current = self.current
        leads = [one for one in self.open if one.explains_symptom or not settled or one.fired]
        leads = [] if settled and symptom else leads[:_MOST_LEADS]
        kinds = [kind for one in current[:3] if confidence(one) != "certain" for kind in one.cause.ask_for]
        kinds += [kind for one in leads if one.fired for kind in one.cause.ask_for]
        if symptom and not settled:
            kinds += self.pool.rules.symptoms[symptom].files
        blamed = current[0].blamed if current else []
        unexplained, harmless = remarks(self.records, self._explained())
        if not current:
            first_kinds, blamed = first_files(unexplained, self.pool, has_symptom=bool(symptom))
            kinds = [*first_kinds, *kinds]
        standing = {one.cause.id for one in (*self.reported, *leads)}
        ruled_out = {one.cause: one for one in reversed(list(self._ruled_out())) if one.cause not in standing}
        return Diagnosis(
            findings=tuple(map(self.finding, self.reported)),
            leads=tuple(map(self.finding, leads)),
            ruled_out=tuple(reversed(ruled_out.values())),
            unexplained=unexplained,
            harmless=harmless,
            wanted=tuple(wanted_files(kinds, blamed, self.pool)),
            notes=tuple(self._notes()),
            only_waiting=self.only_waiting,
        )

    def _notes(self) -> Iterator[str]:
        if job := self.interview.focus.job:
            known = [self.records.jobs.numbers, *map(_jobs_of, self.reported)]
            if not len(_among(job, np.concatenate(known))):
                yield f"These files do not show what became of job {job}. Add its event log, or condor_q's output."
        yield from self.pool.notes
        yield from self.records.outdated.notes()
        yield from support_notes(self.pool, date.today())

    def _explained(self) -> dict[Log, Mask]:
        """The rows that the findings account for: their evidence, and what else belongs to their troubles.

        What has to do with other jobs or another time than those in focus needs no explanation either.
        """
        places = list(self._out_of_focus())
        raised = self.reported
        if self.interview.focus.job:
            raised = [one for one in self.candidates if is_raised(one) and not (one.absorbed_by or one.ruled_out)]
        for candidate in (one for reported in raised for one in [reported, *reported.consequences]):
            places += [part.places for fired in candidate.fired for part in fired.matches.and_partners()]
            places += [lines.places for lines in self._consequences(candidate)]
        explained: dict[Log, Mask] = {}
        for lines in (part[part >= 0] for part in places):
            for number, own in groups(lines >> 32):
                log = self.pool.logs[number]
                explained.setdefault(log, np.zeros(len(log) + 1, bool))[lines[own] & 0xFFFFFFFF] = True
        return explained

    def _out_of_focus(self) -> Iterator[Index]:
        """The places of such errors."""
        if (focus := self.interview.focus) == Focus():
            return
        for event in (self.pool.rules.events[name] for name in self.pool.events):
            if event.fallback or event.severity in ("error", "fatal"):
                lines = self.records.event(event.id)
                outside = (lines.times > 0) & (lines.times < (focus.since or 0))
                if focus.until:
                    outside |= lines.times > focus.until
                if focus.job:
                    jobs = numbers_of(lines.column("job"))
                    outside |= ~np.isnan(jobs) & ~np.isin(jobs, _among(focus.job, jobs))
                yield lines.places[outside]

    def _ruled_out(self) -> Iterator[RuledOut]:
        """The causes that something spoke for, and then more spoke against."""
        for candidate in self.candidates:
            could_explain = candidate.explains_symptom and may_have(self.pool, candidate.cause.platform)
            if candidate.strongest <= 0 and not (could_explain or candidate.had_triggers):
                continue
            cause = candidate.cause
            against = [fired for fired in candidate.fired if fired.points < 0]
            dismissed = candidate not in self.reported and candidate not in self.open and not candidate.absorbed_by
            denial = next((reply for reply in reversed(candidate.replies) if reply.points < 0), None)
            if fired := candidate.ruled_out_by or (against[0] if dismissed and against else None):
                match = fired.matches[0]
                why = Phraser([match, *examples(candidate).values()]).sentence(fired.evidence.says)
                yield RuledOut(cause.id, cause.title, why, cite(match))
            elif candidate.ruled_out:
                yield RuledOut(cause.id, cause.title, candidate.ruled_out)
            elif denial and dismissed:
                yield RuledOut(cause.id, cause.title, denial.words, cite(denial.line) if denial.line else None)


def phraser_for(candidate: Candidate) -> Phraser:
    shown = [match for fired, match in examples(candidate).items() if fired.points > 0]
    return Phraser(shown + [partner for match in shown for partner in match.joined])


def _among(job: str, jobs: Floats) -> Floats:
    """That job, or the jobs of that cluster."""
    return np.extract(jobs == job_number(job) if "." in job else clusters(jobs) == int(job), jobs)


def _jobs_of(candidate: Candidate) -> Floats:
    return unique(np.concatenate([one.jobs for one in (candidate, *candidate.consequences)]))


def _worth_checking(candidate: Candidate) -> bool:
    told = candidate.reply_points >= POINTS["fair"]
    if candidate.explains_symptom is None:
        return candidate.evidence_points > 0 and (bool(candidate.fired) or told)
    return candidate.evidence_points >= 0 if candidate.explains_symptom else told
