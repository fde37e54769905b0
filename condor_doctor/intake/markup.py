"""Takes off what mail programs, web pages and terminals put on a text."""

import html
import re
from itertools import pairwise

from condor_doctor.intake.ads import has_ads, plain_ads
from condor_doctor.intake.line import Line, header_of
from condor_doctor.intake.prose import is_prose, is_sentence

_COLOUR = re.compile(r"\x1b\[[\d;?]{0,24}[A-Za-z]")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#\d{2,5}|#x[0-9a-fA-F]{2,4});")
_IS_HTML = re.compile(r"(?i)<(?:br ?/?|/pre|/div|/p|/html)>")
_BREAK = re.compile(r"(?i)<(?:br ?/?|/?(?:pre|div|p|li|tr|blockquote)(?: [^<>\n]{0,1000})?)>")
_TAG = re.compile(
    r"(?i)</?(?:html|head|body|meta|title|span|font|code|tt|b|i|u|em|strong|a|o:p|ul|ol|table|td|!doctype)"
    r"(?: [^<>\n]{0,1000})?>"
)
_MAIL_LINK = re.compile(r" ?<mailto:[^<>\s]{1,200}>")  # Outlook adds one to every slot1@host
_QUOTES = re.compile(r" {0,3}>(?: ?>){0,20} ?")
_BAR = re.compile(r"(?m)^\|(?= .*[^|\s]\s*$| ?$)")  # as a quote mark, not as the edge of a table
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u201c\u201d\u201e\xab\xbb", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u200b\ufeff\xad", "")
    | {"\u2026": "...", "\u2011": "-"}
)
_RUN = 4  # lines with a blank after each, to count as double spacing


def plain_lines(text: str) -> list[Line]:
    text = _COLOUR.sub("", text.removesuffix("\n"))
    text = without_typography(text)
    if len(_BAR.findall(text)) > 2:
        text = _BAR.sub(">", text)
    is_html = bool(_IS_HTML.search(text))
    lines: list[Line] = []
    for number, whole in enumerate(_MAIL_LINK.sub("", text).split("\n"), 1):
        for part in _without_tags(whole) if is_html else [whole]:
            escaped = "&" in part and '<a n="' not in part  # in XML, entities belong there
            plain = (_unescaped(_unescaped(part)) if escaped else part).rstrip("\r")
            lines.append(_unquoted(number, plain, lines[-1] if lines else None))
    return _single_spaced(lines)


def _unquoted(number: int, text: str, before: Line | None) -> Line:
    """Not every > is a quote mark: a wrapped line can begin with the end of "< name >", or with >=."""
    quotes = _QUOTES.match(text)
    end = quotes.end() if quotes else 0
    if end and text[end - 1] == ">":
        is_comparison = text.startswith("=", end) and not (before and before.depth)
        end -= is_comparison or text[end:].rstrip() == '"'
    return Line(number, text[end:], text.count(">", 0, end))


def without_typography(text: str) -> str:
    return text if text.isascii() else text.replace("\xc2\xa0", " ").translate(_TYPOGRAPHY)


def with_plain_ads(lines: list[Line]) -> list[Line]:
    if has_ads(text := "\n".join(line.text for line in lines)):
        for line, plain in zip(lines, plain_ads(text).split("\n"), strict=True):
            line.text = plain
    return lines


def _without_tags(line: str) -> list[str]:
    return [part for part in _BREAK.split(_TAG.sub("", line)) if part] or [""]


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda found: html.unescape(found[0]).translate(_TYPOGRAPHY).replace("\n", " "), text)


def _single_spaced(lines: list[Line]) -> list[Line]:
    """Drops the blank line after each line, where a stretch of the text has them."""
    doubled: set[int] = set()
    throughout = all(line.blank or after.blank for line, after in pairwise(lines))
    start = 0
    while start < len(lines):
        end = start
        while end + 1 < len(lines) and not lines[end].blank and lines[end + 1].blank:
            end += 2
        # The last line of one paragraph and the first of the next also have a blank between them.
        run = [lines[at] for at in range(start, min(end + 1, len(lines)), 2) if _stands_alone(lines, at)]
        stamped = sum(bool(header_of(line.text).time) for line in run)
        if (len(run) >= _RUN or stamped > 1 or (len(run) > 1 and throughout)) and not _are_paragraphs(run):
            doubled.update(range(start + 1, end, 2))
        start = max(end, start + 1)
    return [line for position, line in enumerate(lines) if position not in doubled]


def _are_paragraphs(run: list[Line]) -> bool:
    """A mail that is not wrapped has one line to a paragraph, and so a blank after each."""
    for line, after in pairwise(run):
        if header_of(line.text).time and (header_of(after.text).time or not after.text[0].isupper()):
            return False
    return sum(is_prose(line.text) or is_sentence(line.text) for line in run) * 4 >= len(run)


def _stands_alone(lines: list[Line], at: int) -> bool:
    return [line for line in lines[max(at - 1, 0) : at + 2] if not line.blank] == [lines[at]]
