"""Follows live logs, and tells what is new."""

from pathlib import Path

from condor_doctor.fixing.targets import live_folders, own_site
from condor_doctor.pool.pool import Pool
from condor_doctor.watch.news import News, changes, gist
from condor_doctor.watch.watch import Watch

__all__ = ["News", "Watch", "changes", "gist"]

_HOSTS_TRIED = 10


def where_logs_grow(pool: Pool) -> list[Path | None]:
    """The folders that the open logs came from, else None for this computer if they are its own, else nothing."""
    if folders := live_folders(pool):
        return [*folders]
    return [None] if any(map(own_site, pool.hosts[:_HOSTS_TRIED])) else []
