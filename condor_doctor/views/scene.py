"""All that the window needs to show one state, worked out ahead so that its own thread never waits."""

from dataclasses import dataclass, replace

from condor_doctor.investigation.investigation import State
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import families
from condor_doctor.views.changes import ChangeMark, change_marks
from condor_doctor.views.jobs import known_jobs
from condor_doctor.views.timeline import Timeline


@dataclass(frozen=True)
class Scene:
    state: State
    timeline: Timeline
    jobs: list[str]
    logs: list[tuple[str, int]]  # the name of each, with the source of its newest file
    changes: dict[str, list[ChangeMark]]  # by host, in time order
    hurried: bool = False  # the findings are new, but what is worked out beside them is not yet


def scene_of(state: State, before: Scene | None = None, *, hurry: bool = False) -> Scene:
    """With `hurry`, a new diagnosis does not wait for the lives of processes. The next scene has them."""
    state.wizard.prepare()
    pool = state.pool
    diagnosis = state.analysis.diagnosis
    if before is None or before.hurried or before.state.analysis.pool is not state.analysis.pool:
        if hurry and before and not before.hurried:
            timeline = Timeline(pool, diagnosis, before.timeline)
            return replace(before, state=state, timeline=timeline, logs=_named_logs(pool), hurried=True)
        return Scene(state, Timeline(pool, diagnosis), known_jobs(pool), _named_logs(pool), _changes(state))
    if before.state.pool is pool:
        same_fixes = before.state.history[-1].attempts == state.history[-1].attempts
        return replace(before, state=state, changes=before.changes if same_fixes else _changes(state))
    return replace(before, state=state, timeline=Timeline(pool, diagnosis, before.timeline), logs=_named_logs(pool))


def _changes(state: State) -> dict[str, list[ChangeMark]]:
    found: dict[str, list[ChangeMark]] = {}
    for mark in change_marks(state):
        found.setdefault(mark.host, []).append(mark)
    return found


def _named_logs(pool: Pool) -> list[tuple[str, int]]:
    newest = (parts[-1] for parts in families(pool.logs))
    return sorted(("".join(log.source.file.rpartition("/")[:2]) + log.family, log.source.id) for log in newest)
