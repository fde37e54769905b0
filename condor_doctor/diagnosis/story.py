"""Tells what happened, across daemons and in time order, with the line behind each step."""

from collections.abc import Iterator

from condor_doctor.diagnosis.comparing import equal
from condor_doctor.diagnosis.conditions import Evaluator, thinned
from condor_doctor.diagnosis.findings import Citation, StoryStep
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.ranking import involved
from condor_doctor.diagnosis.weighing import Fired, Weighed
from condor_doctor.pool.hit import Hit
from condor_doctor.secrets import mask_secrets

_MOST_CONSEQUENCES = 5
_LONGEST_QUOTE = 2000
_SOON = 60_000  # milliseconds before the first lead in which a consequence may be logged


def cite(hit: Hit) -> Citation | None:
    if hit.log is None or not (text := hit.log.text(hit.row).strip()):
        return None
    source = hit.log.source
    message = hit.log.header(hit.row).message.decode(errors="replace").strip()
    text, message = (mask_secrets(part)[:_LONGEST_QUOTE] for part in (text, message))
    return Citation(source.file, source.line_number(hit.row), text, message, source.id, hit.row)


def tell(weighed: Weighed, evaluator: Evaluator) -> tuple[StoryStep, ...]:
    hits = [fired.hits[0] for fired in weighed.fired]
    steps = [step for fired in weighed.fired for step in _evidence(fired, hits, evaluator)]
    for effect in weighed.consequences:
        lead = effect.fired[0]
        steps.append(_step(Phraser(evaluator, lead.hits[:1]).sentence(lead.evidence.says), "consequence", lead.hits[0]))
    steps += _consequences(
        weighed, evaluator, {(step.citation.source, step.citation.row) for step in steps if step.citation}
    )
    if weighed.recovery:
        steps.append(_step("Later this works again, so the trouble may be over.", "recovery", weighed.recovery))
    unique = list({(step.citation or step.says): step for step in reversed(steps)}.values())[::-1]
    unique.sort(key=lambda step: (step.time is None, step.time or 0, *_place(step, steps)))
    for told in weighed.told:
        kind = "evidence" if told.points > 0 else "against"
        unique.append(_step(told.words, kind, told.line) if told.line else StoryStep(told.words, kind))
    if not unique:
        unique.append(StoryStep("This is one of the causes of the symptom that you chose.", "evidence"))
    return tuple(unique)


def _place(step: StoryStep, steps: list[StoryStep]) -> tuple[int, int]:
    """Within one second, files keep the order in which the story meets them, and lines their own."""
    if step.citation is None:
        return len(steps), 0
    sources = [other.citation and other.citation.source for other in steps]
    return sources.index(step.citation.source), step.citation.row


def _step(says: str, kind: str, hit: Hit, repeats: int = 1) -> StoryStep:
    host = hit.host.name if hit.host and hit.host.known else None
    return StoryStep(says, kind, cite(hit), host, hit.log.kind.title if hit.log else None, hit.time, repeats)


def _evidence(fired: Fired, context: list[Hit], evaluator: Evaluator) -> Iterator[StoryStep]:
    hit, kind = fired.hits[0], "against" if fired.evidence.weight == "against" else "evidence"
    repeats = len({other.place for other in fired.hits if other.host is hit.host})
    yield _step(Phraser(evaluator, [hit, *context]).sentence(fired.evidence.says), kind, hit, repeats)
    partners = list(hit.joined)
    for partner in partners:
        partners += partner.joined
        if partner.says:
            yield _step(Phraser(evaluator, [partner, hit]).sentence(partner.says), kind, partner)


def explained_hits(weighed: Weighed, event: str, evaluator: Evaluator) -> list[Hit]:
    """The lines of an event that belong to this trouble, by host, job and time."""
    leads = thinned(weighed.leads, 40)
    reach = set(weighed.blamed(evaluator)).union(*(involved(hit, evaluator) for hit in leads))
    everywhere = not reach or any("central-manager" in host.roles for host in reach) or len(evaluator.pool.hosts) <= 3
    jobs = [job for hit in leads if (job := evaluator.value(hit, "job"))]
    began = min((hit.time or 0 for hit in leads), default=0)
    return [
        hit
        for hit in thinned(evaluator.pool.hits(event), 200)
        if hit not in evaluator.outdated
        and (hit.time is None or hit.time >= began - _SOON or hit.host not in reach)
        and (everywhere or not (hosts := involved(hit, evaluator)) or hosts & reach)
        and (not jobs or equal(evaluator.value(hit, "job"), jobs) is not False)
    ]


def _consequences(weighed: Weighed, evaluator: Evaluator, told: set[tuple[int, int]]) -> list[StoryStep]:
    steps: list[StoryStep] = []
    began = min((hit.time for hit in weighed.leads if hit.time), default=0)
    for name in evaluator.pool.present(weighed.cause.explains) if weighed.leads else ():
        event = evaluator.pool.rules.events[name]
        hits = explained_hits(weighed, name, evaluator)
        if hits and len(steps) < _MOST_CONSEQUENCES and not any(hit.place in told for hit in hits):
            first = min(hits, key=lambda hit: ((hit.time or 0) < began, abs((hit.time or 0) - began)))
            steps.append(_step(event.meaning, "consequence", first, sum(hit.log is first.log for hit in hits)))
            told |= {first.place} if first.place else set()
    return steps
