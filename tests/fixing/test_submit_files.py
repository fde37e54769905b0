import json
import shutil

import pytest

from condor_doctor import InputError
from condor_doctor.config.submit import problems_in, read_submit
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.submit_plan import plan_for_file
from tests.fixing.helpers import contents

JOB = "executable = fit\nrequest_memory = 512\nqueue 2\n"
HELD = "".join(
    f"012 (031.00{proc}.000) 2026-03-04 10:00:01 Job was held.\n"
    "\tError from slot1@node2: Job has gone over memory limit of 512 megabytes. Peak usage: 530 megabytes.\n"
    "\tCode 34 Subcode 0\n...\n"
    for proc in range(2)
)
MEMORY = Change("set", "request_memory", "2G")


def changed(tmp_path, before, *changes):
    path = tmp_path / "fit.sub"
    path.write_bytes(before if isinstance(before, bytes) else before.encode())
    return plan_for_file(path, changes).edits[0].after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("  Request_Memory  =  1G\r\nqueue\r\n", "  Request_Memory  =  2G\r\nqueue\r\n"),
        ("+RequestMemory = 100\nqueue", "request_memory = 2G\nqueue"),
        ("executable = a\nQueue 3\n", "executable = a\nrequest_memory = 2G\nQueue 3\n"),
        ("executable = a", "executable = a\nrequest_memory = 2G\n"),
        ("queue\nrequest_memory = 1G\n", "request_memory = 2G\nqueue\nrequest_memory = 1G\n"),
        ("request_memory = 1\nrequest_memory = \\\n 3\nqueue\n", "request_memory = 1\nrequest_memory = 2G\nqueue\n"),
        ("request_memory = 1\nqueue\nrequest_memory = 1\nqueue\n", "request_memory = 2G\nqueue\n" * 2),
        ("if $(a)\nqueue\nelse\nqueue 2\nendif\n", "request_memory = 2G\nif $(a)\nqueue\nelse\nqueue 2\nendif\n"),
        ("queue a from (\nrequest_memory = 1\n)\n", "request_memory = 2G\nqueue a from (\nrequest_memory = 1\n)\n"),
    ],
)
def test_a_value_goes_where_every_job_gets_it(tmp_path, before, after):
    assert changed(tmp_path, before, MEMORY) == after.encode()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_encoding_stays(tmp_path, encoding):
    text = "# Größe\r\nrequest_memory = {}\r\nqueue\r\n"
    assert changed(tmp_path, text.format(1).encode(encoding), MEMORY) == text.format("2G").encode(encoding)


@pytest.mark.parametrize(
    ("before", "change", "why"),
    [
        ("request_memory = 1G\nqueue\nrequest_memory = 9G\nqueue\n", MEMORY, "line 1 and 3"),
        ("queue\nrequest_memory = 9G\nqueue\n", MEMORY, "not give all its jobs the same"),
        ("queue name, request_memory from sizes.txt\n", MEMORY, "each job its own"),
        ("START = true\n", MEMORY, "not seem to be a submit file"),
        (JOB, Change("set", "request_memory", "1\nqueue"), "line break"),
        (JOB, Change("set", "request_memory", "MB", blanks=("MB",)), "Fill in MB"),
        (JOB, Change("set", "requirements", "(Memory > 1"), "no valid expression"),
        (JOB, Change("set", "queue", "3"), "cannot be the name"),
    ],
)
def test_what_is_unsafe_is_refused(tmp_path, before, change, why):
    with pytest.raises(InputError, match=why):
        changed(tmp_path, before, change)


@pytest.mark.parametrize(
    ("line", "kind", "suggestion"),
    [
        ('arguments = -t "two words" x', "bad-quotes", "\"-t 'two words' x\""),
        ('arguments = "a" "it\'s"', "bad-quotes", "\"a 'it''s'\""),
        ("arguments = \u201ca b\u201d", "bad-quotes", '"a b"'),
        ('arguments = a "b', "bad-quotes", ""),
        ("request_memroy = 2G", "misspelt", "request_memory"),
        ("request memory = 2G", "not-a-command", "request_memory = 2G"),
        ("executable C:\\fit.exe", "not-a-command", "executable = C:\\fit.exe"),
        ("my first job", "not-a-command", "# my first job"),
        ("queu 5", "not-a-command", "queue 5"),
        ("universe = vanila", "bad-choice", "vanilla"),
        ('requirements = OpSys = "LINUX"', "bad-expression", 'OpSys == "LINUX"'),
        ("request_memory = 2 GB # plenty", "bad-expression", "2 GB"),
        ("request_disk = 20", "no-unit", "20K"),
        ("output = $$(Process).$$(OpSys)", "double-dollar", "$(Process).$$(OpSys)"),
        ('executable = "fit" # the program', "not-plain", "fit"),
        ("transfer_output_remaps = a = b/a", "not-quoted", '"a = b/a"'),
    ],
)
def test_mistakes_come_with_the_right_line(line, kind, suggestion):
    (problem,) = problems_in(read_submit(f"{line}\nqueue\n".encode()), "fit.sub")
    assert (problem.kind, problem.suggestion, problem.origin.line) == (kind, suggestion, 1)


def test_a_sound_file_has_no_mistakes():
    text = (
        'Universe = Vanilla\noutputs = o\noutput = $(outputs)/$(Process)\nRequestMemory = 2 GB\n+Site = "a"\n'
        "arguments = \"one 'two \"\"2\"\"' 'it''s'\"\ninclude : common.sub\nif $(big)\nrequest_disk = 1.5GB\nendif\n"
        'arguments = a \\"b\\"\nqueue a,b from (\n x y\n z w\n)\n'
    )
    assert not list(problems_in(read_submit(text.encode()), "fit.sub"))


def test_a_held_batch_gets_its_edit_and_the_undo(doctor, write):
    folder = write({"fit.sub": JOB, "fit.log": HELD}, "work")
    before, shown = contents(folder), doctor("fix", folder).output
    assert "-request_memory = 512\n+request_memory = 1060 MB\n" in shown
    assert "The job's owner does this" in shown
    assert "RequestMemory 1060" in shown
    assert "condor_release" in shown
    assert contents(folder) == before
    assert doctor("fix", folder, "--set", "request_memory=3G", "--apply").exit_code == 0
    assert (folder / "fit.sub").read_text() == JOB.replace("512", "3G")
    assert "HTCondor" not in doctor("undo").output
    assert contents(folder) == before
    assert json.loads(doctor("diagnose", "--json", folder).output)["findings"][0]["fixes"][0]["who"] == "owner"


def test_a_file_from_a_zip_is_only_saved_as_a_copy(doctor, write, tmp_path):
    folder = write({"fit.sub": JOB, "fit.log": HELD}, "work")
    archive = shutil.make_archive(str(tmp_path / "logs"), "zip", folder)
    assert "--submit-file" in doctor("fix", archive, "--apply").stderr
    assert doctor("fix", archive, "--export", tmp_path / "out").exit_code == 0
    assert (tmp_path / "out/fit.sub").read_text() == JOB.replace("512", "1060 MB")
    assert "condor_release" in (tmp_path / "out/README.txt").read_text()
    assert (folder / "fit.sub").read_text() == JOB
    assert doctor("fix", archive, "--submit-file", folder / "fit.sub", "--apply").exit_code == 0
    assert "1060 MB" in (folder / "fit.sub").read_text()


def test_among_several_files_none_is_guessed(doctor, write):
    folder = write({"a.sub": JOB, "b.sub": JOB.replace("fit", "plot"), "fit.log": HELD}, "work")
    before = contents(folder)
    assert "a.sub, b.sub" in doctor("fix", folder, "--apply").stderr
    assert contents(folder) == before


def test_the_file_that_names_the_event_log_is_the_one(doctor, write):
    folder = write({"a.sub": "log = other.log\n" + JOB, "b.sub": "log = fit.log\n" + JOB, "fit.log": HELD}, "work")
    assert doctor("fix", folder, "--apply").exit_code == 0
    assert ["1060 MB" in (folder / name).read_text() for name in ("a.sub", "b.sub")] == [False, True]


def test_no_job_of_a_finding_is_given_less_than_it_had(doctor, write):
    larger = HELD.replace("031.00", "032.00").replace("512", "8000").replace("530", "8100")
    assert "RequestMemory 16200" in doctor("fix", write({"fit.log": HELD + larger}, "work")).output


def test_the_mistakes_of_a_refused_file_are_corrected_together(doctor, write):
    wrong = 'executable = fit\nrequest_memroy = 1G\narguments = -t "two words"\nqueue\n'
    folder = write(
        {"fit.sub": wrong, "output.txt": 'ERROR: Found illegal unescaped double-quote: "two words"\n'}, "work"
    )
    assert doctor("fix", folder, "--apply").exit_code == 0
    right = "executable = fit\nrequest_memory = 1G\narguments = \"-t 'two words'\"\nqueue\n"
    assert (folder / "fit.sub").read_text() == right
