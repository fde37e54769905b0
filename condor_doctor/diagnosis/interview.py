"""What the user has told us. It is small and immutable, so going back is returning to an earlier one."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from condor_doctor.ruleset.model import RuleSet

DONT_KNOW = "unknown"

Outcome = Literal["pending", "worked", "failed"]
Stage = Literal["symptom", "cause", "question", "fix", "verify", "done"]


class Attempt(Struct, frozen=True):
    """A fix that the user says they have applied."""

    cause: str
    fix: int  # its position among the cause's fixes
    title: str
    batch: int  # the sources up to this batch are from before it
    logs_until: dict[str, int]  # each host's last line at the time
    outcome: Outcome = "pending"
    hosts: tuple[str, ...] = ()  # those that were blamed, for when the evidence has gone from the files


class Interview(Struct, frozen=True):
    stage: Stage = "cause"
    symptom: str | None = None
    answers: dict[str, str] = {}
    attempts: tuple[Attempt, ...] = ()
    chosen: str | None = None  # the cause that the user is looking at, where it is not the leading one

    def known_to(self, rules: RuleSet) -> "Interview":
        """Without a symptom that came from rules which are not here."""
        return self if self.symptom in rules.symptoms else replace(self, symptom=None)

    def tells_the_same(self, other: "Interview") -> bool:
        """Whether the two differ only in the page that is shown."""
        return (self.symptom, self.answers, self.attempts) == (other.symptom, other.answers, other.attempts)
