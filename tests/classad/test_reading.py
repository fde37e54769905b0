"""Ads are found in files and pastes, in every form, and each attribute reads the same in all of them."""

import json

import pytest

from condor_doctor import Pasted
from condor_doctor.classad.evaluating import value_of
from condor_doctor.records.jobids import job_text
from condor_doctor.records.records import Records

FORMS = {
    "long": """ClusterId = 7
Cmd = "C:\\temp\\a \\"b\\""
L = { 1,2.5,ProcId + 1 }
MyType = "Job"
Nested = [ ProcId = 99; b = "x" ]
ProcId = %d
RequestMemory = ProcId * 100 + 1
Wanted = true

""",
    "new": """[ ClusterId = 7; Cmd = "C:\\\\temp\\\\a \\"b\\""; L = { 1,2.500000000000000E+00,ProcId + 1 }; \
MyType = "Job"; Nested = [ ProcId = 99; b = "x" ]; ProcId = %d; RequestMemory = ProcId * 100 + 1; Wanted = true ]
""",
    "json": """{
  "ClusterId": 7,
  "Cmd": "C:\\\\temp\\\\a \\"b\\"",
  "L": [
    1,
    2.5,
    "\\/Expr(ProcId + 1)\\/"
  ],
  "MyType": "Job",
  "Nested": {
    "ProcId": 99,
    "b": "x"
  },
  "ProcId": %d,
  "RequestMemory": "\\/Expr(ProcId * 100 + 1)\\/",
  "Wanted": true
}
""",
    "xml": """<c>
    <a n="ClusterId"><i>7</i></a>
    <a n="Cmd"><s>C:\\\\temp\\\\a "b"</s></a>
    <a n="L"><l><i>1</i><r>2.500000000000000E+00</r><e>ProcId + 1</e></l></a>
    <a n="MyType"><s>Job</s></a>
    <a n="Nested"><c>
        <a n="ProcId"><i>99</i></a>
        <a n="b"><s>x</s></a>
    </c></a>
    <a n="ProcId"><i>%d</i></a>
    <a n="RequestMemory"><e>ProcId * 100 + 1</e></a>
    <a n="Wanted"><b v="t"/></a>
</c>
""",
}


def listing(form, count=3):
    ads = [FORMS[form] % number for number in range(count)]
    start, between, end = {
        "long": ("\n-- Schedd: ap.example.org : <10.1.0.4:9618?...\n", "", ""),
        "new": ("{\n", ",\n", "}\n"),
        "json": ("[\n", ",\n", "]\n"),
        "xml": ('<?xml version="1.0"?>\n<!DOCTYPE classads SYSTEM "classads.dtd">\n<classads>\n', "", "</classads>\n"),
    }[form]
    return start + between.join(ads) + end


def slot(name, moment, **more):
    lines = {"MyType": '"Machine"', "Name": f'"{name}"', "Machine": f'"{name.partition("@")[2]}"'}
    return "".join(f"{key} = {value}\n" for key, value in (lines | {"MyCurrentTime": moment} | more).items()) + "\n"


def all_of(column):
    return [column[row] for row in range(len(column))]


def check(jobs, count=3):
    assert list(map(job_text, jobs.jobs)) == [f"7.{number}" for number in range(count)]
    assert jobs.numbers("requestmemory").tolist() == [number * 100 + 1 for number in range(count)]
    expected = {
        "Cmd": 'C:\\temp\\a "b"',
        "L": [1, 2.5, 3],
        "Nested": {"ProcId": 99, "b": "x"},
        "Wanted": True,
        "b": None,
    }
    assert {name: jobs.values(name)[2] for name in expected} == expected
    assert {name: value_of(jobs.ad(2), name) for name in expected} == expected
    assert "RequestMemory" in jobs.log(2).text(jobs.line(2, "RequestMemory"))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
def test_a_file(load, form, saved):
    check(Records(load({"queue.txt": saved(listing(form))})).ads.jobs)


@pytest.mark.parametrize("form", FORMS)
def test_a_file_of_several_blocks(load, form):
    padded = listing(form, 9000).replace("ProcId + 1", "ProcId + 1" + " " * 800)
    jobs = Records(load({"queue.txt": padded})).ads.jobs
    assert list(map(job_text, jobs.jobs)) == [f"7.{number}" for number in range(9000)]
    assert value_of(jobs.ad(8999), "RequestMemory") == 899901


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("mark", ["", "> "])
def test_a_mail(investigation, form, mark):
    shown = f"kim@ap:~$ condor_q -l\n{listing(form)}kim@ap:~$ condor_status -l\n{slot('slot1@wn1.example.org', 5)}"
    quoted = "".join(mark + line for line in shown.splitlines(keepends=True))
    investigation.add([Pasted(f"Hi, my job does not start.\n\n{quoted}\nAny ideas?\n")])
    ads = Records(investigation.state.pool).ads
    check(ads.jobs)
    assert all_of(ads.slots.values("Name")) == ["slot1@wn1.example.org"]


@pytest.mark.parametrize("indent", [None, 4])
def test_json_that_another_program_wrote_again(load, indent):
    check(Records(load({"q.json": json.dumps(json.loads(listing("json")), indent=indent)})).ads.jobs)


def test_a_prompt_names_the_host_and_nothing_in_an_ad_is_a_setting(investigation):
    investigation.add([Pasted("kim@ap:~$ condor_status -l\n" + slot("slot1@wn1.example.org", 5, START="false"))])
    records = Records(investigation.state.pool)
    assert [(host.name, host.configuration) for host in records.pool.hosts] == [("ap", None)]
    assert records.ads.hosts(records.ads.slots)[0].name == "wn1.example.org"


def test_a_history_file_wins_over_an_older_queue(load):
    job = 'ClusterId = 7\nProcId = %d\nGlobalJobId = "ap#7.%d#1"\nJobStatus = %d\n%s\n'
    history = job % (0, 0, 4, "EnteredCurrentStatus = 200") + "*** Offset = 0 ClusterId = 7 ProcId = 0\n"
    history += job % (2, 2, 3, "EnteredCurrentStatus = 210") + "*** Offset = 90 ClusterId = 7 ProcId = 2\n"
    queue = "".join(job % (number, number, 1, "ServerTime = 100\n") for number in (0, 1))
    ads = Records(load({"spool/history": history, "queue.ads": queue})).ads
    assert ads.jobs.numbers("JobStatus").tolist() == [4, 1, 3]
    assert len(ads.every("job")) == 4


def test_slots_that_are_gone_from_a_machines_newest_listing_do_not_count(load):
    old = slot("slot1@a.example.org", 10) + slot("slot1_1@a.example.org", 10) + slot("slot1@b.example.org", 10)
    slots = Records(load({"old.ads": old, "new.ads": slot("slot1@a.example.org", 20)})).ads.slots
    found = dict(zip(all_of(slots.values("Name")), slots.moments.tolist(), strict=True))
    assert found == {"slot1@a.example.org": 20, "slot1@b.example.org": 10}


def test_a_wrapped_line_is_joined(load):
    text = 'MyType = "Job"\nClusterId = 1\nRequestMemory = 1 +\n2\nProcId = 0\n'
    assert Records(load({"mail.txt": text})).ads.jobs.numbers("RequestMemory").tolist() == [3]


def test_a_message_in_an_ad_is_about_its_job(load):
    records = Records(load({"q.ads": listing("long").replace("ProcId = 1\n", "ProcId = 1\nExitCode = 128\n")}))
    assert "7.1" in [match.value("job") for match in records.events(["*"])]


def test_moments_are_put_in_the_pools_time_zone(load):
    ads = Records(load({"s.ads": slot("slot1@a.example.org", 86400 * 20000 + 3600, ClockMin=180)})).ads
    assert ads.times(ads.slots.moments).tolist() == [(86400 * 20000 + 3 * 3600) * 1000]


def test_an_event_log_in_json_holds_no_job_ads(load):
    event = {"MyType": "SubmitEvent", "EventTypeNumber": 0, "Cluster": 1, "EventTime": "2026-05-06T10:00:00"}
    assert not Records(load({"job.log": json.dumps(event, indent=2)})).ads
