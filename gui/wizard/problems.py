"""The list of all problems, at the top of the side panel. It stays while the pages below it change."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QToolButton, QWidget

from condor_doctor.app.model import Finding, Pool
from condor_doctor.views.findings import Problems, brief_facts, distinct, problems, status, tally
from condor_doctor.views.words import one_line

from ..icons import icon, picture, shape_picture
from ..selection import Selection
from ..theme import theme
from ..widgets import Clickable, Scrolling, breakable, column, frame, label, restyle, row, toggle
from ..workbench import Workbench

_SHARE = 0.42  # of the panel's height, at most
_FOLDS = {"others": "Other problems", "over": "Over", "set_aside": "Set aside"}


class ProblemRow(Clickable):
    """A watch changes its words in place."""

    def __init__(self, finding: str, selection: Selection) -> None:
        super().__init__("", partial(selection.choose_finding, finding), "row")
        self._shown: object = None
        self._sign = QLabel()
        self._headline = label(wrap=True)
        self._facts = label(look="small", wrap=True)
        texts = column(self._headline, self._facts, gap=0)
        row(column(self._sign, None), texts, gap=6, margins=(5, 3, 2, 3), on=self).setStretch(1, 1)

    def show_finding(self, finding: Finding, pool: Pool, *, is_open: bool) -> None:
        facts = " · ".join(filter(None, [brief_facts(finding, pool), finding.confidence]))
        if (shown := (finding.headline, facts, status(finding), theme().colours)) != self._shown:
            self._shown = shown
            self._headline.setText(breakable(one_line(finding.headline)))
            restyle(self._headline, "look", "" if finding.current else "muted")
            self._facts.setText(facts)
            past = "aside" if finding.set_aside else "check"
            self._sign.setPixmap(shape_picture(2) if finding.current else picture(past, 16))
            self.setAccessibleName(finding.headline)
            self.setAccessibleDescription(f"{status(finding).capitalize()}. {facts}")
        restyle(self, "current", is_open)


class ProblemList(QWidget):
    """Shown where there is more than the page says. Beyond the cause's page it shrinks to the open problem."""

    def __init__(self, workbench: Workbench, selection: Selection, parent: QWidget) -> None:
        super().__init__(parent)
        self._workbench = workbench
        self._selection = selection
        self.rows: dict[str, ProblemRow] = {}
        self._unfolded: set[str] = set()
        self._order: list[QWidget] = []
        self._stage = ""
        self._open: str | None = None
        self._most = 0
        self.heading = toggle("", "heading")
        self.heading.clicked.connect(self.refresh)
        self._area = Scrolling()
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._content = QWidget(self._area.holder)
        self._layout = column(gap=0)
        column(self._layout, None, margins=(7, 0, 0, 4), on=self._content)
        self._area.show_content(self._content)
        self._folds = {part: self._fold(part) for part in _FOLDS}
        column(row(self.heading, None, margins=(9, 3, 0, 0)), self._area, frame("rule"), gap=0, on=self)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._reveal_open)
        workbench.grown.connect(self.refresh)
        self.hide()

    def _fold(self, part: str) -> QToolButton:
        def switch() -> None:
            self._unfolded ^= {part}
            self.refresh()

        made = toggle("", "group")
        made.setParent(self._content)
        made.hide()
        made.clicked.connect(switch)
        return made

    def set_room(self, height: int) -> None:
        self._most = int(height * _SHARE)
        self._fit()

    def refresh(self) -> None:
        scene = self._workbench.scene
        in_view = self._workbench.in_view
        shown = self._selection.finding
        if scene is None or in_view is None:
            self._unfolded = set()
            self._stage = ""
            self._arrange([])
            self.hide()
            return
        diagnosis = scene.state.wizard.diagnosis
        shown = next((one for one in diagnosis.findings if shown and one.id == shown.id), shown)
        found = problems(diagnosis.findings, shown, self._selection.machines)
        if in_view.stage != self._stage:
            self._stage = in_view.stage
            self.heading.setChecked(in_view.stage in ("cause", "done"))
        self.heading.setText(tally(diagnosis.findings))
        self.heading.setIcon(icon("down" if self.heading.isChecked() else "right"))
        has_more = bool(distinct(diagnosis.findings)) and (len(found.all) > 1 or shown is None)
        self._arrange(self._widgets(found, shown, scene.state.pool) if has_more else [])
        self.setVisible(has_more)
        if (shown and shown.id) != self._open:
            self._open = shown.id if shown else None
            self._later.start()

    def _widgets(self, found: Problems, shown: Finding | None, pool: Pool) -> list[QWidget]:
        """A part that is folded still shows the open problem."""
        widgets: list[QWidget] = []
        for part, findings in found._asdict().items():
            is_unfolded = self.heading.isChecked() and (part == "now" or part in self._unfolded)
            if part in self._folds and findings and self.heading.isChecked():
                head = self._folds[part]
                head.setText(f"{_FOLDS[part]} ({len(findings):,})")
                head.setAccessibleName(head.text())
                head.setChecked(is_unfolded)
                head.setIcon(icon("down" if is_unfolded else "right"))
                widgets.append(head)
            for finding in findings:
                if is_unfolded or finding is shown:
                    if finding.id not in self.rows:
                        self.rows[finding.id] = ProblemRow(finding.id, self._selection)
                    self.rows[finding.id].show_finding(finding, pool, is_open=finding is shown)
                    widgets.append(self.rows[finding.id])
        return widgets

    def _arrange(self, widgets: list[QWidget]) -> None:
        if widgets != self._order:
            for widget in self._order:
                self._layout.removeWidget(widget)
                if widget not in widgets:
                    widget.hide()
            for name, unused in [item for item in self.rows.items() if item[1] not in widgets]:
                del self.rows[name]
                unused.deleteLater()
            self._order = widgets
            for widget in widgets:
                self._layout.addWidget(widget)
                widget.show()
            for before, after in pairwise([self.heading, *widgets]):
                QWidget.setTabOrder(before, after)
        self._fit()

    def _fit(self) -> None:
        self._layout.invalidate()
        wanted = self._content.heightForWidth(self.width() - 12) if self._order else 3
        self._area.setFixedHeight(max(min(wanted, self._most), 0))

    def _reveal_open(self) -> None:
        if self._open in self.rows:
            self._area.ensureWidgetVisible(self.rows[self._open], 0, 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()
