"""All that the window needs to show one state, worked out ahead so that its own thread never waits."""

from dataclasses import dataclass

from condor_doctor.investigation import State
from condor_doctor.views.jobs import known_jobs
from condor_doctor.views.timeline import Timeline


@dataclass(frozen=True)
class Scene:
    state: State
    timeline: Timeline
    jobs: list[str]


def scene_of(state: State, before: Scene | None = None) -> Scene:
    state.wizard.prepare()
    if before and before.state.analysis.pool is state.analysis.pool:
        if before.state.pool is state.pool:
            return Scene(state, before.timeline, before.jobs)
        return Scene(state, Timeline(state.pool, state.analysis.diagnosis, before.timeline), before.jobs)
    return Scene(state, Timeline(state.pool, state.analysis.diagnosis), known_jobs(state.pool))
