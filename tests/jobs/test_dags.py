"""Which node of a DAG failed, why, and what never ran."""

import pytest

from condor_doctor.views.workflows import workflow_views
from tests.jobs.logs import entry, life

DAG = "JOB a a.sub\nJOB b b.sub\nJOB c c.sub\nJOB d d.sub\nPARENT a CHILD b c\nPARENT b c CHILD d\n"


def out(*lines, at="10:00"):
    return "".join(f"05/06/26 {at}:{second:02} {line}\n" for second, line in enumerate(lines))


def run(*lines, status=None, at="10:00"):
    end = [] if status is None else [f"**** condor_dagman (condor_DAGMAN) pid 41 EXITING WITH STATUS {status}"]
    return out("** condor_scheduniv_exec.5.0 (CONDOR_DAGMAN) STARTING UP", *lines, *end, at=at)


def tried(node, job, code=0):
    result = f"failed with status {code}" if code else "completed successfully"
    return f"Submitting HTCondor Node {node} job(s)...", f"Node {node} job proc ({job}.0) {result}."


def states(document):
    (dag,) = document["dags"]
    return {node["name"]: node["state"] for node in dag["nodes"]}


@pytest.mark.parametrize(
    ("folder", "causes", "words"),
    [
        ("25/dfail", ["dag.node-failed"], "Node B of w.dag failed with exit code 3"),
        ("25/dmiss", ["job.software-missing", "dag.node-failed"], "the command gmx"),
        ("25/dsig", ["job.program-crashed", "dag.node-failed"], "SIGSEGV"),
        ("25/dpostboth", ["dag.node-failed"], "Node A"),
        ("25/dabort", ["dag.node-failed"], "Node A"),
        ("25/dnoderm", ["dag.node-failed"], "was removed"),
        ("25/dsplice", ["dag.node-failed"], "Node S+X"),
        ("25/dsub", ["dag.node-failed", "dag.node-failed"], "Node X of inner.dag"),
        ("25/dpre", ["dag.script-failed"], "The PRE script of node A"),
        ("25/dprenone", ["dag.script-failed"], "The PRE script of node A"),
        ("25/dpost", ["dag.script-failed"], "The POST script of node A"),
        ("25/dcycle", ["dag.syntax-error"], "cycle"),
        *((f"{release}/{name}", ["dag.syntax-error"], "") for release in (23, 25) for name in ("dsyntax", "ddup")),
        *((f"{release}/{name}", ["dag.syntax-error"], "Line 2") for release in (23, 25) for name in ("dkey", "dvars")),
    ],
)
def test_faults_of_real_dags(investigation, lab_logs, folder, causes, words):
    investigation.add([lab_logs / folder.replace("/", "/submit/alice/")])
    findings = investigation.diagnosis.findings
    assert [(finding.cause, finding.ongoing) for finding in findings] == [(cause, True) for cause in causes]
    assert words in findings[0].headline


@pytest.mark.parametrize("file", ["w.dag.dagman.out", "w.dag.nodes.log", "w.dag.rescue001"])
def test_any_one_file_names_the_failed_node(investigation, listed, lab_logs, file):
    found = states(listed(lab_logs / "25/submit/alice/dfail" / file))
    assert found == {"A": "done", "B": "failed", "C": "done"}
    assert investigation.diagnosis.findings[0].headline.startswith("Node B of w.dag failed")


def test_the_finding_names_what_never_ran_and_how_to_resume(investigation, listed, lab_logs):
    assert states(listed(lab_logs / "25/submit/alice/dfail"))["D"] == "not run"
    (finding,) = investigation.diagnosis.findings
    assert "Left waiting: node D." in finding.explanation
    assert "no data" in [step.citation.text for step in finding.story]
    assert finding.fixes[0].steps[-1].command == 'condor_submit_dag "w.dag"'
    assert "w.dag.rescue001" in finding.fixes[0].steps[-1].text


def test_a_dag_that_goes_on_is_not_to_be_submitted_again_yet(investigation, listed):
    log = run(*tried("a", "6.0"), *tried("b", "7.0", 3), "Event: ULOG_EXECUTE for HTCondor Node c (8.0.0)")
    found = states(listed({"run.dag": DAG, "run.dag.dagman.out": log}))
    assert found == {"a": "done", "b": "failed", "c": "running", "d": "waiting"}
    assert any("has not stopped yet" in step.text for step in investigation.diagnosis.findings[0].fixes[0].steps)


@pytest.mark.parametrize(("code", "ongoing"), [(0, False), (3, True)])
def test_a_resumed_dag(investigation, listed, code, ongoing):
    first = run(*tried("a", "6.0"), *tried("b", "7.0", 3), "Writing Rescue DAG to run.dag.rescue001...", status=1)
    found = states(listed({"run.dag": DAG, "run.dag.dagman.out": first + run(*tried("b", "9.0", code), at="10:30")}))
    assert (found["a"], found["b"]) == ("done", "failed" if code else "done")
    assert [finding.ongoing for finding in investigation.diagnosis.findings] == [ongoing]


def test_a_dag_of_the_same_name_elsewhere_is_no_recovery(investigation, load):
    failing, working = run(*tried("b", "7.0", 3), status=1), run(*tried("b", "9.0"), status=0, at="10:30")
    load({"one/run.dag.dagman.out": failing, "two/run.dag.dagman.out": working})
    assert [finding.ongoing for finding in investigation.diagnosis.findings] == [True]


def test_one_failed_job_of_a_node_fails_it(listed):
    log = run(*tried("b", "7.0", 3), "Node b job proc (7.1.0) completed successfully.")
    assert states(listed({"run.dag.dagman.out": log})) == {"b": "failed"}


def test_the_node_log_alone_shows_retries_and_post_scripts(investigation, listed):
    post = entry(16, "8.0", 90, "POST Script terminated.", "(1) Normal termination (return value 0)")
    log = life("6.0", node="a", code=1) + life("7.0", 30, node="a") + life("8.0", 60, node="b", code=1) + post
    assert states(listed({"run.dag.nodes.log": log})) == {"a": "done", "b": "done"}
    assert investigation.diagnosis.findings == ()


@pytest.mark.parametrize(
    ("files", "layers"),
    [
        ({"run.dag": DAG.lower().replace("\n", "\r\n")}, ["a", "b c", "d"]),
        ({"run.dag": DAG + "PARENT d CHILD a\n"}, None),
        (
            {"run.dag": "JOB a {\n executable = x\n JOB z z\n}\n# JOB y y\nJOB b \\\n b.sub\nPARENT a CHILD b\n"},
            ["a", "b"],
        ),
        (
            {
                "run.dag": "JOB x x\nSPLICE s in.dag DIR d\nJOB y y\nPARENT x CHILD s\nPARENT s CHILD y\n",
                "d/in.dag": DAG,
            },
            ["x", "s+a", "s+b s+c", "s+d", "y"],
        ),
        ({"run.dag": "INCLUDE run.dag\nJOB a a\nPARENT a CHILD nobody\nPARENT\nJOB\nSCRIPT PRE\n"}, ["a"]),
    ],
)
def test_the_graph_has_each_node_below_its_parents(investigation, load, files, layers):
    load(files)
    (view,) = workflow_views(investigation.state.analysis)
    drawn = [" ".join(node.name for node in layer) for layer in view.layout.layers]
    assert drawn == layers if layers else sorted(" ".join(drawn).split()) == list("abcd")


def test_a_large_dag_is_only_listed(investigation, load):
    load({"run.dag": "".join(f"JOB n{n} n.sub\n" for n in range(500))})
    (view,) = workflow_views(investigation.state.analysis)
    assert (len(view.nodes), view.layout) == (500, None)
