"""The one owner of colours and fonts, for widgets and plots alike."""

from dataclasses import asdict, dataclass
from importlib.resources import files
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from condor_doctor.views.marks import CATEGORIES, COLOURS

MODES = ("system", "light", "dark")


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    sunken: str
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    tint: str  # behind what is selected
    band: str
    bad: str
    bad_tint: str
    warn: str
    warn_tint: str
    caution: str  # fills the sign for a warning
    good: str
    good_tint: str
    # The categories of events, spread in hue and lightness after Okabe and Ito's palette for colour blindness.
    lifecycle: str
    job: str
    network: str
    security: str
    config: str
    host: str


LIGHT = Colours(
    window="#f3f5f8", surface="#ffffff", sunken="#f6f8fa", border="#d9dee6", text="#1b2330", muted="#5c6878",
    accent="#1f62d0", on_accent="#ffffff", tint="#e3edfd", band="#b7c6da",
    bad="#c42b2b", bad_tint="#fdeaea", warn="#8f5a00", warn_tint="#fdf1d8", good="#15753f", good_tint="#e2f5e9",
    caution="#f2ae1c",
    **dict(zip(CATEGORIES, COLOURS, strict=True)),
)  # fmt: skip
DARK = Colours(
    window="#14181f", surface="#1c222b", sunken="#171c24", border="#313a47", text="#e4e9f0", muted="#9aa7b8",
    accent="#6aa5ff", on_accent="#0b1526", tint="#22344f", band="#47586f",
    bad="#ff8080", bad_tint="#3d2327", warn="#f2bd5a", warn_tint="#3a301b", good="#62d393", good_tint="#1b3528",
    caution="#f2bd5a",
    lifecycle="#5a92ed", job="#3fcfa1", network="#ffbd39", security="#d875b5", config="#ace2ff", host="#eb7236",
)  # fmt: skip


class Theme(QObject):
    changed = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self.mode = "system"
        self.colours = LIGHT
        app.setStyle("Fusion")
        font = app.font()
        if QFontInfo(font).family().startswith("DejaVu"):  # no desktop chose it, and it is very wide
            font.setFamilies(["Inter", "Noto Sans", "Cantarell", "Liberation Sans", "DejaVu Sans"])
        font.setPointSizeF(max(font.pointSizeF(), 9.5))
        app.setFont(font)
        self.mono = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.mono.setFamilies(["Cascadia Mono", "Consolas", "Menlo", "DejaVu Sans Mono", self.mono.family()])
        self.mono.setPointSizeF(font.pointSizeF() - 1)
        app.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    def set_mode(self, mode: str) -> None:
        if mode != self.mode:
            self.mode = mode
            schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
            self._app.styleHints().setColorScheme(schemes.get(mode, Qt.ColorScheme.Unknown))  # for the title bar
            self._apply()

    def colour(self, name: str, opacity: float = 1) -> QColor:
        colour = QColor(getattr(self.colours, name))
        colour.setAlphaF(opacity)
        return colour

    def font(self, grow: float = 0, *, bold: bool = False) -> QFont:
        font = self._app.font()
        font.setPointSizeF(font.pointSizeF() + grow)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def _apply(self) -> None:
        system_dark = self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.colours = DARK if self.mode == "dark" or (self.mode == "system" and system_dark) else LIGHT
        palette = QPalette(self.colour("surface"), self.colour("window"))
        role = QPalette.ColorRole
        for name, roles in {
            "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
            "surface": (role.Base, role.ToolTipBase),
            "sunken": (role.AlternateBase,),
            "muted": (role.PlaceholderText,),
            "accent": (role.Highlight, role.Link, role.Accent),
            "on_accent": (role.HighlightedText,),
        }.items():
            for each in roles:
                palette.setColor(each, self.colour(name))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, self.colour("muted", 0.55))
        self._app.setPalette(palette)
        resources = files("condor_doctor_resources")
        size = self._app.font().pointSizeF()
        sizes = {"small": size - 1, "large": size + 3.5, "huge": size + 11}
        icons = str(resources / "icons").replace("\\", "/")
        sheet = Template((resources / "style.qss").read_text("utf-8"))
        self._app.setStyleSheet(sheet.substitute(asdict(self.colours), icons=icons, **sizes))
        self.changed.emit()


def theme() -> Theme:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if not isinstance(found := getattr(app, "condor_doctor_theme", None), Theme):
        found = app.condor_doctor_theme = Theme(app)  # type: ignore[attr-defined]
    return found
