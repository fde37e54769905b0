"""Which machines a fix, a question or a file concerns, and the words for them and their platforms."""

from collections.abc import Mapping

from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.base import Platform

ROLE_NAMES = {
    "central-manager": "the central manager",
    "submit": "the submit machine",
    "execute": "the execute machine",
    "affected": "the machine with the problem",
    "all": "every machine of the pool",
}
PLATFORM_NAMES: dict[Platform, str] = {"windows": "Windows", "linux": "Linux", "macos": "macOS"}


def machine_words(role: str, hosts: list[Host]) -> str:
    names = ", ".join(host.name for host in hosts[:3]) + (f" and {len(hosts) - 3} more" if len(hosts) > 3 else "")
    if hosts and (role == "affected" or (role != "all" and not any(host.has_name for host in hosts))):
        return names
    return ROLE_NAMES[role] + (f" ({names})" if hosts and role != "all" else "")


def hosts_in_role(role: str, blamed: list[Host], pool: Pool) -> list[Host]:
    if role in ("affected", "all"):
        return blamed
    known = [host for host in pool.hosts if host.known and role in host.roles]
    return [host for host in blamed if host in known] or (known if len(known) == 1 else [])


def platform_of(hosts: list[Host], pool: Pool) -> Platform | None:
    """That of these hosts, else of the pool, if they agree."""
    platforms = {host.platform for host in hosts} - {None} or {host.platform for host in pool.hosts} - {None}
    return platforms.pop() if len(platforms) == 1 else None


def for_platform(options: str | Mapping[Platform, str] | None, platform: Platform | None) -> list[tuple[str, str]]:
    """The variants that apply, each with the platform's name where the user has to choose."""
    if options is None or isinstance(options, str):
        return [("", options)] if options else []
    if platform is None:
        return [(PLATFORM_NAMES[name], text) for name, text in options.items() if name != "macos"]
    text = options.get(platform) or (options.get("linux") if platform == "macos" else None)
    return [("", text)] if text else []


def may_have(pool: Pool, platform: Platform | None) -> bool:
    """False only where every machine is known to be of another platform."""
    platforms = {host.platform for host in pool.hosts if host.known or host.platform}
    return not platform or not platforms or not platforms.isdisjoint({platform, None})
