"""A setting is changed on one of three execute machines while the window watches, and the window puts it back."""

from datetime import datetime, timedelta
from typing import NamedTuple

import pytest

from tests.gui.conftest import user  # noqa: F401
from tests.pool.lab import PATIENCE, SUITES, Lab, until

NODES = ["exec1", "exec2", "exec3"]


class Slip(NamedTuple):
    host: str
    name: str
    value: str
    needs_restart: bool = False
    needs_jobs: bool = False


SLIPS = {
    "trixie": [
        Slip("exec2", "CONDOR_HOST", "cn.example.org"),
        Slip("exec3", "START", "false"),
        Slip("exec1", "NETWORK_INTERFACE", "127.0.0.1", needs_restart=True),
        Slip("exec2", "DAEMON_LIST", "MASTER"),
    ],
    "sid": [
        Slip("exec3", "USER_JOB_WRAPPER", "/opt/site/wrap.sh", needs_jobs=True),
        Slip("exec1", "EXECUTE", "/scratch/condor", needs_restart=True),
        Slip("exec2", "SEC_DEFAULT_ENCRYPTION", "NEVER", needs_restart=True),
        Slip("exec3", "COLLECTOR_HOST", "cm.example.org:9619"),
    ],
}


@pytest.fixture
def pool(request, tmp_path):
    lab = Lab(tmp_path / "pool", request.param)
    try:
        lab.up(three=True)
        until(lambda: all(node in lab.exec("cm", "condor_status").stdout for node in NODES), "all three machines")
        yield lab
    finally:
        lab.down()


def submit_to(lab, host):
    return lab.submit(f'executable = /bin/true\nrequest_disk = 1M\nrequirements = Machine == "{host}.example.org"')


def effective(lab, slip):
    return lab.exec(slip.host, "condor_config_val", slip.name, check=False).stdout


def activate(lab, host, restart):
    if restart:
        lab.restart(host)
    else:
        lab.exec(host, "condor_reconfig", user="condor")


def current(user):  # noqa: F811
    return [finding for finding in user.state.analysis.diagnosis.findings if finding.current]


def wait_for(user, condition, what):  # noqa: F811
    def holds():
        assert condition(), f"{what}: {[(one.cause, one.headline) for one in current(user)]}"

    user.qtbot.waitUntil(holds, timeout=PATIENCE * 1000)
    user.wait()


def make_and_take_back(user, lab, slip, monkeypatch):  # noqa: F811
    before = effective(lab, slip)
    lab.configure(slip.host, "MAX_STARTD_LOG = 20000000\nRANK = 1")  # harmless, and saved together with it
    file = lab.configure(slip.host, f"{slip.name} = {slip.value}")
    saved = datetime.fromtimestamp(file.stat().st_mtime)
    activate(lab, slip.host, slip.needs_restart)
    cluster = submit_to(lab, slip.host) if slip.needs_jobs else None
    wait_for(user, lambda: any(f"{slip.name} was changed" in one.headline for one in current(user)[:1]), slip)

    finding = current(user)[0]
    assert slip.host in finding.headline
    assert finding.hosts == (slip.host,)
    assert finding.headline.endswith(tuple(f"at {saved - timedelta(seconds=early):%H:%M:%S}" for early in (0, 1)))
    assert finding.story[0].says.startswith(f"{slip.name} on {slip.host} was")

    user.window.selection.choose_finding(finding.id)
    user.wait()
    assert finding.story[0].says in user.sees(user.panel)
    user.click("4  Fix")
    user.click("Make this change")
    dialog = user.window.features["fixing"].dialog
    root = str(lab.path(slip.host, "/etc/condor/condor_config")), ""
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getOpenFileName", lambda *_: root)
    user.click("Edit a file on this computer", dialog)
    wait_for(user, lambda: dialog.apply_button.isVisible() and dialog.apply_button.isEnabled(), "the preview")
    user.click("Apply", dialog)
    wait_for(user, lambda: "The change is made" in user.sees(dialog), "the edit")
    restart = finding.fixes[0].restart
    user.click("Check whether it worked", dialog)

    assert effective(lab, slip) == before
    assert "RANK = 1\n" in file.read_text()
    activate(lab, slip.host, restart)
    lab.wait_for_job(cluster or submit_to(lab, slip.host))
    wait_for(
        user,
        lambda: not any(one.confidence != "possible" or "changed" in one.headline for one in current(user)),
        "quiet",
    )


@pytest.mark.parametrize("pool", SUITES, indirect=True)
def test_the_finding_names_machine_setting_and_moment_and_restores_the_value(user, pool, monkeypatch):  # noqa: F811
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getExistingDirectory", lambda *_: str(pool.folder))
    user.window.features["watching"].choose_folder()
    user.wait()
    for slip in SLIPS[pool.suite]:
        make_and_take_back(user, pool, slip, monkeypatch)
