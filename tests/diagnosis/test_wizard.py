"""The wizard's moves, and how answers and pasted output change the diagnosis."""

import json

import pytest
from click.testing import CliRunner

from condor_doctor import InputError, Investigation
from condor_doctor.cli.diagnose import diagnose
from condor_doctor.diagnosis.answers import output_name
from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.intake.source import Pasted
from condor_doctor.report.document import document
from tests.samples import EXAMPLES, banner, stamped

NO_FILTER = "Winsock Catalog Provider Entry\nEntry Type:      Base Service Provider\n"
DF = "Filesystem  Size  Used Avail Use% Mounted on\n/dev/sda1    20G    4G   16G  20% /\n"
DF_FULL = DF + "/dev/sda2    40G   40G     0 100% /var\n"


def ranked(investigation):
    return [(finding.cause, finding.confidence) for finding in investigation.diagnosis.findings]


def paste(investigation, question, text):
    investigation.add([Pasted(text, output_name(question))])


def answered(investigation):
    return {answer.question: answer for answer in investigation.state.wizard.answered}


def all_questions(investigation):
    asked = []
    while question := investigation.state.wizard.question:
        asked.append(question.id)
        investigation.answer(question.id, DONT_KNOW)
    return asked


def try_fix(investigation, *, worked):
    investigation.move(investigation.state.wizard.go_to("fix"))
    wizard = investigation.state.wizard
    investigation.move(wizard.fix_applied(next(fix for fix in wizard.finding.fixes if not fix.failed)))
    investigation.move(investigation.state.wizard.fix_outcome(worked))


def test_with_no_logs_each_symptom_gets_a_question_and_says_where_its_files_are(investigation, rules):
    for symptom in rules.symptoms.values():
        investigation.set_symptom(symptom.id)
        wanted = investigation.diagnosis.wanted
        assert [file.kind for file in wanted] == symptom.files
        assert all(file.machine and file.place for file in wanted)
        assert investigation.state.wizard.question.kind == "choice"
        assert not investigation.state.wizard.can_show("fix")


def test_skipping_the_symptom_with_no_logs_still_names_files(investigation, rules):
    assert [file.kind for file in investigation.diagnosis.wanted] == rules.files.essential


def test_a_broad_answer_names_no_cause_a_narrow_one_some_and_a_confirming_one_settles_it(investigation):
    investigation.set_symptom("jobs-held")
    investigation.answer("hold-reason", "file")
    assert ranked(investigation) == []
    investigation.answer("hold-file", "input")
    assert {confidence for _, confidence in ranked(investigation)} == {"possible"}
    investigation.answer("named-path", "input")
    assert ranked(investigation)[0] == ("job.input-missing", "likely")
    assert investigation.state.wizard.question is None
    assert investigation.state.wizard.stage == "cause"
    assert "You answered: It is an input file" in investigation.diagnosis.findings[0].story[-1].says


def test_a_wrong_first_answer_does_not_shut_the_cause_out(investigation):
    investigation.set_symptom("jobs-held")
    investigation.answer("hold-reason", "folder")
    assert "limit" in all_questions(investigation)
    investigation.answer("limit", "memory")
    assert ranked(investigation)[0] == ("job.memory-exceeded", "possible")


def test_back_undoes_one_move_at_a_time(investigation):
    investigation.set_symptom("jobs-held")
    before = document(investigation.state)
    investigation.answer("hold-reason", "macro")
    assert ranked(investigation) == [("job.submit-syntax", "likely")]
    investigation.back()
    assert document(investigation.state) == before
    for _ in range(3):
        investigation.back()
    assert investigation.state.wizard.interview.symptom is None


@pytest.mark.parametrize(
    ("question", "choice", "complaint"), [("nonsense", "x", "unknown question"), ("limit", "x", "give one of memory")]
)
def test_an_answer_that_does_not_exist_is_refused(investigation, question, choice, complaint):
    with pytest.raises(InputError, match=complaint):
        investigation.answer(question, choice)


def test_pasted_output_answers_the_question_and_its_line_is_cited(investigation):
    investigation.set_symptom("wont-start")
    paste(investigation, "free-space", DF_FULL)
    assert ranked(investigation) == [("host.disk-full", "likely")]
    citation = investigation.diagnosis.findings[0].story[0].citation
    assert (citation.file, citation.line) == ("output for free-space", 3)


def test_pasted_output_can_speak_against_a_cause(investigation):
    investigation.add([EXAMPLES / "own-address"])
    paste(investigation, "socket-filter", NO_FILTER)
    assert "win.winsock-provider" not in dict(ranked(investigation))
    assert "win.winsock-provider" in [item.cause for item in investigation.diagnosis.ruled_out]
    assert "socket-filter" not in all_questions(investigation)


def test_output_from_another_machine_says_nothing_against_a_cause(investigation):
    investigation.add([EXAMPLES / "own-address"])
    investigation.add([Pasted(NO_FILTER, output_name("socket-filter"), "hub")])
    assert "win.winsock-provider" in dict(ranked(investigation))


def test_the_users_own_answer_beats_what_was_read(investigation):
    investigation.set_symptom("wont-start")
    paste(investigation, "free-space", DF_FULL)
    investigation.answer("free-space", "room")
    assert ranked(investigation) == []


def test_a_line_that_a_cause_has_weighed_does_not_count_again(investigation, rules):
    line = "Job has gone over memory limit of 512 megabytes. Peak usage: 530 megabytes."
    paste(investigation, "limit", line)
    assert answered(investigation)["limit"].citation.text == line
    with Investigation(rules) as plain:
        plain.add([Pasted(line)])
        assert investigation.diagnosis.findings[0].score == plain.diagnosis.findings[0].score


@pytest.mark.parametrize(
    ("question", "output"),
    [
        ("free-space", DF),
        ("free-space", "       7 Dir(s)  52,428,800,000 bytes free\n"),
        ("config-readable", "C:\\condor\\log\n"),
        ("condor-account", "uid=104(condor) gid=108(condor) groups=108(condor)\nNot defined: CONDOR_IDS\n"),
        ("service-account", "SERVICE_NAME: condor\n        SERVICE_START_NAME : LocalSystem\n"),
        ("stored-password", "A credential is stored and is valid.\n"),
        ("duty-cycle", "RecentDaemonCoreDutyCycle = 0.0357\n"),
        ("start-policy", "START = true\n # at: <Default>\n"),
        ("reach-central-manager", "RemotePort       : 9618\nTcpTestSucceeded : True\n"),
        ("daemon-list", "DAEMON_LIST = MASTER SCHEDD\n # at: /etc/condor/config.d/01-role.config, line 2\n"),
        ("central-manager-name", "COLLECTOR_HOST = cm.example.org\n # at: <Default>\n # raw: COLLECTOR_HOST = $(X)\n"),
        ("auth-method", "# Configuration from machine: a\n\nSEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS, FS\n"),
        ("running-programs", "14419 condor_master\n14420 condor_procd\n14422 condor_schedd\n"),
    ],
)
def test_a_healthy_machines_output_raises_nothing(investigation, question, output):
    paste(investigation, question, output)
    assert ranked(investigation) == []


def test_what_the_logs_show_is_not_asked(investigation, load):
    investigation.set_symptom("slow")
    load({"node1/StartLog": banner("startd") + stamped("slot1: State change: received RELEASE_CLAIM command")})
    asked = all_questions(investigation)
    assert "slow-how" in asked
    assert "eviction-reason" not in asked


def test_windows_questions_are_not_asked_of_a_linux_pool(investigation, load, rules):
    load({"node1/MasterLog": banner("master")})
    investigation.set_symptom("jobs-held")
    asked = [rules.questions[name] for name in all_questions(investigation) if name in rules.questions]
    assert asked
    assert "windows" not in {question.platform for question in asked}


def test_the_symptoms_that_the_logs_suggest_come_first(investigation):
    investigation.add([EXAMPLES / "restart-loop"])
    first, suggested = investigation.state.wizard.symptoms[0]
    assert (first.id, suggested) == ("wont-start", True)


def test_a_healthy_pool_suggests_no_symptom_and_is_asked_nothing(investigation):
    investigation.add([EXAMPLES / "healthy.zip"])
    assert not any(suggested for _, suggested in investigation.state.wizard.symptoms)
    assert investigation.state.wizard.question is None


def test_a_failed_fix_moves_on_to_the_next_candidate(investigation):
    investigation.add([EXAMPLES / "own-address"])
    first, second = (cause for cause, _ in ranked(investigation)[:2])
    try_fix(investigation, worked=False)
    wizard = investigation.state.wizard
    assert (wizard.stage, wizard.finding.cause) == ("cause", second)
    assert "did not help" in next(item.why for item in wizard.diagnosis.ruled_out if item.cause == first)


def test_when_every_fix_has_failed_there_is_still_something_to_ask(investigation):
    investigation.add([EXAMPLES / "restart-loop"])
    investigation.set_symptom("wont-start")
    while "win.winsock-provider" in dict(ranked(investigation)):
        try_fix(investigation, worked=False)
    assert investigation.diagnosis.leads
    assert investigation.state.wizard.question


def test_the_command_line_gives_what_the_wizard_gives(investigation):
    investigation.add([EXAMPLES / "own-address"])
    investigation.set_symptom("jobs-restart")
    investigation.answer("file.config", "unavailable")
    investigation.answer("socket-filter", "base")
    options = ["--symptom", "jobs-restart", "--answer", "file.config=unavailable", "--answer", "socket-filter=base"]
    result = CliRunner().invoke(diagnose, ["--json", *options, str(EXAMPLES / "own-address")])
    assert json.loads(result.stdout) == json.loads(json.dumps(document(investigation.state)))
    assert json.loads(result.stdout)["question"]


def test_a_saved_investigation_keeps_answers_output_fixes_and_the_way_back(investigation, rules, tmp_path):
    investigation.add([EXAMPLES / "own-address"])
    investigation.set_symptom("jobs-restart")
    paste(investigation, "socket-filter", NO_FILTER)
    investigation.answer("own-address", "virtual")
    try_fix(investigation, worked=False)
    investigation.save(tmp_path / "case.cdoctor")
    with Investigation(rules) as reopened:
        reopened.add([tmp_path / "case.cdoctor"])
        assert document(reopened.state) == document(investigation.state)
        assert set(answered(reopened)) == {"socket-filter", "own-address"}
        reopened.back()
        assert reopened.state.wizard.stage == "verify"
