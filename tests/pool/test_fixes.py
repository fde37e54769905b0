"""Real pools are broken, diagnosed, fixed with the product's own edit, and must then run a job.

Pools mostly wait, so several run at once in threads, and each test only collects its pool's result.
"""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock
from typing import NamedTuple

import pytest

from condor_doctor import InputError, Investigation
from tests.gui.conftest import user  # noqa: F401
from tests.pool.lab import HOSTS, SUITES, Lab, unpacked, until

AT_ONCE = 8
ROOT = "/etc/condor/condor_config"
JOB = "executable = /bin/true\nrequest_memory = 128M\nrequest_disk = 1M"


class Fault(NamedTuple):
    host: str
    lines: str
    starts: bool = True  # whether the master gets as far as its log
    drop_in: str = ""


FAULTS = {
    "config.start-policy-refuses": Fault("exec1", "START = false"),
    "sec.host-not-allowed": Fault("cm", "ALLOW_DAEMON = 10.20.0.0/28"),
    "config.macro-typo": Fault("cm", "CONDOR_HOST = $$(FULL_HOSTNAME)"),
    "sec.user-not-authorized": Fault("submit", "ALLOW_WRITE = bob@example.org, condor@*"),
    "config.obsolete-setting": Fault("submit", "HOSTALLOW_WRITE = condor@*, alice@*", drop_in="ALLOW_WRITE = condor@*"),
    "sec.no-common-auth-method": Fault(
        "exec1", "SEC_DEFAULT_AUTHENTICATION_METHODS = PASSWORD\nSEC_CLIENT_AUTHENTICATION_METHODS = PASSWORD"
    ),
    "sec.policy-mismatch": Fault("exec1", "SEC_DEFAULT_ENCRYPTION = NEVER\nSEC_DEFAULT_INTEGRITY = NEVER"),
    "config.condor-host-wrong": Fault("exec1", "CONDOR_HOST = cn.example.org"),
    "config.syntax-error": Fault("exec1", "NUM_CPUS 2", starts=False),
    "config.file-not-found": Fault("submit", "include : /etc/condor/site/limits.conf", starts=False),
    "config.bad-expression": Fault("exec1", 'START = (TARGET.RequestMemory < 4096 && (Owner != "guest")'),
    "config.binary-path-wrong": Fault("exec1", "STARTD = /usr/local/sbin/condor_startd"),
    "config.daemon-list-wrong": Fault("exec1", "DAEMON_LIST = MASTER"),
    "config.slot-overcommit": Fault("exec1", "SLOT_TYPE_1 = cpus=3\nNUM_SLOTS_TYPE_1 = 2"),
}
_diagnosing = Lock()


@contextmanager
def broken_pool(folder, suite, cause, rules):
    """Gives the pool and a folder of its logs, once they show the cause first."""
    fault, lab = FAULTS[cause], Lab(folder / "pool", suite)
    try:
        lab.up(start=False)
        lab.configure("cm", "SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS, FS")
        lab.configure(fault.host, fault.lines)
        lab.write(fault.host, "/etc/condor/config.d/30-site.config", f"{fault.drop_in}\n")
        lab.start()
        if (fault.host, fault.starts) != ("submit", False):
            until(lambda: lab.exec("submit", "condor_q", check=False).returncode == 0, "the schedd")
            _submitted(lab)
        logs = folder / "before"
        until(lambda: _first_cause(collect(lab, logs, console=True), rules) == cause, f"the diagnosis {cause}")
        yield lab, logs
    finally:
        lab.down()


def _submitted(lab):
    """The job's cluster, if the schedd took it."""
    lab.write("submit", "/home/alice/job.sub", f"log = job.log\n{JOB}\nqueue\n")
    done = lab.exec("submit", "condor_submit", "-terse", "job.sub", check=False)
    return None if done.returncode else int(done.stdout.partition(".")[0])


def collect(lab, folder, console=False):
    """What an admin would zip up: logs, configuration, the job's log, and what a master said as it gave up."""
    shutil.rmtree(folder, ignore_errors=True)
    for host in HOSTS:
        shutil.copytree(lab.path(host, "/etc/condor/config.d"), folder / host / "config.d")
        files = [*lab.logs(host).glob("*Log*"), *lab.path(host, "/etc/condor").glob("condor_config*")]
        for file in [*files, *lab.path(host, "/home/alice").glob("job.log")]:
            shutil.copy2(file, folder / host)
        if console and (said := (lab.folder / f"{host}.console").read_text()):
            (folder / f"{host}.txt").write_text(f"condor@{host}:~$ condor_master -f\n{said}")
    return folder


def _first_cause(logs, rules):
    time.sleep(3)  # leaves the processor to the pools
    with _diagnosing, Investigation(rules) as investigation:
        try:
            investigation.add([logs])
        except InputError:
            return None
        findings = investigation.diagnosis.findings
        return findings[0].cause if findings and findings[0].confidence != "possible" else None


def doctor(*arguments):
    command = [sys.executable, "-c", "from condor_doctor.cli.main import main; main()", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def activate(lab, host, said):
    """Does what the product said that the change needs."""
    if "needs a restart" in said:
        lab.restart(host)
    else:
        assert "read its configuration again" in said
        lab.exec(host, "condor_reconfig", user="condor")


def run_a_job(lab):
    lab.wait()
    lab.wait_for_job(until(lambda: _submitted(lab), "a job to be accepted"))


def fix(folder, suite, cause, rules):
    host = FAULTS[cause].host
    with broken_pool(folder, suite, cause, rules) as (lab, logs):
        root = lab.path(host, ROOT)
        activate(lab, host, doctor("fix", logs, "--config", root, "--apply"))
        run_a_job(lab)
        return doctor("fix", collect(lab, folder / "after"), "--config", root, "--verify")


def fix_wrongly(folder, suite, rules):
    """The new list still lacks the refused machine."""
    with broken_pool(folder, suite, "sec.host-not-allowed", rules) as (lab, logs):
        root, log = lab.path("cm", ROOT), lab.logs("cm") / "CollectorLog"
        wrong = "ALLOW_DAEMON=10.20.0.8/29"
        activate(lab, "cm", doctor("fix", logs, "--set", wrong, "--config", root, "--apply"))
        without_new_lines = doctor("fix", logs, "--config", root, "--verify")
        time.sleep(1)  # the logs count in whole seconds
        refusals = log.read_text().count("PERMISSION DENIED")
        until(lambda: log.read_text().count("PERMISSION DENIED") > refusals, "another refusal")
        return without_new_lines, doctor("fix", collect(lab, folder / "after"), "--config", root, "--verify")


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory, rules):
    """Starts the pools of the selected tests. They take turns on HTCondor 23 and 25, as far as those are here."""
    unpacked(SUITES[0])
    suites = [suite for suite in SUITES if (unpacked(SUITES[0]).parent / suite / ".complete").exists()]
    selected = " ".join(item.name for item in request.session.items if item.path == request.path)
    with ThreadPoolExecutor(AT_ONCE) as threads:
        started = {
            cause: threads.submit(fix, tmp_path_factory.mktemp("fix"), suites[number % len(suites)], cause, rules)
            for number, cause in enumerate(FAULTS)
            if f"[{cause}]" in selected
        }
        if "wrong_fix" in selected:
            started["wrong"] = threads.submit(fix_wrongly, tmp_path_factory.mktemp("fix"), suites[0], rules)
        yield started
        threads.shutdown(cancel_futures=True)


@pytest.mark.usefixtures("outcomes")
def test_a_pool_is_fixed_through_clicks(user, tmp_path, rules, monkeypatch):  # noqa: F811
    with broken_pool(tmp_path, SUITES[0], "config.condor-host-wrong", rules) as (lab, logs):
        chosen = str(lab.path("exec1", ROOT)), ""
        monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: chosen)
        user.drop(logs)
        user.click("4  Fix")
        user.click("Make this change")
        dialog = user.window.features["fixing"].dialog
        user.click("Edit a file on this computer", dialog)
        user.qtbot.waitUntil(lambda: dialog.apply_button.isEnabled(), timeout=60_000)
        assert "+CONDOR_HOST = cm.example.org" in dialog.diff.toPlainText()
        user.click("Apply", dialog)
        user.qtbot.waitUntil(lambda: "The change is made" in user.sees(dialog), timeout=60_000)
        activate(lab, "exec1", user.sees(dialog))
        user.click("Check whether it worked", dialog)
        assert "Too early to tell" in user.sees()
        run_a_job(lab)
        user.drop(collect(lab, tmp_path / "after"))
        assert "It is fixed" in user.sees()


@pytest.mark.parametrize("cause", FAULTS)
def test_the_proposed_edit_fixes_the_pool(outcomes, cause):
    assert outcomes[cause].result().startswith("It is fixed")


def test_a_wrong_fix_is_still_failing(outcomes):
    without_new_lines, with_new_lines = outcomes["wrong"].result()
    assert without_new_lines.startswith("Too early to tell")
    assert with_new_lines.startswith("Still failing")
    assert "DENIED" in with_new_lines
