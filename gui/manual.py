"""The manual, shown offline. Its contents are the links of docs/README.md."""

import re
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextBlock, QTextCursor, QTextDocument, QTextLength, QTextTable
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from .theme import theme
from .widgets import column, row

FOLDER = Path(str(files("condor_doctor_docs")))
_PICTURE_WIDTH = 720


def anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Condor Doctor manual")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1040, 680)
        links = re.findall(r"\[([^\]]+)\]\(([\w-]+\.md)\)", (FOLDER / "README.md").read_text("utf-8"))
        self._pages = [page for _, page in links]
        self.search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self.contents = QListWidget()
        self.text = QTextBrowser(openLinks=False)
        for widget, name in ((self.search, "Search the manual"), (self.contents, "Contents"), (self.text, "Page")):
            widget.setAccessibleName(name)
        self.contents.addItems([title for title, _ in links])
        self.contents.setSpacing(3)
        self.text.document().setDocumentMargin(20)
        self.text.setSearchPaths([str(FOLDER)])
        for widget in (self.search, self.contents):
            widget.setFixedWidth(220)
        row(column(self.search, self.contents), self.text, gap=8, margins=8, on=self)
        self.contents.currentRowChanged.connect(self._show_page)
        self.text.anchorClicked.connect(self._follow)
        self.search.textEdited.connect(self._narrow)
        self.search.returnPressed.connect(lambda: self.text.find(self.search.text()))
        self.contents.setCurrentRow(0)

    def _source(self, position: int) -> str:
        return Path(FOLDER, self._pages[position]).read_text("utf-8")

    def _narrow(self, words: str) -> None:
        having = [number for number in range(len(self._pages)) if words.lower() in self._source(number).lower()]
        for number in range(len(self._pages)):
            self.contents.setRowHidden(number, number not in having)
        if having and self.contents.currentRow() not in having:
            self.contents.setCurrentRow(having[0])
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
        self.text.find(words)

    def _follow(self, link: QUrl) -> None:
        if link.scheme():
            QDesktopServices.openUrl(link)
            return
        if link.path() in self._pages:
            self.contents.setCurrentRow(self._pages.index(link.path()))
        for block in self._blocks():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == link.fragment():
                top = self.text.document().documentLayout().blockBoundingRect(block).top()
                self.text.verticalScrollBar().setValue(int(top))

    def _blocks(self) -> list[QTextBlock]:
        document = self.text.document()
        return [document.findBlockByNumber(number) for number in range(document.blockCount())]

    def _show_page(self, position: int) -> None:
        source = self._source(position)
        document = self.text.document()
        self.text.setMarkdown(re.sub(r"<!--.*?-->", "", source))
        for name in re.findall(r"!\[[^\]]*\]\(([^)]+)\)", source):
            document.addResource(QTextDocument.ResourceType.ImageResource.value, QUrl(name), self._fitted(name))
        for block in self._blocks():
            _style_block(block)
        for table in document.rootFrame().childFrames():
            if isinstance(table, QTextTable):
                _style_table(table)
        self.text.find(self.search.text())

    def _fitted(self, name: str) -> QImage:
        image = QImage(str(FOLDER / name))
        ratio = self.devicePixelRatioF()
        width = int(min(image.width(), _PICTURE_WIDTH) * ratio)
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image


def _style_block(block: QTextBlock) -> None:
    look = block.blockFormat()
    if look.headingLevel():
        look.setTopMargin(20 if look.headingLevel() > 1 else 0)
        look.setBottomMargin(8)
    elif look.hasProperty(look.Property.BlockCodeFence):
        look.setBackground(theme().colour("window"))
        look.setNonBreakableLines(False)
    QTextCursor(block).setBlockFormat(look)


def _style_table(table: QTextTable) -> None:
    look = table.format()
    look.setBorderCollapse(False)  # collapsed, Qt draws no lines between the cells
    look.setCellSpacing(0)
    look.setBorderStyle(look.BorderStyle.BorderStyle_Solid)
    look.setBorder(0.5)
    look.setBorderBrush(theme().colour("border"))
    look.setCellPadding(5)
    look.setTopMargin(6)
    look.setBottomMargin(10)
    look.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(look)
