"""Reads a saved mail: its text, and each attachment as a file."""

import email.errors
import re
from collections.abc import Iterator
from email.header import decode_header, make_header
from email.message import Message

from condor_doctor.intake.feed import Feed, Member, tidy_name
from condor_doctor.intake.source import Skipped

_LARGEST = 100 << 20  # a mail is parsed in memory


def mail_members(member: Member) -> Iterator[Member | Skipped]:
    data = b"".join(member.feed.pieces(_LARGEST))
    if member.feed.peek(1):
        yield Skipped("", f"a mail of more than {_LARGEST >> 20} MB, which is the limit; save its attachments first")
        return
    try:
        parts = list(_parts(email.message_from_bytes(data)))
    except (RecursionError, ValueError, TypeError):
        yield Skipped("", "a damaged mail; paste its text instead")
        return
    for number, part in enumerate(parts, 1):
        content = part.get_payload(decode=True)
        content = content if isinstance(content, bytes) else b""
        if (name := _name(part)) or part.get_content_maintype() != "text":
            yield Member(name or f"part {number}", Feed([content]), member.modified)
            continue
        text = _in_utf8(content, part)
        numbers = _line_numbers(part, data, text)
        yield Member("" if numbers else f"part {number}", Feed([text]), member.modified, numbers=numbers)
    if member.feed.damage:
        yield Skipped("", f"the mail is {member.feed.damage}; anything after that point is missing")


def _parts(message: Message) -> Iterator[Message]:
    """Of a text that was sent both plain and as HTML, only the plain one."""
    inner = message.get_payload() if message.is_multipart() else None
    if not isinstance(inner, list):
        yield message
        return
    parts = [part for part in inner if isinstance(part, Message)]
    if message.get_content_subtype() == "alternative" and any(p.get_content_type() == "text/plain" for p in parts):
        yield from (leaf for part in parts for leaf in _parts(part) if leaf.get_content_type() != "text/html")
    else:
        yield from (leaf for part in parts for leaf in _parts(part))


def _name(part: Message) -> str:
    try:
        return tidy_name(str(make_header(decode_header(part.get_filename() or ""))))
    except (LookupError, ValueError, TypeError, email.errors.MessageError):
        return "attachment"


def _in_utf8(content: bytes, part: Message) -> bytes:
    try:
        return content.decode(part.get_content_charset() or "utf-8").encode()
    except (LookupError, ValueError, TypeError):
        return content


def _line_numbers(part: Message, data: bytes, text: bytes) -> tuple[int, ...] | None:
    """Where each line of the text stands in the mail, if it can be read there."""
    encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
    del part["content-transfer-encoding"]
    raw = part.get_payload(decode=True)
    if encoding == "base64" or not isinstance(raw, bytes) or (start := data.find(raw)) < 0:
        return None
    soft = encoding == "quoted-printable"
    goes_on = [False, *(soft and bool(re.search(rb"=\r?$", line)) for line in raw.split(b"\n")[:-1])]
    numbers = tuple(n for n, skip in enumerate(goes_on, data.count(b"\n", 0, start) + 1) if not skip)
    return numbers if len(numbers) == text.count(b"\n") + 1 else None
