"""A log with how its host, kind and dates came to be known."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from condor_doctor.logs.header import NO_TIME
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.corrections import Order
from condor_doctor.pool.log import Indexed, Log
from condor_doctor.pool.naming import Name, read_name
from condor_doctor.ruleset.loader import source_rules

T = TypeVar("T")


class KnownLog(Log):
    kind_guessed = False
    kind_reason = ""
    host_reason = ""
    order: Order | None = None  # where the dates are in digits and do not begin with a full year
    order_guessed = False

    def __init__(self, indexed: Indexed, matcher: Matcher) -> None:
        super().__init__(indexed, matcher)
        self.notes: list[str] = []
        self.part_of = ""  # the log that it is a file of, where its name does not say so

    @cached_property
    def written_as(self) -> str | None:
        """The name that the daemon itself gives the file when it rotates it."""
        for event in source_rules().own_name:
            if event in self.events:
                path = str(self.hits(self.positions(event)[:1])[0].fields.get("path", ""))
                return path.replace("\\", "/").rpartition("/")[2]
        return None

    @cached_property
    def name(self) -> Name:
        return read_name(self.source.name, self.kind)

    @property
    def family(self) -> str:
        return self.part_of or self.name.core + self.name.after

    @property
    def timed(self) -> bool:
        return len(self) > 0 and self.index.raw_times[-1] != NO_TIME

    @property
    def sole(self) -> bool:
        """Whether it is a file of a daemon that a machine runs just one of."""
        return self.kind.daemon and self.kind.id not in source_rules().own_suffix and bool(self.source.container)


def remembered(work: Callable[[Log], T]) -> Callable[[Log], T]:
    """For what follows from the text alone: a live update then redoes it only for the files that grew."""
    return lambda log: log.kept(work, lambda: work(log))
