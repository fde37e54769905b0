"""Measures what this computer's daemons use while it is watched."""

from condor_doctor.computer.daemons import Daemon, Sampler
from condor_doctor.computer.report import CannotCheck
from condor_doctor.computer.site import Site
from condor_doctor.computer.usage import INTERVAL, OTHERS, Usage, now
from condor_doctor.config.knowledge import parts
from condor_doctor.pool.pool import Pool
from condor_doctor.views.own import own_offset
from condor_doctor.watch.watch import Watch

__all__ = ["INTERVAL", "OTHERS", "Daemon", "Sampler", "Usage", "now"]


def measure(sampler: Sampler) -> tuple[list[Daemon], str]:
    """The daemons, and if there are none, why."""
    try:
        daemons = [one for one in sampler.sample() if one.name in parts("SUBSYS")]  # no tool, such as condor_release
    except CannotCheck as why:
        return [], f"Not measured: {why}."
    return daemons, "" if daemons else "No daemon is running."


def clock_shift(pool: Pool, watch: Watch) -> int:
    """The milliseconds by which the timeline moves this computer's times."""
    return own_offset(pool, Site(watch.installation))
