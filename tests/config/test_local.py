import sys

import pytest

from condor_doctor.config import read_local
from tests.config.helpers import kinds


def read(folder, text, **environ):
    (folder / "condor_config").write_text(text)
    return read_local(folder / "condor_config", environ=environ)


def test_the_chain_and_then_the_environment(tmp_path):
    (tmp_path / "d").mkdir()
    (tmp_path / "d" / "1").write_text("A = $(A) folder")
    (tmp_path / "one").write_text("A = $(A) one\nLOCAL_CONFIG_FILE = $(CONFIG_ROOT)/one $(CONFIG_ROOT)/two")
    (tmp_path / "two").write_text("A = $(A) $ENV(SITE)")
    text = "A = root\nLOCAL_CONFIG_FILE = $(CONFIG_ROOT)/one\nLOCAL_CONFIG_DIR = $(CONFIG_ROOT)/d"
    configuration = read(tmp_path, text, SITE="north", _condor_A="$(A) outside")
    assert configuration.lookup("A").value == "root folder one north outside"
    assert configuration.complete
    assert configuration.problems == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("include : $(CONFIG_ROOT)/none", ["missing-file"]),
        ("include ifexist : $(CONFIG_ROOT)/none", []),
        ("include : $(CONFIG_ROOT)", ["unreadable"]),
        ("include : $(CONFIG_ROOT)/condor_config", ["syntax"]),
        ("LOCAL_CONFIG_FILE = $(CONFIG_ROOT)/none\nREQUIRE_LOCAL_CONFIG_FILE = true", ["missing-file"]),
        ("LOCAL_CONFIG_FILE = $(CONFIG_ROOT)/none\nREQUIRE_LOCAL_CONFIG_FILE = false", []),
        ("LOCAL_CONFIG_DIR = $(CONFIG_ROOT)/none", []),
    ],
)
def test_files_that_are_not_there(tmp_path, text, expected):
    assert kinds(read(tmp_path, text)) == expected


def test_a_missing_root_file(tmp_path):
    configuration = read_local(tmp_path / "none", environ={})
    assert [(p.kind, p.detail) for p in configuration.problems] == [("missing-file", "CONDOR_CONFIG")]
    assert not configuration.complete


@pytest.mark.parametrize("form", ["LOCAL_CONFIG_FILE = {} |", "include : {} |", "include command : {}"])
def test_a_command_is_never_run(tmp_path, form):
    (tmp_path / "script.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    configuration = read(tmp_path, form.format(f"{sys.executable} {tmp_path / 'script.py'}") + "\nA = $(FROM_COMMAND)")
    assert kinds(configuration) == ["command-not-run"]
    assert configuration.lookup("A").value is None
    assert not configuration.complete
    assert not (tmp_path / "ran").exists()


def test_the_saved_output_of_a_command_is_read(tmp_path):
    (tmp_path / "saved").write_text("A = 1")
    assert read(tmp_path, "include command into $(CONFIG_ROOT)/saved : make-config").lookup("A").value == "1"
