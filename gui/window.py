"""The main window: takes inputs in every way, and shows the start page or the results."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDragLeaveEvent, QDropEvent, QIcon, QShowEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QStackedWidget, QWidget

from condor_doctor.common.progress import Progress
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.archive import SUFFIX
from condor_doctor.investigation.investigation import Input, Investigation
from condor_doctor.views.timeline import Timeline

from .banner import Banner, FloatingProgress
from .dialogs import ask_to_save
from .dropping import inputs_from
from .examples import Example
from .features import attach_features
from .header import Header
from .icons import picture
from .menus import build_menus
from .results_page import ResultsPage
from .saving import choose_target
from .settings import Settings
from .start_page import StartPage
from .theme import theme
from .timeline.preview import Preview
from .widgets import column
from .workbench import Workbench

_SAVED = "Saved investigations"


class MainWindow(QMainWindow):
    def __init__(self, rule_folders: Sequence[Path] = ()) -> None:
        super().__init__()
        self.settings = Settings.load()
        theme().set_mode(self.settings.theme)
        self.setWindowTitle("Condor Doctor")
        self.setWindowIcon(QIcon(picture("app", 64)))
        self.setAcceptDrops(True)
        self.workbench = Workbench(self, rule_folders)
        self.banner, self.progress = Banner(), FloatingProgress(self.workbench.worker)
        self.header = Header(self.choose_files, self.save, self.close_investigation)
        self.menuBar().setCornerWidget(self.header)
        self._pages = QStackedWidget()
        self.setCentralWidget(QWidget())
        column(self.banner, self.progress.over(self._pages), gap=8, margins=8, on=self.centralWidget()).setStretch(1, 1)
        self.start, self.results = StartPage(self.settings), ResultsPage(self.workbench, self._pages)
        self._page: QWidget = self.start  # the one in view, unless a preview covers it
        self._pages.addWidget(self.start)
        self._pages.addWidget(self.results)
        self.menus = build_menus(self)
        self._example: Example | None = None
        self.preview: Preview | None = None  # built when a load first takes long enough
        self._uncovering = QTimer(self, singleShot=True, interval=5)  # filling the results was work enough for one turn
        self._connect()
        self.features = attach_features(self)
        self._restore_layout()
        self._refresh()

    @property
    def busy(self) -> bool:
        parts = self.workbench.worker, self.results.log.worker, self.results.wizard
        return any(part.busy for part in parts) or self._uncovering.isActive()

    def _connect(self) -> None:
        self.start.files_wanted.connect(self.choose_files)
        self.start.folder_wanted.connect(self.choose_folder)
        self.start.paste_wanted.connect(self.paste)
        self.start.guidance_wanted.connect(lambda: self.workbench.move(lambda wizard: wizard.go_to("symptom")))
        self.start.recent_chosen.connect(lambda path: self.open([path]))
        self.start.example_chosen.connect(self.open_example)
        self.results.wizard.files_wanted.connect(self.choose_files)
        self.workbench.changed.connect(self._refresh)
        self.workbench.previewed.connect(self._show_preview)
        self._uncovering.timeout.connect(self._uncover)
        self.workbench.grown.connect(self._show_header)
        self.workbench.worker.ended.connect(self._offer_start)
        self.workbench.worker.refused.connect(self.banner.say)

    def make_way(self) -> None:
        """For real logs: an example is closed, so that it is never mixed with them, and the last message goes."""
        if self._example:
            self.start_afresh()
        self.banner.hide()

    def open(self, inputs: Sequence[Input]) -> None:
        """Add to what is open."""
        self.make_way()
        paths = [str(Path(item).absolute()) for item in inputs if not isinstance(item, Pasted)]
        self.workbench.add(inputs, lambda: self.settings.remember(paths))

    def open_example(self, example: Example) -> None:
        if self.workbench.scene and not self._example:
            self.banner.say(
                "Close the investigation first (File > Close), so that the example is not mixed into it.", "warn"
            )
            return

        def load(investigation: Investigation, progress: Progress) -> None:
            investigation.add([example.path], progress)
            if example.symptom:
                investigation.set_symptom(example.symptom)

        self.start_afresh()
        self._example = example
        self.workbench.change(load)

    def choose_files(self) -> None:
        kinds = f"All files (*);;{_SAVED} (*{SUFFIX})"
        if paths := QFileDialog.getOpenFileNames(self, "Open logs", str(self.settings.last_folder), kinds)[0]:
            self.open(paths)

    def choose_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, "Open a folder of logs", str(self.settings.last_folder)):
            self.open([path])

    def paste(self) -> None:
        if inputs := inputs_from(QApplication.clipboard().mimeData()):
            self.open(inputs)
        else:
            self.banner.say("The clipboard holds no text and no files. Copy some log lines first.", "warn")

    def save(self) -> None:
        self._save_and(lambda: None)

    def _save_and(self, then: Callable[[], object]) -> None:
        suggested = self.settings.last_folder / f"investigation{SUFFIX}"
        if not (path := choose_target(self, "Save investigation", suggested, _SAVED, self.banner.say)):
            return

        def saved() -> None:
            self.settings.remember([str(path)])
            self.banner.say(f"Saved to {path}. It holds real names and addresses.", "good")
            then()

        self.workbench.save(path, saved)

    def close_investigation(self) -> None:
        if not self._asks_before(self.start_afresh):
            self.start_afresh()

    def quit(self) -> None:
        if not self._asks_before(self.close):
            self.close()

    def _asks_before(self, closing: Callable[[], object]) -> bool:
        """Whether work would be lost. If so the user is asked, and `closing` is called once they agree."""
        unsaved = "" if self._example else self.workbench.unsaved
        if unsaved:
            ask_to_save(self, unsaved, lambda: self._save_and(closing), closing)
        return bool(unsaved)

    def start_afresh(self) -> None:
        self._example = None
        self.banner.hide()
        self.workbench.clear()

    def set_theme(self, mode: str) -> None:
        theme().set_mode(mode)
        self.settings.theme = mode
        self.settings.save()

    def fill_a_small_screen(self) -> None:
        """At 150%, a common laptop has no room for the usual size with a title bar. A remembered size stands."""
        room = self.screen().availableSize()
        if "window" not in self.settings.layout and (room.width() < self.width() or room.height() < self.height() + 40):
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _offer_start(self) -> None:
        """A window that is started with logs needs its start page only if they cannot be opened."""
        if not self.workbench.scene and not self.start.built:
            self.start.build()

    def _show_header(self) -> None:
        self.header.show_scene(self.workbench.scene, self._example)

    def _show_preview(self, timeline: Timeline | None) -> None:
        if timeline and self.preview is None:
            self.preview = Preview()
            self._pages.addWidget(self.preview)
            self.results.warm_up()
        if self.preview and timeline:
            self._uncovering.stop()
            self.preview.show_timeline(timeline)
            self._pages.setCurrentWidget(self.preview)
        elif self._pages.currentWidget() is self.preview:
            self._uncovering.start()

    def _uncover(self) -> None:
        self._pages.setCurrentWidget(self._page)
        if self.preview:
            self.preview.show_timeline(None)

    def _refresh(self) -> None:
        scene, first = self.workbench.scene, self._page is self.start
        if scene is None and not first:
            self.start.build()
        self._page = self.results if scene else self.start
        if self._pages.currentWidget() is not self.preview:
            self._pages.setCurrentWidget(self._page)
        self._show_header()
        self.menuBar().setCornerWidget(self.header)  # it is measured only when it is set
        for action in self.menus.needy:
            action.setEnabled(scene is not None)
        if scene and first and (problems := scene.state.pool.rules.problems):
            self.banner.say(f"A rule is broken and was left out; the others still work. {problems[0]}", "warn")

    def _restore_layout(self) -> None:
        self.resize(1280, 720)
        stored = {name: QByteArray.fromBase64(text.encode()) for name, text in self.settings.layout.items()}
        restorers = {
            "window": self.restoreGeometry,
            "panel": self.results.restoreState,
            "log": self.results.evidence.restoreState,
        }
        for name in restorers.keys() & stored.keys():
            restorers[name](stored[name])
        self.results.divided_by_user = "log" in stored

    def showEvent(self, event: QShowEvent) -> None:
        if not self.workbench.worker.busy:
            self._offer_start()

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and self._asks_before(self.close):  # spontaneous: the user's doing, not the program's
            event.ignore()
            return
        states = {"window": self.saveGeometry()}
        if self.workbench.scene and self.workbench.scene.state.pool.logs:
            states["panel"] = self.results.saveState()
            states |= {"log": self.results.evidence.saveState()} if self.results.divided_by_user else {}
        self.settings.layout |= {name: state.toBase64().toStdString() for name, state in states.items()}
        self.settings.save()
        self.results.log.worker.close()
        self.results.log.show_scene(None)
        self.workbench.close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if inputs_from(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which would make the source delete it
            event.accept()
            self.start.highlight(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.start.highlight(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.start.highlight(False)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.open(inputs_from(event.mimeData()))
