import pytest

from condor_doctor.config import knob, knowledge
from tests.config.helpers import whole


def test_a_record():
    record = knob("schedd.use_shared_port")
    assert (record.name, record.type, record.since, record.apply) == ("USE_SHARED_PORT", "bool", (7, 5, 0), "restart")
    assert [record.default(version) for version in [(7, 4, 0), (8, 5, 0), (8, 5, 1), None]] == [
        None,
        "false",
        "true",
        "true",
    ]


def test_a_member_of_a_family():
    assert knob("SEC_CLIENT_ENCRYPTION").choices == ("REQUIRED", "PREFERRED", "OPTIONAL", "NEVER")
    assert knob("NUM_SLOTS_TYPE_12").apply == "restart"
    assert knob("SEC_NOTHING_ENCRYPTION") is None


def test_every_record_loads_and_is_consistent():
    for name in [*knowledge.knob_names(), *knowledge.family_names()]:
        record = knob(name)
        assert record.help.endswith("."), name
        assert not record.replacement or knob(record.replacement), name
        for history in (record.defaults, record.windows_defaults):
            assert list(history) == sorted(history), name


@pytest.mark.parametrize("version", [(8, 2, 0), (8, 8, 17), (9, 0, 17), (10, 0, 9), (24, 0, 1), None])
def test_every_template_can_be_used_in_the_versions_that_have_it(version):
    for name in knowledge.template_names():
        if knowledge.template(name).exists_in(version):
            problems = whole(f"use {name}(a, 1, b)", site="", version=version).problems
            assert [problem for problem in problems if problem.kind != "matches-all"] == [], name


def test_a_newer_format_is_refused(tmp_path, monkeypatch):
    (tmp_path / "config").mkdir()
    (tmp_path / "config" / "later.yaml").write_text("format: 2\n")
    monkeypatch.setattr("condor_doctor_rules.__file__", str(tmp_path / "__init__.py"))
    with pytest.raises(ValueError, match="has format 2"):
        knowledge._file("later.yaml")


def test_a_file_is_parsed_once_and_again_when_it_changes(tmp_path, monkeypatch):
    (tmp_path / "config").mkdir()
    monkeypatch.setattr("condor_doctor_rules.__file__", str(tmp_path / "__init__.py"))
    for release in ("8.10", "9.0"):
        (tmp_path / "config" / "some.yaml").write_text(f"format: 1\nrelease: {release}\n")
        assert knowledge._file.__wrapped__("some.yaml")["release"] == release
    monkeypatch.delattr("yaml.load")
    assert knowledge._file.__wrapped__("some.yaml")["release"] == "9.0"
