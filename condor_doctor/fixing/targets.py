"""Which files on this computer an edit may touch: those that the user names, or those of the logs' own host."""

import socket
from pathlib import Path

import psutil

from condor_doctor.errors import InputError
from condor_doctor.fixing.sites import CopiedSite, LocalSite, site_at
from condor_doctor.machine.locate import installation_at, locate
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import Pool


def named_site(root: Path, host: Host | None = None) -> LocalSite:
    """The configuration whose first file the user has named."""
    site = site_at(root, host.version.newest if host else None)
    if site.version is None and not isinstance(site, CopiedSite):
        site.version = installation_at(root).version
    return site


def own_site(host: Host | None) -> LocalSite | None:
    """This computer's configuration, but only if the host is shown to be this computer."""
    if host is None:
        return None
    try:
        installation = locate()
    except InputError:
        return None
    own = {Path(file).resolve() for file in installation.configuration.files}
    folder = installation.log.resolve() if installation.log else None
    if any(path in own or path.parent == folder for path in _paths_of(host)) or _is_this_computer(host):
        return LocalSite(installation.root, installation.version)
    return None


def host_of(file: Path, pool: Pool) -> Host | None:
    """The host among whose files this one was opened."""
    return next((host for host in pool.hosts if file.resolve() in _paths_of(host)), None)


def _paths_of(host: Host) -> list[Path]:
    """Where those of the host's files lie that were opened from a folder."""
    sources = [log.source for log in host.logs if log.source.container]
    return [Path(source.container, source.file).resolve() for source in sources]


def _is_this_computer(host: Host) -> bool:
    """A name alone is not enough: many machines are called localhost or condor."""
    addresses = {item.address for items in psutil.net_if_addrs().values() for item in items}
    shared = {address for address in addresses & set(host.addresses) if not address.startswith(("127.", "::1"))}
    return bool(shared) and host.is_named(socket.gethostname())
