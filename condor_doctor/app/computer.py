"""Checks this computer, collects its files, and reads its configuration."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from condor_doctor.common.progress import Progress, unreported
from condor_doctor.computer import asking
from condor_doctor.computer.check import check_computer
from condor_doctor.computer.collect import Collection, collect, suggested_name
from condor_doctor.computer.fetching import TIME_LIMIT, can_fetch_logs
from condor_doctor.computer.locate import locate
from condor_doctor.computer.scripts import NAME, SUFFIXES, save_collector
from condor_doctor.computer.site import Site
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.views.checks import Assessment, assess
from condor_doctor.views.own import use_report

__all__ = [
    "NAME",
    "SUFFIXES",
    "TIME_LIMIT",
    "Collection",
    "Site",
    "can_fetch_logs",
    "save_collector",
    "suggested_name",
]


@dataclass(frozen=True)
class Collected:
    path: Path
    found: Collection


@dataclass(frozen=True)
class Checked:
    assessment: Assessment
    site: Site
    used: bool  # as evidence; it is not if the open logs are other computers'


def own_config() -> Path:
    """HTCondor's first configuration file here. Raises InputError if there is none."""
    return locate().root


def check(
    root: Path | None,
    rules: RuleSet,
    progress: Progress = unreported,
    *,
    contact_manager: bool,
    ask_pool: bool = False,
    time_limit: float | None = None,
) -> Assessment:
    site = Site.find(root)
    reply = asking.ask_pool(site, progress, time_limit or asking.TIME_LIMIT) if ask_pool else None
    return assess(check_computer(site, contact=contact_manager), rules, reply)


def check_as_evidence(
    investigation: Investigation, seen: Site | None, progress: Progress, reply: asking.Reply | None = None
) -> Checked:
    """With `seen`, the central manager of that very configuration, which the user has been shown, is contacted."""
    site = Site(seen.installation) if seen else Site.find()
    report = check_computer(site, progress, contact=seen is not None)
    return Checked(assess(report, investigation.rules, reply), site, use_report(investigation, report, site, progress))


def collect_zip(
    root: Path | None,
    target: Path | None,
    hosts: Sequence[str],
    time_limit: float | None,
    progress: Progress,
    *,
    ask_pool: bool = False,
) -> Collected:
    """Without a `target`, the zip is named after this computer and the day."""
    site = Site.find(root)
    target = target or Path(suggested_name(site.name))
    return Collected(target, collect(site, target, load_rules().files, progress, hosts, time_limit, ask_pool=ask_pool))
