"""What is worth saying besides the findings: unexplained errors, false alarms, missing files, old versions."""

from collections.abc import Collection, Iterable, Iterator
from datetime import date

import numpy as np

from condor_doctor.diagnosis.findings import Remark, WantedFile
from condor_doctor.diagnosis.machines import for_platform, hosts_in_role, machine_words, platform_of
from condor_doctor.diagnosis.story import cite
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.files import FileKind
from condor_doctor.versions import VersionRange

_MOST_REMARKS = 30
_FORMS_OF_EACH = 10


def remarks(
    pool: Pool, cited: Collection[tuple[int, int]], explained: Collection[str]
) -> tuple[tuple[Remark, ...], tuple[Remark, ...]]:
    """The errors that no finding accounts for, and the messages that only look like errors.

    The findings account for the lines in `cited`, each a source id and a row, and for all of the events in `explained`.
    """
    unexplained, harmless = [], []
    for event in (pool.rules.events[name] for name in pool.events if name not in explained):
        if event.fallback or event.severity in ("error", "fatal"):
            unexplained += [(event, *group) for group in _forms(event, pool) if group[0].place not in cited]
        elif event.harmless and not event.quiet:
            harmless += [(event, hit, pool.count(event.id)) for hit, _ in _forms(event, pool)[:1]]
    unexplained.sort(key=lambda item: (item[0].severity != "fatal", item[0].severity != "error", item[1].time or 0))
    return _worded(unexplained), _worded(harmless)


def _forms(event: Event, pool: Pool) -> list[tuple[Hit, int]]:
    """The first line and the count of each form of the event, where a line is shown as this event."""
    forms: dict[int, tuple[Hit, int]] = {}
    for log in pool.events[event.id]:
        positions, rows = log.positions(event.id), log.index.event_rows
        positions = positions[(positions == 0) | (rows[positions] != rows[positions - 1])]
        shapes, firsts, counts = log.shapes(positions)
        for which in np.argsort(firsts)[:_FORMS_OF_EACH].tolist():
            if (shape := int(shapes[which])) in forms:
                forms[shape] = forms[shape][0], forms[shape][1] + int(counts[which])
            elif len(forms) < _FORMS_OF_EACH:
                forms[shape] = log.hits(positions[firsts[which : which + 1]])[0], int(counts[which])
    return list(forms.values())


def _worded(items: list[tuple[Event, Hit, int]]) -> tuple[Remark, ...]:
    cited = ((event, cite(hit), count) for event, hit, count in items[:_MOST_REMARKS])
    return tuple(Remark(e.title, e.harmless or e.meaning, citation, count) for e, citation, count in cited if citation)


def first_files(unexplained: Iterable[Remark], pool: Pool, *, has_symptom: bool) -> tuple[list[str], list[Host]]:
    """The kinds of file to ask for when there is no finding, and the hosts to take them from."""
    return [] if has_symptom else pool.rules.files.essential, []


def wanted_files(kinds: Iterable[str], blamed: list[Host], pool: Pool) -> Iterator[WantedFile]:
    """Those of the kinds that the input lacks, with where to get them."""
    for kind in map(pool.rules.kind, dict.fromkeys(kinds)):
        hosts = hosts_in_role(kind.role or "affected", blamed, pool)
        logs = pool.logs if kind.role or not hosts else [log for host in hosts for log in host.logs]
        if not any(log.kind is kind for log in logs):
            why = f"It {kind.about}." if kind.about else ""
            yield WantedFile(
                kind.id, kind.file, machine_words(kind.role or "affected", hosts), _place(kind, hosts, pool), why
            )


def _place(kind: FileKind, hosts: list[Host], pool: Pool) -> str:
    places = for_platform(kind.where or pool.rules.files.log_folder, platform_of(hosts, pool))
    if len({place for _, place in places}) == 1:
        return places[0][1]
    return " or ".join(f"{place} ({platform})" for platform, place in places)


def support_notes(pool: Pool, today: date) -> Iterator[str]:
    releases = pool.rules.releases
    ended = [VersionRange.parse(series) for series, last in releases.supported.items() if last < today.isoformat()]
    versions = [host.version for host in pool.hosts if any(host.version.within(series) for series in ended)]
    for version in dict.fromkeys([version for version in versions if version.exact] or versions[:1]):
        yield releases.end_of_life.replace("{version}", str(version))
