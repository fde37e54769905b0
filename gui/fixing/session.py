"""What the dialogs of guided edits share: a worker, and which edit was made for which fix."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject
from shiboken6 import isValid

from condor_doctor import InputError
from condor_doctor.app.fixing import attempt_at, begin_check, read_edited_files
from condor_doctor.app.model import Attempt, Investigation, Remedy
from condor_doctor.common.progress import Progress

from ..context import Context


class EditSession:
    """`attempts` is filled with those edits that were a fix in the wizard, by history entry."""

    def __init__(self, context: Context, attempts: dict[str, Attempt]) -> None:
        self.parent = context.parent
        self.workbench = context.workbench
        self._attempts = attempts
        self.worker = self.workbench.new_worker(self.parent)  # so that the logs are followed while HTCondor restarts
        self.edited_hosts: dict[str, str] = {}  # by history entry

    def run(self, asker: QObject, work: Callable[[], Any], then: Callable[[Any], None]) -> None:
        """`then` gets the result, or the InputError that says why there is none, if the asker is still there."""

        def attempt(_: object) -> list[Any]:
            """In a list, or the worker would take the error for one of its own."""
            try:
                return [work()]
            except InputError as error:
                return [error]
            except OSError as error:
                return [InputError(str(error))]

        self.worker.run(attempt, lambda outcome: then(*outcome) if isValid(asker) else None)

    def take_attempt(self, finding: str, remedy: Remedy, then: Callable[[Attempt | None], None]) -> None:
        """Where the logs end now, which during a watch is further on than the last diagnosis."""
        self.workbench.change_and(lambda opened, _: attempt_at(opened.state, finding, remedy), then)

    def note_attempt(self, finding: str, remedy: Remedy, entry: str | None = None) -> None:
        """From now on, new lines count for or against the fix. `entry` is its edit, if that was made here."""

        def note(investigation: Investigation, _: Progress) -> None:
            if (attempt := begin_check(investigation, finding, remedy)) and entry:
                self._attempts[entry] = attempt

        self.workbench.change(note)

    def reread(self, entry: str, files: list[str]) -> None:
        """Show the host's files as they are now. A watch reads them again itself."""
        host = self.edited_hosts.get(entry)
        if self.workbench.scene and not self.workbench.live:
            self.workbench.change(lambda opened, progress: read_edited_files(opened, files, host, progress))
