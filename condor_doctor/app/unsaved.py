"""What closing would lose: the user's answers, pasted text and bookmarks. Files can be opened again."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.progress import Progress
from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.answers import output_name
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.archive import is_saved
from condor_doctor.investigation.investigation import Input, Investigation, State


class OwnWork(NamedTuple):
    answers: frozenset[tuple[str, str]] = frozenset()
    attempts: tuple[Attempt, ...] = ()
    pastes: frozenset[int] = frozenset()  # source ids
    bookmarks: frozenset[tuple[int, int]] = frozenset()

    @classmethod
    def of(cls, state: State) -> "OwnWork":
        interview = state.history[-1]
        sources = (item.source for item in state.sources)
        names = Pasted.name, output_name("")
        pastes = (source.id for source in sources if not source.container and source.file.startswith(names))
        return cls(frozenset(interview.answers.items()), interview.attempts, frozenset(pastes), state.bookmarks)

    def beyond(self, saved: "OwnWork") -> str:
        """In words, what is here and not in `saved`. Empty if there is nothing."""
        parts = []
        if self.answers - saved.answers or any(attempt not in saved.attempts for attempt in self.attempts):
            parts.append("your answers")
        if self.pastes - saved.pastes:
            parts.append("the text that you pasted")
        if self.bookmarks - saved.bookmarks:
            parts.append("your bookmarks")
        return listing(parts)


def add_inputs(investigation: Investigation, inputs: Sequence[Input], saved: OwnWork, progress: Progress) -> OwnWork:
    """Returns what counts as saved afterwards: all that came with a saved investigation does."""
    unsaved_pastes = OwnWork.of(investigation.state).pastes - saved.pastes
    investigation.add(inputs, progress)
    if not any(not isinstance(item, Pasted) and is_saved(Path(item)) for item in inputs):
        return saved
    opened = OwnWork.of(investigation.state)
    return opened._replace(pastes=opened.pastes - unsaved_pastes)
