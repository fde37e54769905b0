"""The main window: takes inputs in every way, and shows the start page or the results."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, Qt, QTimer, QUrl
from PySide6.QtGui import (
    QActionGroup,
    QCloseEvent,
    QDesktopServices,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDropEvent,
    QIcon,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QFileDialog, QMainWindow, QMenu, QStackedWidget, QWidget

from condor_doctor.app.model import Finding, Input, Investigation, Pasted
from condor_doctor.app.opening import SUFFIX, user_rules_folder
from condor_doctor.common.progress import Progress
from condor_doctor.views.timeline import Timeline

from .actions import Actions, Key, add_action
from .additions import Additions
from .banner import Banner, FloatingProgress
from .context import Context
from .dialogs import ask_to_save, show_about, show_shortcuts
from .examples import Example, examples
from .features import attach_features
from .header import Header
from .icons import picture
from .results_page import ResultsPage
from .saving import choose_target
from .selection import Selection
from .settings import Settings
from .start_page import StartPage
from .theme import MODES, theme
from .timeline.preview import Preview
from .widgets import column
from .workbench import Workbench

_SAVED = "Saved investigations"


def _inputs_from(data: QMimeData | None) -> list[Input]:
    """Files if there are any, else text. A web address is never fetched."""
    if data is None:
        return []
    if paths := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]:
        return list(paths)
    return [Pasted(data.text())] if data.text().strip() else []


def _open_rules_folder() -> None:
    user_rules_folder().mkdir(parents=True, exist_ok=True)
    QDesktopServices.openUrl(QUrl.fromLocalFile(user_rules_folder()))


class MainWindow(QMainWindow):
    def __init__(self, rule_folders: Sequence[Path] = ()) -> None:
        super().__init__()
        self.settings = Settings.load()
        theme().set_mode(self.settings.theme)
        self.setWindowTitle("Condor Doctor")
        self.setWindowIcon(QIcon(picture("app", 64)))
        self.setAcceptDrops(True)
        self.workbench = Workbench(self, rule_folders)
        self.selection = Selection(self.workbench)
        self.banner = Banner()
        self.progress = FloatingProgress(self.workbench.worker)
        self.header = Header(self.menuBar(), self.choose_files, self.save, self.close_investigation)
        self._pages = QStackedWidget()
        self.setCentralWidget(QWidget())
        layout = column(self.banner, self.progress.over(self._pages), gap=6, margins=6, on=self.centralWidget())
        layout.setStretch(1, 1)
        additions = Additions()
        self.start = StartPage(self.settings)
        self.results = ResultsPage(self.workbench, self.selection, additions, self._pages)
        self._page: QWidget = self.start  # the one in view, unless a preview covers it
        self._pages.addWidget(self.start)
        self._pages.addWidget(self.results)
        self._example: Example | None = None
        self.preview: Preview | None = None  # built when a load first takes long enough
        self._uncovering = QTimer(self, singleShot=True, interval=5)  # filling the results was work enough for one turn
        self.context = Context(
            workbench=self.workbench,
            selection=self.selection,
            actions=Actions(self.menuBar(), self.header, self.start, self.workbench),
            tabs=self.results.tabs,
            pages=additions,
            timeline=self.results.evidence,
            banner=self.banner,
            settings=self.settings,
            parent=self,
            open=self.open,
            make_way=self.make_way,
            add_bar=partial(layout.insertWidget, 0),
        )
        self._fill_menus(self.context.actions)
        self._connect()
        self.features = attach_features(self.context)
        self._restore_layout()
        self._refresh()

    @property
    def busy(self) -> bool:
        parts = self.workbench, self.results.log.worker, self.results.wizard
        return any(part.busy for part in parts) or self._uncovering.isActive()

    def _fill_menus(self, actions: Actions) -> None:
        actions.add("file/open", "&Open files…", self.choose_files, Key.Open)
        actions.add("file/open", "Open a &folder…", self.choose_folder, "Ctrl+Shift+O")
        samples = actions.add_menu("file/open", "Open an &example")
        samples.aboutToShow.connect(partial(self._list_examples, samples))
        actions.add("file/save", "&Save investigation…", self.save, Key.Save, needs_logs=True)
        actions.add("file/save", "&Close investigation", self.close_investigation, "Ctrl+W", needs_logs=True)
        actions.add("file/quit", "&Quit", self.quit, "Ctrl+Q")
        for part in (self.results.timeline, self.results.log, self.results.wizard):
            part.fill_menus(actions)
        actions.add("edit/clipboard", "&Paste logs", self.paste, Key.Paste)
        themes = QActionGroup(self)
        for mode in MODES:
            action = actions.add("view/theme", f"&{mode.capitalize()} theme", partial(self.set_theme, mode))
            action.setCheckable(True)
            action.setChecked(mode == self.settings.theme)
            themes.addAction(action)
        actions.add("tools/other", "Open my &rules folder", _open_rules_folder)
        actions.add("help/all", "&Manual", self._show_manual, "F1")
        actions.add("help/all", "&Keys and mouse", partial(show_shortcuts, self), "Ctrl+/")
        actions.add("help/all", "&About Condor Doctor", partial(show_about, self))

    def _list_examples(self, menu: QMenu) -> None:
        if menu.isEmpty():
            for example in examples():
                add_action(menu, example.title, partial(self.open_example, example))

    def _show_manual(self) -> None:
        from .manual import Manual

        (self.findChild(Manual) or Manual(self)).show()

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
        self.workbench.found_early.connect(self._show_first_findings)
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
        if inputs := _inputs_from(QApplication.clipboard().mimeData()):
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

    def _show_first_findings(self, findings: list[Finding]) -> None:
        if self.preview:
            self.preview.show_findings(findings)

    def _uncover(self) -> None:
        self._pages.setCurrentWidget(self._page)
        if self.preview:
            self.preview.show_timeline(None)

    def _refresh(self) -> None:
        scene = self.workbench.scene
        first = self._page is self.start
        if scene is None and not first:
            self.start.build()
        self._page = self.results if scene else self.start
        if self._pages.currentWidget() is not self.preview:
            self._pages.setCurrentWidget(self._page)
        self._show_header()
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
        self.results.evidence.divided_by_user = "log" in stored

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
            if self.results.evidence.divided_by_user:
                states["log"] = self.results.evidence.saveState()
        self.settings.layout |= {name: state.toBase64().toStdString() for name, state in states.items()}
        self.settings.save()
        self.workbench.close()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _inputs_from(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # never a move, which would make the source delete it
            event.accept()
            self.start.highlight(True)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.start.highlight(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self.start.highlight(False)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.open(_inputs_from(event.mimeData()))
