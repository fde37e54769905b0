"""What features add to the wizard's pages. They declare it once, and each page asks for it while it is built."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtWidgets import QWidget

from condor_doctor.app.model import Finding, Instruction, Prompt, Remedy, State, Wizard
from condor_doctor.views.findings import open_finding

from .prose import Prose

Place = Literal[
    "subject",  # at the top of the cause's page while a job, machine or link is selected, with or without a finding
    "finding",  # sections under a finding's story, and actions under its fixes
    "question",  # under a question's commands
    "command",  # under each of them; the situation has its `command`
    "fix",  # on each fix's card; the situation has its `remedy`
    "files",  # in every box that asks for files
    "check",  # on the page that checks a fix
    "end",  # at the end of every page
    "foot",  # beside every page's own buttons; actions only
]


@dataclass(frozen=True)
class Situation:
    """What the page is about."""

    state: State
    remedy: Remedy | None = None
    command: Instruction | None = None

    @property
    def wizard(self) -> Wizard:
        return self.state.wizard

    @property
    def finding(self) -> Finding | None:
        return open_finding(self.wizard)

    @property
    def question(self) -> Prompt | None:
        return self.wizard.question

    def prose(self, text: str, *, lead: str = "", colour: str = "text") -> Prose:
        return Prose(text, self.state.pool.rules.glossary, lead=lead, colour=colour)


@dataclass(frozen=True)
class Action:
    """On a fix's card, a "primary" one does the fix for the user, and stands above the steps."""

    text: str
    run: Callable[[], object]
    look: Literal["", "primary", "link"] = ""
    hint: str = ""


class Additions:
    """The functions run on the window's thread for every page, so they must be quick. None adds nothing."""

    def __init__(self) -> None:
        self._actions: dict[Place, list[Callable[[Situation], Action | None]]] = defaultdict(list)
        self._sections: dict[Place, list[Callable[[Situation], QWidget | None]]] = defaultdict(list)

    def add_action(self, place: Place, offer: Callable[[Situation], Action | None]) -> None:
        self._actions[place].append(offer)

    def add_section(self, place: Place, build: Callable[[Situation], QWidget | None]) -> None:
        self._sections[place].append(build)

    def actions(self, place: Place, situation: Situation) -> list[Action]:
        return [action for offer in self._actions[place] if (action := offer(situation))]

    def sections(self, place: Place, situation: Situation) -> list[QWidget]:
        return [section for build in self._sections[place] if (section := build(situation)) is not None]
