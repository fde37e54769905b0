"""Tells what happened, across daemons and in time order, with the line behind each step."""

from collections.abc import Iterator

import numpy as np

from condor_doctor.diagnosis.findings import Citation, StoryStep
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.scope import belong_to
from condor_doctor.diagnosis.weighing import Candidate, Fired
from condor_doctor.pool.model import Hit
from condor_doctor.records.columns import is_among, numbers_of, unique
from condor_doctor.records.jobids import job_number
from condor_doctor.records.matches import Match, Matches
from condor_doctor.records.records import Records
from condor_doctor.secrets import mask_secrets

_MOST_CONSEQUENCES = 5
_LONGEST_QUOTE = 2000
# All in milliseconds.
_AT_ONCE = 2000
_SOON = 60_000  # before the first trigger, in which a consequence may be logged
_LATELY = 3_600_000


def cite(line: Hit | Match) -> Citation | None:
    if line.log is None or not len(line.log) or not (text := line.log.text(line.row).strip()):
        return None
    source = line.log.source
    message = line.log.header(line.row).message.decode(errors="replace").strip()
    text, message = (mask_secrets(part)[:_LONGEST_QUOTE] for part in (text, message))
    return Citation(source.file, source.line_number(line.row), text, message, source.id, line.row)


def examples(candidate: Candidate) -> dict[Fired, Match]:
    """A match for each piece of evidence, all of one job and machine where they can be."""
    if not candidate.fired:
        return {}
    strongest = candidate.fired[0].matches
    if candidate.trouble:  # of the episode that decides whether it is over, and of a job that is still hit
        founder = candidate.trouble.founder
        fits = (strongest.times >= founder.first) & (strongest.times <= founder.last)
        fits = fits.astype(int) * 2 + is_among(numbers_of(strongest.column("job")), founder.open_jobs)
        if candidate.cause.per:
            fits += 4 * strongest.column(candidate.cause.per).known()
        strongest = strongest.take(fits == fits.max())
        if candidate.cause.about == "job":
            strongest = _last_word_to_owner(strongest) or strongest
    first = strongest[0]
    others = {fired: _closest(fired.matches, first, candidate) for fired in candidate.fired[1:]}
    return {candidate.fired[0]: first} | {fired: match for fired, match in others.items() if match}


def _last_word_to_owner(lines: Matches) -> Matches:
    """Of the first failure that an event log tells, its last line, such as the reason for a hold."""
    told = lines.take(lines.column("daemon").coded().each(lambda kind: kind == "joblog", bool))
    if not told:
        return told
    jobs = numbers_of(told.column("job"))
    return told.take(np.flatnonzero((jobs == jobs[0]) & (told.times <= told.times[0] + _AT_ONCE))[-1:])


def _closest(matches: Matches, example: Match, candidate: Candidate) -> Match | None:
    if candidate.cause.about == "job" and (job := example.value("job")):
        jobs = numbers_of(matches.column("job"))
        own = jobs == job_number(job)
        matches = matches.take(own if own.any() else np.isnan(jobs))
    if not matches:
        return None
    elsewhere = matches.subjects.each(lambda host: host not in (None, example.subject), bool)
    later_by = matches.times - (example.time or 0)
    is_earlier = later_by < -_SOON
    began = candidate.trouble.first if candidate.trouble else None
    led_up = is_earlier & (matches.times >= began) if began else False  # of these, the first tells most
    return matches[int(np.lexsort((np.where(led_up, later_by, abs(later_by)), is_earlier, elsewhere))[0])]


def times_struck(lines: Matches) -> int:
    """How often the most frequent message stands in one kind of file. A job's counts once in a second.

    Daemons repeat themselves, so the jobs' event logs decide where they have every job.
    """
    kinds = lines.column("daemon").coded()
    jobs = numbers_of(lines.column("job"))
    told = kinds.each(lambda kind: kind == "joblog", bool)
    if told.any() and is_among(jobs[~np.isnan(jobs)], jobs[told]).all():
        lines = lines.take(told)
        kinds = kinds.take(told)
        jobs = jobs[told]
    messages = lines.which.astype(np.int64) * len(kinds.values) + kinds.codes
    by_job = ~np.isnan(jobs) & (lines.times > 0)
    keys = np.where(by_job, lines.times // 1000, lines.places), np.where(by_job, jobs, -1), messages
    order = np.lexsort(keys)
    is_new = np.concatenate([[True], np.any([np.diff(key[order]) != 0 for key in keys], axis=0)])
    return int(np.bincount(messages[order][is_new]).max())


def consequences(candidate: Candidate, records: Records) -> Iterator[Matches]:
    """The lines of each event that the trouble accounts for: what it brings about, and more of its own messages."""
    if not candidate.triggers:
        return
    pool = records.pool
    own = [
        event
        for fired in candidate.fired
        for part in fired.matches.and_partners()
        for event in part.events.coded().values
        if event
    ]
    for event in pool.present([*pool.rules.explained_by(candidate.cause), *own]):
        lines = records.event(event)
        lines = lines.take(records.fields.lines(event).shown[lines.at])
        if lines := lines.take(belong_to(candidate, lines, _SOON)):
            yield lines


def tell(candidate: Candidate, brought_about: list[Matches]) -> tuple[StoryStep, ...]:
    shown = examples(candidate)
    steps = [step for fired, match in shown.items() for step in _evidence(fired, match, [*shown.values()])]
    example = next(iter(shown.values()), None)
    for effect in {effect.cause.id: effect for effect in reversed(candidate.consequences)}.values():
        fired = effect.fired[0]
        if example and (match := _closest(fired.matches, example, candidate)):
            steps.append(_step(Phraser([match]).sentence(fired.evidence.says), "consequence", match))
    if example:
        told = {(step.citation.source, step.citation.row) for step in steps if step.citation}
        steps += _consequences(candidate, example, brought_about, told)
    if candidate.trouble and (recovery := candidate.trouble.founder.recovery):
        steps.append(_step("Later this works again, so the trouble is over.", "recovery", recovery))
    distinct = list({(step.citation or step.says): step for step in reversed(steps)}.values())[::-1]
    distinct.sort(key=lambda step: (step.time is None, step.time or 0, *_place(step, steps)))
    for reply in candidate.replies:
        kind = "evidence" if reply.points > 0 else "against"
        distinct.append(_step(reply.words, kind, reply.line) if reply.line else StoryStep(reply.words, kind))
    if not distinct:
        distinct.append(StoryStep("This is one of the causes of the symptom that you chose.", "evidence"))
    return tuple(distinct)


def _place(step: StoryStep, steps: list[StoryStep]) -> tuple[int, int]:
    """Within one second, files keep the order in which the story meets them, and lines their own."""
    if step.citation is None:
        return len(steps), 0
    sources = [other.citation and other.citation.source for other in steps]
    return sources.index(step.citation.source), step.citation.row


def _step(says: str, kind: str, match: Match, among: Matches | None = None) -> StoryStep:
    """It repeats as often as the same message stands in the same file `among` these."""
    host = match.host.name if match.host and match.host.known else None
    repeats = 1
    if among and match.log:
        event = match.event and match.event.id
        alike = (among.logs == match.alone.logs[0]) & among.events.each(lambda other: other == event, bool)
        repeats = len(unique(among.rows[alike]))
    return StoryStep(says, kind, cite(match), host, match.log.kind.title if match.log else None, match.time, repeats)


def _evidence(fired: Fired, match: Match, context: list[Match]) -> Iterator[StoryStep]:
    kind = "against" if fired.evidence.weight == "against" else "evidence"
    yield _step(Phraser([match, *context]).sentence(fired.evidence.says), kind, match, fired.matches)
    partners = list(match.joined)
    for partner in partners:
        partners += partner.joined
        if partner.says:
            yield _step(Phraser([partner, match]).sentence(partner.says), kind, partner)


def _was_usual(event: str, candidate: Candidate) -> bool:
    """Whether a mere warning came before the trouble too, as "no match found" does in any busy pool."""
    fields = candidate.triggers.fields
    is_error = fields.pool.rules.events[event].severity in ("error", "fatal")
    if is_error or not (candidate.trouble and candidate.trouble.first):
        return False
    lines = Matches.of(fields, fields.lines(event))
    earlier = lines.take((lines.times > 0) & (lines.times < candidate.trouble.first - _AT_ONCE))
    return bool(earlier) and bool(belong_to(candidate, earlier, _LATELY).any())


def _consequences(
    candidate: Candidate, example: Match, brought_about: list[Matches], told: set[tuple[int, int]]
) -> list[StoryStep]:
    steps: list[StoryStep] = []
    pool = candidate.triggers.fields.pool
    explained = pool.present(pool.rules.explained_by(candidate.cause))
    for lines in brought_about:
        is_evidence = np.isin(lines.places[0], candidate.triggers.places) or lines.events[0] not in explained
        if is_evidence or len(steps) == _MOST_CONSEQUENCES or _was_usual(lines.events[0], candidate):
            continue
        if candidate.trouble and candidate.trouble.ended:
            lines = lines.take(lines.times <= candidate.trouble.ended)
        match = _closest(lines, example, candidate)
        if match and match.event and match.place and match.place not in told:
            steps.append(_step(match.event.meaning, "consequence", match, lines))
            told.add(match.place)
    return steps
