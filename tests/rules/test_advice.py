"""Advice suits the machine's version, platform and security policy, and `rules check` holds rules to that."""

import os
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from condor_doctor import Investigation, Pasted, load_rules
from condor_doctor.app.advice_check import calls_in, check_advice
from condor_doctor.cli.main import cli
from condor_doctor.common.versions import VersionRange
from condor_doctor.config import knowledge
from condor_doctor.diagnosis.steps import commands_of
from condor_doctor.ruleset.fixes import expanded, numbers, variants

WINDOWS, LINUX = "x86_64_Windows10", "x86_64_AlmaLinux9"
OWN_CAUSE = """\
id: site.slots
title: Slots
explanation: Slots.
evidence: [{weight: states, when: {fact: host}, says: A host.}]
healed: {says: It works., quiet: 1h}
fixes:
  - title: Change it
"""
DENIED = "PERMISSION DENIED to mia@office from host 192.0.2.8 for command 497 (STORE_POOL_CRED), access level CONFIG"


def log(version, platform, *lines):
    head = [f"** $CondorVersion: {version} May 06 2024 $", f"** $CondorPlatform: {platform} $"]
    return "".join(f"05/06/24 10:00:0{second} {line}\n" for second, line in enumerate([*head, *lines]))


@pytest.fixture
def fixes(rules, write):
    """The fixes of a cause for these files. If they do not show the cause, the user's answer does."""

    def diagnose(cause, files):
        with Investigation(rules) as investigation:
            investigation.add([write(files, f"logs{abs(hash(str(files)))}")])
            if not investigation.diagnosis.named(cause):
                questions = rules.questions.values()
                investigation.answer(*next((q.id, c.id) for q in questions for c in q.choices if cause in c.confirms))
            return investigation.diagnosis.named(cause).fixes

    return diagnose


def commands(*fixes):
    return [step.command for fix in fixes for step in fix.steps if step.command]


def words(*fixes):
    return " ".join(f"{fix.title} {step.text} {step.command}" for fix in fixes for step in fix.steps)


def test_built_in_advice_is_within_its_bounds_and_a_breach_is_a_mistake():
    rules = load_rules()
    for rule in [*rules.causes.values(), *rules.questions.values()]:
        check_advice(rule, rules)
    assert (rules.problems, rules.warnings) == ([], [])
    cause = rules.causes["net.port-range-exhausted"]
    cause.fixes[0].when.version = ">= 8.2"
    check_advice(cause, rules)
    assert ["SHARED_PORT_ARGS" in problem.message for problem in rules.problems] == [True]


def test_every_program_and_option_in_a_command_has_its_bound(rules):
    steps = [question.step for question in rules.questions.values()]
    steps += [
        s for cause in rules.causes.values() for fix in cause.fixes for s in expanded(fix.full_steps, rules.steps)
    ]
    lines = [line for step in steps for line in [*variants(step.command), *variants(step.older)]]
    calls = [call for line in lines if line.removeprefix("sudo ").startswith("condor_") for call in calls_in(line)]
    assert {program for program, _ in calls if not knowledge.tool(program)} == set()
    options = {(program, word) for program, rest in calls for word in rest if re.match(r"-\D", word)}
    assert {(program, word) for program, word in options if word not in knowledge.tool(program).options} == set()


@pytest.mark.parametrize(
    ("advice", "bound", "complaint"),
    [
        ('steps: [{text: Add this., command: "use FEATURE : PartitionableSlot"}]', ">= 8.6", "came in 8.5.6"),
        ("set: {TCP_KEEPALIVE_INTERVAL: 60}", ">= 8.2", "came in 8.1.4"),
        ("set: {HOSTALLOW_WRITE: hub}", "< 8.8", "is gone from"),
        ("steps: [Set USE_SHARED_PORT = True there.]", ">= 8.3.1", "needs SHARED_PORT_ARGS"),
        ('steps: [{text: Look., command: "condor_q {job|JOB} -af:h Owner"}]', ">= 8", "condor_q -af came in 7.9.0"),
        ("steps: [{use: make-token}]", ">= 9", "condor_token_create came in 8.9.2"),
    ],
)
def test_a_users_rule_outside_the_bounds_loads_and_gets_a_warning(write, advice, bound, complaint):
    folder = write({"slots.yaml": f"{OWN_CAUSE}    {advice}\n"}, "loose")
    assert load_rules([folder]).problems == []
    result = CliRunner().invoke(cli, ["rules", "check", str(folder)])
    assert result.exit_code == 0
    assert "slots.yaml:8: warning: site.slots: " in result.output
    assert complaint in result.output
    folder = write({"slots.yaml": f"{OWN_CAUSE}    {advice}\n    when: {{version: '{bound}'}}\n"}, "bounded")
    assert "arning" not in CliRunner().invoke(cli, ["rules", "check", str(folder)]).output


def test_a_command_for_one_shell_must_name_it_and_then_says_so(write):
    step = "    steps: [{text: Look., platform: windows, command: sc qc condor%s}]\n"
    folder = write({"slots.yaml": OWN_CAUSE + step % ""}, "nameless")
    assert "name its shell" in CliRunner().invoke(cli, ["rules", "check", str(folder)]).output
    folder = write({"slots.yaml": OWN_CAUSE + step % ", shell: cmd"}, "named")
    assert "arning" not in CliRunner().invoke(cli, ["rules", "check", str(folder)]).output
    with Investigation(load_rules([folder])) as investigation:
        investigation.add([Pasted(log("9.0.1", WINDOWS))])
        (shown,) = investigation.diagnosis.named("site.slots").fixes[0].steps
    assert (shown.text, shown.shell) == ("Look. In the Command Prompt (cmd), not PowerShell:", "cmd")


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("{use: restrat}", "did you mean restart?"),
        ("{use: restart, text: Now.}", "takes no text"),
        ("{use: start, command: x}", "beside use"),
        ("{command: x}", "needs text or use"),
        ("{text: Look., command: x, older: y}", "older needs a version"),
    ],
)
def test_a_broken_step_is_reported(write, step, complaint):
    (problem,) = load_rules([write({"slots.yaml": f"{OWN_CAUSE}    steps: [{step}]\n"})]).problems
    assert (problem.line, complaint in problem.message) == (8, True)


def test_a_fix_that_was_put_in_later_moves_no_saved_attempt(rules):
    fixes = rules.causes["net.port-in-use"].fixes
    assert dict(zip(numbers(fixes), fixes, strict=True))[1].title == "Move the collector to another port"


def test_windows_restarts_with_one_command_at_a_time_and_has_a_way_past_a_refused_reconfiguration(fixes):
    files = {"desk/StartLog": log("9.0.1", WINDOWS)}
    assert commands(fixes("daemon.procd-failed", files)[0]) == ["net stop condor", "net start condor"]
    edit = fixes("job.preempted", files)[0]
    assert edit.steps[-2].command == "condor_reconfig"
    assert "net start condor" in edit.steps[-1].text
    assert "net st" not in words(*fixes("job.preempted", {"desk/StartLog": log("9.0.1", LINUX)}))


@pytest.mark.parametrize(("version", "has_template"), [("8.2.8", False), ("8.5.5", False), ("8.5.6", True)])
def test_a_template_is_offered_only_where_it_exists(fixes, version, has_template):
    said = words(*fixes("job.requirements-unmatched", {"desk/StartLog": log(version, LINUX)}))
    assert ("use FEATURE" in said, "SLOT_TYPE_1_PARTITIONABLE" in said) == (has_template, not has_template)


@pytest.mark.parametrize("cause", ["net.port-range-exhausted", "net.firewall-blocks-port", "net.nat-needs-ccb"])
@pytest.mark.parametrize(("version", "offered"), [("7.8.8", False), ("8.2.8", False), ("8.4.0", True)])
def test_the_shared_port_is_offered_only_where_its_port_is_fixed(fixes, cause, version, offered):
    assert ("USE_SHARED_PORT" in words(*fixes(cause, {"desk/MasterLog": log(version, LINUX)}))) == offered


def test_in_a_pool_of_two_releases_only_the_new_machine_gets_the_edit(write):
    rule = OWN_CAUSE + "    role: all\n    when: {version: '>= 8.2'}\n    set: {TCP_KEEPALIVE_INTERVAL: 60}\n"
    with Investigation(load_rules([write({"slots.yaml": rule}, "rules")])) as investigation:
        investigation.add([write({"a/MasterLog": log("7.8.8", LINUX), "b/MasterLog": log("8.8.1", LINUX)})])
        assert list(investigation.diagnosis.named("site.slots").fixes[0].changes) == ["b"]


@pytest.mark.parametrize(
    ("version", "shown"),
    [("8.4.0", [("", "-format")]), ("8.6.0", [("", "-allusers")]), (">= 7", [("", "-allusers"), ("8.5.2", "-format")])],
)
def test_a_question_has_the_command_of_its_version(rules, version, shown):
    found = commands_of(rules.questions["hold-reason"].step, "linux", VersionRange.parse(version))
    assert [(item.before, "-allusers" if "-allusers" in item.line else "-format") for item in found] == shown


@pytest.mark.parametrize("cause", ["sec.pool-password-missing", "win.credd-not-configured", "win.credd-unreachable"])
@pytest.mark.parametrize(("version", "level"), [("8.8.4", "CONFIG"), ("23.0.4", "CONFIG"), ("24.0.9", "ADMINISTRATOR")])
def test_storing_the_pool_password_on_windows_begins_with_the_right_to(fixes, cause, version, level):
    shown = "\n".join(commands(*fixes(cause, {"desk/MasterLog": log(version, WINDOWS)})))
    assert shown.index(f"ALLOW_{level}") < shown.index("condor_store_cred -c add")
    assert shown.count("ALLOW_CONFIG") + shown.count("ALLOW_ADMINISTRATOR") == 1


@pytest.mark.parametrize(
    "files",
    [
        {"said.txt": "Operation failed.\n    Make sure you have CONFIG access to the target Master.\n"},
        {"desk/MasterLog": log("9.0.1", WINDOWS, DENIED)},
    ],
)
def test_a_refused_pool_password_does_not_widen_allow_write(rules, write, files):
    with Investigation(rules) as investigation:
        investigation.add([write(files)])
        findings = investigation.diagnosis.findings
    assert "ALLOW_CONFIG" in words(findings[0].fixes[0])
    assert "ALLOW_WRITE" not in words(*(fix for finding in findings for fix in finding.fixes))


@pytest.mark.parametrize(
    ("platform", "config", "identity"),
    [
        (WINDOWS, None, "SYSTEM@DOMAIN"),
        (LINUX, None, "condor@DOMAIN"),
        (WINDOWS, "use SECURITY : recommended(SYSTEM, Administrator@*)", "SYSTEM@pool.test"),
        (WINDOWS, "ALLOW_DAEMON = condor@*", "condor@pool.test"),
    ],
)
def test_a_token_has_a_name_that_the_central_manager_admits(fixes, platform, config, identity):
    files = {"hub/CollectorLog": log("24.0.9", platform), "desk/condor_config": "TRUST_DOMAIN = desk.test\n"}
    files["desk/StartLog"] = log("24.0.9", platform)
    if config:
        files["hub/condor_config"] = f"{config}\nTRUST_DOMAIN = pool.test\n"
    for cause in ("sec.token-missing", "sec.token-rejected"):
        assert [line.split()[-1] for line in commands(*fixes(cause, files)) if "-identity" in line] == [identity]


@pytest.mark.parametrize(("version", "renamed"), [("23.0.4", False), ("24.0.9", True)])
def test_the_credd_admits_the_name_that_the_pool_password_gives(fixes, version, renamed):
    config = "UID_DOMAIN = office\nCREDD.ALLOW_DAEMON = condor_pool@$(UID_DOMAIN)\n"
    files = {"hub/CollectorLog": log(version, WINDOWS), "hub/condor_config": config}
    assert ("condor@password" in words(*fixes("win.credd-not-configured", files))) == renamed
    first = fixes("win.credd-unreachable", files)[0]
    edits = [change.line for changes in first.changes.values() for change in changes]
    assert edits == ["CREDD.ALLOW_DAEMON = $(CREDD.ALLOW_DAEMON), condor@password"] * renamed


def test_only_its_owner_or_system_handles_a_windows_password(fixes, rules):
    files = {"desk/StartLog": log("9.0.1", WINDOWS)}
    assert commands(fixes("win.slot-user-account", files)[-1])[0].startswith("psexec -s ")
    _, by_name, for_slots = fixes("win.credential-not-stored", files)
    assert by_name.steps[0].text.startswith("Log on as that user")
    assert commands(for_slots)[0].startswith("psexec -s ")
    assert rules.questions["pool-password"].command["windows"].startswith("psexec -s ")


def test_a_signing_key_is_not_made_by_replacing_the_pool_password(fixes):
    said = words(*fixes("sec.signing-key-missing", {"hub/CollectorLog": log("9.0.1", WINDOWS)}))
    assert "SEC_TOKEN_POOL_SIGNING_KEY_FILE" in said
    assert "condor_store_cred" not in said


def test_a_machine_that_leaves_gsi_is_told_where_its_token_goes(fixes):
    files = {"desk/MasterLog": log("10.0.1", LINUX), "desk/condor_config": "SEC_DEFAULT_AUTHENTICATION_METHODS = GSI\n"}
    said = words(*fixes("config.obsolete-setting", files))
    assert "SEC_TOKEN_SYSTEM_DIRECTORY" in said
    assert "condor_token_request" not in said


@pytest.mark.parametrize(("version", "restart"), [("7.4.4", True), ("8.8.4", False)])
def test_another_daemon_needs_a_restart_only_in_old_versions(fixes, version, restart):
    files = {"desk/MasterLog": log(version, LINUX), "desk/condor_config": "DAEMON_LIST = MASTER\n"}
    assert [fix.restart for fix in fixes("config.daemon-list-wrong", files) if fix.changes] == [restart]


@pytest.mark.parametrize("cause", ["net.collector-unreachable", "net.no-usable-address"])
def test_the_service_keeps_its_delayed_start(fixes, cause):
    shown = commands(*fixes(cause, {"hub/CollectorLog": log("9.0.1", WINDOWS)}))
    assert [line for line in shown if "start=" in line] == ["sc.exe config condor start= delayed-auto"]


@pytest.mark.parametrize(("name", "knob"), [("StartLog", "SHARED_PORT_PORT"), ("CollectorLog", "COLLECTOR_HOST")])
def test_a_taken_port_moves_the_collector_only_on_the_central_manager(fixes, name, knob):
    taken = "Sock::bind failed: errno = 98 Address already in use"
    files = {"desk/SharedPortLog": log("9.0.1", LINUX, taken), f"desk/{name}": log("9.0.1", LINUX)}
    edits = [changes for fix in fixes("net.port-in-use", files) for changes in fix.changes.values()]
    assert [change.name for changes in edits for change in changes] == [knob]


@pytest.mark.skipif(sys.platform != "linux", reason="runs the advised command with a stand-in for chown")
def test_giving_spool_back_leaves_the_jobs_folders_alone(fixes, write, tmp_path):
    spool = write({"job_queue.log": "", "12/0/cluster12/in.dat": ""}, "spool")
    line = f"failed to open log {spool}/job_queue.log, errno = 13"
    files = {"desk/SchedLog": log("9.0.1", LINUX, line), "desk/condor_config": f"SPOOL = {spool}\n"}
    (command,) = (line for line in commands(*fixes("host.dir-permissions", files)) if "chown" in line)
    tools = write({"chown": '#!/bin/sh\nprintf "%s\\n" "$@"\n'}, "bin")
    (tools / "chown").chmod(0o755)
    environment = {"PATH": f"{tools}:{os.environ['PATH']}"}
    said = subprocess.check_output(command.removeprefix("sudo "), shell=True, text=True, env=environment, cwd=tmp_path)
    assert said.split() == ["condor:condor", str(spool), f"{spool}/job_queue.log"]
