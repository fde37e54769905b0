"""The "Run it for me" under a question's command, with what it printed."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from condor_doctor.app.errands import JOB, Offer, Ran, job_id
from condor_doctor.app.model import Prompt
from condor_doctor.views.words import printable

from ..boxes import note
from ..theme import theme
from ..widgets import Part, breakable, button, column, label, row

_JOB = r"[0-9]{1,10}(\.[0-9]{1,7})?"


def errand_box(offer: Offer, prompt: Prompt, ran: Ran | None, run: Callable[[str], None]) -> QWidget:
    errand = offer.errand
    where = f"on this computer ({offer.host}), as {offer.account}"
    job = QLineEdit(ran.job if ran else offer.job, placeholderText="12.0")
    shown = label(wrap=True)
    job.setAccessibleName("The job's number")
    job.setValidator(QRegularExpressionValidator(QRegularExpression(_JOB), job))
    job.setMaximumWidth(110)
    shown.setFont(theme().mono)
    start = button("Run it again" if ran else "Run it for me", lambda: run(job.text()), "" if ran else "primary")

    def update() -> None:
        shown.setText(breakable(errand.shown(job_id(job.text()) if job.hasAcceptableInput() else JOB)))
        start.setEnabled(job.hasAcceptableInput() or not errand.needs_job)

    job.textChanged.connect(update)
    job.returnPressed.connect(start.click)
    update()
    is_as_above = not errand.needs_job and [errand.shown()] == [step.command for step in prompt.commands]
    words = f"It only reads, and can be run {where}." if is_as_above else f"Condor Doctor can do this {where}:"
    job_label = label("Job")
    box = note("accent", label(words, wrap=True), shown, 3, row(job_label, job, start, None), *_output(ran))
    shown.setHidden(is_as_above)
    for widget in (job_label, job):
        widget.setHidden(not errand.needs_job)
    return box


def _output(ran: Ran | None) -> list[Part]:
    if ran is None:
        return []
    took = f"It took {ran.seconds:.1f} seconds"
    if not (lines := [line for line in ran.output.splitlines() if not line.startswith("ask@")]):
        return [3, label(f"{took}, and printed nothing.", wrap=True)]
    text = QPlainTextEdit(
        "\n".join(printable(line.expandtabs()) for line in lines), readOnly=True, tabChangesFocus=True
    )
    text.setAccessibleName("What it printed")
    text.setFont(theme().mono)
    text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
    text.setFixedHeight(text.fontMetrics().lineSpacing() * min(len(lines), 9) + 34)
    text.moveCursor(QTextCursor.MoveOperation.Start)
    return [3, column(label(f"{took}. Choose the answer that fits:", wrap=True), text, gap=3)]
