"""Asking a real pool: from the window, the command line and the shell collector."""

import json
import re
import shlex
import socket
import zipfile
from typing import NamedTuple

import pytest
from PySide6.QtWidgets import QApplication

from condor_doctor.app.errands import offer_for, run_errand
from condor_doctor.common.progress import unreported
from condor_doctor.computer.errands import Own
from condor_doctor.computer.scripts import save_collector
from condor_doctor.wizard.questions import Prompt
from tests.gui.conftest import user  # noqa: F401
from tests.pool.lab import SCRIPT, SUITES, until
from tests.pool.test_check import checked, install, secrets_of

TOOLS = ["status", "q", "history", "userprio", "version", "config_val", "token_list"]


class Reason(NamedTuple):
    submitted: str
    said: str  # a pattern for the headline


REASONS = [
    Reason("request_memory = 20 GB", r"20 GB.*8 GB"),
    Reason("request_cpus = 16", r"\b16\b.*\b4\b"),
    Reason("requirements = HasMatlb", r"HasMatlb.*HasMatlab"),
    Reason('requirements = Site == "nort"', r"Site|nort"),
    Reason("requirements = Site == north", r"quotation marks"),
    Reason("requirements = HasSolver", r"HasSolver, which no machine has"),
    Reason("request_disk = 900 TB", r"(?i)disk"),
]


@pytest.fixture
def submit_machine(idle_lab, tmp_path, monkeypatch):
    """This process takes the submit host for its own computer: it reads that host's logs, and its tools run there."""
    lab, own = idle_lab, tmp_path / "own"
    lab.configure("exec1", 'HasMatlab = true\nSite = "north"\nSTARTD_ATTRS = $(STARTD_ATTRS) HasMatlab Site')
    lab.start()
    lab.wait()
    own.mkdir()
    for name in (f"condor_{tool}" for tool in TOOLS):
        run = shlex.join(["bash", str(SCRIPT), "exec", str(lab.folder), "submit", name])
        (own / name).write_text(f'#!/bin/sh\nexec {run} "$@"\n')
        (own / name).chmod(0o755)
    settings = {"LOG": lab.logs("submit"), "SBIN": own, "CONDOR_HOST": "cm.example.org", "DAEMON_LIST": "MASTER SCHEDD"}
    (own / "condor_config").write_text("".join(f"{name} = {value}\n" for name, value in settings.items()))
    monkeypatch.setenv("CONDOR_CONFIG", str(own / "condor_config"))
    monkeypatch.setattr(socket, "gethostname", lambda: "submit.example.org")
    return lab


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_one_click_gives_the_reason_and_the_proposed_change_lets_the_job_run(submit_machine, user):  # noqa: F811
    lab, bar = submit_machine, user.window.features["checking"].asking.bar
    lab.wait_for_job(lab.submit())
    user.click("Watch this computer")
    for reason in REASONS:
        cluster = lab.submit(f"executable = /bin/true\n{reason.submitted}")
        user.click("Ask", bar)
        finding = user.state.wizard.finding
        assert (finding.cause, finding.jobs) == ("job.requirements-unmatched", (f"{cluster}.0",)), reason
        assert re.search(reason.said, finding.headline) and finding.headline in user.sees(user.panel)
        user.click("Show the fix")
        user.click("Copy", user.panel)
        command = QApplication.clipboard().text()
        assert command.startswith("condor_qedit ")
        user.click("I have done this")
        user.qtbot.wait(1100)  # only a start in a later second counts, and this pool starts jobs at once
        lab.exec("submit", "sh", "-c", command)
        lab.wait_for_job(cluster)
        user.click("Ask now", bar)
        user.qtbot.waitUntil(lambda: user.state.wizard.verdict.result == "fixed", timeout=60_000)
        user.wait()
        user.click("It works")
        assert not any(one.current for one in user.state.analysis.diagnosis.findings)


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_the_questions_commands_work(submit_machine, investigation, rules):
    lab = submit_machine
    job = str(lab.submit("executable = /bin/true\nrequest_memory = 20 GB"))
    investigation.add([lab.logs("submit")])
    offers = [offer_for(investigation.state, Prompt(name, "choice", "", "", "", "")) for name in rules.questions]
    own = {
        offer.errand.shown(): offer
        for offer in offers
        if offer and all(not isinstance(step, Own) and step[0].startswith("condor_") for step in offer.errand.steps)
    }
    assert len(own) >= 12
    printed = {offer.question: run_errand(investigation, offer, job, unreported).output for offer in own.values()}
    assert not [text for text in printed.values() if re.search(r"(?im)^(usage|error)|unrecognized", text)]
    assert "slot1@exec1" in printed["pool-status"] and "TARGET.Memory >= RequestMemory" in printed["job-analysis"]


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_check_tells_of_held_jobs_a_missing_machine_and_a_stopped_manager(lab):
    doctor = install(lab, "submit")
    lab.wait_for_job(lab.submit())
    for host in (doctor, install(lab, "cm")):
        said, causes = checked(host, "--ask-pool")
        assert (said["problem"], causes) == ("", []) and "Execute machines in the pool: 1." in said["passed"]
    lab.write("submit", "/home/alice/in.dat", "")
    lab.wait_for_job(
        lab.submit("executable = /bin/true\nshould_transfer_files = yes\ntransfer_input_files = in.dat, gone.dat"),
        event=12,
    )
    lab.stop("exec1")
    lab.submit()
    until(lambda: not lab.exec("submit", "condor_status").stdout, "an empty pool")
    said, causes = checked(doctor, "--ask-pool", user="alice")
    assert "The pool has no execute machine." in said["problem"] and "has put on hold: 1." in said["problem"]
    assert set(causes) == {"job.input-missing", "host.no-execute-machine"}
    lab.stop("cm")
    assert "net.collector-unreachable" in checked(doctor, "--ask-pool")[1]


@pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
def test_collect_and_the_script_bring_the_reply_and_troubled_jobs_files(lab):
    doctor = install(lab, "submit")
    lab.write("submit", "/home/alice/fail.sh", "#!/bin/sh\necho no licence left >&2\nexit 3\n", 0o755)
    job = "executable = fail.sh\nerror = fail.err\nshould_transfer_files = yes\n"
    job += 'arguments = plum\nenvironment = "FRUIT=plum"'
    lab.wait_for_job(lab.submit(job))
    until(lambda: lab.exec("submit", "condor_history", "-af", "ExitCode").stdout, "the history")
    lab.wait_for_job(lab.submit("executable = /bin/sleep\narguments = 600"), event=1)
    assert doctor("collect", "--ask-pool", "-o", "/tmp/pool.zip", user="root").returncode == 0
    with zipfile.ZipFile(lab.path("submit", "/tmp/pool.zip")) as archive:
        collected = {name: archive.read(name) for name in archive.namelist()}
    save_collector(lab.path("submit", "/tmp/collect.sh"))
    made = lab.exec("submit", "sh", "/tmp/collect.sh", "/tmp", user="root").stdout.split()[-1]
    folder = lab.path("submit", made)
    scripted = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    for files, path in ((collected, "/tmp/pool.zip"), (scripted, made)):
        assert {"submit/pool-slots.txt", "submit/pool-users.txt", "submit/jobs/home/alice/job.log"} < set(files)
        assert files["submit/jobs/home/alice/fail.err"] == b"no licence left\n"
        assert not any(secret in data for data in files.values() for secret in [b"plum", *secrets_of(lab, "exec1")])
        (finding,) = json.loads(doctor("diagnose", "--json", path, user="root").stdout)["findings"]
        assert finding["cause"] == "job.program-failed" and "no licence left" in json.dumps(finding)
