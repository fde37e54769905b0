"""Finds the files that open submit and DAG files name, and that are not open themselves. It reads none of them."""

import glob
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from condor_doctor.investigation.investigation import State
from condor_doctor.pool.jobnames import as_glob, named_by
from condor_doctor.pool.model import Log
from condor_doctor.views.jobs import has_dags

_MOST_LOOKED_AT, _MOST_OFFERED = 5000, 200
# A stranger's file may name anything, even a server. The last two are no names that a folder can be searched for.
_FAR_AWAY = re.compile(r"/|[A-Za-z]:|(.*/)?\.\./(.*/)?\.\./|.*(\*\*|\x00)|[./]*$")


def named_files(state: State) -> list[Path]:
    """Those beside a file on this computer that are not empty, the newest first."""
    sources = [*(log.source for log in state.pool.logs), *state.pool.left_out]
    is_open = {Path(source.container, source.file).absolute() for source in sources}
    found: dict[Path, float] = {}
    for folder, pattern in dict.fromkeys(_patterns(state)):
        for path in () if _FAR_AWAY.match(pattern) else islice(folder.absolute().glob(pattern), _MOST_LOOKED_AT):
            try:
                if path not in is_open and not path.is_symlink() and path.is_file() and path.stat().st_size:
                    found[path] = path.stat().st_mtime
            except OSError:
                continue
    opened = {path.resolve() for path in is_open} if found else set()
    return [path for path in sorted(found, key=lambda path: -found[path]) if path.resolve() not in opened][
        :_MOST_OFFERED
    ]


def _patterns(state: State) -> Iterator[tuple[Path, str]]:
    submits = [(log, folder) for log in state.pool.logs if log.kind.id == "submit" and (folder := _folder(log))]
    with_jobs = state.analysis.records.jobs.files.submit_files.coded().values if submits else []
    for log, folder in (pair for pair in submits if not pair[0].source.name.endswith(".condor.sub")):
        commands = ["error"] if log in with_jobs else ["log", "error"]
        yield from ((folder, as_glob(named.path)) for command in commands if (named := named_by(log, command)))
    if not has_dags(state.pool):
        return
    for workflow in state.analysis.records.jobs.workflows.all:
        own = workflow.log or workflow.file or next(iter(workflow.rescues), None)
        if own and workflow.name and (folder := _folder(own)):
            name = glob.escape(workflow.name)
            yield from ((folder, name + ending) for ending in ("", ".dagman.out", ".nodes.log", ".rescue[0-9]*"))
            failed = (node for node, state in workflow.states.items() if state in ("failed", "held"))
            paths = [*workflow.plan.named, *map(workflow.submit_file, failed)]
            yield from ((folder, glob.escape(path.replace("\\", "/"))) for path in paths if path)


def _folder(log: Log) -> Path | None:
    path = Path(log.source.container, log.source.file)
    return path.parent if log.source.container and path.is_file() else None
