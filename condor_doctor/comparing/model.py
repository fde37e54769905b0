"""The two sides of a comparison, and what is found between them."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal

from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.findings import Citation
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.pool.model import Host
from condor_doctor.records.machines import Machine
from condor_doctor.records.settings import SettingDifference

CHECKS = "check."  # how the events of a computer's check begin

Kind = Literal["setting", "version", "platform", "attribute", "check", "message", "jobs"]


class Rank(IntEnum):
    """How suspect a difference is, from the least to the most."""

    ORDINARY = 0
    ROUTINE = 1  # a message that tells of nothing wrong; a value that follows from another difference
    UNKNOWN_TO_HTCONDOR = 2  # a site's own setting or attribute
    PAST = 3
    WARNING = 4
    OTHER_VALUE = 5
    OF_A_PART = 6
    OTHER_RELEASE = 7
    ERROR = 8
    JOBS_FAIL = 9
    JOBS_COMPLAIN = 10
    ONLY_HERE = 11  # a setting that the troubled machine alone has
    CHECK_FAILS = 12
    EVIDENCE = 13
    TOUCHES_THE_FAILURE = 14


@dataclass(frozen=True)
class Difference:
    """`values` are masked. None is not set, or never logged."""

    kind: Kind
    name: str
    values: tuple[str | None, str | None]
    rank: Rank
    why: str
    lines: tuple[Citation | None, Citation | None] = (None, None)
    order: tuple[int, ...] = ()  # within its rank, the lowest first
    setting: SettingDifference | None = None  # `ours` is the first side's


@dataclass(frozen=True, eq=False)
class Side:
    """The two may be of different investigations."""

    analysis: Analysis
    machine: Machine
    title: str

    @property
    def host(self) -> Host:
        return self.machine.host

    @cached_property
    def troubles(self) -> list[Candidate]:
        """The findings that go on and whose fault may lie here, best first."""
        reported = (one for one in self.analysis.reported if one.ongoing and not one.cause.hazard)
        return [
            one for one in reported if self.host in one.blamed or (one.suspects and one.suspects.lie_with([self.host]))
        ]
