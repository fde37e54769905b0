"""The strips under the tables, in which the selected files and hosts are corrected."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from condor_doctor.app.model import Corrections, Order, State
from condor_doctor.common.errors import InputError
from condor_doctor.common.wording import counted
from condor_doctor.views.sources import (
    ENCODINGS,
    ORDERS,
    FileRow,
    HostRow,
    kind_choices,
    needs_encoding,
    parse_offset,
    with_files_corrected,
    with_files_reset,
    with_offset,
)
from condor_doctor.views.words import describe_offset

from ..boxes import combo_box
from ..widgets import breakable, button, column, label, row

Correct = Callable[[Callable[[Corrections], Corrections]], None]
ReadAgain = Callable[[list[int], str], None]
ShowLine = Callable[[int, int], None]

_RESET = "Undo my changes"


def _offer(box: QComboBox, choices: dict[str, str], present: set[str | None]) -> None:
    """It shows a value only if all the selected files have it."""
    box.clear()
    for value, text in choices.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(next(iter(present))) if len(present) == 1 else -1)


class FileEditor(QWidget):
    def __init__(self, correct: Correct, read_again: ReadAgain, show_line: ShowLine) -> None:
        super().__init__()
        self._correct = correct
        self._ids = list[int]()
        self._shown: object = None
        self._about = label("", "muted", wrap=True)
        typed = QLineEdit(placeholderText="Choose or type", maxLength=253)
        self.host = combo_box("Host of the files", 14, field=typed)
        self.kind = combo_box("Kind", 11)
        self.order = combo_box("Dates", 9)
        self.host.activated.connect(self._set_host)
        typed.returnPressed.connect(self._set_host)
        self.kind.activated.connect(lambda: self._set(kind=self.kind.currentData()))
        self.order.activated.connect(lambda: self._set(order=self.order.currentData()))
        self._reset = button(_RESET, self._undo, "link")
        self._open = button("Show lines", lambda: show_line(self._ids[0], 0), "link")
        fields = label("Host"), self.host, 6, label("Kind"), self.kind, 6, label("Dates"), self.order
        self.encoding = combo_box("Encoding", 34)
        self._encoding_row = QWidget()
        self.encoding.activated.connect(lambda: read_again(self._ids, self.encoding.currentData()))
        row(label("Encoding"), self.encoding, None, on=self._encoding_row)
        column(row(*fields, None, self._reset, 8, self._open), self._encoding_row, self._about, on=self)

    def show_rows(self, rows: list[FileRow], state: State) -> None:
        sources = [row.source for row in rows if row.source]
        logs = [row.log for row in rows if row.log]
        self._ids = [source.id for source in sources]
        told = state.corrections
        several = f"{counted(len(rows), 'file')} selected. A change applies to all of them."
        nothing = "Select files to see how they were identified, and to correct that."
        self._about.setText(breakable(rows[0].about if len(rows) == 1 else several if rows else nothing))
        self.host.setEnabled(bool(sources))
        self.kind.setEnabled(bool(sources))
        self.order.setEnabled(any(log.order for log in logs))
        self._encoding_row.setVisible(any(map(needs_encoding, sources)))
        self._reset.setVisible(with_files_reset(told, self._ids) != told)
        self._open.setVisible(len(rows) == len(logs) == 1 and len(logs[0]) > 0)
        hosts = {host.name: host.name for host in state.pool.hosts if host.is_machine}
        kinds = {told.kinds.get(row.source.id) for row in rows if row.source and not row.log}
        kinds.update(log.kind.id for log in logs)
        shown = self._ids, hosts, [(log.host.name, log.order) for log in logs], kinds
        if shown != self._shown:  # a live update must not wipe what is being typed
            self._shown = shown
            _offer(self.host, hosts, {log.host.name for log in logs})
            _offer(self.kind, kind_choices(sources, state.pool), kinds)
            _offer(self.encoding, ENCODINGS, {source.encoding or "utf-8" for source in sources})
            _offer(self.order, {str(order): text for order, text in ORDERS.items()}, {log.order for log in logs})

    def _set_host(self) -> None:
        if name := self.host.currentText().strip():
            self._set(host=name)

    def _set(self, host: str | None = None, kind: str | None = None, order: Order | None = None) -> None:
        ids = self._ids
        self._correct(lambda told: with_files_corrected(told, ids, host, kind, order))

    def _undo(self) -> None:
        ids = self._ids
        self._correct(lambda told: with_files_reset(told, ids))


class ClockEditor(QWidget):
    def __init__(self, correct: Correct, show_line: ShowLine) -> None:
        super().__init__()
        self._correct = correct
        self._show_line = show_line
        self._rows: list[HostRow] = []
        self._shown: object = None
        self._about = label("", "muted", wrap=True)
        self.offset = QLineEdit(placeholderText="+h:mm:ss")
        self.offset.setAccessibleName("Offset to add to the host's times")
        self.offset.setMaximumWidth(110)
        self.offset.returnPressed.connect(self._apply)
        self._set = button("Apply", self._apply)
        self._reset = button(_RESET, lambda: self._change(None), "link")
        self._proof = button("Show the shared moment", self._show_proof, "link")
        fields = label("Add to its times"), self.offset, self._set
        column(row(*fields, None, self._reset, 8, self._proof), self._about, on=self)

    def show_rows(self, rows: list[HostRow]) -> None:
        self._rows = [row for row in rows if row.clock]
        clocks = [row.clock for row in rows if row.clock]
        several = f"{counted(len(rows), 'host')} selected. A change applies to all of them."
        nothing = "Select a host to shift its times, so that its lanes line up with the others."
        self._about.setText(breakable(rows[0].about if len(rows) == 1 else several if rows else nothing))
        self.offset.setEnabled(bool(clocks))
        self._set.setEnabled(bool(clocks))
        self._reset.setVisible(any(clock.corrected for clock in clocks))
        self._proof.setVisible(len(clocks) == 1 and bool(clocks[0].lines))
        offsets = {clock.offset for clock in clocks}
        if (shown := ([row.name for row in rows], offsets)) != self._shown:
            self._shown = shown
            self.offset.setText(describe_offset(next(iter(offsets))) if len(offsets) == 1 else "")

    def _apply(self) -> None:
        try:
            self._change(parse_offset(self.offset.text()))
        except InputError as error:
            self._about.setText(str(error))

    def _change(self, offset: int | None) -> None:
        hosts = [row.name for row in self._rows]
        self._correct(lambda told: with_offset(told, hosts, offset))

    def _show_proof(self) -> None:
        if clock := self._rows[0].clock:
            log, number = clock.lines[0]
            self._show_line(log.source.id, number)
