"""`condor-doctor diagnose`, run as a program."""

import json
import subprocess
import sys
import zipfile

import pytest

from tests.samples import EXAMPLES, stamped

MAIN = "from condor_doctor.cli.main import main; main()"


def run(*arguments, given=b"", code=MAIN):
    done = subprocess.run([sys.executable, "-c", code, *map(str, arguments)], input=given, capture_output=True)
    return done.returncode, done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")


def test_json_has_the_promised_keys_and_quotes_the_lines_as_they_stand():
    status, out, _ = run("diagnose", "--json", EXAMPLES / "firewall.zip")
    document = json.loads(out)
    first = document["findings"][0]
    assert (status, document["format"]) == (1, 1)
    assert (first["cause"], first["confidence"], first["hosts"]) == ("net.firewall-blocks-port", "likely", ["submit"])
    assert first["title"] and first["fixes"][0]["title"]
    with zipfile.ZipFile(EXAMPLES / "firewall.zip") as archive:
        for cited in first["evidence"]:
            assert archive.read(cited["file"]).decode().split("\n")[cited["line"] - 1].rstrip() == cited["text"]
        source = next(source for source in document["sources"] if source["file"] == "cm/MasterLog")
        lines = archive.read("cm/MasterLog").count(b"\n")
    assert (source["host"], source["kind"], source["lines"]) == ("cm", "master", lines)


def test_the_terminal_gives_the_same_finding():
    status, out, _ = run("diagnose", EXAMPLES / "firewall.zip")
    assert status == 1
    assert "A firewall blocks connections to HTCondor" in out


def test_a_healthy_pool_exits_0_without_claiming_health():
    status, out, _ = run("diagnose", EXAMPLES / "healthy.zip")
    assert status == 0
    assert "no known problem" in out.lower()


def test_one_line_with_no_stamp_on_standard_input_is_enough():
    line = b'ERROR "select, error # = 10038" at line 2624 in file daemon_core.C'
    status, out, _ = run("diagnose", "--json", "-", given=line)
    assert (status, json.loads(out)["findings"][0]["cause"]) == (1, "win.winsock-provider")


def test_what_is_no_log_is_listed_as_skipped(write):
    files = {"MasterLog": stamped("Started DaemonCore process"), "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256))}
    _, out, _ = run("diagnose", "--json", write(files, "logs.zip"))
    assert json.loads(out)["skipped"] == [{"file": "photo.png", "reason": "not a log"}]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ([], "Give a zip"),
        (["no-such-file.zip"], "no-such-file.zip"),
        (["-"], "No HTCondor log"),
        (["--symptom", "sulking"], "unknown symptom"),
        (["--answer", "nonsense"], "ID=VALUE"),
        (["--answer", "nonsense=yes"], "unknown question"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause(arguments, complaint):
    status, out, errors = run("diagnose", *arguments)
    assert (status, out) == (2, "")
    assert complaint in errors
    assert "Traceback" not in errors


def test_qt_is_never_imported():
    forbid = "import sys; sys.modules['PySide6'] = sys.modules['pyqtgraph'] = None; "
    status, _, errors = run("diagnose", EXAMPLES / "restart-loop", code=forbid + MAIN)
    assert (status, errors) == (1, "")


@pytest.mark.parametrize(("locked", "complaint"), [(True, "has a password"), (False, "is damaged")])
def test_a_saved_investigation_that_cannot_be_read_names_the_cause(tmp_path, locked, complaint):
    with zipfile.ZipFile(tmp_path / "help.zip", "w") as archive:
        archive.writestr("investigation.json", b'{"skipped": [{"file": "\xff"}]}')
        archive.filelist[0].flag_bits |= locked
    status, _, errors = run("diagnose", tmp_path / "help.zip")
    assert (status, complaint in errors) == (2, True)


def test_listing_the_rules_names_a_broken_one(write):
    status, out, errors = run("rules", "list", "--rules", write({"causes/mine.yaml": "id: site.mine\n"}))
    assert (status, "host.disk-full" in out, "broken rule" in errors) == (0, True, True)


def test_a_report_takes_the_encoding_too(tmp_path):
    given = stamped("ERROR: Größe").encode("cp850")
    run("report", "--encoding", "cp850", "-o", tmp_path / "post.txt", "-", given=given)
    assert "Größe" in (tmp_path / "post.txt").read_text(encoding="utf-8")


def test_bytes_that_do_not_fit_are_told_until_the_encoding_is_named():
    given = stamped("ERROR: Größe").encode("cp850")
    assert "--encoding" in run("diagnose", "-", given=given)[1]
    document = json.loads(run("diagnose", "--json", "--encoding", "cp850", "-", given=given)[1])
    assert (document["unexplained"][0]["text"][-5:], document["sources"][0]["note"]) == ("Größe", "")
    status, _, error = run("diagnose", "--encoding", "klingon", "-", given=given)
    assert (status, "no encoding called 'klingon'" in error) == (2, True)
