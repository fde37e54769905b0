"""What is worth telling between two diagnoses. One more line of the same trouble is not."""

from typing import Literal

from condor_doctor.diagnosis.findings import Finding
from condor_doctor.investigation import State

News = Literal["New", "Back", "Changed", "May be over", "Withdrawn"]


def gist(state: State) -> list[object]:
    return [_gist(finding) for finding in state.analysis.diagnosis.findings]


def changes(before: State, after: State) -> list[tuple[News, Finding]]:
    """The best finding first."""
    earlier = {finding.cause: finding for finding in before.analysis.diagnosis.findings}
    found: list[tuple[News, Finding]] = []
    for finding in after.analysis.diagnosis.findings:
        if (old := earlier.pop(finding.cause, None)) is None:
            found.append(("New", finding))
        elif old.ongoing != finding.ongoing:
            found.append(("Back" if finding.ongoing else "May be over", finding))
        elif _gist(old) != _gist(finding):
            found.append(("Changed", finding))
    return found + [("Withdrawn", finding) for finding in earlier.values()]


def _gist(finding: Finding) -> object:
    return finding.cause, finding.confidence, sorted(finding.hosts), finding.ongoing
