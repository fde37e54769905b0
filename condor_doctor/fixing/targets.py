"""Which files on this computer an edit may touch: those that the user names, or those of the logs' own host."""

import socket
from pathlib import Path

import psutil

from condor_doctor.common.errors import InputError
from condor_doctor.computer.locate import installation_at, locate
from condor_doctor.fixing.sites import CopiedSite, LocalSite, site_at
from condor_doctor.intake.source import Pasted
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool


def named_site(root: Path, host: Host | None = None) -> LocalSite:
    """The configuration whose first file the user has named."""
    site = site_at(root, host.version.newest if host else None)
    if site.version is None and not isinstance(site, CopiedSite):
        site.version = installation_at(root).version
    return site


def own_site(host: Host | None, *, assumed: bool = False) -> LocalSite | None:
    """This computer's configuration, if the host is shown to be this computer or the user has `assumed` so."""
    try:
        installation = locate()
    except InputError:
        return None
    own = {Path(file).resolve() for file in installation.configuration.files}
    folder = installation.log.resolve() if installation.log else None
    is_own = host and (any(path in own or path.parent == folder for path in _paths_of(host)) or _is_this_computer(host))
    if assumed or is_own:
        return LocalSite(installation.root, installation.version)
    return None


def host_of(file: Path, pool: Pool) -> Host | None:
    """The host among whose files this one was opened."""
    return next((host for host in pool.hosts if file.resolve() in _paths_of(host)), None)


def check_owner(file: Path, hosts: list[Host | None], pool: Pool) -> None:
    owner = host_of(file, pool)
    meant = [host for host in hosts if host and host.known]
    if owner and owner.known and meant and owner.name not in (host.name for host in meant):
        raise InputError(f"{file} is from {owner}, but this change belongs on {meant[0]}.")


def fresh_copies(files: list[str], host: str | None, pool: Pool) -> list[Pasted]:
    """Those of a host's open configuration files that have just been written, as they are now."""
    logs = [log for log in pool.logs if log.kind.id == "config" and log.host.name == host]
    return [
        Pasted(Path(file).read_bytes(), log.source.file, host if log.host.known else None)
        for file in files
        for log in logs
        if log.source.name == Path(file).name and Path(file).is_file() and Path(file).stat().st_size
    ]


def live_folders(pool: Pool) -> list[Path]:
    """The folders that the logs were opened from, in which they may go on growing."""
    containers = dict.fromkeys(log.source.container for log in pool.logs if log.kind.daemon and log.source.container)
    return [Path(container) for container in containers if Path(container).is_dir()]


def _paths_of(host: Host) -> list[Path]:
    """Where those of the host's files lie that were opened from a folder."""
    sources = [log.source for log in host.logs if log.source.container]
    return [Path(source.container, source.file).resolve() for source in sources]


def _is_this_computer(host: Host) -> bool:
    """A name alone is not enough: many machines are called localhost or condor."""
    addresses = {item.address for items in psutil.net_if_addrs().values() for item in items}
    shared = {address for address in addresses & set(host.addresses) if not address.startswith(("127.", "::1"))}
    return bool(shared) and host.is_named(socket.gethostname())
