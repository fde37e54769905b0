import sys

import pytest

from tests.fixing.helpers import LOCAL, STOCK, contents, denial, refusing_hub


def test_get_prints_one_value_a_line(doctor, installed):
    root = installed(
        {"config.d/1": "A = 1\nC @=end\nx\ny\n@end\n", LOCAL: "A = $(B)!\nB = 2\nR = $RANDOM_CHOICE(a,b)\n"}
    )
    result = doctor("config", "get", "a", "C", "--config", root)
    assert (result.exit_code, result.output) == (0, "2!\nx y\n")
    result = doctor("config", "get", "NONE", "R", "B", "--config", root)
    assert (result.exit_code, result.stdout) == (1, "\n(unknown)\n2\n")
    assert "NONE is not set" in result.stderr
    explained = doctor("config", "get", "A", "--explain", "--config", root).output
    assert f"{LOCAL}, line 1" in explained
    assert "overrides" in explained


def test_a_plain_edit_is_previewed_applied_and_undone(doctor, installed):
    root = installed({LOCAL: "A = 1\n"})
    before, command = contents(root.parent), ("fix", "--set", "A=x=y", "--config", root)
    assert "-A = 1\n+A = x=y\n" in doctor(*command).output
    assert contents(root.parent) == before
    assert doctor(*command, "--apply").exit_code == 0
    assert doctor("config", "get", "A", "--config", root).output == "x=y\n"
    assert "Set A" in doctor("undo", "--list").output
    assert doctor("undo", "--config", root.parent / "other").exit_code == 2
    assert doctor("undo", "--config", root).exit_code == 0
    assert contents(root.parent) == before
    assert "no edit to undo" in doctor("undo").stderr


@pytest.mark.parametrize("before", ["A = 1\n", "SCHEDD_DEBUG = D_PID\nA = 1\n"])
def test_detailed_logging_goes_on_and_off(doctor, installed, before):
    root = installed({LOCAL: before})
    doctor("fix", "--logging", "schedd=on", "--config", root, "--apply")
    assert doctor("config", "get", "SCHEDD_DEBUG", "--config", root).output == "D_PID D_FULLDEBUG\n"
    doctor("fix", "--logging", "schedd=off", "--config", root, "--apply")
    assert (root.parent / LOCAL).read_text() == before


def test_another_machines_logs_change_this_computer_only_if_the_file_is_named(doctor, installed, write, monkeypatch):
    root, logs = installed({LOCAL: "ALLOW_DAEMON = a.org\n"}), write(refusing_hub())
    monkeypatch.setenv("CONDOR_CONFIG", str(root))
    refused = doctor("fix", logs, "--apply")
    assert (refused.exit_code, (root.parent / LOCAL).read_text()) == (2, "ALLOW_DAEMON = a.org\n")
    assert "not from this computer" in refused.stderr
    assert doctor("fix", logs, "--config", root, "--apply").exit_code == 0
    assert "192.0.2.31" in (root.parent / LOCAL).read_text()


def test_this_computers_own_logs_need_no_name_and_are_verified(doctor, installed, write, monkeypatch):
    logs = write({"CollectorLog": refusing_hub()["hub/CollectorLog"]})
    root = installed({LOCAL: "ALLOW_DAEMON = a.org\n"}, f"LOG = {logs}\n")
    monkeypatch.setenv("CONDOR_CONFIG", str(root))
    assert doctor("fix", logs, "--apply").exit_code == 0
    assert "192.0.2.31" in (root.parent / LOCAL).read_text()
    assert doctor("fix", logs, "--verify").output.startswith("Too early")
    with (logs / "CollectorLog").open("a") as log:
        log.write(denial(at="10:09:00"))
    result = doctor("fix", logs, "--verify")
    assert (result.exit_code, result.output[:13]) == (1, "Still failing")


def test_a_fix_is_not_written_into_another_hosts_file(doctor, write):
    logs = write(refusing_hub() | {"node2/condor_config": "CONDOR_HOST = hub\n"})
    assert "belongs on hub" in doctor("fix", logs, "--config", logs / "node2/condor_config", "--apply").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in tools are shell scripts")
@pytest.mark.parametrize(("setting", "tool"), [("START=true", "condor_reconfig"), ("NUM_CPUS=2", "condor_restart")])
def test_htcondor_is_told_only_on_request(doctor, installed, write, setting, tool):
    tools = write({tool: '#!/bin/sh\necho "$CONDOR_CONFIG" >"$0.ran"\n'}, "bin")
    (tools / tool).chmod(0o755)
    root = installed({}, f"SBIN = {tools}\n")
    assert tool in doctor("fix", "--set", setting, "--config", root, "--apply").output
    assert not (tools / f"{tool}.ran").exists()
    doctor("undo", "--activate")
    assert (tools / f"{tool}.ran").read_text() == f"{root}\n"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("fix", "Give a zip"),
        ("fix --set A", "NAME=VALUE"),
        ("fix --set A=1", "CONDOR_CONFIG"),
        ("fix --set A=1 --config nowhere", "nowhere is not there"),
        ("fix --set A=1 --activate", "needs --apply"),
        ("fix --logging nobody=on", "takes a daemon"),
        ("fix LOGS --cause no.such", "unknown cause"),
        ("fix LOGS --cause host.disk-full", "not a finding"),
        ("fix LOGS --option 9", "has only"),
        ("fix LOGS --option 2 --apply", "not an edit"),
        ("fix LOGS --export LOGS", "in use"),
        ("fix LOGS --verify", "nothing to verify"),
        ("config get A --config LOGS", "a folder"),
    ],
)
def test_a_wrong_call_names_its_cause(doctor, write, arguments, why):
    logs = write(refusing_hub())
    result = doctor(*(logs if word == "LOGS" else word for word in arguments.split()))
    assert (result.exit_code, why in result.stderr) == (2, True)


def test_get_masks_a_password(doctor, installed):
    root = installed({LOCAL: "DB_PASSWORD = old one\nDB_PASSWORD = hunter $(NONE)two\n"})
    output = doctor("config", "get", "DB_PASSWORD", "--explain", "--config", root).output
    assert output.startswith("[secret]\n")
    assert "hunter" not in output and "old one" not in output


def test_a_preview_masks_all_of_a_password(doctor, installed):
    root = installed({LOCAL: "DB_PASSWORD = correct horse\n"})
    output = doctor("fix", "--set", "DB_PASSWORD=battery staple", "--config", root).output
    assert "+DB_PASSWORD = [secret]\n" in output and "horse" not in output and "staple" not in output


def test_a_step_that_repeats_a_value_masks_its_secrets(doctor, write):
    setting = 'STARTER_JOB_ENVIRONMENT = "API_KEY={}"\n'
    logs = write({"condor_config": STOCK, "config.d/99-mine": setting.format("hunter2"), LOCAL: setting.format("x")})
    output = doctor("diagnose", "--json", logs).output
    assert "config.edit-overridden" in output and "hunter2" not in output


def test_the_diff_shows_no_secret_from_the_lines_round_an_edit(doctor, installed, tmp_path):
    root = installed({LOCAL: "MAIL_PASSWORD = \\\n  a \\\n  b \\\n  c \\\n  quince\nA = 1\n"})
    shown = doctor("fix", "--set", "A=2", "--config", root, "--export", tmp_path / "out").stdout
    for text in (shown, (tmp_path / "out" / "README.txt").read_text()):
        assert "+A = 2" in text and "quince" not in text
