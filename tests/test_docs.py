"""The manual's links lead somewhere, its example runs, and it names all that programs can use."""

import json
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from condor_doctor_gui.examples import examples
from condor_doctor_gui.manual import anchor_of

ROOT = Path(__file__).parents[1]
PAGES = sorted(ROOT.glob("docs/*.md"))
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "code", page.read_text("utf-8"), flags=re.DOTALL)
    return re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose)


@pytest.mark.parametrize("page", [*sorted(ROOT.glob("*.md")), *PAGES], ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in links(page):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            assert anchor in map(anchor_of, re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))), (name, anchor)


def test_the_contents_list_every_page():
    assert {name for name, _ in links(ROOT / "docs" / "README.md")} == {page.name for page in PAGES} - {"README.md"}


def test_the_api_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("win.winsock-provider ")


def options(command):
    yield from (option.opts for option in command.params if isinstance(option, click.Option))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield [name]
            yield from options(command.get_command(context, name))


def test_every_command_and_option_is_in_the_manual():
    code = " ".join(re.findall(r"```.*?```|`[^`\n]*`", MANUAL, re.DOTALL))
    words = set(re.findall(r"[\w-]+", code))
    assert [names for names in options(cli) if words.isdisjoint(names)] == []


def test_every_key_of_a_diagnosis_is_in_the_manual():
    printed = json.loads(CliRunner().invoke(cli, ["diagnose", "--json", str(examples()[0].path)]).stdout)
    finding = printed["findings"][0]
    keys = {*printed, *finding, *finding["fixes"][0], *printed["hosts"][0], *printed["sources"][0]}
    assert keys <= set(re.findall(r'`"?(\w+)', (ROOT / "docs" / "cli.md").read_text("utf-8")))


def test_the_examples_that_the_manual_names_exist():
    lines = re.findall(r"(?m)^Example.*", (ROOT / "docs" / "problems.md").read_text("utf-8"))
    named = set(re.findall(r"\*\*(.*?)\*\*", " ".join(lines)))
    assert named
    assert named <= {example.title for example in examples()}
