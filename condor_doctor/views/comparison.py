"""A comparison in words."""

from dataclasses import dataclass

from condor_doctor.common.wording import counted
from condor_doctor.comparing.comparison import Comparison
from condor_doctor.comparing.model import Difference, Rank
from condor_doctor.views.sources import Cell, Row
from condor_doctor.views.words import one_line

KINDS = {"setting": "Setting", "attribute": "Ad attribute", "check": "Check", "message": "Message"}
_NOTHING = {"setting": "(not set)", "attribute": "(not there)", "message": "(never)"}


@dataclass(frozen=True)
class DifferenceRow(Row):
    difference: Difference | None = None


def is_suspect(difference: Difference) -> bool:
    return difference.rank >= Rank.JOBS_FAIL


def is_ordinary(difference: Difference) -> bool:
    return difference.rank <= Rank.ROUTINE


def title_of(difference: Difference) -> str:
    """Such as "Setting: START"."""
    kind = KINDS.get(difference.kind)
    return one_line(f"{kind}: {difference.name}" if kind else difference.name)


def values_of(difference: Difference) -> list[str]:
    nothing = _NOTHING.get(difference.kind, "")
    return [nothing if value is None else one_line(value) or "(empty)" for value in difference.values]


def summary(comparison: Comparison) -> str:
    differences = comparison.differences
    if not differences:
        return "No difference in these files"
    suspect = sum(map(is_suspect, differences))
    ordinary = sum(map(is_ordinary, differences))
    return f"{counted(len(differences), 'difference')}: {suspect or 'none'} suspect, {ordinary or 'none'} ordinary"


def difference_rows(comparison: Comparison) -> list[DifferenceRow]:
    """The first column sorts by how suspect they are."""
    rows = []
    for place, one in enumerate(comparison.differences):
        title = Cell(("! " if is_suspect(one) else "") + title_of(one), place)
        cells = title, *(Cell(text, text.lower()) for text in values_of(one))
        key = one.kind, one.name, one.values if one.kind == "message" else None
        rows.append(DifferenceRow(key, cells, one_line(one.why), not is_ordinary(one), one))
    return rows
