"""What the user has put right about the sources."""

from collections.abc import Mapping
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
Order = Literal["month-first", "day-first", "year-first"]

IGNORED = "ignored"  # in place of a kind: leave the file out


class Corrections(Struct, frozen=True):
    hosts: dict[int, str] = {}  # by source id
    kinds: dict[int, str] = {}  # by source id
    offsets: dict[str, int] = {}  # by host: the milliseconds that are added to its clock
    orders: dict[int, Order] = {}  # by source id: how its dates are written

    def __or__(self, other: "Corrections") -> "Corrections":
        return Corrections(
            self.hosts | other.hosts, self.kinds | other.kinds, self.offsets | other.offsets, self.orders | other.orders
        )

    def renumbered(self, ids: Mapping[int, int]) -> "Corrections":
        def moved(part: dict[int, T]) -> dict[int, T]:
            return {ids[old]: new for old, new in part.items() if old in ids}

        return Corrections(moved(self.hosts), moved(self.kinds), self.offsets, moved(self.orders))
