"""What rules/config/parts.yaml says of a setting, and the lines in which a machine's trouble shows."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from condor_doctor.common.durations import parse_duration
from condor_doctor.logs.clock import DAY
from condor_doctor.pool.addresses import parse_address
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Mask, firsts
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.changes import Part, fits
from condor_doctor.ruleset.loader import part_rules

_SHORTEST_QUOTE = 4
_ENDS = ("callee", "name.machine", "worker")


def parts_of(names: Iterable[str]) -> list[Part]:
    return list({part.id: part for name in names for part in _parts_of(name)}.values())


@cache
def _parts_of(name: str) -> list[Part]:
    return [part for part in part_rules().parts if fits(name.rpartition(".")[2], part.settings)]


def time_to_fail(names: Iterable[str]) -> int:
    """For how many milliseconds after an edit a first failure may be due to it."""
    return int(max((parse_duration(part.within) * 1000 for part in parts_of(names)), default=DAY))


def is_ordinary(name: str) -> bool:
    return fits(name.rpartition(".")[2], part_rules().ordinary.settings)


def without_own_names(text: str, host: Host) -> str:
    """So that two machines which each name themselves compare as equal."""
    addresses = [one for one in host.addresses if (ip := parse_address(one).ip) and not ip.is_loopback]
    own = sorted({*host.names, host.name, *addresses}, key=len, reverse=True)
    return re.sub(rf"(?i)(?<![a-z0-9.-])(?:{'|'.join(map(re.escape, own))})(?![a-z0-9-])", "(itself)", text)


def involve(lines: Matches, hosts: Iterable[Host]) -> Mask:
    """Whether one of the machines wrote each line, was called in it, or ran its job."""
    wanted = set(hosts)
    found = lines.hosts.each(wanted.__contains__, bool)
    for path in _ENDS:
        found = found | lines.column(path).coded().each(wanted.__contains__, bool)
    return found


def quote(lines: Matches, pattern: re.Pattern[str]) -> Mask:
    """Of lines that differ only in digits, the first speaks for all."""
    shapes = lines.text_shapes().coded()
    examples = lines.take(firsts(shapes.codes, len(shapes.values))).column("text").coded()
    return np.asarray(examples.each(lambda text: bool(pattern.search(text or "")), bool)[shapes.codes])


def as_quoted(texts: Iterable[str | None], *, whole: bool) -> re.Pattern[str]:
    """Finds any of them, with slashes either way. Unless it must be `whole`, a folder is found in a longer path."""
    words = [re.escape(text.strip('"').rstrip("/\\")) for text in texts if text and len(text) >= _SHORTEST_QUOTE]
    either = "|".join(re.sub(r"(?:\\\\|/)+", lambda _: r"[\\/]+", word) for word in words) or "(?!)"
    goes_on = r"[\w/\\-]" if whole else r"[\w-]"
    return re.compile(rf"(?i)(?<![\w.-])(?:{either})(?!{goes_on}|\.\w)")


def telling_words(name: str, value: str | None, pool: Pool) -> Iterator[str]:
    """What a line would not hold by chance: a long name, a path, or an address that is no known machine's."""
    if "_" in name:
        yield name
    if value and " " not in value:
        is_address = re.fullmatch(r"[\w-]+(?:\.[\w-]+){2,}(?::\d+)?", value) and not pool.host_at(value)
        if is_address or re.match(r"(?:[A-Za-z]:)?[/\\].*[/\\]", value):
            yield value
