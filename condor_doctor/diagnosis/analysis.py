"""From a pool and what the user said to a diagnosis."""

from datetime import date

from condor_doctor.diagnosis.answers import weighed_answers
from condor_doctor.diagnosis.conditions import Evaluator
from condor_doctor.diagnosis.findings import Diagnosis, Finding, RuledOut
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.ranking import confidence, is_raised, rank
from condor_doctor.diagnosis.remarks import first_files, remarks, support_notes, wanted_files
from condor_doctor.diagnosis.remedies import remedies
from condor_doctor.diagnosis.story import cite, tell
from condor_doctor.diagnosis.weighing import POINTS, Weighed
from condor_doctor.pool.pool import Pool

_MOST_LEADS = 5
_MOST_FROM_ANSWERS = 4


class Analysis:
    """One run of the rules. `diagnosis` is the result; the rest is kept for choosing questions and checking fixes."""

    def __init__(self, pool: Pool, interview: Interview) -> None:
        self.pool, self.interview = pool, interview
        self.evaluator = Evaluator(pool, interview.answers)
        self.answers = list(weighed_answers(self.evaluator, interview))
        ranked = rank(self.evaluator, interview, self.answers)
        self.weighed = {weighed.cause.id: weighed for weighed in ranked}
        for weighed in ranked:
            tried = any(attempt.cause == weighed.cause.id for attempt in interview.attempts)
            if tried and all(fix.failed for fix in self.finding(weighed).fixes):
                weighed.ruled_out, weighed.ruled_out_by = "Every fix for it was tried, and none helped.", None
        standing = [weighed for weighed in ranked if not weighed.absorbed and not weighed.ruled_out]
        unshown = [weighed for weighed in standing if is_raised(weighed) and not weighed.leads][_MOST_FROM_ANSWERS:]
        self.reported = [weighed for weighed in standing if is_raised(weighed) and weighed not in unshown]
        self.open = [weighed for weighed in standing if weighed not in self.reported and _worth_checking(weighed)]
        self.diagnosis = self._diagnosis(ranked)

    @property
    def settled(self) -> bool:
        """Whether a finding is sure enough, and accounts for the symptom if one was given."""
        return any(confidence(w) != "possible" and w.explains_symptom is not False for w in self.reported)

    def phraser(self, weighed: Weighed) -> Phraser:
        hits = [fired.hits[0] for fired in weighed.fired if POINTS[fired.evidence.weight] > 0]
        return Phraser(self.evaluator, hits + [partner for hit in hits for partner in hit.joined])

    def finding(self, weighed: Weighed) -> Finding:
        cause, phraser = weighed.cause, self.phraser(weighed)
        return Finding(
            cause=cause.id,
            title=cause.title,
            confidence=confidence(weighed) if is_raised(weighed) else "possible",
            hosts=tuple(host.name for host in weighed.blamed(self.evaluator)),
            explanation=phraser.sentence(cause.explanation),
            story=tell(weighed, self.evaluator),
            fixes=remedies(weighed, phraser, self.evaluator, self.interview),
            score=weighed.score,
            how_to_tell=phraser.sentence(cause.healed.says),
            tell_apart=phraser.sentence(cause.tell_apart),
            ongoing=weighed.recovery is None,
            explains_symptom=weighed.explains_symptom,
            consequences=tuple(effect.cause.title for effect in weighed.consequences),
            alternative_to=weighed.rival_of.cause.id if weighed.rival_of else None,
            manual=cause.manual,
        )

    def _diagnosis(self, ranked: list[Weighed]) -> Diagnosis:
        leads = [weighed for weighed in self.open if weighed.explains_symptom or not self.settled or weighed.fired]
        leads = [] if self.settled and self.interview.symptom else leads[:_MOST_LEADS]
        kinds = [kind for w in self.reported[:3] if confidence(w) != "certain" for kind in w.cause.ask_for]
        kinds += [kind for weighed in leads if weighed.fired for kind in weighed.cause.ask_for]
        if self.interview.symptom and not self.settled:
            kinds += self.pool.rules.symptoms[self.interview.symptom].files
        blamed = self.reported[0].blamed(self.evaluator) if self.reported else []
        unexplained, harmless = remarks(self.pool, *self._explained())
        if not self.reported:
            first_kinds, blamed = first_files(unexplained, self.pool, has_symptom=bool(self.interview.symptom))
            kinds = [*first_kinds, *kinds]
        return Diagnosis(
            findings=tuple(map(self.finding, self.reported)),
            leads=tuple(map(self.finding, leads)),
            ruled_out=tuple(filter(None, map(self._ruled_out, ranked))),
            unexplained=unexplained,
            harmless=harmless,
            wanted=tuple(wanted_files(kinds, blamed, self.pool)),
            notes=(*self.pool.notes, *self.evaluator.outdated.notes(), *support_notes(self.pool, date.today())),
        )

    def _explained(self) -> tuple[set[tuple[int, int]], set[str]]:
        """The lines, by source id and row, and the events that the findings account for."""
        causes = [cause for weighed in self.reported for cause in [weighed, *weighed.consequences]]
        firsts = [hit for weighed in causes for fired in weighed.fired for hit in fired.hits]
        hits = [hit for first in firsts for hit in (first, *first.joined)]
        events = set(self.pool.present(event for weighed in causes for event in weighed.cause.explains))
        events |= {hit.event.id for hit in hits if hit.event and not hit.event.generic and not hit.event.fallback}
        return {hit.place for hit in hits if hit.place}, events

    def _ruled_out(self, weighed: Weighed) -> RuledOut | None:
        """For a cause that something spoke for, and then more spoke against."""
        if weighed.strongest <= 0 and not weighed.explains_symptom:
            return None
        cause, against = weighed.cause, [fired for fired in weighed.fired if fired.evidence.weight == "against"]
        dismissed = weighed not in self.reported and weighed not in self.open and not weighed.absorbed
        if fired := weighed.ruled_out_by or (against[0] if dismissed and against else None):
            why = Phraser(self.evaluator, [fired.hits[0], *weighed.leads[:1]]).sentence(fired.evidence.says)
            return RuledOut(cause.id, cause.title, why, cite(fired.hits[0]))
        if weighed.ruled_out:
            return RuledOut(cause.id, cause.title, weighed.ruled_out)
        told = next((told for told in reversed(weighed.told) if told.points < 0), None)
        if told and dismissed:
            return RuledOut(cause.id, cause.title, told.words, cite(told.line) if told.line else None)
        return None


def _worth_checking(weighed: Weighed) -> bool:
    if weighed.explains_symptom is None:
        return weighed.evidence_points > 0 and (bool(weighed.fired) or weighed.told_points >= POINTS["fair"])
    return weighed.evidence_points >= 0 if weighed.explains_symptom else weighed.told_points >= POINTS["fair"]
