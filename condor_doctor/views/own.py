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
    for log in host.logs if host else ():
        if log.times is not None and (written := int(log.index.raw_times[-1])) >= FIRST_REAL_TIME:
            return int(log.times[-1]) - written
    return 0


def _same_name(host: Host, name: str) -> bool:
    """Two pools can each have a "submit", so where both domains are known they must agree."""
    full = [known.lower() for known in host.names if "." in known]
    return host.is_named(name) and ("." not in name or not full or name.lower() in full)


def use_report(investigation: Investigation, report: Report, site: Site, progress: Progress) -> bool:
    """Make the report evidence, in place of any before it. False if what is open is of other computers.

    With nothing open, this computer's logs and configuration are opened with it. The next check reads that
    configuration anew.
    """
    if not (fresh := not investigation.state.pool.logs) and own_host(investigation.state.pool, site) is None:
        return False
    if fresh and site.log_folder:
        with suppress(InputError):  # the report says what is wrong with the folder
            investigation.add([site.log_folder], progress)
    host = own_host(investigation.state.pool, site)
    name = host.name if host else short_name(report.host)
    inputs = [Pasted(report.text(name), _SOURCE, name)]
    settings = (
        {Path(file).as_posix().lstrip("/"): Path(file) for file in site.configuration.files}
        if site.configuration
        else {}
    )
    logs = host.logs if host else []
    older = [log.source.id for log in logs if log.source.file in settings and not log.source.container]
    for file, path in settings.items() if fresh or older else ():
        with suppress(OSError):
            inputs.append(Pasted(path.read_bytes(), file, name))
    with investigation.all_or_nothing():
        investigation.remove(older + [log.source.id for log in logs if _REPORT in log.events])
        investigation.add(inputs, progress)
    return True
