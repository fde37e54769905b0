"""Makes job event logs in XML and JSON read like the usual form, line for line.

An event's opening bracket becomes the usual header, with its number, job and time. A message loses its markup.
Every other line stays as it stands, so whatever is cited can be found on that line of the file.
"""

import html
import json
import re
from collections.abc import Iterable, Iterator

_SIGN = re.compile(
    r'(?m)^[ \t]{0,16}(?:<a n="\w{1,80}"><[sibre]|"(?:MyType|EventTime|\w{0,30}Reason(?:Code|SubCode)?)" ?: )'
)
_OPENING = re.compile(r"(?m)^(?:<c>|\{)$")
_ATTRIBUTE = r'(?:n="{0}"><[is]>|"{0}" ?: "?)'
_NUMBERS = [re.compile(_ATTRIBUTE.format(name) + r"(\d{1,12})") for name in ("EventTypeNumber", "Cluster", "Proc")]
_TIME = re.compile(_ATTRIBUTE.format("EventTime") + r"(\d{4}-\d\d-\d\d)T([\d:.]{8,18}Z?)")
_MESSAGE_NAME = r"(?:\w{0,30}Reason|Message|ErrorMsg|Warnings|Info)"
_XML_MESSAGE = re.compile(rf'(?m)^[ \t]{{0,16}}<a n="{_MESSAGE_NAME}"><s>(.*)')
_XML_ADDRESS = re.compile(r'Host"><s>&lt;[^<\n]*')
_JSON_MESSAGE = re.compile(rf'(?m)^[ \t]{{0,16}}"{_MESSAGE_NAME}" ?: ("(?:[^"\\\n]++|\\.)*+"),?')
_LONGEST_EVENT = 1 << 20


def has_ads(text: str) -> bool:
    return _SIGN.search(text) is not None


def plain_ads(text: str) -> str:
    first, *events = _OPENING.split(text)
    openings = _OPENING.findall(text)
    text = first + "".join((_header(event) or opening) + event for opening, event in zip(openings, events, strict=True))
    text = _XML_MESSAGE.sub(lambda found: _body(html.unescape(found[1].rstrip().removesuffix("</s></a>"))), text)
    text = _XML_ADDRESS.sub(
        lambda found: found[0].replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&"), text
    )
    return _JSON_MESSAGE.sub(_json_body, text)


def plain_ad_chunks(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """For runs of whole lines. An event is never divided."""
    held = b""
    for chunk in chunks:
        held += chunk
        end = max(held.rfind(b"\n<c>\n"), held.rfind(b"\n{\n")) + 1
        end = len(held) if len(held) - end > _LONGEST_EVENT else end
        yield plain_ads(held[:end].decode()).encode()
        held = held[end:]
    yield plain_ads(held.decode()).encode()


def _header(event: str) -> str | None:
    kind, cluster, process = (int(found[1]) if (found := number.search(event)) else None for number in _NUMBERS)
    if kind is None or not (time := _TIME.search(event)):
        return None
    return f"{kind:03} ({cluster or 0:03}.{process or 0:03}.000) {time[1]} {time[2]}"


def _json_body(found: re.Match[str]) -> str:
    try:
        return _body(json.loads(found[1], strict=False))
    except ValueError:
        return found[0]


def _body(message: str) -> str:
    return "\t" + " ".join(message.encode(errors="replace").decode().splitlines())
