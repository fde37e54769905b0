"""An admin's own rules: added, overriding, and broken."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from condor_doctor import InputError, Investigation, Pasted, load_rules
from condor_doctor.cli.main import cli

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
IN_MANUAL = dict(re.findall(r"`my-rules/(\S+)`:\n\n```yaml\n(.*?)```", MANUAL, re.DOTALL))
CAUSE = "causes/licence.yaml"
FORMAT_1 = """\
id: site.licence-server
title: The licence server has no licence left
explanation: Jobs that use {feature} cannot start while every licence is taken.
symptoms: [jobs-fail]
evidence:
  - weight: states
    when: {event: site.licence-refused}
    says: "{server} refused a licence for {feature}."
fixes:
  - title: Limit how many such jobs run at once
    role: central-manager
    set: {SOLVER_LIMIT: 10}
healed: {says: No job is refused a licence for an hour., quiet: 1h}
tests:
  fires:
    - {name: a refusal, files: {StarterLog: no licence for solver on lic1}}
  near_misses:
    - {name: a grant, files: {StarterLog: got licence for solver on lic1}}
"""
EXAMPLE = IN_MANUAL | {CAUSE: FORMAT_1}


def changed(old, new):
    assert old in EXAMPLE[CAUSE]
    return EXAMPLE | {CAUSE: EXAMPLE[CAUSE].replace(old, new)}


def line_of(text):
    return EXAMPLE[CAUSE][: EXAMPLE[CAUSE].index(text)].count("\n") + 1


def check(folder):
    return CliRunner().invoke(cli, ["rules", "check", str(folder)])


def test_the_manuals_example_passes_its_check(write):
    assert check(write(IN_MANUAL, "my-rules")).output == "Events: 1. Causes: 1, with 2 tests. Mistakes: 0.\n"


def test_a_rule_in_format_1_passes_its_check_and_diagnoses(write):
    folder = write(EXAMPLE, "my-rules")
    assert check(folder).output == "Events: 1. Causes: 1, with 2 tests. Mistakes: 0.\n"
    with Investigation(load_rules([folder])) as investigation:
        investigation.add([Pasted("no licence for mesher on lic9")])
        (finding,) = investigation.diagnosis.findings
    assert (finding.cause, finding.confidence) == ("site.licence-server", "certain")
    assert finding.story[0].says == "lic9 refused a licence for mesher."


def test_rules_in_the_settings_folder_are_read_unasked(write, monkeypatch):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(write({f"rules/{name}": text for name, text in EXAMPLE.items()})))
    assert "site.licence-server" in load_rules().causes


def test_a_rule_with_a_built_in_id_takes_its_place(write):
    rules = load_rules([write(changed("site.licence-server", "host.disk-full"))])
    assert rules.causes["host.disk-full"].title == "The licence server has no licence left"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("weight: states", "weight: huge", "huge"),
        ("symptoms: [jobs-fail]", "symptom: [jobs-fail]", "symptom"),
        ("symptoms: [jobs-fail]", "symptoms: [jobs-sulk]", "jobs-sulk"),
        ("event: site.licence-refused", "event: site.license-refused", "site.license-refused"),
        ("{server} refused", "{sevrer} refused", "sevrer"),
        ("symptoms: [jobs-fail]", "format: 3\nfuture: 1", "needs a newer"),
        ("quiet: 1h", "quiet: soon", "soon"),
        ("got licence", "no licence", "must not fire"),
    ],
)
def test_a_mistake_is_named_with_file_and_line(old, new, complaint, write):
    result = check(write(changed(old, new)))
    assert result.exit_code == 1
    assert re.search(rf"licence\.yaml:{line_of(old)}: .*{complaint}", result.output), result.output


@pytest.mark.parametrize("text", ["id: [unclosed", "- 1\n- 2", "id: !!python/object/apply:os.getcwd []", b"\xff\xfe\0"])
def test_a_broken_file_leaves_the_rest_working(text, write, rules):
    loaded = load_rules([write(EXAMPLE | {"causes/broken.yaml": text})])
    assert {Path(problem.file).name for problem in loaded.problems} == {"broken.yaml"}
    assert set(loaded.causes) == {*rules.causes, "site.licence-server"}


def test_a_broken_override_leaves_the_built_in_rule(write, rules):
    loaded = load_rules([write({"causes/disk.yaml": "id: host.disk-full\ntitle: Mine\n"})])
    assert loaded.problems
    assert loaded.causes["host.disk-full"] == rules.causes["host.disk-full"]


def test_a_missing_folder_is_an_error(tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        load_rules([tmp_path / "nowhere"])


def test_a_damaged_cache_is_rebuilt(home, rules):
    cache = home / "cache" / "rules.bin"
    cache.write_bytes(cache.read_bytes()[:-100])
    assert load_rules().causes == rules.causes
