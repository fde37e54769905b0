"""Weighs the evidence for one cause on its own."""

from dataclasses import dataclass, field

from condor_doctor.diagnosis.conditions import Evaluator, is_relative, thinned
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.pool.host import Host
from condor_doctor.pool.log import Hit
from condor_doctor.ruleset.model import Cause, Evidence, Weight

POINTS: dict[Weight, int] = {"states": 10, "strong": 6, "fair": 3, "weak": 1, "against": -4, "rules-out": 0}
SYMPTOM_POINTS = 2
RECOVERY_POINTS = -2
FAILED_FIX_POINTS = -6
_LEADS_TRIED = 24


@dataclass(eq=False)
class Fired:
    evidence: Evidence
    hits: list[Hit]


@dataclass(eq=False)
class Weighed:
    cause: Cause
    fired: list[Fired] = field(default_factory=list)  # strongest first
    told: list[tuple[int, str]] = field(default_factory=list)  # points and words from answers and tried fixes
    explains_symptom: bool | None = None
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
    def evidence_points(self) -> int:
        return sum(POINTS[fired.evidence.weight] for fired in self.fired) + sum(points for points, _ in self.told)

    @property
    def score(self) -> int:
        return (
            self.evidence_points + SYMPTOM_POINTS * bool(self.explains_symptom) + RECOVERY_POINTS * bool(self.recovery)
        )

    @property
    def strongest(self) -> int:
        points = [POINTS[fired.evidence.weight] for fired in self.fired] + [points for points, _ in self.told]
        return max(points, default=0)

    @property
    def doubted(self) -> bool:
        return any(fired.evidence.weight == "against" for fired in self.fired) or any(p < 0 for p, _ in self.told)

    def blamed(self, evaluator: Evaluator) -> list[Host]:
        """The hosts at fault, according to the strongest evidence that names any."""
        for fired in sorted(self.fired, key=lambda fired: not fired.evidence.raises):
            named = [evaluator.value(hit, fired.evidence.blame) for hit in fired.hits]
            hosts = [host for host in dict.fromkeys(item for item in named if isinstance(item, Host)) if host.known]
            if hosts and POINTS[fired.evidence.weight] > 0:
                return hosts
        return []


def weigh(cause: Cause, evaluator: Evaluator, interview: Interview) -> Weighed:
    weighed = Weighed(cause)
    if interview.symptom:
        weighed.explains_symptom = interview.symptom in cause.symptoms
    for evidence in sorted(cause.evidence, key=lambda evidence: -POINTS[evidence.weight]):
        if evidence.raises and (hits := evaluator.matches(evidence.when)):
            weighed.fired.append(Fired(evidence, hits))
    leads = thinned(sorted(weighed.leads, key=lambda hit: hit.time or 0), _LEADS_TRIED)
    _add_answers(weighed, evaluator, interview)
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
    platforms = {host.platform for host in evaluator.pool.hosts if host.known or host.platform}
    if cause.platform and weighed.strongest < POINTS["states"] and platforms and not platforms & {cause.platform, None}:
        weighed.ruled_out = f"It happens only on {cause.platform.capitalize()}."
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


def _add_answers(weighed: Weighed, evaluator: Evaluator, interview: Interview) -> None:
    cause, questions = weighed.cause.id, evaluator.pool.rules.questions
    for question in (questions[name] for name in interview.answers if name in questions):
        given = next((choice for choice in question.choices if choice.id == interview.answers[question.id]), None)
        if given and any(cause in choice.suggests + choice.confirms for choice in question.choices):
            weight: Weight = "strong" if cause in given.confirms else "fair" if cause in given.suggests else "against"
            weighed.told.append((POINTS[weight], f"{question.ask} You answered: {given.label}"))
    for attempt in interview.attempts:
        if attempt.cause == cause and attempt.outcome == "failed":
            weighed.told.append((FAILED_FIX_POINTS, f"You tried this, and it did not help: {attempt.title}"))
