"""Weighs the evidence for one cause on its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from condor_doctor.diagnosis.answers import Answer, among, count_among, points_to
from condor_doctor.diagnosis.conditions import Evaluator, is_relative, thinned
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.machines import PLATFORM_NAMES, may_have
from condor_doctor.diagnosis.nearness import when
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.ruleset.base import Weight, listed
from condor_doctor.ruleset.model import Cause, Choice, Condition, Evidence

POINTS: dict[Weight, int] = {"states": 10, "strong": 6, "fair": 3, "weak": 1, "against": -4, "rules-out": 0}
SYMPTOM_POINTS = 2
RECOVERY_POINTS = -2
FAILED_FIX_POINTS = -6
BROAD_MISMATCH_POINTS = -2
_FEW_CAUSES = 4
_LEADS_TRIED = 24


@dataclass(eq=False)
class Fired:
    evidence: Evidence
    hits: list[Hit]


@dataclass(frozen=True)
class Told:
    """What an answer or a tried fix says of a cause."""

    points: int
    words: str
    line: Hit | None = None


@dataclass(eq=False)
class Weighed:
    cause: Cause
    fired: list[Fired] = field(default_factory=list)  # strongest first
    told: list[Told] = field(default_factory=list)
    explains_symptom: bool | None = None
    typical: bool = False  # the symptom is its most typical one
    recovery: Hit | None = None
    ruled_out: str | None = None  # why
    ruled_out_by: Fired | None = None
    # What ranking adds, by comparing causes.
    consequences: list["Weighed"] = field(default_factory=list)
    absorbed: bool = False
    rival_of: "Weighed | None" = None
    contested: bool = False

    @property
    def leads(self) -> list[Hit]:
        """The matches that are reason to report the cause."""
        return [hit for fired in self.fired if fired.evidence.raises for hit in fired.hits]

    @property
    def told_points(self) -> int:
        return sum(told.points for told in self.told)

    @property
    def evidence_points(self) -> int:
        return sum(POINTS[fired.evidence.weight] for fired in self.fired) + self.told_points

    @property
    def score(self) -> int:
        return (
            self.evidence_points + SYMPTOM_POINTS * bool(self.explains_symptom) + RECOVERY_POINTS * bool(self.recovery)
        )

    @property
    def strongest(self) -> int:
        points = [POINTS[fired.evidence.weight] for fired in self.fired] + [told.points for told in self.told]
        return max(points, default=0)

    @property
    def doubted(self) -> bool:
        against = any(fired.evidence.weight == "against" for fired in self.fired)
        return against or any(told.points <= POINTS["against"] for told in self.told)

    def blamed(self, evaluator: Evaluator) -> list[Host]:
        """The hosts at fault, according to the strongest evidence that names any."""
        for fired in sorted(self.fired, key=lambda fired: not fired.evidence.raises):
            named = [evaluator.value(hit, fired.evidence.blame) for hit in fired.hits]
            hosts = [host for host in dict.fromkeys(item for item in named if isinstance(item, Host)) if host.known]
            if hosts and POINTS[fired.evidence.weight] > 0:
                return hosts
        return []


def weigh(cause: Cause, evaluator: Evaluator, interview: Interview, answers: Sequence[Answer]) -> Weighed:
    weighed = Weighed(cause)
    if interview.symptom:
        weighed.explains_symptom = interview.symptom in cause.symptoms
        weighed.typical = interview.symptom in cause.symptoms[:1]
    for evidence in sorted(cause.evidence, key=lambda evidence: -POINTS[evidence.weight]):
        if evidence.raises and (hits := evaluator.matches(evidence.when)):
            weighed.fired.append(Fired(evidence, hits))
    leads = thinned(sorted(weighed.leads, key=when), _LEADS_TRIED)
    _add_told(weighed, evaluator, interview, answers)
    of_interest = bool(leads or weighed.told or weighed.explains_symptom)
    for evidence in sorted(cause.evidence, key=lambda evidence: -POINTS[evidence.weight]):
        stands_alone = evidence.weight == "weak" and not evidence.supports
        if evidence.raises or not (of_interest or weighed.fired or stands_alone):
            continue
        if not (hits := _beside(evidence, leads, evaluator)):
            continue
        if evidence.weight == "rules-out":
            weighed.ruled_out, weighed.ruled_out_by = evidence.says, Fired(evidence, hits)
        else:
            weighed.fired.append(Fired(evidence, hits))
    weighed.fired.sort(key=lambda fired: (not fired.evidence.raises, -POINTS[fired.evidence.weight]))
    if leads and leads[-1].time:
        weighed.recovery = sign_of_health(cause, leads[-1], evaluator, after=leads[-1].time)
    if cause.platform and weighed.strongest < POINTS["states"] and not may_have(evaluator.pool, cause.platform):
        weighed.ruled_out = f"It happens only on {PLATFORM_NAMES[cause.platform]}."
    return weighed


def sign_of_health(cause: Cause, lead: Hit | None, evaluator: Evaluator, after: int) -> Hit | None:
    """A line that passes the cause's own test, later than `after`."""
    if (seen := cause.healed.seen) is None:
        return None
    if lead and is_relative(seen):
        last = lead.copy()
        last.time = (evaluator.pool.span or (0, after))[1]  # partners come nearest first, so this finds the newest
        hits = evaluator.partners(seen, last)
    else:
        hits = evaluator.matches(seen)
    return next((hit for hit in hits if (hit.time or 0) > after), None)


def _beside(evidence: Evidence, leads: list[Hit], evaluator: Evaluator) -> list[Hit]:
    """Evidence for a cause needs to relate to one of its leads; evidence against it, to all of them."""
    if not is_relative(evidence.when):
        return evaluator.matches(evidence.when)
    hits: list[Hit] = []
    for lead in leads:
        partners = evaluator.partners(evidence.when, lead)
        if partners and POINTS[evidence.weight] > 0:
            return partners
        if not partners and POINTS[evidence.weight] <= 0:
            return []
        hits = hits or partners
    return hits


def _add_told(weighed: Weighed, evaluator: Evaluator, interview: Interview, answers: Sequence[Answer]) -> None:
    told = (_told_by(answer, weighed, evaluator) for answer in answers)
    weighed.told += filter(None, told)
    for attempt in interview.attempts:
        if attempt.cause == weighed.cause.id and attempt.outcome == "failed":
            weighed.told.append(Told(FAILED_FIX_POINTS, f"You tried this, and it did not help: {attempt.title}"))


def _told_by(answer: Answer, weighed: Weighed, evaluator: Evaluator) -> Told | None:
    """The more causes an answer speaks of, the less it says of each."""
    cause, question = weighed.cause, answer.question
    if not any(points_to(choice, cause.id) for choice in question.choices):
        return None
    if any(lead.log is line.log for line in answer.lines for lead in weighed.leads):
        return None  # the cause's own rules have read this output
    hosts = {line.host for line in answer.lines if line.host and line.host.known}
    if hosts and (blamed := weighed.blamed(evaluator)) and hosts.isdisjoint(blamed):
        return None  # it is about another machine

    def is_broad(choices: Sequence[Choice]) -> bool:
        patterns = tuple(pattern for choice in choices for pattern in choice.confirms + choice.suggests)
        return count_among(tuple(evaluator.pool.rules.causes), patterns) > _FEW_CAUSES

    def told(choice: Choice, line: Hit | None) -> Told:
        if not points_to(choice, cause.id):
            points = BROAD_MISMATCH_POINTS if is_broad(question.choices) else POINTS["against"]
        elif line and line.event and any(_reads(evidence.when, line.event.id) for evidence in cause.evidence):
            points = POINTS["weak"]  # its own rules know this message, and found it not enough
        else:
            points = POINTS["strong" if among(cause.id, choice.confirms) else "weak" if is_broad([choice]) else "fair"]
        return Told(points, f"{question.ask} {'The output shows' if line else 'You answered'}: {choice.label}", line)

    return max((told(*shown) for shown in zip_longest(answer.choices, answer.lines)), key=lambda item: item.points)


def _reads(condition: Condition, event: str) -> bool:
    return among(event, listed(condition.event)) or any(_reads(option, event) for option in condition.any)
