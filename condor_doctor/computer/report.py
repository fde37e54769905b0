"""The text that a check writes: one fact a line, which rules/events/check.yaml reads. See docs/checking.md."""

import re
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from condor_doctor.pool.addresses import short_name
from condor_doctor.secrets import mask_secrets

FORMAT = 1  # on every line, so that no release misreads the lines of a newer one
FILE_NAME = "check.txt"
HEAD_LINES = 2


class Fact(NamedTuple):
    topic: str
    text: str

    @property
    def sentence(self) -> str:
        """Names of adapters, programs and folders come from outside, and must not begin a line of their own."""
        return mask_secrets(re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", self.text))


class CannotCheck(Exception):
    """The message says why, as the end of a sentence."""


def unknown(topic: str, what: str, why: object) -> Fact:
    return Fact(topic, f"Could not check {what}: {reason(why)}.")


def reason(why: object) -> str:
    return str(getattr(why, "strerror", None) or why).rstrip(". ")


@dataclass(frozen=True)
class Report:
    host: str
    platform: str
    made: datetime
    facts: tuple[Fact, ...]
    manager: str | None = None  # the configured central managers, as the user is to see them before any is contacted

    def text(self, host: str | None = None) -> str:
        """It begins as a terminal session does: the prompt ties it to its host, whatever it is opened with."""
        lines = [
            f"check@{host or short_name(self.host)}:~$ condor-doctor check",
            f"CHECK: v{FORMAT} Made on {self.platform} at {self.made.isoformat(timespec='seconds')}.",
            *(f"CHECK: v{FORMAT} {fact.topic}: {fact.sentence}" for fact in self.facts),
        ]
        return "".join(f"{line}\n" for line in lines)
