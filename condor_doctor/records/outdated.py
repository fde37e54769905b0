"""A check or a pool's reply describes one moment, so only each host's newest counts. Older ones are no evidence."""

from collections.abc import Iterator
from datetime import datetime

import numpy as np

from condor_doctor.records.fields import Fields
from condor_doctor.records.matches import Match, Matches
from condor_doctor.ruleset.loader import record_rules
from condor_doctor.ruleset.records import CheckRules


class OutdatedChecks:
    def __init__(self, fields: Fields) -> None:
        self._kinds = [_Reports(fields, rules) for rules in record_rules().checks]

    def left_out_of(self, event: str, lines: Matches) -> Matches:
        for reports in self._kinds:
            lines = reports.left_out_of(event, lines)
        return lines

    def notes(self) -> Iterator[str]:
        return (note for reports in self._kinds for note in reports.notes())


class _Reports:
    def __init__(self, fields: Fields, rules: CheckRules) -> None:
        self._rules = rules
        self._headings = Matches.of(fields, fields.lines(self._rules.heading))
        headings = list(self._headings)
        newest = {heading.host: heading for heading in sorted(headings, key=_made)}
        self._older = [one for one in headings if one.host and one.host.known and one is not newest[one.host]]
        self._is_older = np.array([heading in self._older for heading in headings], bool)

    def left_out_of(self, event: str, lines: Matches) -> Matches:
        if not (self._older and event.startswith(self._rules.family)):
            return lines
        above = self._headings.places.searchsorted(lines.places, "right") - 1
        return lines.take(~((above >= 0) & self._is_older[above] & (self._headings.logs[above] == lines.logs)))

    def notes(self) -> Iterator[str]:
        for heading in self._older:
            name = f"{self._rules.called} {heading.host}"
            yield f"{name} from {heading.value('made')} is not used, since a newer one is here."


def _made(heading: Match) -> float:
    """One whose time cannot be read counts as the oldest."""
    try:
        return datetime.fromisoformat(str(heading.value("made"))).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
