"""What is worth saying besides the findings: unexplained errors, false alarms, missing files, old versions."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice

from condor_doctor.common.versions import VersionRange
from condor_doctor.diagnosis.findings import Remark, WantedFile
from condor_doctor.diagnosis.machines import for_platform, hosts_in_role, machine_words, platform_of
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.unexplained import Explained, Group, not_explained, shown_as, unexplained_groups
from condor_doctor.pool.model import Hit, Host
from condor_doctor.pool.pool import Pool
from condor_doctor.records.records import Records
from condor_doctor.ruleset.files import FileKind

_MOST_REMARKS = 30


def remarks(records: Records, explained: Explained) -> tuple[tuple[Remark, ...], tuple[Remark, ...]]:
    """The errors that no finding accounts for, and the messages that only look like errors."""
    pool = records.pool
    unexplained = [_remark(group) for group in unexplained_groups(records, explained)[:_MOST_REMARKS]]
    harmless = [_remark(group) for group in islice(_harmless(pool, explained), _MOST_REMARKS)]
    return tuple(filter(None, unexplained or _unknown_texts(pool))), tuple(filter(None, harmless))


def _harmless(pool: Pool, explained: Explained) -> Iterator[Group]:
    for event in (pool.rules.events[name] for name in pool.events):
        if event.harmless and not event.quiet:
            shown = ((log, shown_as(event.id, log)) for log in pool.events[event.id])
            left = ((log, at[not_explained(explained, log, at)]) for log, at in shown)
            if first := next((log.hit(at.item(0)) for log, at in left if len(at)), None):
                yield Group(event, first, pool.count(event.id))


def _remark(group: Group) -> Remark | None:
    event = group.event
    citation = cite(group.line)
    is_known = not (event.fallback or event.generic)
    if citation is None:
        return None
    return Remark(event.title, event.harmless or event.meaning, citation, group.count, group.failed, is_known)


def _unknown_texts(pool: Pool) -> list[Remark | None]:
    """Where nothing at all is recognised, the first line of each text."""
    if pool.events or any(log.kind.id != "tool" or log.host.configuration for log in pool.logs):
        return []
    firsts = (next((row for row in range(len(log)) if log.text(row).strip()), None) for log in pool.logs)
    cited = (cite(Hit(log, row)) for log, row in zip(pool.logs, firsts, strict=True) if row is not None)
    says = "The rules describe nothing in this text."
    return [Remark("Unknown text", says, citation, 1, known=False) for citation in islice(cited, 3) if citation]


def first_files(unexplained: Iterable[Remark], pool: Pool, *, has_symptom: bool) -> tuple[list[str], list[Host]]:
    """The kinds of file to ask for when there is no finding, and the hosts to take them from."""
    failure = next((remark for remark in unexplained if remark.failed), None)
    files = pool.rules.files
    if failure is None:
        return [] if has_symptom else files.essential, []
    log = pool.log(failure.citation.source)
    kinds = pool.rules.kind("joblog" if log.is_job_output else log.kind.id).ask_for
    if not kinds and not log.kind.daemon:
        text = "\n".join(map(log.text, range(max(failure.citation.row - 20, 0), failure.citation.row + 1)))
        kinds = next((kinds for words, kinds in files.ask_for_by_words.items() if re.search(words, text)), [])
    return kinds or files.ask_for_otherwise, [log.host] if log.host.known else []


def wanted_files(kinds: Iterable[str], blamed: list[Host], pool: Pool) -> Iterator[WantedFile]:
    """Those of the kinds that the input lacks, with where to get them."""
    for kind in map(pool.rules.kind, dict.fromkeys(kinds)):
        hosts = hosts_in_role(kind.role or "affected", blamed, pool)
        logs = pool.logs if kind.role or not hosts else [log for host in hosts for log in host.logs]
        if not any(log.kind is kind or (log.is_job_output and kind.id == "job-error") for log in logs):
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
