"""A DAG fails on a real pool, and the window leads from the finding through the fix to "fixed"."""

import pytest

from tests.gui.conftest import user  # noqa: F401
from tests.pool.lab import until

HOME = "/home/alice"
SUBMIT = "executable = $(JOB).sh\nerror = $(JOB).err\nlog = $(JOB).log\nshould_transfer_files = YES\nqueue\n"
FILES = {
    "run.dag": "JOB fetch n.sub\nJOB fit n.sub\nJOB plot n.sub\nPARENT fetch CHILD fit\nPARENT fit CHILD plot\n",
    "n.sub": SUBMIT,
    "fetch.sh": "#!/bin/sh\n",
    "fit.sh": "#!/bin/sh\necho 'no column age' >&2\nexit 3\n",
    "plot.sh": "#!/bin/sh\n",
}


@pytest.mark.parametrize("idle_lab", ["sid"], indirect=True)  # an unprivileged 23 cannot submit nodes
def test_a_failed_dag_from_finding_to_fixed(lab, user):  # noqa: F811
    folder = lab.path("submit", HOME)
    log = folder / "run.dag.dagman.out"

    def run(command, count):
        lab.exec("submit", "sh", "-c", command)
        until(lambda: log.exists() and log.read_text().count("EXITING WITH STATUS") == count, "the DAG's end")
        until(lambda: not lab.exec("submit", "condor_q", "-af", "ClusterId").stdout, "an empty queue")

    for name, text in FILES.items():
        lab.write("submit", f"{HOME}/{name}", text, 0o775)
    run("condor_submit_dag run.dag", 1)
    user.drop(folder)
    for words in ("Node fit of run.dag failed with exit code 3", "no column age", "Left waiting: node plot"):
        assert words in user.sees(user.panel)

    user.click("Show the fix")
    command = user.state.wizard.finding.fixes[0].steps[-1].command
    user.click("I have done this")
    lab.write("submit", f"{HOME}/fit.sh", "#!/bin/sh\n", 0o775)
    run(command, 2)
    user.drop(folder)
    assert "It is fixed" in user.sees(user.panel)
    assert not any(finding.ongoing for finding in user.state.analysis.diagnosis.findings)
    assert (folder / "fetch.log").read_text().count("Job terminated") == 1  # the rescue file spared it

    user.open_tab("DAGs")
    assert "Completed. 3 nodes: 3 done." in user.sees()
