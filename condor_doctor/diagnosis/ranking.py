"""Compares the candidates, so that one fault gives one finding and a close call is not passed off as a sure one."""

from fnmatch import fnmatchcase
from math import log10
from typing import NamedTuple

import numpy as np

from condor_doctor.diagnosis.odd_machines import blame_odd_machines, explained_by, is_odd
from condor_doctor.diagnosis.scope import belong_to, near
from condor_doctor.diagnosis.weighing import POINTS, Candidate, Scales
from condor_doctor.query.conditions import EPISODE_GAP
from condor_doctor.records.columns import Mask, is_among, unique
from condor_doctor.ruleset.base import Confidence
from condor_doctor.ruleset.model import Evidence, RuleSet

CLEAR_MARGIN = 3  # points by which one reading of the same lines must beat another
_POINTS_PER_TENFOLD = 3  # of the jobs or machines that are hit

# All in milliseconds.
_EFFECT_BEFORE_CAUSE = 300_000  # a cause may be logged some time after its first effects
_EFFECT_AFTER_CAUSE = 1_800_000  # what has strong evidence of its own and begins later than this is a new trouble
_SAME_MOMENT = 10_000


class Place(NamedTuple):
    """Lower is earlier in the list."""

    unreported: bool
    set_aside: bool
    over: bool
    beside_the_symptom: bool
    hazard: bool  # nothing has failed by it
    stale: bool  # not seen for a day before the newest finding was
    last_resort: bool
    unsure: bool
    weight: float
    points: int
    began: float
    untypical: bool
    id: str


def rank(scales: Scales) -> list[Candidate]:
    """The candidates of every cause, best first."""
    rules = scales.evaluator.pool.rules
    candidates = [candidate for cause in rules.causes.values() for candidate in scales.candidates(cause)]
    _prefer_known_causes(candidates)
    candidates = _folded(candidates, scales)
    standing = sorted((one for one in candidates if is_raised(one) and not one.absorbed_by), key=_by_evidence)
    for candidate in standing:
        blame_odd_machines(candidate)
    _mark_rivals(standing)
    newest = max((one.trouble.last for one in standing if one.trouble and confidence(one) != "possible"), default=0)
    places = {candidate: _place(candidate, newest, scales.interview.set_aside) for candidate in candidates}
    for candidate in standing:
        if candidate.rival_of:  # never before the better reading
            better = places[candidate.rival_of]
            places[candidate] = max(places[candidate], better._replace(id=better.id + candidate.id))
    return sorted(candidates, key=places.__getitem__)


def is_raised(candidate: Candidate) -> bool:
    """Whether there is enough to report the cause, not just to keep it in mind."""
    needed = POINTS["strong" if candidate.explains_symptom is False else "fair"]
    told = candidate.reply_points >= POINTS["fair"] and any(reply.points >= needed for reply in candidate.replies)
    return not candidate.ruled_out and candidate.evidence_points > 0 and (bool(candidate.triggers) or told)


def confidence(candidate: Candidate) -> Confidence:
    if candidate.strongest >= POINTS["states"] and not candidate.doubted:
        return "certain"
    return "likely" if _is_strong(candidate) and not candidate.contested and not candidate.rival_of else "possible"


def _is_strong(candidate: Candidate) -> bool:
    return min(candidate.strongest, candidate.evidence_points) >= POINTS["strong"]


def _is_last_resort(candidate: Candidate) -> bool:
    return candidate.cause.fallback and candidate.strongest < POINTS["strong"]


def _best_score(candidate: Candidate) -> int:
    return max(one.score for one in (candidate, *candidate.consequences))


def _by_evidence(candidate: Candidate) -> Place:
    """How well it reads its own lines, whenever they were written and however many they are."""
    return _place(candidate, 0, ())._replace(over=False, unsure=False, weight=-_best_score(candidate))


def _place(candidate: Candidate, newest: int, set_aside: tuple[str, ...]) -> Place:
    trouble = candidate.trouble
    dated = trouble is not None and bool(candidate.triggers.times.all())
    hit = max(len(candidate.jobs), len(candidate.blamed), 1) if trouble else 1
    return Place(
        unreported=not is_raised(candidate),
        set_aside=candidate.id in set_aside,
        over=not candidate.ongoing,
        beside_the_symptom=not (candidate.explains_symptom and candidate.evidence_points >= POINTS["strong"]),
        hazard=candidate.cause.hazard,
        stale=dated and trouble is not None and trouble.last < newest - EPISODE_GAP,
        last_resort=_is_last_resort(candidate),
        unsure=not _is_strong(candidate),
        weight=-_best_score(candidate) - _POINTS_PER_TENFOLD * int(log10(hit)),
        points=-candidate.score,
        began=(trouble and trouble.first) or np.inf,
        untypical=not candidate.typical,
        id=candidate.id,
    )


def _prefer_known_causes(candidates: list[Candidate]) -> None:
    """A fallback that only points at some settings gives way to a cause, as well shown, that points at them too."""
    suspects = {one: one.suspects for one in candidates if one.suspects and is_raised(one)}
    for fallback, own in suspects.items():
        if fallback.cause.fallback and own.named:
            for other in sorted(suspects, key=_by_evidence):
                is_as_good = other.strongest >= fallback.strongest and other.ongoing >= fallback.ongoing
                if other.cause is not fallback.cause and is_as_good and suspects[other].include(own.named):
                    fallback.absorbed_by = fallback.absorbed_by or other


def _folded(candidates: list[Candidate], scales: Scales) -> list[Candidate]:
    """Triggers that a trouble brought about become its consequences. Their cause keeps its other triggers."""
    waiting = sorted((one for one in candidates if is_raised(one) and one.triggers), key=_by_evidence)
    while waiting:
        cause = waiting.pop(0)
        root = cause.root
        for effect in [one for one in candidates if is_raised(one) and one.triggers and not one.absorbed_by]:
            if effect is root or effect.cause is cause.cause or effect.cause is root.cause:
                continue
            brought_about = _brought_about(cause, effect, scales.evaluator.pool.rules)
            if brought_about.all():
                taken = [effect]
            elif brought_about.any():
                taken = scales.of_triggers(effect.cause, effect.triggers.take(brought_about))
                left = scales.of_triggers(effect.cause, effect.triggers.take(~brought_about))
                for consequence in effect.consequences:
                    consequence.absorbed_by = left[0]
                left[0].consequences = effect.consequences
                candidates = [one for one in candidates if one is not effect] + taken + left
                waiting = sorted([one for one in waiting if one is not effect] + taken + left, key=_by_evidence)
            else:
                continue
            for one in taken:
                one.absorbed_by = root
                root.consequences += [one, *one.consequences]
    return candidates


def _brought_about(cause: Candidate, effect: Candidate, rules: RuleSet) -> Mask:
    """For each trigger of the effect."""
    triggers = effect.triggers
    nothing = np.zeros(len(effect.triggers), bool)
    assert cause.trouble and effect.trouble
    if is_odd(effect):
        return explained_by(cause, effect) if _is_strong(cause) or not _is_strong(effect) else nothing
    if _is_last_resort(effect) and not _is_last_resort(cause):
        if (beside := near(cause, triggers, _SAME_MOMENT, ["file"])).all():
            return beside
        nothing = beside
    if not _is_strong(cause) or (cause.ongoing and not cause.trouble.first and not effect.ongoing):
        return nothing
    if _is_strong(effect) and 0 < cause.trouble.last < effect.trouble.first - _EFFECT_AFTER_CAUSE:
        return nothing
    produced = [rules.effects[name] for name in cause.cause.produces]
    named = any(fnmatchcase(effect.cause.id, pattern) for pattern in cause.cause.leads_to)

    def follows(evidence: Evidence, *, anywhere: bool) -> bool:
        names = effect.cause.follows if evidence.follows is None else evidence.follows
        return any(one.id in names and one.anywhere >= anywhere for one in produced)

    pieces = triggers.column("(piece)").coded()
    may = pieces.each(lambda piece: named or follows(effect.cause.evidence[piece], anywhere=False), bool)
    if effect.strongest < POINTS["states"] and effect.score <= cause.score:
        explained = set(triggers.fields.pool.present(rules.explained_by(cause.cause)))
        are_explained = triggers.events.each(explained.__contains__, bool)
        if are_explained.any() and not is_among(triggers.places, cause.triggers.places).any():  # else they are rivals
            may |= are_explained
    result = nothing.copy()
    if may.any():
        result[may] |= belong_to(cause, triggers.take(may), _EFFECT_BEFORE_CAUSE)
    if not _is_strong(effect):
        far = pieces.each(lambda piece: follows(effect.cause.evidence[piece], anywhere=True), bool)
        result |= far & belong_to(cause, triggers, _EFFECT_BEFORE_CAUSE, anywhere=True)
    return result


def _mark_rivals(standing: list[Candidate]) -> None:
    for position, better in enumerate(standing):
        for worse in standing[position + 1 :]:
            if better.rival_of is None and better.cause is not worse.cause and _read_the_same(better, worse):
                worse.rival_of = worse.rival_of or better
                better.contested |= better.evidence_points - worse.evidence_points < CLEAR_MARGIN
    for candidate in standing:
        rival = candidate.rival_of
        if rival and rival.trouble and candidate.trouble and candidate.ongoing:
            ended = rival.trouble.ended
            if ended and 0 < candidate.trouble.last <= ended:  # the same lines, read another way, are over too
                candidate.trouble.founder.ended = ended
                candidate.trouble.founder.recovery = rival.trouble.founder.recovery
        if rival and confidence(rival) == "certain" and candidate.strongest < POINTS["strong"]:
            candidate.ruled_out = f"The same lines have a sure explanation: {rival.cause.title}."


def _read_the_same(better: Candidate, worse: Candidate) -> bool:
    """Whether the two are readings of the same lines, or of the same answers."""
    theirs = unique(worse.triggers.places[worse.triggers.logs >= 0])
    if not len(theirs):
        return bool(
            {reply.words for reply in worse.replies if reply.points > 0} & {one.words for one in better.replies}
        )
    ours = [part.places for fired in better.fired if fired.points > 0 for part in fired.matches.and_partners()]
    shared = int(is_among(theirs, np.concatenate([np.empty(0, np.int64), *ours])).sum())
    own = len(unique(better.triggers.places))
    return bool(shared) and shared * 2 >= (len(theirs) if confidence(better) == "certain" else min(len(theirs), own))
