"""Names all the jobs of a finding in a command. Only numbers go in, and a schedd's name if it is a plain word."""

import re
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from condor_doctor.records.columns import Floats, Index, groups, is_among, numbers_of, unique
from condor_doctor.records.jobids import clusters, processes
from condor_doctor.records.matches import Matches
from condor_doctor.records.records import Records

_FIELD = re.compile(r"\{(jobs|job_set)(?:\|[^{}]*)?\}")
_HOST_NAME = re.compile(r"\w[\w.-]{0,200}", re.ASCII)
_MOST_WORDS = 40  # more ids than this are given as a constraint, which has ranges
_LONGEST = 4000  # characters; Windows' command prompt takes 8,191
_MOST_LINES = 25
Range = tuple[int, int | None, int | None]  # a cluster, with its first and last job unless it is meant whole


class Selectors:
    def __init__(self, lines: list[Matches], records: Records) -> None:
        self._lines = lines
        self._records = records

    def fill(self, command: str) -> str:
        """Puts them in for `{jobs}` or `{job_set}`. A line is repeated where they need several."""
        lines = []
        for line in command.split("\n"):
            found = _FIELD.search(line)
            arguments = self._arguments(several=found[1] == "jobs") if found else []
            lines += [line.replace(found[0], one) for one in arguments if found] or [line]
        return "\n".join(lines)

    def _arguments(self, *, several: bool) -> list[str]:
        """None if no job is known, or too many for a person to paste. With `several`, the tool takes a list of ids."""
        texts = []
        for schedd, ranges in self._ranges.items():
            name = schedd if schedd and _HOST_NAME.fullmatch(schedd) else "{ask|SCHEDD}"
            prefix = f"-name {name} " if len(self._ranges) > 1 else ""
            count = sum(1 if first is None or last is None else last - first + 1 for _, first, last in ranges)
            if count <= (_MOST_WORDS if several else 1):
                texts.append(prefix + " ".join(word for one in ranges for word in _words(one)))
            else:
                texts += [f'{prefix}-constraint "{test}"' for test in _constraints(ranges)]
        return texts if len(texts) <= _MOST_LINES else []

    @cached_property
    def _ranges(self) -> dict[str | None, list[Range]]:
        """By schedd."""
        table = self._records.jobs.all
        numbers = [np.empty(0)]
        rows: list[Index] = [np.empty(0, np.int64)]
        for lines in filter(None, self._lines):
            numbers.append(numbers_of(lines.column("job")))
            rows.append(table.rows_of_lines(lines))
        jobs, known = np.concatenate(numbers), np.concatenate(rows)
        jobs, known = jobs[~np.isnan(jobs)], known[~np.isnan(jobs)]
        queues = np.append(table.schedds.codes, 0)[known]
        if len(named := unique(queues[queues > 0])) <= 1:
            queues[:] = named[0] if len(named) else 0
        found: dict[str | None, list[Range]] = {}
        for code, own in groups(queues):
            host = table.schedds.values[code]
            name = next(iter(host.names), host.name) if host and host.has_name else None
            found.setdefault(name, []).extend(_ranges(unique(jobs[own]), table.numbers[table.schedds.codes == code]))
        return found


def _ranges(jobs: Floats, queue: Floats) -> Iterator[Range]:
    """A cluster is whole if several of its jobs are hit, from the first on, and no other is known."""
    starts: Index = np.flatnonzero(np.diff(jobs, prepend=-2) != 1)
    first, last = jobs[starts], jobs[np.append(starts[1:], len(jobs)) - 1]
    spared = clusters(np.concatenate([queue[~is_among(queue, jobs)], first[processes(first) > 0]]))
    whole = (last > first) & ~is_among(clusters(first), spared)
    columns = (column.astype(int).tolist() for column in (clusters(first), processes(first), processes(last), whole))
    for cluster, low, high, is_whole in zip(*columns, strict=True):
        yield (cluster, None, None) if is_whole else (cluster, low, high)


def _words(jobs: Range) -> list[str]:
    cluster, first, last = jobs
    if first is None or last is None:
        return [str(cluster)]
    return [f"{cluster}.{process}" for process in range(first, last + 1)]


def _constraints(ranges: list[Range]) -> Iterator[str]:
    """Without signs that a shell acts on inside double quotes."""
    text, current = "", None  # the cluster whose bracket is open
    for cluster, first, last in ranges:
        if len(text) > _LONGEST:
            yield text if current is None else f"{text})"
            text = ""
            current = None
        test = f"ProcId=={first}" if first == last else f"ProcId>={first} && ProcId<={last}"
        if cluster == current:
            text += f" || {test}"
            continue
        if text:
            text += " || " if current is None else ") || "
        text += f"ClusterId=={cluster}" if first is None else f"ClusterId=={cluster} && ({test}"
        current = None if first is None else cluster
    yield text if current is None else f"{text})"
