"""The post, the page, the table and the zip."""

import csv
import re
from datetime import datetime
from html.parser import HTMLParser
from xml.etree import ElementTree

import msgspec
import pytest
from markdown_it import MarkdownIt

from condor_doctor import Cancelled, InputError, Investigation, Pasted
from condor_doctor.logs.header import to_millis
from condor_doctor.report.draft import Choices, Draft
from condor_doctor.ruleset.model import Choice, Question
from tests.report.helpers import CLAIM, KEY, everything_in, members
from tests.samples import EXAMPLES, banner, stamped

ODD = "<script>x</script><img src=x> ``` [a](b) **b** \x1b[2J\u202e;=1+1"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def at(time):
    return to_millis(datetime.fromisoformat(f"2024-03-04 {time}"))


@pytest.fixture
def rules(rules):
    question = Question("moved", "Was it moved?", "", "", [Choice("yes", "Yes, last week"), Choice("no", "No")])
    return msgspec.structs.replace(rules, questions=rules.questions | {question.id: question})


@pytest.fixture
def tried(investigation):
    """An investigation with a symptom, answers and a fix that did not help."""
    investigation.add([EXAMPLES / "refused-host.zip", Pasted(stamped("ERROR: the flux gate is stuck"))])
    investigation.set_symptom("machines-missing")
    investigation.answer("moved", "yes")
    investigation.answer("file.credd", "unavailable")
    investigation.answer("debug.schedd", "added")
    fix = investigation.state.wizard.finding.fixes[0]
    investigation.move(investigation.state.wizard.fix_applied(fix))
    investigation.move(investigation.state.wizard.fix_outcome(False))


@pytest.mark.parametrize("name", ["post.txt", "post.md", "page.html"])
def test_a_report_has_what_an_expert_would_ask_for(tried, send, name):
    text = send(name, note="Since Monday exec1 is gone, says kim@lab.example.com").read_text("utf-8")
    text = {"txt": text, "md": Tags(MarkdownIt().render(text)).text, "html": Tags(text).text}[name.partition(".")[2]]
    text = " ".join(text.split())
    for part in (
        "Machines are missing from condor_status",
        "Since Monday host2 is gone, says user",
        "host1: central manager · Linux · HTCondor 25.14.1",
        "PERMISSION DENIED to condor@host1.site1.test from host 10.200.0.21",
        "ALLOW_DAEMON = 10.200.0.0/28",
        "Was it moved? Yes, last week.",
        "Not available: CredLog.",
        "It did not help.",
        "the flux gate is stuck",
    ):
        assert part in text
    assert not re.search("exec1|example|kim|Not available: SchedLog", text)


def test_the_zip_reopens_where_the_sender_left_off(tried, investigation, rules, send):
    with Investigation(rules) as received:
        received.add([send()])
        ours, theirs = investigation.state.wizard.interview, received.state.wizard.interview
        assert (theirs.symptom, theirs.answers, theirs.stage) == (ours.symptom, ours.answers, ours.stage)
        assert theirs.attempts[0].outcome == "failed"
        assert set(theirs.attempts[0].logs_until) <= {host.name for host in received.state.pool.hosts}
        assert len(received.state.history) == len(investigation.state.history)
        assert len(received.state.pool.logs) == len(investigation.state.pool.logs)


def test_a_time_range_cuts_logs_and_keeps_settings(load, send):
    middle = stamped("ERROR: kept", at="11:00:00") + "  and its second line\n"
    log = banner("master") + middle + stamped("later", at="12:00:00")
    load({"a/MasterLog": log, "a/SchedLog": banner("schedd"), "a/condor_config": "LOG = /var/log/condor\n"})
    sent = members(send(span=(at("10:30"), at("11:30")), real_names=True))
    assert (sent["a/MasterLog"], "a/SchedLog" in sent, "a/condor_config" in sent) == (middle, False, True)
    assert "HTCondor 23.0.4" in sent["report.txt"]
    with pytest.raises(InputError, match="No log has a line in that time range"):
        send(span=(at("13:00"), at("14:00")))


def test_the_sender_is_told_when_the_copy_points_elsewhere(investigation):
    investigation.add([EXAMPLES / "refused-host.zip"])
    with Draft(investigation.state) as draft:
        assert draft.package(Choices(), lambda *_: None).warning == ""
        warning = draft.package(Choices(span=(0, investigation.state.pool.span[0])), lambda *_: None).warning
    assert "where your own files point to" in warning


def test_secrets_are_masked_even_with_the_real_names(load, send):
    load({"StartLog": stamped(f"ERROR: ClaimId ({CLAIM}) not found"), "condor_config": "DB_PASSWORD = hunter2\n"})
    text = everything_in(send(real_names=True, note=CLAIM)) + send("e.csv", real_names=True).read_text("utf-8")
    assert "<10.1.2.4:9618>#1709546400#18#[secret]" in text
    assert KEY not in text and "hunter2" not in text


def test_log_text_stays_text(investigation, send):
    log = stamped(f"ERROR: {ODD}") + "=cmd() ERROR: failed\n"
    investigation.add([Pasted(log, "=MasterLog<b>", host="<b>&")])
    page, post, text, table = (
        send(f"r.{ending}", real_names=True, note=f"# {ODD}").read_text("utf-8-sig")
        for ending in ("html", "md", "txt", "csv")
    )
    for html in (Tags(page), Tags(MarkdownIt().render(post))):
        assert not html.tags & {"script", "img", "a", "b", "strong", "link"}
        assert not html.attributes & {"src", "href"}
        assert html.text.count("<script>x</script><img src=x> ``` [a](b) **b**") >= 2
    assert not set("\x1b\u202e") & set(page + post + text) and not set("\x1b\u202e") & set(table)
    pool, timeline = map(ElementTree.fromstring, re.findall("(?s)<svg.*?</svg>", page))
    assert "<b>&" in pool.itertext() and "<b>&" in timeline.itertext()
    cells = [cell for row in csv.reader(table.splitlines()) for field in row for cell in field.split(";")]
    assert "'=MasterLog<b>" in cells and not any(cell.startswith("=") for cell in cells)


def test_the_table_is_in_time_order_and_points_at_its_lines(investigation, send):
    investigation.add([EXAMPLES / "firewall.zip"])
    rows, files = list(csv.DictReader(send("e.csv").read_text("utf-8-sig").splitlines())), members(send())
    times = [row["time"][:19] for row in rows if row["time"]]
    assert len(rows) > 20 and times == sorted(times)
    for row in rows:
        assert files[row["file"]].split("\n")[int(row["line"]) - 1] == row["text"].replace("'-", "-")


def test_members_are_safe_to_unpack_and_never_collide(investigation, send):
    names = ["../../MasterLog", "/MasterLog", "C:\\log\\aux.log", "report.txt"]
    investigation.add([Pasted(stamped(f"ERROR {number}"), name) for number, name in enumerate(names)])
    assert set(members(send(real_names=True))) == {
        "MasterLog", "2-MasterLog", "C_/log/_aux.log", "2-report.txt", "report.txt", "report.html", "investigation.json"
    }  # fmt: skip


def test_a_symptom_alone_makes_a_report(investigation, send):
    investigation.set_symptom("machines-missing")
    assert "Machines are missing" in members(send())["report.html"]
    assert send("e.csv").read_text("utf-8-sig").count("\n") == 1


@pytest.mark.parametrize("doing", ["Looking for names", "Making a copy", "Checking the copy", "Done"])
def test_cancelling_leaves_the_old_file_and_no_copy(investigation, tmp_path, monkeypatch, doing):
    def progress(share, now):
        if now == doing:
            raise Cancelled

    investigation.add([Pasted(banner("master"))])
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "help.zip").write_text("old")
    with pytest.raises(Cancelled), Draft(investigation.state) as draft:
        draft.write(tmp_path / "help.zip", Choices(), progress)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
