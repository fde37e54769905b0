"""The distinct messages of the lines in the list, each with its count."""

from dataclasses import dataclass

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem

from condor_doctor.common.wording import counted
from condor_doctor.views.lines import Message
from condor_doctor.views.marks import SEVERITIES
from condor_doctor.views.sources import Cell, Row
from condor_doctor.views.words import clock_time, day, masked

from ..icons import shape_picture
from ..sources.table import Index, Table

_COLUMNS = ("Lines", "Severity", "Message", "From", "Last seen")


@dataclass(frozen=True)
class MessageRow(Row):
    message: Message | None = None
    severity: int = 0


def rows_of(messages: list[Message]) -> list[MessageRow]:
    return [_row(message) for message in messages if message.pattern]


def _row(message: Message) -> MessageRow:
    first, last = message.first, message.last_time
    severity = SEVERITIES.index(first.event.severity) if first.event else 0
    machines = first.log.host.name if len(message.hosts) == 1 else counted(len(message.hosts), "machine")
    origin = f"{machines} · {first.log.kind.title}"
    pattern = masked(message.pattern)
    cells = (
        Cell(f"{message.repeats:,}", -message.repeats),
        Cell(SEVERITIES[severity].capitalize() if severity else "", -severity),
        Cell(pattern, pattern.lower(), masked(first.message[:500])),
        Cell(origin, origin),
        Cell(f"{day(last, year=False)} {clock_time(last)}" if last else "", -(last or 0)),
    )
    return MessageRow(message.pattern, cells, "", message=message, severity=severity)


class MessageTable(Table[MessageRow]):
    def __init__(self) -> None:
        super().__init__("Distinct messages", _COLUMNS, (6, 9, 40, 18, 14))
        self.horizontalHeader().setStretchLastSection(False)
        self.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        self.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.setItemDelegateForColumn(1, _Severity(self))


class _Severity(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        table = self.parent()
        if isinstance(table, MessageTable) and (severity := table.rows[index.row()].severity):
            option.icon = QIcon(shape_picture(severity))
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
