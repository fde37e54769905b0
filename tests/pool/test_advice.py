"""Security advice is followed on real pools: a refused machine gets in, and an outsider stays out."""

import json
import shlex

import pytest

from tests.pool.lab import SUITES, until
from tests.pool.test_fixes import JOB, ROOT, activate, collect, doctor, run_a_job

BOTH = pytest.mark.parametrize("idle_lab", SUITES, indirect=True)
TOKEN = "/etc/condor/tokens.d/condor@cm.example.org"
# What the Windows installer writes. The template has another name before 23.10.
INSTALLER = {
    "trixie": "use SECURITY : recommended_v9_0(SYSTEM, Administrator@*)",
    "sid": "use SECURITY : recommended(SYSTEM, Administrator@*)",
}


def may_advertise(lab, host):
    """Whether the collector takes a daemon of this host, with that host's token."""
    ping = ["condor_ping", "-address", "<10.20.0.10:9618?sock=collector>", "ADVERTISE_STARTD"]
    return "succeeded" in lab.exec(host, *ping, user="condor", check=False).stdout


def finding(lab, folder, cause):
    def found():
        findings = json.loads(doctor("diagnose", "--json", collect(lab, folder)))["findings"]
        return next((finding for finding in findings[:1] if finding["cause"] == cause), None)

    return until(found, f"the diagnosis {cause}", timeout=90)


def commands(fix):
    return [step["command"] for step in fix["steps"] if step["command"]]


def refusal(lab):
    until(lambda: "PERMISSION DENIED" in (lab.logs("cm") / "CollectorLog").read_text(), "a refusal")


@BOTH
def test_an_outsider_stays_out_when_a_refused_machine_is_let_in(idle_lab, tmp_path):
    """The outsider is the submit machine: it has a valid token, but no list names it."""
    lab = idle_lab
    lab.configure("cm", "ALLOW_DAEMON = condor@*/c*.example.org")
    lab.start("cm", "exec1")
    refusal(lab)
    fixes = finding(lab, tmp_path / "logs", "sec.host-not-allowed")["fixes"]
    assert not may_advertise(lab, "exec1")
    assert ("bug" in json.dumps(fixes)) == fixes[0]["title"].startswith("Upgrade") == (lab.suite == "trixie")

    activate(lab, "cm", doctor("fix", tmp_path / "logs", "--config", lab.path("cm", ROOT), "--apply"))
    until(lambda: may_advertise(lab, "exec1"), "exec1 to be let in")
    assert not may_advertise(lab, "submit")


def test_a_list_that_the_bug_opens_is_named_and_closed(idle_lab, tmp_path):
    lab = idle_lab
    lab.configure("cm", "ALLOW_DAEMON = condor@*/c*.example.org, condor@*/10.20.0.21")
    lab.start("cm", "exec1")
    until(lambda: may_advertise(lab, "submit"), "the bug to let the outsider in")
    assert finding(lab, tmp_path / "logs", "sec.allow-list-admits-all")["hosts"] == ["cm"]

    activate(lab, "cm", doctor("fix", tmp_path / "logs", "--config", lab.path("cm", ROOT), "--apply"))
    until(lambda: not may_advertise(lab, "submit"), "the outsider to be refused")
    assert may_advertise(lab, "exec1")


def test_a_deny_list_that_shuts_all_out_is_named_and_narrowed(idle_lab, tmp_path):
    lab = idle_lab
    lab.configure("cm", "DENY_DAEMON = 10.20.0.99")
    lab.start()
    refusal(lab)
    assert finding(lab, tmp_path / "logs", "sec.deny-list-refuses-all")["confidence"] == "certain"

    activate(lab, "cm", doctor("fix", tmp_path / "logs", "--config", lab.path("cm", ROOT), "--apply"))
    run_a_job(lab)


@BOTH
def test_the_advised_token_passes_the_windows_installers_policy(idle_lab, tmp_path):
    lab = idle_lab
    lab.configure("cm", INSTALLER[lab.suite])
    lab.configure(
        "cm", "USE_POOL_USERNAME_EQUIVALENT = false"
    )  # or 23.9 takes condor for condor_pool, as 23.0 does not
    lab.configure("exec1", "TRUST_DOMAIN = exec1.example.org")  # a machine's own domain is not the pool's
    lab.path("exec1", "/etc/condor/passwords.d/POOL").unlink()
    lab.start("cm")
    assert not may_advertise(lab, "exec1")  # as condor@cm.example.org
    lab.path("exec1", TOKEN).write_text("")
    lab.start("exec1")
    log = lab.logs("exec1") / "MasterLog"
    until(lambda: log.exists() and "token request" in log.read_text(), "exec1 to miss its token")

    logs = collect(lab, tmp_path / "logs")
    said = doctor("fix", logs, "--cause", "sec.token-missing")
    make = next(line for line in said.splitlines() if "condor_token_create" in line)
    assert make.split() == ["sudo", "condor_token_create", "-identity", "SYSTEM@cm.example.org"]
    lab.path("exec1", TOKEN).write_text(lab.exec("cm", *shlex.split(make)[1:], user="condor").stdout)
    assert may_advertise(lab, "exec1")


@BOTH
def test_the_advised_list_admits_the_pool_password(idle_lab, rules):
    """The collector stands in for the credd, which keeps Windows passwords only on Windows."""
    lab = idle_lab
    step = next(s for fix in rules.causes["win.credd-unreachable"].fixes for s in fix.full_steps if s.older)
    for host in ("cm", "exec1"):
        lab.configure(host, "SEC_DEFAULT_AUTHENTICATION_METHODS = PASSWORD, FS")
        lab.configure(host, "SEC_CLIENT_AUTHENTICATION_METHODS = PASSWORD, FS")
    lab.configure("cm", step.older.replace("CREDD.", "COLLECTOR."))
    lab.start("cm")
    assert not may_advertise(lab, "exec1")
    lab.configure("cm", step.command.replace("CREDD.", "COLLECTOR."))
    lab.restart("cm")
    until(lambda: may_advertise(lab, "exec1"), "the pool password to be accepted")


@BOTH
def test_a_new_signing_key_comes_with_a_restart(idle_lab):
    key = idle_lab.path(
        "cm", idle_lab.exec("cm", "condor_config_val", "SEC_TOKEN_POOL_SIGNING_KEY_FILE").stdout.strip()
    )
    key.unlink()
    idle_lab.start("cm")
    until(lambda: key.exists() and key.stat().st_size, "a new key")
    assert idle_lab.exec("cm", "condor_token_create", "-identity", "SYSTEM@cm.example.org", user="condor").stdout


@pytest.mark.parametrize("idle_lab", SUITES[1:], indirect=True)
def test_storing_the_pool_password_and_reconfiguring_go_by_account_name(idle_lab):
    """Here alice plays a second administrator, whom the installer has not put in ALLOW_ADMINISTRATOR."""
    lab = idle_lab
    store = ["condor_store_cred", "-c", "add", "-p", "a-password-for-this-test"]
    lab.configure("cm", INSTALLER[lab.suite])
    lab.start("cm")
    assert "ALLOW_ADMINISTRATOR" in lab.exec("cm", *store, check=False).stdout
    assert lab.exec("cm", "condor_reconfig", check=False).returncode
    lab.configure("cm", "ALLOW_ADMINISTRATOR = $(ALLOW_ADMINISTRATOR) alice@*")
    lab.restart("cm")
    until(lambda: "succeeded" in lab.exec("cm", *store, check=False).stdout, "the password to be taken", timeout=60)


@pytest.mark.parametrize("idle_lab", SUITES[1:], indirect=True)
def test_an_admin_sees_the_hold_reason_of_another_user(lab, rules):
    cluster = lab.submit(f"{JOB}\nhold = true")
    question = rules.questions["hold-reason"]
    for command in (question.command, f"condor_q -hold {cluster}"):
        assert "submitted on hold" in lab.exec("submit", *shlex.split(command), user="condor").stdout
    assert "submitted on hold" in lab.exec("submit", *shlex.split(question.older)).stdout


@BOTH
def test_a_machine_whose_port_is_taken_gets_another(idle_lab, tmp_path):
    lab = idle_lab
    holder = "import socket, time; s = socket.create_server(('', 9618)); open('/tmp/held', 'w'); time.sleep(900)"
    lab.exec("exec1", "sh", "-c", f'setsid -f python3 -c "{holder}" >/dev/null 2>&1')
    until(lab.path("exec1", "/tmp/held").exists, "the port to be taken")
    lab.start()
    fixes = finding(lab, tmp_path / "logs", "net.port-in-use")["fixes"]
    assert not any("COLLECTOR_HOST" in command for fix in fixes for command in commands(fix))
    activate(lab, "exec1", doctor("fix", tmp_path / "logs", "--config", lab.path("exec1", ROOT), "--apply"))
    run_a_job(lab)
