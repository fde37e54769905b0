"""Compares the causes, so that one fault gives one finding and a close call is not passed off as a sure one."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from condor_doctor.diagnosis.answers import Answer
from condor_doctor.diagnosis.conditions import Evaluator, thinned
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.weighing import POINTS, Weighed, weigh
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.ruleset.base import Confidence

CLEAR_LEAD = 3  # points by which one reading of the same lines must beat another
_EFFECT_BEFORE_CAUSE = 300_000  # milliseconds: a cause may be logged some time after its first effects


def rank(evaluator: Evaluator, interview: Interview, answers: Sequence[Answer]) -> list[Weighed]:
    """Every cause, best first."""
    causes = [weigh(cause, evaluator, interview, answers) for cause in evaluator.pool.rules.causes.values()]
    raised = sorted((weighed for weighed in causes if is_raised(weighed)), key=_order)
    for cause in raised:
        for effect in raised:
            free = not cause.absorbed and not effect.absorbed and cause is not effect
            if free and _brings_about(cause, effect, evaluator):
                effect.absorbed = True
                cause.consequences += [effect, *effect.consequences]
    standing = [weighed for weighed in raised if not weighed.absorbed]
    for position, better in enumerate(standing):
        for worse in standing[position + 1 :]:
            if better.rival_of is None and _same_trouble(better, worse):
                worse.rival_of = worse.rival_of or better
                better.contested |= better.evidence_points - worse.evidence_points < CLEAR_LEAD
    for weighed in standing:
        if weighed.rival_of and confidence(weighed.rival_of) == "certain" and weighed.strongest < POINTS["strong"]:
            weighed.ruled_out = f"The same lines have a sure explanation: {weighed.rival_of.cause.title}."
    return sorted(causes, key=_order)


def is_raised(weighed: Weighed) -> bool:
    """Whether there is enough to report the cause, not just to keep it in mind."""
    needed = POINTS["strong" if weighed.explains_symptom is False else "fair"]
    told = weighed.told_points >= POINTS["fair"] and any(told.points >= needed for told in weighed.told)
    return not weighed.ruled_out and weighed.evidence_points > 0 and (bool(weighed.leads) or told)


def confidence(weighed: Weighed) -> Confidence:
    if weighed.strongest >= POINTS["states"] and not weighed.doubted:
        return "certain"
    strong = weighed.strongest >= POINTS["strong"] and weighed.evidence_points >= POINTS["strong"]
    return "likely" if strong and not weighed.contested and not weighed.rival_of else "possible"


def involved(hit: Hit, evaluator: Evaluator) -> set[Host]:
    """The known hosts at either end of a line."""
    ends = [hit.host, evaluator.value(hit, "peer.host"), *(partner.host for partner in hit.joined)]
    return {host for host in ends if host and host.known}


def _order(weighed: Weighed) -> tuple[bool, bool, bool, int, int, float, bool, str]:
    answers_symptom = bool(weighed.explains_symptom) and weighed.evidence_points >= POINTS["strong"]
    inherited = max((effect.score for effect in weighed.consequences), default=weighed.score)
    began = min((hit.time for hit in weighed.leads if hit.time), default=float("inf"))
    best = max(weighed.score, inherited)
    return (
        not is_raised(weighed),
        not answers_symptom,
        _last_resort(weighed),
        -best,
        -weighed.score,
        began,
        not weighed.typical,
        weighed.cause.id,
    )


def _last_resort(weighed: Weighed) -> bool:
    return weighed.cause.fallback and weighed.strongest < POINTS["strong"]


def _same_moment(ours: list[Hit], theirs: list[Hit]) -> bool:
    """Whether each of their lines has one of ours beside it."""
    return all(
        any(hit.log is other.log and abs((hit.time or 0) - (other.time or 0)) <= 10_000 for hit in thinned(ours, 200))
        for other in thinned(theirs, 20)
    )


def _lines(hits: list[Hit]) -> set[tuple[int, int]]:
    return {hit.place for hit in hits if hit.place}


def _brings_about(cause: Weighed, effect: Weighed, evaluator: Evaluator) -> bool:
    if _last_resort(effect) and effect.leads and _same_moment(cause.leads, effect.leads):
        return True
    if cause.strongest < POINTS["strong"] or cause.evidence_points < POINTS["strong"] or not effect.leads:
        return False
    if not any(fnmatchcase(effect.cause.id, pattern) for pattern in cause.cause.leads_to):
        explained = set(evaluator.pool.present(cause.cause.explains))
        all_explained = all(hit.event and hit.event.id in explained for hit in effect.leads)
        weaker = effect.strongest < POINTS["states"] and effect.score <= cause.score
        if not all_explained or not weaker or _lines(effect.leads) & _lines(cause.leads):
            return False
    began = [hit.time for hit in cause.leads]
    ended = [hit.time for hit in effect.leads if hit.time]
    if ended and began and None not in began and max(ended) < min(filter(None, began)) - _EFFECT_BEFORE_CAUSE:
        return False
    blamed = cause.blamed(evaluator)
    if any("central-manager" in host.roles for host in blamed):
        return True  # every host depends on it
    reach = set(blamed).union(*(involved(hit, evaluator) for hit in thinned(cause.leads, 200)))
    if effect.blamed(evaluator) and reach.issuperset(effect.blamed(evaluator)):
        return True
    ends = [involved(hit, evaluator) for hit in thinned(effect.leads, 200)]
    return not reach or all(not hosts or hosts & reach for hosts in ends)


def _same_trouble(better: Weighed, worse: Weighed) -> bool:
    """Whether the two are readings of the same lines, or of the same answers."""
    theirs = _lines(worse.leads)
    if not theirs:
        return bool({told.words for told in worse.told if told.points > 0} & {told.words for told in better.told})
    hits = [hit for fired in better.fired if POINTS[fired.evidence.weight] > 0 for hit in fired.hits]
    ours = _lines(hits + [partner for hit in hits for partner in hit.joined])
    return len(theirs & ours) * 2 >= min(len(theirs), len(_lines(better.leads)) or len(theirs))
