"""Turns what is known of a machine into the values that HTCondor would detect there."""

from collections.abc import Mapping

from condor_doctor.common.versions import Version, dotted
from condor_doctor.config.macros import HostFacts


def describe(
    version: Version | None,
    platform: str | None,
    hostname: str | None,
    address: str | None,
    known: Mapping[str, str],
    environ: Mapping[str, str] | None = None,
) -> HostFacts:
    facts = {}
    if version:
        facts["CONDOR_VERSION"] = dotted(version)
    if platform:
        facts["ISWINDOWS"] = str(platform == "windows").lower()
    if platform == "linux" or (platform == "windows" and not (version and version < (7, 8, 0))):
        facts["OPSYS"] = platform.upper()  # older Windows builds put the system's version in it
    if hostname:
        facts["HOSTNAME"] = hostname.partition(".")[0]
        if "." in hostname:  # a short name says nothing of the domain
            facts["FULL_HOSTNAME"] = hostname
    if address:
        facts["IP_ADDRESS"] = facts["IPV6_ADDRESS" if ":" in address else "IPV4_ADDRESS"] = address
    return HostFacts(version, platform, facts | dict(known), environ)
