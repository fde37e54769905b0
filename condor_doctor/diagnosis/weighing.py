"""Weighs the evidence for one cause on its own: a candidate for each trouble that its triggers show."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import zip_longest

import numpy as np

from condor_doctor.diagnosis.answers import Answer, among, count_among, points_to
from condor_doctor.diagnosis.episodes import Trouble, troubles_in
from condor_doctor.diagnosis.interview import Attempt, Interview
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, may_have
from condor_doctor.diagnosis.suspects import Suspects
from condor_doctor.pool.model import Host
from condor_doctor.query.conditions import Evaluator, with_subject
from condor_doctor.records.columns import Coded, Floats, groups, numbers_of, unique
from condor_doctor.records.jobids import job_number
from condor_doctor.records.matches import SUBJECT, Match, Matches
from condor_doctor.ruleset.base import Weight, listed
from condor_doctor.ruleset.model import Cause, Choice, Evidence

POINTS: dict[Weight, int] = {"states": 10, "strong": 6, "fair": 3, "weak": 1, "against": -4, "rules-out": 0}
SYMPTOM_POINTS = 2
FAILED_FIX_POINTS = -6
BROAD_MISMATCH_POINTS = -2
_FEW_CAUSES = 4


@dataclass(eq=False)
class Fired:
    evidence: Evidence
    matches: Matches

    @property
    def points(self) -> int:
        return POINTS[self.evidence.weight]


@dataclass(frozen=True)
class Reply:
    """What an answer or a tried fix says of a cause."""

    points: int
    words: str
    line: Match | None = None


@dataclass(eq=False)
class Candidate:
    """A cause for one trouble. One without triggers stands for the cause as such, as a symptom may suggest it."""

    cause: Cause
    triggers: Matches  # the matches that are reason to report it, in time order
    trouble: Trouble | None = None
    fired: list[Fired] = field(default_factory=list)  # triggers first, and then the strongest
    replies: list[Reply] = field(default_factory=list)
    explains_symptom: bool | None = None
    typical: bool = False  # the symptom is its most typical one
    ruled_out: str | None = None  # why
    ruled_out_by: Fired | None = None
    had_triggers: bool = False  # but all were ruled out
    suspects: Suspects | None = None
    # What ranking adds, by comparing candidates.
    consequences: list["Candidate"] = field(default_factory=list)
    absorbed_by: "Candidate | None" = None
    rival_of: "Candidate | None" = None
    contested: bool = False

    @cached_property
    def id(self) -> str:
        """From the line at which the trouble begins. More input may rename its machine or shift its clock."""
        if self.trouble is None:
            return self.cause.id
        timed = self.triggers.take(self.triggers.times > 0)
        first = (timed or self.triggers)[0]
        marks = [first.value(path) for path in ("job", self.cause.per) if path]
        if first.log and first.time:
            folder = first.log.source.file.rpartition("/")[0]
            marks += [folder, first.time - first.log.host.offset, first.value("text")]
        else:
            marks += [first.value("host"), first.value(SUBJECT)]
        return f"{self.cause.id}:{sha256(repr(list(map(str, marks))).encode()).hexdigest()[:8]}"

    @property
    def root(self) -> "Candidate":
        """Itself, or the first cause of the chain that it is a consequence of."""
        return self.absorbed_by.root if self.absorbed_by else self

    @property
    def ongoing(self) -> bool:
        return self.trouble is None or self.trouble.ended is None

    @property
    def reply_points(self) -> int:
        return sum(reply.points for reply in self.replies)

    @property
    def _points(self) -> list[int]:
        points = [fired.points for fired in self.fired] + [reply.points for reply in self.replies]
        if self.suspects and self.suspects.edits and not self.suspects.named:  # else its own evidence has counted it
            points.append(POINTS["strong" if self.suspects.is_edit_quoted else "fair"])
        return points

    @property
    def evidence_points(self) -> int:
        return sum(self._points)

    @property
    def score(self) -> int:
        return self.evidence_points + (SYMPTOM_POINTS if self.explains_symptom else 0)

    @property
    def strongest(self) -> int:
        return max(self._points, default=0)

    @property
    def doubted(self) -> bool:
        return min(self._points, default=0) <= POINTS["against"]

    @cached_property
    def blamed(self) -> list[Host]:
        """The machines at fault: of each episode its own, else according to the strongest evidence that names any."""
        if self.trouble and self.cause.about == "machine":
            named = [episode for episode in self.trouble.episodes if episode.subject]
            hosts = {episode.subject for episode in named if episode.strength == named[0].strength}
            if hosts:
                return sorted(filter(None, hosts), key=str)
        for fired in self.fired:
            if fired.points > 0 and (hosts := set(fired.matches.subjects.values) - {None}):
                return sorted(filter(None, hosts), key=str)
        return []

    @cached_property
    def jobs(self) -> Floats:
        """Those that its triggers name."""
        numbers = numbers_of(self.triggers.column("job"))
        return unique(numbers[~np.isnan(numbers)])

    def is_for(self, attempt: Attempt) -> bool:
        """Whether the fix was applied to this trouble."""
        if attempt.cause != self.cause.id:
            return False
        if attempt.finding == self.id or self.trouble is None:
            return True
        if self.cause.about == "job" and attempt.jobs and len(self.jobs):
            return bool(np.isin(self.jobs, list(map(job_number, attempt.jobs))).any())
        names = {host.name for host in self.blamed}
        return not (attempt.hosts and names) or not names.isdisjoint(attempt.hosts)


class Scales:
    """Makes the candidates of any cause, for one pool and interview."""

    def __init__(self, evaluator: Evaluator, interview: Interview, answers: Sequence[Answer]) -> None:
        self.evaluator = evaluator
        self.interview = interview
        self._answers = answers

    def candidates(self, cause: Cause) -> list[Candidate]:
        triggers, ruled_out_by = self._standing(cause, self.triggers(cause))
        found = self.of_triggers(cause, triggers) if triggers else []
        if found:
            return found
        return [self._weighed(Candidate(cause, triggers, ruled_out_by=ruled_out_by, had_triggers=bool(ruled_out_by)))]

    def of_triggers(self, cause: Cause, triggers: Matches) -> list[Candidate]:
        closing = [one for one in self.interview.attempts if one.cause == cause.id and one.outcome == "worked"]
        troubles = troubles_in(triggers, cause, self.evaluator, closing)
        return [self._weighed(Candidate(cause, triggers.take(trouble.rows), trouble)) for trouble in troubles]

    def triggers(self, cause: Cause) -> Matches:
        """Each has the fields `piece`, the place of its evidence in the rule, and `points`."""
        parts = []
        for piece, evidence in enumerate(cause.evidence):
            if evidence.raises and (matches := self.evaluator.matches(evidence.when, listed(evidence.blame))):
                matches = _dated(matches) if cause.format > 1 else matches
                for name, number in (("(piece)", piece), ("(points)", POINTS[evidence.weight])):
                    matches = matches.with_field(name, Coded.same(number, len(matches)))
                parts.append(matches)
        triggers = self.evaluator.records.together(parts)
        focus = self.interview.focus
        if triggers and (focus.since or focus.until):
            end = (self.evaluator.pool.span or (0, 0))[1]
            times = np.where(triggers.times > 0, triggers.times, end)
            triggers = triggers.take((end == 0) | ((times >= (focus.since or 0)) & (times <= (focus.until or end))))
        return triggers.in_time_order() if triggers else triggers

    def _standing(self, cause: Cause, triggers: Matches) -> tuple[Matches, Fired | None]:
        """Less those that something rules out. If that is all of them, the evidence that did so is given too."""
        for evidence in cause.evidence:
            if triggers and evidence.weight == "rules-out":
                if self._is_general(evidence, cause):
                    found = self.evaluator.matches(evidence.when)
                    denied = np.full(len(triggers), bool(found))
                else:
                    denied, found = self.evaluator.partners(evidence.when, triggers, itself=cause.format > 1)
                if denied.all():
                    return self.evaluator.nothing(), Fired(evidence, found if found.exist.all() else triggers)
                triggers = triggers.take(~denied)
        return triggers, None

    def _is_general(self, evidence: Evidence, cause: Cause) -> bool:
        return cause.about == "pool" and not self.evaluator.is_relative(evidence.when)

    def _weighed(self, candidate: Candidate) -> Candidate:
        cause, triggers = candidate.cause, candidate.triggers
        pool = self.evaluator.pool
        symptom = self.interview.symptom
        if symptom:
            candidate.explains_symptom = symptom in cause.symptoms
            candidate.typical = symptom in cause.symptoms[:1]
        if triggers:
            pieces = triggers.column("(piece)").coded()
            candidate.fired = [
                Fired(cause.evidence[pieces.values[code]], triggers.take(own)) for code, own in groups(pieces.codes)
            ]
            candidate.fired.sort(key=lambda fired: (-fired.points, cause.evidence.index(fired.evidence)))
        self._add_replies(candidate)
        of_interest = bool(triggers or candidate.replies or candidate.explains_symptom)
        for evidence in sorted(cause.evidence, key=lambda evidence: -POINTS[evidence.weight]):
            stands_alone = evidence.weight == "weak" and not evidence.supports
            if evidence.raises or not (of_interest or candidate.fired or stands_alone):
                continue
            if evidence.weight != "rules-out":
                if found := self._beside(evidence, candidate):
                    candidate.fired.append(Fired(evidence, found))
            elif not triggers and (found := self._beside(evidence, candidate)):
                candidate.ruled_out_by = candidate.ruled_out_by or Fired(evidence, found)
        if triggers:
            evidence_for = [fired.matches for fired in candidate.fired if fired.points > 0]
            candidate.suspects = Suspects(cause.id, triggers, evidence_for, candidate.blamed, self.evaluator.records)
        if candidate.ruled_out_by:
            candidate.ruled_out = candidate.ruled_out_by.evidence.says
        elif cause.platform and candidate.strongest < POINTS["states"] and not may_have(pool, cause.platform):
            candidate.ruled_out = f"It happens only on {PLATFORM_NAMES[cause.platform]}."
        return candidate

    def _beside(self, evidence: Evidence, candidate: Candidate) -> Matches:
        """Evidence for a cause needs to relate to one of its triggers; evidence against it, to all of them."""
        evaluator = self.evaluator
        triggers = candidate.triggers
        blame = listed(evidence.blame)
        if not triggers or self._is_general(evidence, candidate.cause):
            alone = not evaluator.is_relative(evidence.when)
            return evaluator.matches(evidence.when, blame).in_time_order() if alone else evaluator.nothing()
        exists, found = evaluator.partners(evidence.when, triggers, itself=candidate.cause.format > 1)
        if POINTS[evidence.weight] <= 0 and not exists.all():
            return evaluator.nothing()
        partners = found.take(found.exist)
        return with_subject(partners, blame) if partners else triggers.take(exists)

    def _add_replies(self, candidate: Candidate) -> None:
        """Answers are about the present, so they say nothing of a trouble that is over."""
        if candidate.ongoing:
            candidate.replies += filter(None, (self._reply(answer, candidate) for answer in self._answers))
        for attempt in self.interview.attempts:
            if attempt.outcome == "failed" and candidate.is_for(attempt):
                words = f"You tried this, and it did not help: {attempt.title}"
                candidate.replies.append(Reply(FAILED_FIX_POINTS, words))

    def _reply(self, answer: Answer, candidate: Candidate) -> Reply | None:
        """The more causes an answer speaks of, the less it says of each."""
        cause = candidate.cause
        question = answer.question
        pool = self.evaluator.pool
        if not any(points_to(choice, cause.id) for choice in question.choices):
            return None
        if np.isin(candidate.triggers.logs, [pool.log_numbers[line.log] for line in answer.lines if line.log]).any():
            return None  # the cause's own rules have read this output
        hosts = {line.host for line in answer.lines if line.host and line.host.known}
        if hosts and candidate.blamed and hosts.isdisjoint(candidate.blamed):
            return None  # it is about another machine

        def is_broad(choices: Sequence[Choice]) -> bool:
            patterns = tuple(pattern for choice in choices for pattern in choice.confirms + choice.suggests)
            return count_among(tuple(pool.rules.causes), patterns) > _FEW_CAUSES

        def reply(choice: Choice, line: Match | None) -> Reply:
            read = [event for evidence in cause.evidence for event in self.evaluator.events_of(evidence.when)]
            if not points_to(choice, cause.id):
                points = BROAD_MISMATCH_POINTS if is_broad(question.choices) else POINTS["against"]
            elif line and line.event and among(line.event.id, read):
                points = POINTS["weak"]  # its own rules know this message, and found it not enough
            elif among(cause.id, choice.confirms):
                points = POINTS["strong"]
            else:
                points = POINTS["weak" if is_broad([choice]) else "fair"]
            return Reply(
                points, f"{question.ask} {'The output shows' if line else 'You answered'}: {choice.label}", line
            )

        return max((reply(*shown) for shown in zip_longest(answer.choices, answer.lines)), key=lambda one: one.points)


def _dated(matches: Matches) -> Matches:
    """A setting has no time of its own. With a partner that has one, it was at fault at that time."""
    if matches.times.all() or not matches.partners:
        return matches
    latest = np.max([partner.matches.times for partner in matches.partners], axis=0)
    return replace(matches, times=np.where(matches.times > 0, matches.times, latest))
