import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor import InputError, Pasted
from condor_doctor.intake import copying, decoding
from condor_doctor.intake.decoding import utf8_chunks, whole_lines
from condor_doctor.intake.nature import nature_of
from condor_doctor.pool.corrections import Corrections
from tests.samples import stamped

TEXT = stamped("Zugriff verweigert für Jörg", "second")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_encodings_and_line_ends(take, encoding, end):
    assert take(TEXT.replace("\n", end).encode(encoding), "SchedLog").texts == {"SchedLog": TEXT}


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "utf-16le", "utf-16be"])
def test_bytes_that_do_not_fit_are_told_and_read_once_the_encoding_is_named(investigation, write, encoding):
    investigation.add([write({"SchedLog": TEXT.encode(encoding), "MasterLog": stamped("für")}, "logs.zip")])
    master, schedd = investigation.state.pool.logs
    assert ("--encoding" in schedd.source.damage, master.source.damage, schedd.index.stamped) == (True, "", 2)
    investigation.correct(Corrections(hosts={schedd.source.id: "desk4"}))
    investigation.read_again([schedd.source.id], encoding)
    master, schedd = investigation.state.pool.logs
    assert (schedd.source.path.read_bytes(), schedd.source.damage, schedd.host.name) == (TEXT.encode(), "", "desk4")
    assert master.text(0).endswith("für")


def test_a_file_that_has_gone_is_not_lost_by_reading_it_again(investigation, write):
    folder = write({"SchedLog": TEXT.encode("cp1252")})
    investigation.add([folder])
    (folder / "SchedLog").unlink()
    with pytest.raises(InputError, match="SchedLog is gone"):
        investigation.read_again([investigation.state.pool.logs[0].source.id], "cp1252")
    assert len(investigation.state.pool.logs[0]) == 2


def test_pasted_text_is_text_already_whatever_is_named(investigation):
    investigation.add([Pasted(TEXT)], encoding="shift_jis")
    assert investigation.state.pool.logs[0].source.path.read_bytes() == TEXT.encode()


@pytest.mark.parametrize("more", ["third", "third!"])
def test_a_file_that_turns_unreadable_half_way_is_told(take, more):
    added = stamped(f"and here is the {more}").replace("\n", "\r\n").encode()
    (source,) = take(TEXT.encode("utf-16") + added, "SchedLog").sources
    assert source.damage.startswith("Part of it could not be read")


def test_utf16_in_any_script_is_not_called_unreadable(take):
    (source,) = take(
        stamped("しりょうはただしくほぞんされましたがあたらしいものは上にあります").encode("utf-16"), "SchedLog"
    ).sources
    assert source.note == ""


@given(st.lists(st.text("aü€😀 ", max_size=9), max_size=8), st.sampled_from(["utf-8", "utf-16"]), st.integers(64, 80))
def test_chunks_may_end_anywhere(lines, encoding, size):
    text = "".join(f"a line that is {line}\r\n" for line in lines)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(decoding, "CHUNK", size)
        chunks = list(whole_lines(utf8_chunks(io.BytesIO(text.encode(encoding))), set()))
    assert b"".join(chunks).decode() == text.replace("\r", "")
    assert all(chunk.endswith(b"\n") for chunk in chunks)


def test_zero_bytes_are_dropped_and_told(take):
    (source,) = take(bytes(9000) + TEXT.encode() + bytes(9000), "SchedLog").sources
    assert source.path.read_bytes() == TEXT.encode()
    assert "power cut" in source.note


def test_a_cut_last_line_is_kept_and_marked(take):
    (source,) = take(TEXT + "03/04/24 10:00:01 thi", "SchedLog").sources
    assert source.cut
    assert source.path.read_bytes().endswith(b" thi\n")


def test_configuration_keeps_its_bytes(take):
    data = "CONDOR_HOST = cm\r\n".encode("utf-16")
    (source,) = take(data, "condor_config.local").sources
    assert (source.nature, source.original) == ("config", data)


@pytest.mark.parametrize(
    ("file", "text", "nature"),
    [
        ("SchedLog", TEXT, "log"),
        ("notes.txt", TEXT, "text"),
        ("x", "000 (001.000.000) 03/04 10:00:00 Job submitted from host: <192.0.2.1:9618>\n", "log"),
        ("config.d/10-site", "anything\n", "config"),
        ("x", "CONDOR_HOST = cm\nuse ROLE : Execute\n", "config"),
        ("x", "executable = a\nqueue 3\n", "submit"),
    ],
)
def test_nature(rules, file, text, nature):
    assert nature_of(file, text.encode(), len(text), rules.files) == nature


def test_messages_of_several_lines_stay_as_they_are(take):
    text = (
        stamped('ERROR "failed to open log /var/spool/condor/job_queue.log, errno = 13')
        + '" at line 527 in file /build/src/condor_utils/classad_log.h and a good deal further down\n'
        + stamped("The job's ad, which is written with one attribute to a line and a blank line after it:")
        + 'Owner = "al"\nUserLog = "/home/al/job.log"\n\n'
        + "Stack dump for process 7 at timestamp 1709546400 (1 frames)\n/lib/libc.so.6(+0x3e6f0)[0x7f133843e6f0]\n"
    )
    (source,) = take(text, "SchedLog").sources
    assert (source.path.read_text(), source.lines, source.nature) == (text, None, "log")


@pytest.mark.parametrize(
    "dress",
    [
        lambda line: f"Mar 04 09:00:00 node7 htcondor[812]: {line}",
        lambda line: f"2024-03-04T09:00:00.123456789Z stdout F {line}",
        lambda line: f"node7-1  | 2024-03-04T09:00:00.123456789Z {line}",
        lambda line: f"> /var/log/condor/SchedLog:17:{line}",
        lambda line: json.dumps({"log": f"{line}\n", "stream": "stderr"}, separators=",:"),
    ],
)
def test_a_large_log_loses_its_prefixes_as_a_stream(take, monkeypatch, dress):
    monkeypatch.setattr(copying, "_MOST_PASTED_LINES", 10)
    monkeypatch.setattr(decoding, "CHUNK", 1000)
    text = stamped(*(f"message {number}: of many" for number in range(60)))
    (source,) = take("".join(f"{dress(line)}\n" for line in text.splitlines()), "all.txt").sources
    assert (source.path.read_text(), source.lines) == (text, None)
    assert "one log" in source.note


def test_a_large_journal_keeps_the_only_time_it_has(take, monkeypatch):
    monkeypatch.setattr(copying, "_MOST_PASTED_LINES", 10)
    taken = take("Mar 04 09:00:00 node7 htcondor[812]: a message\n" * 20, "all.txt")
    assert taken.texts["all.txt"] == "Mar 04 09:00:00 a message\n" * 20


REASON = "Error from slot1@n7: STARTER at 192.0.2.7 failed to send file(s) to <192.0.2.1:9618>: error reading from /x/out: (errno 2) No such file or directory"  # noqa: E501
HELD = {
    "Proc": 1,
    "MyType": "JobHeldEvent",
    "Cluster": 12,
    "EventTime": "2024-03-04T10:00:00.161",
    "HoldReason": REASON,
}
HELD |= {"HoldReasonCode": 12, "EventTypeNumber": 12, "HoldReasonSubCode": 2}


def as_xml(ad):
    escape = str.maketrans({"<": "&lt;", ">": "&gt;"})
    values = {k: f"<i>{v}</i>" if isinstance(v, int) else f"<s>{v.translate(escape)}</s>" for k, v in ad.items()}
    return "<c>\n" + "".join(f'    <a n="{name}">{value}</a>\n' for name, value in values.items()) + "</c>\n"


def as_json(ad):
    return json.dumps(ad, indent=2) + "\n"


@pytest.mark.parametrize("form", [as_xml, as_json])
@pytest.mark.parametrize("how", ["file", "quoted", "large"])
def test_job_events_as_xml_and_json(investigation, monkeypatch, form, how):
    text = form(HELD) * 3
    if how == "quoted":
        text = "".join(f"> {line}\n" for line in text.splitlines())
    if how == "large":
        monkeypatch.setattr(copying, "_MOST_PASTED_LINES", 10)
        monkeypatch.setattr(decoding, "CHUNK", 333)
    investigation.add([Pasted(text, "job.log")])
    (log,), finding = investigation.state.pool.logs, investigation.diagnosis.findings[0]
    assert (log.kind.id, log.index.stamped, log.header(0).job) == ("joblog", 3, "12.1")
    assert (finding.cause, finding.confidence) == ("job.output-missing", "certain")
    citations = [step.citation for step in finding.story if step.citation]
    assert REASON in [cited.text for cited in citations]
    assert all(cited.text.split()[0] in text.split("\n")[cited.line - 1] for cited in citations)
