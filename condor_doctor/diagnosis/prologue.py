"""The steps with which a story begins: what changed just before the first failure, and what only this machine has."""

from collections.abc import Iterator

from condor_doctor.common.durations import describe_duration
from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.change_words import at, quoted, what_happened
from condor_doctor.diagnosis.findings import StoryStep
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.suspects import Suspects
from condor_doctor.pool.model import Hit
from condor_doctor.records.changes import Changes
from condor_doctor.records.facts import setting_line
from condor_doctor.records.odd_settings import OddSetting
from condor_doctor.records.settings import shown

_MOST_SETTINGS = 4


def with_prologue(story: tuple[StoryStep, ...], suspects: Suspects | None, changes: Changes) -> tuple[StoryStep, ...]:
    """A setting's line is told once."""
    if suspects is None:
        return story
    steps = list(_changes(suspects, changes))
    told = {step.citation for step in steps if step.citation}
    story = tuple(step for step in story if step.citation not in told) or story
    told |= {step.citation for step in story if step.citation}
    odd = [step for step in map(_odd, suspects.odd[:_MOST_SETTINGS]) if step.citation not in told]
    return (*steps, *story, *odd)


def with_edit(headline: str, suspects: Suspects | None) -> str:
    """Such as "... after START was changed at 10:00:00"."""
    if not (suspects and (edits := suspects.edits)):
        return headline
    names, hosts = (list(dict.fromkeys(values)) for values in zip(*((e.name, e.host.name) for e in edits), strict=True))
    unnamed = [host for host in hosts if host not in headline and edits[0].host.known]
    words = [listing(names), "were changed" if names[1:] else "was changed"]
    words += [f"on {listing(hosts)}"] if len(unnamed) == len(hosts) else []
    words += [at(edits[0].time, suspects.first_failure(edits[0].since))] if edits[0].time else []
    return f"{headline}, after {' '.join(words)}"


def _changes(suspects: Suspects, changes: Changes) -> Iterator[StoryStep]:
    chain = suspects.edits[:_MOST_SETTINGS] or [one for one in [suspects.other_change] if one]
    if not chain:
        return
    last = chain[-1]
    first_failure = suspects.first_failure(last.since if suspects.edits else 0)
    loads = (one for one in changes.of(last.host) if one.is_load and one.time == last.reloaded)
    if (load := next(loads, None)) and (not first_failure or load.time <= first_failure + 1000):
        chain = [*chain, load]
    for change in chain:
        says = what_happened(change)
        if change.time:
            says += f" {at(change.time, first_failure)}"
            says += _until_failure(first_failure - change.time) if change is chain[-1] and first_failure else ""
        else:
            says += " since the earlier copy of its files"
        yield _step(f"{says}.", "change", change.line, change.host.name if change.host.known else None, change.time)


def _until_failure(milliseconds: int) -> str:
    after = "in that second" if milliseconds < 1000 else f"{describe_duration(milliseconds // 1000)} later"
    return f", and the errors began {after}"


def _odd(odd: OddSetting) -> StoryStep:
    name, ours, theirs = odd.setting.name, odd.setting.ours, odd.setting.theirs
    peers = listing([peer.name for peer in odd.peers])
    here = f"has {name} = {quoted(shown(ours))}" if ours and ours.origin else f"does not set {name}"
    there = f"it is {quoted(shown(theirs))}" if shown(theirs) else "it is not set"
    line = setting_line(odd.host, ours.origin if ours else None, {})
    return _step(f"Only {odd.host} {here}. On {peers} {there}.", "evidence", line, odd.host.name, 0)


def _step(says: str, kind: str, line: Hit, host: str | None, time: int) -> StoryStep:
    return StoryStep(says, kind, cite(line), host, line.log.kind.title if line.log else None, time or None)
