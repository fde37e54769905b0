"""The manual's links lead somewhere, and its example runs."""

import re
from pathlib import Path

import pytest

from condor_doctor_gui.manual import anchor_of

ROOT = Path(__file__).parents[1]
PAGES = sorted(ROOT.glob("docs/*.md"))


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
