"""What is worth telling between two diagnoses. One more line of the same trouble is not."""

from typing import Literal

from condor_doctor.diagnosis.findings import Finding
from condor_doctor.investigation.investigation import State

News = Literal["New", "Back", "Changed", "Over", "Withdrawn"]


def gist(state: State) -> list[object]:
    return [(finding.id, _gist(finding)) for finding in state.analysis.diagnosis.findings]


def changes(before: State, after: State) -> list[tuple[News, Finding]]:
    """The best finding first. Nothing is said of one that the user has set aside."""
    now = after.analysis.diagnosis.findings
    earlier = {finding.id: finding for finding in before.analysis.diagnosis.findings}
    pairs = {finding.id: earlier.pop(finding.id) for finding in now if finding.id in earlier}
    found: list[tuple[News, Finding]] = []
    for finding in now:
        old = pairs.get(finding.id) or next((one for one in earlier.values() if _goes_on_as(one, finding)), None)
        if old is None:
            found.append(("New" if finding.ongoing else "Over", finding))
            continue
        earlier.pop(old.id, None)
        if old.ongoing != finding.ongoing:
            found.append(("Back" if finding.ongoing else "Over", finding))
        elif _gist(old) != _gist(finding):
            found.append(("Changed", finding))
    found += [("Withdrawn", finding) for finding in earlier.values() if finding.ongoing]
    return [(news, finding) for news, finding in found if not finding.set_aside]


def _goes_on_as(old: Finding, new: Finding) -> bool:
    """A finding gets another id when its first lines leave the history, earlier ones turn up, or a clock is set."""
    if old.cause != new.cause or (old.hosts and new.hosts and set(old.hosts).isdisjoint(new.hosts)):
        return False
    if old.story and [step.citation for step in old.story] == [step.citation for step in new.story]:
        return True
    return not (old.last_seen and new.first_seen) or new.first_seen <= old.last_seen


def _gist(finding: Finding) -> object:
    return finding.confidence, sorted(finding.hosts), finding.ongoing
