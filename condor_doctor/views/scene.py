"""All that the window needs to show one state, worked out ahead so that its own thread never waits."""

from dataclasses import dataclass

from condor_doctor.investigation.investigation import State
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.processes import families
from condor_doctor.views.jobs import known_jobs
from condor_doctor.views.timeline import Timeline


@dataclass(frozen=True)
class Scene:
    state: State
    timeline: Timeline
    jobs: list[str]
    logs: list[tuple[str, int]]  # the name of each, with the source of its newest file


def scene_of(state: State, before: Scene | None = None) -> Scene:
    state.wizard.prepare()
    if before and before.state.analysis.pool is state.analysis.pool:
        if before.state.pool is state.pool:
            return Scene(state, before.timeline, before.jobs, before.logs)
        timeline = Timeline(state.pool, state.analysis.diagnosis, before.timeline)
        return Scene(state, timeline, before.jobs, _named_logs(state.pool))
    return Scene(state, Timeline(state.pool, state.analysis.diagnosis), known_jobs(state.pool), _named_logs(state.pool))


def _named_logs(pool: Pool) -> list[tuple[str, int]]:
    newest = (parts[-1] for parts in families(pool.logs))
    return sorted(("".join(log.source.file.rpartition("/")[:2]) + log.family, log.source.id) for log in newest)
