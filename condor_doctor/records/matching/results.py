"""What matching finds out, as plain immutable records."""

from msgspec import Struct


class Counts(Struct, frozen=True):
    """Of the slots as they are now."""

    slots: int
    job_accepts: int
    accept_job: int
    both: int
    unknown: int  # those at which either side cannot be worked out; they are not counted as true


class Line(Struct, frozen=True):
    """A row of the table of conditions against machines."""

    condition: str
    of_machine: bool  # it is the machine's condition, not the job's
    fit: int  # machines
    asked: str = ""
    offered: str = ""
    shut_out: tuple[str, ...] = ()  # the first few machines that do not meet it
    blocks: bool = False  # it is the reason, or a part of it
    unknown: int = 0
    is_policy: bool = False  # a part of START


class Proposal(Struct, frozen=True):
    """A change to the job, and what it would bring."""

    says: str
    machines: int
    free: int
    edits: tuple[tuple[str, str], ...]  # attributes and their expressions, for condor_qedit
    submit: tuple[tuple[str, str], ...]  # commands and their values, for the submit file


class Place(Struct, frozen=True):
    """Slots that bear on the reason, by their rows among the whole slots, and the attribute to cite."""

    rows: tuple[int, ...] = ()
    attribute: str = ""


class Verdict(Struct, frozen=True):
    reason: str  # a key of `sentences` in rules/matching.yaml
    says: str
    condition: str = ""
    attribute: str = ""  # of the job, to cite
    slots: Place = Place()
    name: str = ""  # of the resource, limit, group or user that it is about
    notes: tuple[str, ...] = ()
    proposal: Proposal | None = None


class Fit(Struct, frozen=True):
    """How one job stands to the pool's machines."""

    machines: int
    fit: int = 0
    free: int = 0
    lines: tuple[Line, ...] = ()
    verdict: Verdict | None = None  # None if it fits, and only something else can keep it waiting
    refusal: Verdict | None = None  # of free machines that would fit too
    requests: tuple[tuple[str, str], ...] = ()  # the resources that it asks for, and how much
    where: str = ""  # the machines that fit, in words
    where_free: str = ""
    users: tuple[str, ...] = ()  # who is at work on them
    needs_much: bool = False
