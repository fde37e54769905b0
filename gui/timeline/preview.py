"""The lanes and first problems of a load under way. It is apart from the results, which a failed load leaves alone."""

from PySide6.QtWidgets import QLabel, QWidget

from condor_doctor.app.model import Finding
from condor_doctor.views.findings import in_a_row, status, whom
from condor_doctor.views.timeline import Timeline
from condor_doctor.views.words import one_line

from ..icons import picture, shape_picture
from ..widgets import breakable, column, frame, label, replace_widgets, row
from .labels import Labels
from .lanes import LanePlot
from .rows import Rows

_MOST_LISTED = 8


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows = Rows(self)
        self.lanes = LanePlot(self.rows, explains=False)  # the text is gone as soon as the load is cancelled
        self.lanes.setAccessibleName("Timeline of what has been read so far")
        panel = frame("panel")
        note = label("What has been read so far. The diagnosis follows.", "muted")
        heading = row(label("Timeline", "strong"), note, None, gap=12, margins=(10, 8, 4, 2))
        lanes = row(Labels(self.rows), self.lanes, gap=0, margins=(0, 0, 12, 8))
        column(heading, lanes, gap=0, on=panel).setStretch(1, 1)
        self.found = frame("panel")
        self.found.setFixedWidth(400)
        self.found.hide()
        self._problems = column(gap=8)
        caution = "These come from a few machines with errors. They may change when all machines have been checked."
        parts = label("Found so far", "title"), label(caution, "muted", wrap=True), self._problems, None
        column(*parts, gap=10, margins=14, on=self.found)
        row(panel, self.found, gap=8, on=self)

    def show_findings(self, findings: list[Finding]) -> None:
        replace_widgets(self._problems, *map(_problem, findings[:_MOST_LISTED]))
        self.found.setVisible(bool(findings))

    def show_timeline(self, timeline: Timeline | None) -> None:
        self.show_findings([])
        self.lanes.painting = None
        self.rows.show(None)  # which hosts start folded is decided afresh
        self.rows.show(timeline)
        if timeline:
            self.lanes.set_limits(timeline.span)
            self.lanes.show_span(timeline.span)


def _problem(finding: Finding) -> QWidget:
    made = QWidget()
    sign = QLabel()
    sign.setPixmap(shape_picture(2) if finding.current else picture("check", 16))
    facts = in_a_row(filter(None, [whom(finding), status(finding)]))
    texts = label(breakable(one_line(finding.headline)), wrap=True), label(facts, "small", wrap=True)
    row(column(sign, None), column(*texts, gap=0), gap=6, on=made).setStretch(1, 1)
    return made
