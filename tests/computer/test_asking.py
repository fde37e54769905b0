"""Asking the pool, with stand-ins for HTCondor's tools."""

import json
import zipfile

import psutil
import pytest
from click.testing import CliRunner

from condor_doctor import Cancelled, InputError, Investigation
from condor_doctor.app.asking import ask_pool
from condor_doctor.cli.main import cli
from condor_doctor.common.progress import unreported
from condor_doctor.computer import asking, running
from condor_doctor.intake.source import Pasted
from condor_doctor.watch import asking as refreshing
from condor_doctor.watch import store
from condor_doctor.watch.watch import Watch
from tests.computer.tools import ad, held, job, slot, unix
from tests.pool.lab import until

pytestmark = unix
KEY = "0123456789abcdef0123456789abcdef"
CLAIM = f"<10.1.0.7:9618>#1715004000#3#[Encryption=YES;]{KEY}"
NO_COLLECTOR = "Error: communication error\nCEDAR:6001:Failed to connect to <10.1.0.2:9618?alias=hub.example.org>\n"
NO_QUEUE = "\n-- Failed to fetch ads from: <10.1.0.4:9618?alias=desk4.example.org&sock=schedd_1> : desk4.example.org\n"


def doctor(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)


def checked(*options):
    document = json.loads(doctor("check", "--json", "--ask-pool", *options).stdout)
    problems = [item["text"] for item in document["checks"] if item["verdict"] == "problem"]
    return problems, [finding["cause"] for finding in document["findings"]]


def causes(investigation):
    return [finding.cause for finding in investigation.diagnosis.findings]


def test_nothing_runs_unasked_and_check_says_so(tools, tmp_path):
    done = doctor("check")
    assert "No problem found" not in done.stdout and "The pool was not asked" in " ".join(done.stdout.split())
    assert json.loads(doctor("check", "--json").stdout)["pool_asked"] is False
    doctor("collect", "-o", tmp_path / "a.zip")
    assert tools.calls == []


def test_an_empty_queue_and_history_are_no_problem(tools):
    done = doctor("check", "--ask-pool")
    assert done.exit_code == 0 and "No problem found" in done.stdout and "0 idle, 0 running, 0 held" in done.stdout


@pytest.mark.parametrize(
    ("version", "queue", "users"),
    [
        ("7.0.5", "-long", "-allusers -l"),
        ("8.3.3", "-limit 20000 -long", "-allusers -l"),
        ("8.4.12", "-limit 20000 -long", "-modular -allusers -l"),
        ("8.5.2", "-allusers -limit 20000 -long", "-modular -allusers -l"),
        ("25.0.1", "-allusers -limit 20000 -long", "-modular -allusers -l"),
    ],
)
def test_the_options_suit_the_version(tools, version, queue, users):
    tools.version(version)
    asking.ask_pool(tools.computer.site)
    assert sorted(map(" ".join, tools.calls)) == [
        "condor_history -backwards -match 200 -l",
        f"condor_q {queue}",
        "condor_status -long",
        "condor_status -master -long",
        "condor_status -negotiator -long",
        "condor_status -submitters -long",
        f"condor_userprio {users}",
        "condor_version",
    ]


def test_a_machine_without_a_queue_asks_the_pools_queues(tools):
    tools.computer.configure("DAEMON_LIST = MASTER, COLLECTOR")
    tools.prints("condor_q", "All queues are empty\n")
    reply = asking.ask_pool(tools.computer.site)
    assert [call[:2] for call in tools.calls if call[0] in ("condor_q", "condor_history")] == [["condor_q", "-global"]]
    assert not reply.failed and reply.ads_of(asking.QUEUE) == b""


def test_without_the_tools_it_says_so(computer):
    done = doctor("check", "--ask-pool")
    assert done.exit_code == 2 and "condor_status is not installed" in done.stderr


def test_a_tool_that_is_missing_or_cannot_start_is_unknown(tools):
    (tools.computer.folder / "sbin" / "condor_history").unlink()
    (tools.computer.folder / "sbin" / "condor_userprio").chmod(0o644)
    checks = json.loads(doctor("check", "--json", "--ask-pool").stdout)["checks"]
    assert {item["topic"] for item in checks if item["verdict"] == "unknown"} >= {"History", "Users"}


def test_held_jobs_are_a_problem_unless_their_owners_hold_them(tools):
    by_owner = held("8.0", HoldReasonCode=1, HoldReason="via condor_hold (by user ann)")
    tools.prints("condor_q", by_owner)
    assert checked() == ([], [])
    tools.prints("condor_q", held("7.0") + held("7.1") + by_owner)
    problems, found = checked()
    assert "Jobs that HTCondor has put on hold: 2." in problems and found == ["job.input-missing"]


@pytest.mark.parametrize(
    "waiting", [job("7.0", 1), held("7.0", HoldReasonCode=1, HoldReason="via condor_hold (by user kim)")]
)
def test_jobs_without_any_execute_machine_are_a_problem(tools, waiting):
    tools.prints("condor_status", "")
    assert checked() == ([], [])
    tools.prints("condor_q", waiting)
    assert checked() == (["The pool has no execute machine."], ["host.no-execute-machine"])
    assert "No problem found" not in doctor("check", "--ask-pool").stdout


def test_the_counters_in_daemons_ads_raise_no_alarm(tools):
    counters = {"RecentDaemonCoreDutyCycle": 0.99, "UpdatesLost": 70, "JobsExecFailed": 0}
    tools.prints("condor_status", slot("wn1.example.org", **counters))
    tools.prints("condor_status-negotiator", ad(MyType="Negotiator", Name="hub", Machine="hub", **counters))
    assert checked() == ([], [])


def test_a_failure_is_evidence_and_the_rest_is_still_asked(tools):
    tools.fails("condor_status", NO_COLLECTOR)
    tools.prints("condor_q", held("7.0"))
    problems, found = checked()
    assert any(text.startswith("condor_status failed with status 1") for text in problems)
    assert {"net.collector-unreachable", "job.input-missing"} <= set(found)
    assert "host.no-execute-machine" not in found
    assert sum(call[0] == "condor_status" for call in tools.calls) == 1


@pytest.mark.parametrize(
    ("tool", "cause"), [("condor_status", "net.collector-unreachable"), ("condor_q", "daemon.hung")]
)
def test_a_tool_that_hangs_is_ended_and_is_evidence(tools, tool, cause):
    tools.hangs(tool)
    problems, found = checked("--time-limit", "3")
    assert f"{tool} gave no answer within 3 seconds." in problems and cause in found
    assert not psutil.pid_exists(int((tools.folder / "pid").read_text()))


def test_a_failure_that_no_rule_knows_is_not_met_with_silence(tools, investigation):
    tools.does("condor_history", "exit 77")
    ask_pool(investigation, None, unreported)
    assert "condor_history failed with status 77" in investigation.diagnosis.failure.citation.text


def test_cancelling_ends_the_tool_and_changes_nothing(tools, investigation):
    def progress(share, doing):
        if (tools.folder / "pid").exists():
            raise Cancelled

    tools.hangs("condor_q")
    with pytest.raises(Cancelled):
        ask_pool(investigation, None, progress)
    assert not psutil.pid_exists(int((tools.folder / "pid").read_text())) and not investigation.state.sources


def test_endless_output_is_cut_after_a_whole_ad(tools, monkeypatch):
    monkeypatch.setattr(running, "MOST_OUTPUT", 50_000)
    tools.prints("condor_q", job("7.0", 1))
    tools.does("condor_q", f"while cat {tools.folder}/condor_q.out; do :; done")
    reply = asking.ask_pool(tools.computer.site)
    ads = reply.ads_of(asking.QUEUE)
    assert 40_000 < len(ads) <= 50_000 and ads.endswith(job("7.0", 1).encode()[:-1]) and not reply.failed
    assert "Only part of what condor_q has to say was read." in [fact.text for fact in reply.facts]


def test_windows_line_ends_and_odd_bytes_are_read(tools):
    tools.prints("condor_q", "")
    (tools.folder / "condor_q.out").write_bytes(held("7.0", Args="Müller").replace("\n", "\r\n").encode("cp1252"))
    assert checked()[1] == ["job.input-missing"]


def test_of_two_collected_replies_only_the_newer_counts(tools, investigation, tmp_path):
    tools.fails("condor_status", NO_COLLECTOR)
    old = asking.ask_pool(tools.computer.site)
    old.made = old.made.replace(year=2020)
    tools.prints("condor_status", slot("wn1.example.org"))
    investigation.add([Pasted(text, name) for name, text in old.files("desk4").items()])
    assert "net.collector-unreachable" in causes(investigation)
    investigation.add(
        [Pasted(text, name) for name, text in asking.ask_pool(tools.computer.site).files("desk4").items()]
    )
    assert causes(investigation) == [] and "is not used, since a newer one" in " ".join(investigation.diagnosis.notes)


def test_logs_of_another_machine_get_the_reply_only_if_the_pool_lists_it(tools, investigation):
    investigation.add([Pasted("05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.9:9618?alias=wn9.example.org>")])
    with pytest.raises(InputError, match="Nothing shows"):
        ask_pool(investigation, None, unreported)
    tools.machines("wn9.example.org")
    ask_pool(investigation, None, unreported)
    assert [host.name for host in investigation.state.pool.hosts] == ["desk4", "wn9"]


def test_a_watch_replaces_each_reply_with_the_next(tools, investigation, monkeypatch):
    monkeypatch.setattr(refreshing, "LONGEST_INTERVAL", 0)
    monkeypatch.setattr(store, "_GRACE", 0)
    tools.prints("condor_q", held("7.0"))
    ask_pool(investigation, None, unreported)
    with Watch(investigation) as watch:
        watch.add_this_computer()
        ask_pool(investigation, watch, unreported)
        seen = set()
        for _ in range(5):
            watch.poll()
            watch.update(at_once=True)
            (finding,) = investigation.diagnosis.findings
            replies = [item.source for item in investigation.state.sources if item.source.file in asking.FILES]
            seen.add((finding.id, len(replies)))
        assert len(seen) == 1 and len(list(replies[0].path.parent.glob("*.txt"))) <= 2 * len(replies)
        assert sum(call[0] == "condor_q" for call in tools.calls) >= 7
        tools.prints("condor_q", "")
        watch.poll()
        watch.update(at_once=True)
        assert causes(investigation) == [] and watch.folders == [tools.computer.log]


def test_a_watch_rests_between_questions_and_its_end_ends_the_tools(tools, investigation, monkeypatch):
    with Watch(investigation) as watch:
        watch.add_this_computer()
        ask_pool(investigation, watch, unreported)
        before = tools.calls
        watch.poll()
        assert tools.calls == before
        monkeypatch.setattr(refreshing, "LONGEST_INTERVAL", 0)
        ask_pool(investigation, watch, unreported)
        tools.hangs("condor_q")
        watch.start()
        until((tools.folder / "pid").exists, "the next question")
        assert watch.troubles == []
    until(lambda: not psutil.pid_exists(int((tools.folder / "pid").read_text())), "the tool's end")


def texts_of(path):
    if not zipfile.is_zipfile(path):
        return path.read_text()
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())


def test_no_value_of_a_job_and_no_claim_is_saved_or_printed(tools, investigation, tmp_path):
    values = {"Environment": "SITE=plum B='plum pie'", "Args": "--site plum", "MATCH_EXP_Arguments": "plum"}
    tools.prints("condor_q", held("7.0", ClaimId=CLAIM, **values))
    tools.prints("condor_history", job("6.0", 4, ExitCode=0, Env="SITE=plum"))
    tools.prints("condor_status", slot("wn1.example.org", Capability=CLAIM, GPUs_Capability=8.6))
    ask_pool(investigation, None, unreported)
    assert not any(b"plum" in item.source.path.read_bytes() for item in investigation.state.sources)
    investigation.save(saved := tmp_path / "saved.zip")
    doctor("collect", "--ask-pool", "-o", collected := tmp_path / "collected.zip")
    for text in (texts_of(saved), texts_of(collected)):
        assert "plum" not in text and KEY not in text
        assert 'Args = "--site [hidden]"' in text and "GPUs_Capability = 8.6" in text
    printed = doctor("check", "--ask-pool", "--json").stdout
    assert "plum" not in printed and KEY not in printed
    assert [f["cause"] for f in json.loads(doctor("diagnose", "--json", collected).stdout)["findings"]] == [
        "job.input-missing"
    ]


AD = {"MyType": "Job", "ClusterId": 7, "ProcId": 0, "JobStatus": 1, "ClaimId": CLAIM, "Capability": CLAIM}
AD |= {"Environment": "SITE=plum DB_PASSWORD=pear", "Arguments": "--site plum --token pear", "Owner": "ann"}
XML = "".join(
    f'    <a n="{name}">{f"<i>{value}</i>" if isinstance(value, int) else f"<s>{value}</s>"}</a>\n'
    for name, value in (
        AD | dict.fromkeys(["ClaimId", "Capability"], CLAIM.replace("<", "&lt;").replace(">", "&gt;"))
    ).items()
)
FORMS = {
    "long": ad(**AD),
    "json": json.dumps([AD], indent=0).replace('\n"', '\n  "'),
    "new": "[\n" + "".join(f"  {line};\n" for line in ad(**AD).strip().splitlines()) + "]\n",
    "xml": f"<classads>\n<c>\n{XML}</c>\n</classads>\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_dropped_ads_are_masked_in_every_form_and_stay_ads(form, rules, investigation, tmp_path):
    (ads := tmp_path / "jobs.ads").write_text(FORMS[form])
    investigation.add([ads])
    investigation.save(saved := tmp_path / "saved.zip")
    doctor("report", ads, "-o", sent := tmp_path / "report.zip")
    assert not any(secret in texts_of(saved) + texts_of(sent) for secret in (KEY, "pear"))
    assert "plum" not in texts_of(sent)
    for path in (saved, sent):
        with Investigation(rules) as again:
            again.add([path])
            jobs = again.state.analysis.records.ads.jobs
            assert jobs.numbers("JobStatus").tolist() == [1] and "[secret]" in jobs.values("ClaimId")[0]
