"""Tells apart the two hosts whose files `condor_gather_info` puts in one folder."""

import re
from dataclasses import replace

from condor_doctor.intake.source import Source

_PROFILE = "condor-profile.txt"
_SUBMIT_HOST = re.compile(rb"(?m)^ ?Machine: ([\w.-]{1,255})")
_EXECUTE_HOST = re.compile(r"MasterLog\.(?!old$)(?:[\w.-]{1,80}@)?([\w.-]{1,255})$")


def with_gathered_hosts(sources: list[Source]) -> list[Source]:
    for profile in [source for source in sources if source.file.rpartition("/")[2] == _PROFILE]:
        with profile.path.open("rb") as stream:
            submit = _SUBMIT_HOST.search(stream.read(4096))
        if not submit:
            continue
        folder = profile.file.removesuffix(_PROFILE)
        inside = [s for s in sources if s.container == profile.container and s.file.startswith(folder)]
        names = {source: source.file.removeprefix(folder) for source in inside}
        execute = next((found[1] for name in names.values() if (found := _EXECUTE_HOST.match(name))), None)
        hosts = {
            source: execute if _EXECUTE_HOST.match(name) or name.startswith("Start") else submit[1].decode()
            for source, name in names.items()
            if "/" not in name or re.match(r"[\d.]{1,24}/job_", name)
        }
        sources = [replace(source, host=hosts[source]) if hosts.get(source) else source for source in sources]
    return sources
