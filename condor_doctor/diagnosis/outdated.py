"""A check describes one moment, so only each host's newest counts. Lines of the older ones are no evidence."""

from collections.abc import Iterator
from datetime import datetime

from condor_doctor.pool.hit import Hit
from condor_doctor.pool.pool import Pool

_FAMILY, _HEADING = "check.", "check.report"


class OutdatedChecks:
    def __init__(self, pool: Pool) -> None:
        self._headings = sorted(pool.hits(_HEADING), key=lambda heading: heading.row)
        newest = {heading.host: heading for heading in sorted(self._headings, key=_made)}
        self._older = [
            heading
            for heading in self._headings
            if heading.host and heading.host.known
            if heading is not newest[heading.host]
        ]

    def __contains__(self, hit: Hit) -> bool:
        if not (self._older and hit.event and hit.event.id.startswith(_FAMILY)):
            return False
        above = [heading for heading in self._headings if heading.log is hit.log and heading.row <= hit.row]
        return bool(above) and above[-1] in self._older

    def notes(self) -> Iterator[str]:
        for heading in self._older:
            yield f"The check of {heading.host} from {heading.fields['made']} is not used, since a newer one is here."


def _made(heading: Hit) -> float:
    """One whose time cannot be read counts as the oldest."""
    try:
        return datetime.fromisoformat(str(heading.fields["made"])).timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
