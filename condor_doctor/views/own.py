"""Finds this computer among the hosts of an investigation, and adds a check of it."""

from contextlib import suppress
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.computer.report import Report
from condor_doctor.computer.site import Site
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.logs.header import FIRST_REAL_TIME
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool

_REPORT = "check.report"
_SOURCE = "check of this computer"


def own_host(pool: Pool, site: Site) -> Host | None:
    """The host that is this computer, by its name or by where its logs lie. Addresses recur in every network."""
    folder = site.log_folder.resolve() if site.log_folder else None
    for host in pool.hosts:
        places = {Path(log.source.container, log.source.file).parent for log in host.logs if log.source.container}
        if folder in places or (host.known and _same_name(host, site.name)):
            return host
    return None


def own_offset(pool: Pool, site: Site) -> int:
    """The milliseconds by which this computer's lines are moved on the timeline, to agree with other hosts'."""
    host = own_host(pool, site)
    if host:
        for log in host.logs:
            if log.times is not None and (written := int(log.index.raw_times[-1])) >= FIRST_REAL_TIME:
                return int(log.times[-1]) - written
    return 0


def _same_name(host: Host, name: str) -> bool:
    """Two pools can each have a "submit", so where both domains are known they must agree."""
    full = [known.lower() for known in host.names if "." in known]
    return host.is_named(name) and ("." not in name or not full or name.lower() in full)


def own_name(pool: Pool, site: Site) -> str:
    host = own_host(pool, site)
    return host.name if host else short_name(site.name)


def open_own_files(investigation: Investigation, site: Site, progress: Progress) -> None:
    """This computer's logs and configuration, as far as they can be read."""
    with suppress(InputError):
        investigation.add([site.log_folder] if site.log_folder else [], progress)
    with suppress(InputError):
        investigation.add(_configuration(site, own_name(investigation.state.pool, site)), progress)


def use_report(investigation: Investigation, report: Report, site: Site, progress: Progress) -> bool:
    """Make the report evidence, in place of any before it. False if what is open is of other computers.

    With nothing open, this computer's logs and configuration are opened with it. The next check reads that
    configuration anew.
    """
    if not (fresh := not investigation.state.pool.logs) and own_host(investigation.state.pool, site) is None:
        return False
    with investigation.all_or_nothing():
        if fresh:
            open_own_files(investigation, site, progress)
        host = own_host(investigation.state.pool, site)
        name = own_name(investigation.state.pool, site)
        logs = host.logs if host else []
        settings = [] if fresh else _configuration(site, name)
        files = {file.name for file in settings}
        older = [log.source.id for log in logs if log.source.file in files and not log.source.container]
        investigation.remove(older + [log.source.id for log in logs if _REPORT in log.events])
        investigation.add([Pasted(report.text(name), _SOURCE, name), *(settings if older else [])], progress)
    return True


def _configuration(site: Site, host: str) -> list[Pasted]:
    found = []
    for path in map(Path, site.configuration.files if site.configuration else []):
        with suppress(OSError):
            found.append(Pasted(path.read_bytes(), path.as_posix().lstrip("/"), host))
    return found
