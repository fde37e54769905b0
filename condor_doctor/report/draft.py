"""A request for help while it is being put together. The window and the command line both go through it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from condor_doctor.common.progress import Progress
from condor_doctor.investigation.investigation import State
from condor_doctor.report.export import export
from condor_doctor.report.package import Package
from condor_doctor.report.redactor import Redactor, Replacement
from condor_doctor.report.standins import StandIns
from condor_doctor.report.survey import Survey
from condor_doctor.secrets import PARTS, Part
from condor_doctor.views.lanes import Span


@dataclass(frozen=True)
class Choices:
    note: str = ""  # the problem in the sender's words
    span: Span | None = None
    real_names: bool = False
    hide: tuple[str, ...] = ()  # besides the words that are kept with the stand-ins
    keep: frozenset[str] = frozenset()  # names, addresses, and "arguments" or "environment" for jobs' values

    @property
    def hidden(self) -> tuple[Part, ...]:
        return tuple(part for part in PARTS if part not in self.keep)


class Draft:
    """The text is searched once, and copied again only when a choice changes the copy. For one thread at a time."""

    def __init__(self, state: State, *, workers: int = 0) -> None:
        self._state = state
        self._workers = workers
        self._survey: Survey | None = None
        self._stand_ins: StandIns | None = None
        self._package: Package | None = None
        self._made_for: object = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._package:
            self._package.close()
        self._package = self._made_for = None

    def replacements(self, choices: Choices, progress: Progress) -> list[Replacement]:
        redactor = self._redactor(choices, progress)
        return redactor.replacements if redactor else []

    def package(self, choices: Choices, progress: Progress) -> Package:
        redactor = self._redactor(choices, progress)
        wanted = choices.span, choices.hidden, redactor and (redactor.replacements, choices.keep)
        if self._package is None or wanted != self._made_for:
            self.close()
            self._package = Package(self._state, redactor, choices.hidden, choices.span, progress, self._workers)
            self._made_for = wanted
        self._package.redactor = redactor  # the note may spell a name in a way that the logs do not
        return self._package

    def remember(self) -> None:
        """Keep the stand-ins of the last package, before it leaves."""
        if self._stand_ins:
            self._stand_ins.save()

    def write(self, path: Path, choices: Choices, progress: Progress) -> Package:
        package = self.package(choices, progress)
        self.remember()
        export(package, path, choices.note, progress)
        return package

    def _redactor(self, choices: Choices, progress: Progress) -> Redactor | None:
        self._stand_ins = None if choices.real_names else StandIns.load()
        if self._stand_ins is None:
            return None
        if self._survey is None:
            self._survey = Survey(self._state.pool, lambda share: progress(share, "Looking for names"))
        return Redactor(self._survey.including(choices.note), self._stand_ins, choices.hide, choices.keep)
