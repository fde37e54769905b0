"""The list of machines, as the cells of a table."""

from dataclasses import dataclass

from condor_doctor.views.machines import MachineView, PoolView
from condor_doctor.views.sources import Cell, Row
from condor_doctor.views.words import name_order, one_line

COLUMNS = (
    "Machine", "State", "In the pool", "Done", "Failed", "Problems", "Role", "Last heard of", "Version", "Platform",
    "Address", "Daemons",
)  # fmt: skip
STRIP = COLUMNS.index("In the pool")

_MOST_TOLD = 8  # stretches, in a hint


@dataclass(frozen=True)
class MachineRow(Row):
    """`about` is all its text in lower case, to filter by."""

    strip: tuple[tuple[str, float, float], ...] = ()  # each state, between shares of the input's time


def machine_rows(view: PoolView) -> list[MachineRow]:
    """By the first column, the troubled come first."""
    return [_row(view, one, place) for place, one in enumerate(view.machines)]


def strip_period(view: PoolView) -> str:
    if view.span is None:
        return ""
    start, end = map(view.moment, view.span)
    return f"In the pool from {start} to {end}. Thin: stopped. Hatched: missing."


def _row(view: PoolView, one: MachineView, place: int) -> MachineRow:
    machine, (begin, end) = one.machine, view.span or (0, 0)
    told = [f"{part.state.capitalize()} from {view.moment(part.start)}." for part in machine.stretches[-_MOST_TOLD:]]
    absences = sum(part.state != "up" for part in machine.stretches)

    def text(words: str) -> Cell:
        return Cell(words, name_order(words))

    def count(number: int) -> Cell:
        return Cell(f"{number:,}" if number or "execute" in machine.roles else "", number)

    cells = (
        Cell(one.short_title, place, view.describe(one.name)[0]),
        text(machine.state),
        Cell("", absences, " ".join(told)),
        count(machine.completed),
        count(machine.failed),
        text(one.trouble),
        text(one.roles),
        Cell(view.moment(machine.last_heard), machine.last_heard or 0),
        text(machine.version or ""),
        text(one.platform),
        text(one_line(", ".join(machine.addresses))),
        text(view.daemons(one)),
    )
    length = max(end - begin, 1)
    strip = tuple(
        (part.state, (part.start - begin) / length, (part.end - begin) / length) for part in machine.stretches
    )
    return MachineRow(one.name, cells, " ".join([one.title, *(cell.text for cell in cells)]).lower(), strip=strip)
