"""The report as a post for a mailing list or a forum."""

import re
import textwrap
from collections.abc import Iterator

from condor_doctor.report.content import Content, Item, Section

_WIDTH = 72


def plain_text(content: Content) -> str:
    parts = [f"Subject: {content.title}"]
    for section in content.sections:
        parts.append(f"{section.title}\n{'-' * len(section.title)}")
        entries = []
        for mark, item in _marked(section):
            indent = " " * len(mark)
            lines = [_wrapped(item.text, mark), *([f"{indent}{item.where}:"] if item.where else [])]
            entries.append("\n".join(lines + [indent + line for line in _quoted(item)]))
        parts[-1] += "\n" + _gap(section).join(entries)
    return "\n\n".join([*parts, _wrapped(content.footer, "")]) + "\n"


def markdown(content: Content) -> str:
    parts = [f"# {_escaped(content.title)}"]
    for section in content.sections:
        entries = []
        for mark, item in _marked(section):
            lines = ["", f"{_escaped(item.where)}:"] if item.where else []
            if quoted := _quoted(item):
                fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", "\n".join(quoted))))
                lines += ["", f"{fence}text", *quoted, fence]
            entries.append(
                "\n".join([mark + _escaped(item.text), *(line and " " * len(mark) + line for line in lines)])
            )
        parts += [f"## {section.title}", _gap(section).join(entries)]
    return "\n\n".join([*parts, _escaped(content.footer)]) + "\n"


def _marked(section: Section) -> Iterator[tuple[str, Item]]:
    for number, item in enumerate(section.items, 1):
        yield {"bullets": "- ", "numbers": f"{number}. ", "prose": ""}[section.style], item


def _gap(section: Section) -> str:
    return "\n\n" if section.style == "prose" or any(item.lines for item in section.items) else "\n"


def _quoted(item: Item) -> list[str]:
    """Never wrapped, so that they can be searched for. No `>`, which mail takes for a reply."""
    if not item.where:
        return [line.text for line in item.lines]
    return [("=> " if line.cited else "   ") + line.text for line in item.lines]


def _wrapped(text: str, mark: str) -> str:
    wrapper = textwrap.TextWrapper(_WIDTH, mark, " " * len(mark), break_long_words=False, break_on_hyphens=False)
    return wrapper.fill(text)


def _escaped(text: str) -> str:
    """No markup, no list or heading at the start, and no address that a forum turns into a link or a mention."""
    text = re.sub(r"[\\`*\[\]<>&|~#$]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|:(?=//)|(?<=www)\.|@", r"\\\g<0>", text.strip())
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
