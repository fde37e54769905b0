import pytest

from condor_doctor.config import Origin, Problem
from tests.config.helpers import ROOT, dropped, kinds, whole


def test_reading_order_is_root_then_folder_then_local_file():
    names = ["condor_config.local", "config.d/9-b", "config.d/10-a", "config.d/a", "config.d/Z", "config.d/x~"]
    configuration = dropped({"n1/condor_config": ROOT} | {f"n1/{name}": "" for name in names})
    order = ["condor_config", "config.d/10-a", "config.d/9-b", "config.d/Z", "config.d/a", "condor_config.local"]
    assert configuration.files == [f"n1/{name}" for name in order]
    assert configuration.complete


def test_windows_paths_are_mapped_whatever_their_case():
    root = "RELEASE_DIR = C:\\Condor\r\nLOCAL_CONFIG_FILE = $(LOCAL_DIR)\\Condor_Config.Local\r\n"
    root += "LOCAL_CONFIG_DIR = $(LOCAL_DIR)\\config\r\n"
    configuration = dropped({"condor_config": root, "config/site": "A = 1", "condor_config.local": "B = $(LOG)"})
    assert configuration.files == ["condor_config", "config/site", "condor_config.local"]
    assert configuration.lookup("B").value == "C:\\Condor/log"


def test_a_path_with_an_unknown_part_finds_its_file():
    root = "LOCAL_CONFIG_FILE = /nfs/etc/$(HOSTNAME).local\ninclude : $(CONFIG_ROOT)/extra.conf\n"
    configuration = dropped({"condor_config": root, "n7.local": "A = 1", "extra.conf": ""})
    assert configuration.files == ["condor_config", "extra.conf", "n7.local"]


def test_drop_ins_that_were_copied_without_their_folder():
    configuration = dropped({"condor_config": ROOT, "20-node.config": "A = 1", "condor_config.local": "A = $(A) 2"})
    assert configuration.lookup("A").value == "1 2"


def test_two_folders_of_the_same_name_are_told_apart():
    files = {"etc/condor/condor_config": ROOT, "etc/condor/config.d/00": "", "usr/share/condor/config.d/50": ""}
    assert dropped(files).files[1:] == ["usr/share/condor/config.d/50", "etc/condor/config.d/00"]


def test_an_exclusion_pattern_of_the_admins_own():
    files = {
        "condor_config": ROOT + "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP = \\.bak$",
        "config.d/a.bak": "",
        "config.d/b~": "",
    }
    assert dropped(files).files == ["condor_config", "config.d/b~"]


def test_a_file_that_was_not_sent_makes_values_unknown_and_is_no_mistake():
    configuration = dropped({"condor_config": ROOT + "CONDOR_HOST = $(MANAGER)\nA = 1"})
    assert [(p.kind, p.name, p.detail) for p in configuration.problems] == [
        ("not-collected", "/etc/condor/condor_config.local", "LOCAL_CONFIG_FILE"),
        ("not-collected", "/etc/condor/config.d", "LOCAL_CONFIG_DIR"),
    ]
    assert not configuration.complete
    assert configuration.lookup("CONDOR_HOST").value is None
    assert configuration.lookup("A").value == "1"


def test_this_computers_files_and_environment_stay_out(tmp_path, monkeypatch):
    (tmp_path / "secret").write_text("A = leaked\n")
    monkeypatch.setenv("SITE", "leaked")
    monkeypatch.setenv("_CONDOR_A", "leaked")
    configuration = whole(f"include : {tmp_path / 'secret'}\nB = $ENV(SITE)\n")
    assert configuration.lookup("A") is None
    assert configuration.lookup("B").value is None
    assert [(p.kind, p.detail) for p in configuration.problems] == [("not-collected", "include")]


def test_an_include_is_not_taken_for_a_drop_in_of_the_same_name():
    assert kinds(whole("include : /site/10-site")) == ["not-collected"]


def test_fragments_are_read_in_the_usual_order():
    configuration = dropped({"condor_config.local": "A = $(A) 2\nB = $(ELSEWHERE)", "00-common.conf": "A = 1"})
    assert configuration.lookup("A").value == "1 2"
    assert configuration.lookup("B").value is None
    assert not configuration.complete
    assert configuration.problems == []


def test_an_excerpt_of_the_root_file_does_not_hide_the_local_file():
    assert dropped({"condor_config": "A = 1", "condor_config.local": "A = 2"}).lookup("A").value == "2"


def test_a_spare_copy_is_not_read():
    assert dropped({"condor_config.local": "A = new", "condor_config.local.bak": "A = old"}).lookup("A").value == "new"


def test_prose_around_a_pasted_snippet_is_no_mistake():
    configuration = dropped({"pasted.txt": "Here is what I have\n$ cat my.conf\nCONDOR_HOST = cm\n...\nStart it now\n"})
    assert configuration.lookup("COLLECTOR_HOST").value == "cm"
    assert configuration.problems == []
    assert kinds(dropped({"pasted.txt": "NUM_CPUS 2\n"})) == ["syntax"]


def test_a_dump():
    dump = (
        "# Configuration from machine: n1\nCONDOR_HOST = $(FULL_HOSTNAME)\nEXECUTE = D:\\jobs\\\n"
        "FULL_HOSTNAME = n1.example.org\nLOCAL_CONFIG_FILE = C:\\condor\\condor_config.local\n"
        "# Contributing configuration file(s):\n#\tC:\\condor\\condor_config\n"
    )
    configuration = dropped({"dump.txt": dump})
    assert configuration.lookup("CONDOR_HOST").value == "n1.example.org"
    assert configuration.lookup("EXECUTE").value == "D:\\jobs\\"
    assert configuration.complete
    assert configuration.problems == []
    assert not dropped({"dump.txt": dump.replace("\n", "\n\n# Parameters with names that match HOST:\n", 1)}).complete


def test_notepads_extension_keeps_the_local_file_from_being_read():
    configuration = dropped({"condor_config": ROOT, "config.d/a": "", "condor_config.local.txt": "A = 1"})
    assert configuration.lookup("A") is None
    assert configuration.problems == [
        Problem(
            "txt-extension",
            Origin("condor_config.local.txt", 1),
            "condor_config.local.txt",
            "LOCAL_CONFIG_FILE",
            "condor_config.local",
        )
    ]


@pytest.mark.parametrize(("copy", "expected"), [("A = 2", ["txt-extension"]), ("A = 1", [])])
def test_an_edit_saved_beside_the_local_file(copy, expected):
    files = {"condor_config": ROOT, "config.d/a": "", "condor_config.local": "A = 1", "condor_config.local.txt": copy}
    assert kinds(dropped(files)) == expected


def test_files_that_were_all_renamed_for_sending():
    configuration = dropped({"condor_config.txt": ROOT, "config.d/a.txt": "", "condor_config.local.txt": "A = 1"})
    assert configuration.lookup("A").value == "1"
    assert configuration.problems == []


def test_a_local_file_that_nothing_names():
    assert kinds(dropped({"condor_config": "RELEASE_DIR = /usr", "condor_config.local": "A = 1"})) == ["not-read"]


def test_a_backup_in_the_folder_undoes_the_edit():
    files = {"config.d/a": "NUM_CPUS = 8", "config.d/a.bak": "NUM_CPUS = 2", "config.d/a.rpmsave": "NUM_CPUS = 1"}
    configuration = dropped(files)
    assert configuration.lookup("NUM_CPUS").value == "2"
    assert kinds(configuration) == ["overridden", "backup-file-read"]
