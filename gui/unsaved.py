"""What closing would lose: the user's answers and pasted text. Files can be opened again."""

from typing import NamedTuple

from condor_doctor.diagnosis.answers import output_name
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import State


class OwnWork(NamedTuple):
    answers: frozenset[tuple[str, str]] = frozenset()
    attempts: tuple[Attempt, ...] = ()
    pastes: frozenset[int] = frozenset()  # source ids

    @classmethod
    def of(cls, state: State) -> "OwnWork":
        interview = state.history[-1]
        sources = (item.source for item in state.sources)
        names = Pasted.name, output_name("")
        pastes = (source.id for source in sources if not source.container and source.file.startswith(names))
        return cls(frozenset(interview.answers.items()), interview.attempts, frozenset(pastes))

    def beyond(self, saved: "OwnWork") -> str:
        """In words, what is here and not in `saved`. Empty if there is nothing."""
        parts = []
        if self.answers - saved.answers or any(attempt not in saved.attempts for attempt in self.attempts):
            parts.append("your answers")
        if self.pastes - saved.pastes:
            parts.append("the text that you pasted")
        return " and ".join(parts)
