"""The settings in which one machine stands alone among those with the same roles."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from condor_doctor.config import Setting
from condor_doctor.pool.model import Host
from condor_doctor.records.facts import setting_line
from condor_doctor.records.fields import Fields
from condor_doctor.records.matches import Matches
from condor_doctor.records.parts import is_ordinary, parts_of, without_own_names
from condor_doctor.records.settings import SettingDifference, differences, names_in, shown, written
from condor_doctor.records.tables import table_of


@dataclass(frozen=True, eq=False)
class OddSetting:
    host: Host
    setting: SettingDifference  # `theirs` is the peer's
    peers: tuple[Host, ...]  # those that agree; the first is `theirs`

    @property
    def name(self) -> str:
        return self.setting.name

    @property
    def names(self) -> tuple[str, ...]:
        return self.setting.names


class OddSettings:
    """No other machine has the value, and more than half of the others agree on another."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._pool = fields.pool

    @cached_property
    def all(self) -> list[OddSetting]:
        alike: dict[tuple[object, ...], list[Host]] = {}
        for host in self._pool.machines:
            if host.known and any(log.kind.id == "config" for log in host.logs) and host.roles:
                alike.setdefault((host.platform == "windows", *host.roles), []).append(host)
        return [odd for hosts in alike.values() if len(hosts) > 1 for odd in _among(hosts)]

    def of(self, host: Host) -> list[OddSetting]:
        return [odd for odd in self.all if odd.host is host]

    @cached_property
    def table(self) -> Matches:
        hits = []
        for odd in self.all:
            ours, theirs = odd.setting.ours, odd.setting.theirs
            fields = {"setting": odd.name, "value": shown(ours), "usual": shown(theirs), "peer": odd.peers[0]}
            parts = {"part": [part.id for part in parts_of(odd.names)]}
            hits.append(setting_line(odd.host, ours.origin if ours else None, fields | parts))
        return Matches.of(self._fields, table_of(hits, self._pool))


def _among(hosts: list[Host]) -> Iterator[OddSetting]:
    """Values are compared as they are written, so that a setting does not stand out for what it refers to."""
    configurations = {host: host.configuration for host in hosts if host.configuration}
    by_text = {tuple(data for _, data in host.config_logs.values()): one for host, one in configurations.items()}
    names = {key: name for one in by_text.values() for key, name in names_in(one).items()}
    lonely: dict[tuple[Host, Host], dict[str, tuple[Host, ...]]] = {}
    for key, name in names.items():
        found: dict[Host, Setting | None] = {host: one.lookup(name) for host, one in configurations.items()}
        values = {
            host: written(one) for host, one in found.items() if (one and one.origin) or configurations[host].complete
        }
        if len(set(values.values())) > 1 and not is_ordinary(name):
            shared = Counter(values.values())
            values = {
                host: text if shared[text] > 1 else without_own_names(text, host) for host, text in values.items()
            }
            for host, peers in _alone(values):
                lonely.setdefault((host, peers[0]), {})[key] = peers
    for (host, peer), by_name in lonely.items():
        for difference in differences(configurations[host], configurations[peer]):
            if peers := by_name.get(difference.name.upper(), ()):
                yield OddSetting(host, difference, peers)


def _alone(values: dict[Host, str]) -> Iterator[tuple[Host, tuple[Host, ...]]]:
    counts = Counter(values.values())
    for host, value in values.items():
        usual = next((other for other, _ in counts.most_common(2) if other != value), None)
        if counts[value] == 1 and usual is not None and counts[usual] * 2 > len(values) - 1:
            yield host, tuple(other for other, theirs in values.items() if theirs == usual)
