"""What the user has put right about the sources."""

from collections.abc import Mapping

from msgspec import Struct


class Corrections(Struct, frozen=True):
    hosts: dict[int, str] = {}  # by source id
    kinds: dict[int, str] = {}  # by source id
    offsets: dict[str, int] = {}  # by host: the milliseconds that are added to its clock

    def __or__(self, other: "Corrections") -> "Corrections":
        return Corrections(self.hosts | other.hosts, self.kinds | other.kinds, self.offsets | other.offsets)

    def renumbered(self, ids: Mapping[int, int]) -> "Corrections":
        hosts, kinds = ({ids[old]: new for old, new in part.items() if old in ids} for part in (self.hosts, self.kinds))
        return Corrections(hosts, kinds, self.offsets)
