"""Users' rules in format 1 go on working. The causes and questions of release 0.1.0 stand in for them."""

import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from condor_doctor import load_rules
from condor_doctor.app.rule_tests import failures_of_cause
from condor_doctor.cli.main import cli
from tests.rules.test_own_rules import CAUSE, EXAMPLE, IN_MANUAL

with tarfile.open(Path(__file__).with_name("format-1.tar.gz")) as _archive:
    FILES = {member.name: _archive.extractfile(member).read() for member in _archive if member.isfile()}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    for name, data in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return load_rules([folder])


def test_they_all_load(released):
    assert released.problems == []
    assert sum(cause.format == 1 for cause in released.causes.values()) == 102


@pytest.mark.parametrize("topic", sorted({name.split("/")[1] for name in FILES if name.startswith("causes/")}))
def test_their_own_tests_pass(released, topic):
    old = {name: cause for name, cause in released.causes.items() if cause.format == 1}
    alone = type(released)(**{name: getattr(released, name) for name in released.__struct_fields__} | {"causes": old})
    causes = [cause for name, cause in old.items() if name.startswith(f"{topic}.")]
    assert causes and [str(problem) for cause in causes for problem in failures_of_cause(cause, alone)] == []


@pytest.mark.parametrize(
    ("test", "named"), [("server.onw: true", "onw"), ("daemon: mastr", "mastr"), ("feature: $nothing", "nothing")]
)
def test_an_unknown_field_or_value_is_a_warning_in_format_1_and_a_mistake_in_format_2(write, test, named):
    term = f"{{event: site.licence-refused, where: {{{test}}}}}"
    old = EXAMPLE[CAUSE].replace("fixes:", f"  - {{weight: weak, when: {term}, says: More.}}\nfixes:")
    new = IN_MANUAL[CAUSE].replace("fixes:", f"  - {{weak: {term}, says: More.}}\nfixes:")
    for number, text in enumerate([old, new]):
        result = CliRunner().invoke(cli, ["rules", "check", str(write(EXAMPLE | {CAUSE: text}, f"rules{number}"))])
        line = text[: text.index(term)].count("\n") + 1
        assert f"licence.yaml:{line}:" in result.output and named in result.output
        assert (result.exit_code, "warning" in result.output) == ((0, True) if text is old else (1, False))
