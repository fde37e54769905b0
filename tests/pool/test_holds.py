"""A batch is held on a real pool, and the window leads from the finding through the fix to "fixed"."""

import pytest

from tests.gui.conftest import user  # noqa: F401
from tests.pool.lab import PATIENCE, SUITES

HOME = "/home/alice"
POLICY = """use POLICY : HOLD_IF_MEMORY_EXCEEDED
STARTER_INITIAL_UPDATE_INTERVAL = 2
STARTER_UPDATE_INTERVAL = 2
POLLING_INTERVAL = 2
"""
# It fills 150 MB. With the first request it keeps them until it is stopped, however slowly the policy acts.
PROGRAM = """#!/bin/sh
grep -q '^RequestMemory = 128$' "$_CONDOR_JOB_AD" && seconds=600 || seconds=8
dd if=/dev/zero bs=150M count=1 | sleep $seconds
"""
JOB = "executable = fit.sh\nshould_transfer_files = YES\nrequest_disk = 1M\nrequest_memory = 128"


def wait_for(user, words, within):  # noqa: F811
    def shown():
        assert words in user.sees(within)

    user.qtbot.waitUntil(shown, timeout=PATIENCE * 1000)
    user.wait()


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_a_held_batch_from_finding_to_fixed(idle_lab, user):  # noqa: F811
    lab, folder = idle_lab, idle_lab.path("submit", HOME)
    lab.configure("exec1", POLICY)
    lab.start()
    lab.wait()
    lab.write("submit", f"{HOME}/fit.sh", PROGRAM, 0o775)
    cluster = lab.submit(JOB, count=3)
    lab.wait_for_job(cluster, event=12, count=3)
    user.drop(folder)
    assert f"3 jobs of cluster {cluster} used more memory than requested" in user.sees(user.panel)

    user.click("Show the fix")
    steps = user.state.wizard.finding.fixes[0].steps
    commands = [step.command for step in steps if step.command.startswith(("condor_qedit", "condor_release"))]
    assert len(commands) == 2
    user.click("Change the submit file")
    dialog = user.window.features["fixing"].dialog
    wait_for(user, "With this change", dialog)
    assert "-request_memory = 128\n+request_memory = " in dialog.diff.toPlainText()
    user.click("Apply", dialog)
    wait_for(user, "The change is made", dialog)
    user.click("Check whether it worked", dialog)
    assert "It is fixed" not in user.sees(user.panel)

    for command in commands:
        lab.exec("submit", "sh", "-c", command)
    lab.wait_for_job(cluster, count=3)
    lab.exec("submit", "condor_submit", "job.sub")  # the changed file works too
    lab.wait_for_job(cluster + 1, count=3)
    user.drop(folder)
    assert "It is fixed" in user.sees(user.panel)
    assert not any(finding.ongoing for finding in user.state.analysis.diagnosis.findings)
    user.open_tab("Jobs")
    assert user.window.features["jobs"].tab.page.groups.model().index(0, 0).data() == "✓ 6 done"
