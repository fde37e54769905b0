"""The lanes of a load that is still under way. The page is apart from the results, which a failed load leaves alone."""

from PySide6.QtWidgets import QWidget

from condor_doctor.views.timeline import Timeline

from ..widgets import column, frame, label, row
from .labels import Labels
from .lanes import LanePlot
from .rows import Rows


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
        column(panel, on=self)

    def show_timeline(self, timeline: Timeline | None) -> None:
        self.lanes.painting = None
        self.rows.show(None)  # which hosts start folded is decided afresh
        self.rows.show(timeline)
        if timeline:
            self.lanes.set_limits(timeline.span)
            self.lanes.show_span(timeline.span)
