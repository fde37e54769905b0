import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor import InputError
from condor_doctor.config import read_local
from condor_doctor.config.syntax import parse
from condor_doctor.diagnosis.findings import Change
from condor_doctor.fixing.plan import make_plan
from condor_doctor.fixing.sites import DroppedSite, site_at
from tests.fixing.helpers import LOCAL, contents, edit, planned


@pytest.mark.parametrize(
    ("files", "root", "changed"),
    [
        ({"config.d/10-a": "A = 1\n", LOCAL: "B = 1\n"}, "", "config.d/10-a"),
        ({"config.d/99-z": "A = 1\n", LOCAL: "A = 3\n"}, "", LOCAL),
        ({"config.d/10-a": "A = 1\n", "config.d/10-a.bak": "A = 1\n"}, "", "config.d/10-a.bak"),
        ({"config.d/00-security": "A = 1\n"}, "", LOCAL),
        ({LOCAL: "B = 1\n"}, "A = 1\n", LOCAL),
        ({}, "A = 1\n", "condor_config"),
        ({}, "LOCAL_CONFIG_FILE =\n", "config.d/99-condor-doctor.config"),
        ({"config.d/zz": "use ROLE : Execute\n"}, "LOCAL_CONFIG_FILE =\nLOCAL_CONFIG_DIR =\n", "condor_config"),
        ({LOCAL: "include : $(CONFIG_ROOT)/more\n", "more": "A = 1\n"}, "", "more"),
        ({LOCAL: "if false\nA = 1\nendif\n"}, "", LOCAL),
    ],
)
def test_only_the_file_that_takes_effect_is_changed(installed, files, root, changed):
    root = installed(files, root)
    before = contents(root.parent)
    edit(root, A="2")
    assert [name for name, data in contents(root.parent).items() if before.get(name) != data] == [changed]
    assert read_local(root).lookup("A").value == "2"


def test_a_drop_in_that_would_lose_to_a_later_template_is_passed_over(installed):
    root = installed({"config.d/zz": "use ROLE : Personal\n"}, "LOCAL_CONFIG_FILE =\n")
    edit(root, CONDOR_HOST="hub")
    assert (root.parent / "config.d/zz").read_text() == "use ROLE : Personal\nCONDOR_HOST = hub\n"


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        (b"# caf\xe9\r\n  a\t= 1\r\nB = 1\r\n", "2", b"# caf\xe9\r\n  a\t= 2\r\nB = 1\r\n"),
        (b"A = 1", "2", b"A = 2"),
        (b"B = 1\r\nC = 1", "2", b"B = 1\r\nC = 1\r\nA = 2\r\n"),
        (b"B = C:\\dir\\\n", "2", b"B = C:\\dir\\\n\nA = 2\n"),
        (b"A = 1, \\\n# why \\\n  3\nB = 1\n", "2", b"# why\nA = 2\nB = 1\n"),
        (b"A @=end\n1\n@end\nB = 1\n", "2", b"A = 2\nB = 1\n"),
        (b"A = 1\nB = 1\n", "$(A), 2", b"A = 1\nA = $(A), 2\nB = 1\n"),
        (b"A = 1\nA = 5\n", "", b"A = 1\nA =\n"),
        (b"\xef\xbb\xbfB = 1\nA = 1\n", "2", b"\xef\xbb\xbfB = 1\nA = 2\n"),
        ("B = é\r\n".encode("utf-16"), "2", "B = é\r\nA = 2\r\n".encode("utf-16")),
    ],
)
def test_everything_else_keeps_its_bytes(installed, before, value, after):
    root = installed({LOCAL: before})
    edit(root, A=value)
    assert (root.parent / LOCAL).read_bytes() == after


@pytest.mark.parametrize("value", ["1, 2", "$(A), 2"])
def test_what_is_said_already_needs_no_edit(installed, value):
    assert planned(installed({LOCAL: "A = 1, 2\n"}), A=value).edits == ()


@pytest.mark.parametrize(
    ("name", "value", "why"),
    [
        ("A", "1\ninclude : evil |", "line break"),
        ("A", "1\rB = 2", "line break"),
        ("A", "C:\\dir\\", "backslash"),
        ("include", "x", "cannot be a setting's name"),
        ("include : x", "y", "cannot be a setting's name"),
        ("A @", "end", "cannot be a setting's name"),
        ("", "1", "cannot be a setting's name"),
        ("USE_SHARED_PORT", "yes", "Was true meant"),
        ("START", "(1", "not closed"),
        ("CONDOR_HOST", "$$(FULL_HOSTNAME)", "two dollar signs"),
        ("A", "$(B)", "refer to each other"),
        ("A", "\u4e2d", "is not UTF-8"),
    ],
)
def test_a_bad_change_is_refused(installed, name, value, why):
    with pytest.raises(InputError, match=why):
        planned(installed({LOCAL: b"# \xe9\nB = $(A)\n"}), **{name: value})


@given(st.text(st.sampled_from("ab =:#$()\\@|\"'\t\n\r\x00\x0c\x85"), max_size=12))
def test_a_value_is_one_statement_or_is_refused(value):
    try:
        plan = make_plan(DroppedSite(None), [Change("set", "A", value), Change("set", "B", "1")])
    except InputError:
        return
    assert [(item.kind, item.name) for item in parse(plan.edits[0].after).statements] == [
        ("assign", name) for name in "AB"
    ]


def test_what_could_still_win_is_noted(installed, monkeypatch):
    monkeypatch.setenv("_CONDOR_MAX_JOBS_RUNNING", "9")
    root = installed({"config.d/1": "SCHEDD.MAX_JOBS_RUNNING = 1\ninclude command : make-it\nno sign\n"})
    notes = " ".join(planned(root, MAX_JOBS_RUNNING="5", ALOW_WRITE="x").notes)
    for words in (
        "decides for the schedd",
        "_CONDOR_MAX_JOBS_RUNNING",
        "make-it",
        "will still stop",
        "ALLOW_WRITE meant",
    ):
        assert words in notes


def test_the_knob_decides_between_reconfiguring_and_restarting(installed):
    root = installed({})
    assert planned(root, NETWORK_INTERFACE="192.0.2.7").restart
    assert not planned(root, ALLOW_READ="192.0.2.7").restart


def test_a_copied_folder_is_edited_and_not_the_installation_that_it_names(write):
    real = write({"condor_config": "", LOCAL: "A = 0\n"}, "real")
    copy = write({"condor_config": f"LOCAL_CONFIG_FILE = {real / LOCAL}\n", LOCAL: "A = 1\n"}, "copy")
    edit(copy / "condor_config", A="2")
    assert ((real / LOCAL).read_text(), (copy / LOCAL).read_text()) == ("A = 0\n", "A = 2\n")


def test_a_local_file_in_another_folder_beats_a_stray_one(write):
    real = write({LOCAL: "A = 0\n"}, "var")
    etc = write({"condor_config": f"LOCAL_CONFIG_FILE = {real / LOCAL}\n", LOCAL: "A = 1\n"}, "etc")
    assert site_at(etc / "condor_config").read({}).lookup("A").value == "0"
