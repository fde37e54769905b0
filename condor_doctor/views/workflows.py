"""Each DAG with its nodes, and where they stand in a picture."""

from collections import Counter
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from statistics import fmean
from typing import NamedTuple

from condor_doctor.common.wording import counted, listing
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Numbers
from condor_doctor.records.failures import endings
from condor_doctor.records.jobids import job_text
from condor_doctor.records.workflows import PARTS, Move, NodeState, Workflow
from condor_doctor.views.jobs import has_dags
from condor_doctor.views.words import masked

__all__ = ["NodeState"]

ORDER: tuple[NodeState, ...] = ("failed", "held", "running", "queued", "not run", "waiting", "done")
MOST_DRAWN = 60  # nodes

_FAILURES = {
    "job": "Its job failed",
    "removal": "Its job was removed",
    "submission": "Its job could not be submitted",
    "PRE": "Its PRE script failed",
    "POST": "Its POST script failed",
}


class NodeView(NamedTuple):
    name: str
    state: NodeState
    job: str | None  # of its last try
    why: str
    place: tuple[int, int] | None  # source and row


class Layout(NamedTuple):
    layers: list[list[NodeView]]  # each node is below all its parents
    edges: list[tuple[str, str]]


class WorkflowView:
    def __init__(self, workflow: Workflow, pool: Pool) -> None:
        self._workflow = workflow
        self._pool = pool
        self.name = masked(workflow.path or "A DAG")
        self.nodes = sorted(self._nodes(), key=lambda node: ORDER.index(node.state))

    def _nodes(self) -> list[NodeView]:
        workflow = self._workflow
        tries = self._workflow.tries
        ended = endings(tries.exit_codes, tries.signals, self._pool.rules)[0]
        jobs = Numbers(tries.jobs, job_text)
        has_failures = "failed" in workflow.states.values()
        blocked = set(workflow.blocked) if has_failures else set()
        nodes = []
        for name, state in workflow.states.items():
            row = workflow.last_tries.get(name)
            why = "It did not run, since the DAG did not get past a failed node." if name in blocked else ""
            if row is None:
                nodes.append(NodeView(masked(name), state, None, why, None))
                continue
            if state == "failed":
                why = _FAILURES[PARTS[Move(tries.kinds[row])]] + (f" with {ended[row]}" if ended[row] else "")
                why += f", on the last of {tries.counts[row]} tries." if tries.counts[row] > 1 else "."
            elif tries.counts[row] and state != "not run":
                why = "It failed at first, and that is over." if state == "done" else "It failed, and is tried again."
            place = self._pool.logs[tries.places[row] >> 32].source.id, int(tries.places[row] & 0xFFFFFFFF)
            nodes.append(NodeView(masked(name), state, jobs[row], why, place))
        return nodes

    @property
    def state(self) -> str:
        """`completed`, `failed`, `removed`, `running`, or `unknown` without DAGMan's log."""
        runs = self._workflow.runs
        if not runs:
            return "failed" if self._workflow.rescues and self.failed else "unknown"
        if runs[-1].removed or not self._workflow.has_ended:
            return "removed" if runs[-1].removed else "running"
        return "completed" if runs[-1].status == 0 else "failed"

    @property
    def failed(self) -> list[NodeView]:
        return [node for node in self.nodes if node.state == "failed"]

    @property
    def rescue(self) -> str | None:
        """The file from which the next run would go on."""
        runs, files = self._workflow.runs, self._workflow.rescues
        name = runs[-1].rescue if runs else files[-1].source.name if files else None
        return masked(name) if name and self.state != "completed" else None

    @property
    def summary(self) -> str:
        counts = Counter(node.state for node in self.nodes)
        parts = ", ".join(f"{counts[state]:,} {state}" for state in ORDER if counts[state])
        text = f"{counted(len(self.nodes), 'node')}: {parts}." if self.nodes else "These files show none of its nodes."
        text = text if self.state == "unknown" else f"{self.state.capitalize()}. {text}"
        if self.nodes and not self._workflow.file:
            text += " The DAG file is not here, so nodes that never ran are not listed."
        return text

    @property
    def advice(self) -> str:
        if not self.rescue:
            return ""
        fixing = f"Fix {listing([node.name for node in self.failed])}, and submit" if self.failed else "Submit"
        return (
            f"The rescue file {self.rescue} marks the nodes that are done. {fixing} the same DAG again to run the rest."
        )

    @cached_property
    def layout(self) -> Layout | None:
        """None for a DAG that is too large to draw, or whose file is not here."""
        if not self._workflow.file or not 0 < len(self.nodes) <= MOST_DRAWN:
            return None
        by_name = {node.name: node for node in self.nodes}
        pairs = ((masked(a), masked(b)) for above, below in self._workflow.plan.order for a in above for b in below)
        edges = [pair for pair in dict.fromkeys(pairs) if by_name.keys() >= set(pair)]
        parents = {masked(name): [a for a, b in edges if b == masked(name)] for name in self._workflow.states}
        while True:
            try:
                order = list(TopologicalSorter(parents).static_order())
                break
            except CycleError as error:  # its closing edge is drawn, and places nothing
                *_, above, below = error.args[1]
                parents[below].remove(above)
        depths: dict[str, int] = {}
        for name in order:
            depths[name] = max((depths[parent] + 1 for parent in parents[name]), default=0)
        layers = []
        across = dict[str, float]()
        for depth in range(max(depths.values()) + 1):
            layer = [name for name in parents if depths[name] == depth]
            layer.sort(key=lambda name: fmean([across[parent] for parent in parents[name]] or [0]))
            across |= {name: (at + 0.5) / len(layer) for at, name in enumerate(layer)}
            layers.append([by_name[name] for name in layer])
        return Layout(layers, edges)


def workflow_views(analysis: Analysis) -> list[WorkflowView]:
    """The troubled first."""
    jobs = analysis.records.jobs
    views = (
        [WorkflowView(workflow, analysis.pool) for workflow in jobs.workflows.all] if has_dags(analysis.pool) else []
    )
    return sorted(views, key=lambda view: (view.state != "failed", not view.failed, view.name))
