"""Reads a saved mail: its text, and each attachment as a file."""

import email
import email.errors
import email.policy
import re
from collections.abc import Iterator
from email.message import MIMEPart

from condor_doctor.common.errors import InputError
from condor_doctor.common.text import DEFAULT, decode, encoding_name
from condor_doctor.intake.feed import Feed, Member, tidy_name
from condor_doctor.intake.source import Skipped

_LARGEST = 100 << 20  # a mail is parsed in memory


def mail_members(member: Member) -> Iterator[Member | Skipped]:
    data = b"".join(member.feed.pieces(_LARGEST))
    if member.feed.peek(1):
        yield Skipped("", f"a mail of more than {_LARGEST >> 20} MB, which is the limit; save its attachments first")
        return
    try:
        parts = _parts(email.message_from_bytes(data, policy=email.policy.default))
        members = [_member(part, number, data, member.modified) for number, part in enumerate(parts, 1)]
    except (RecursionError, ValueError, TypeError, LookupError, AttributeError, email.errors.MessageError):
        yield Skipped("", "a damaged mail; paste its text instead")
        return
    yield from members
    if member.feed.damage:
        yield Skipped("", f"the mail is {member.feed.damage}; anything after that point is missing")


def _parts(part: MIMEPart) -> Iterator[MIMEPart]:
    """Of a text that was sent both plain and as HTML, only the plain one."""
    if not part.is_multipart():
        yield part
        return
    leaves = (leaf for inner in part.iter_parts() for leaf in _parts(inner))
    has_plain = part.get_content_subtype() == "alternative" and part.get_body(["plain"]) is not None
    yield from (leaf for leaf in leaves if not (has_plain and leaf.get_content_type() == "text/html"))


def _member(part: MIMEPart, number: int, mail: bytes, modified: float | None) -> Member:
    content = part.get_payload(decode=True)
    content = content if isinstance(content, bytes) else b""
    name = tidy_name(part.get_filename() or "")
    encoding = _encoding(part)
    if name or part.get_content_maintype() != "text":
        return Member(name or f"part {number}", Feed([content]), modified, encoding=encoding)
    numbers = _line_numbers(part, mail, decode(content, encoding or DEFAULT))
    return Member("" if numbers else f"part {number}", Feed([content]), modified, numbers=numbers, encoding=encoding)


def _encoding(part: MIMEPart) -> str | None:
    """Mail programs also write "us-ascii" where they do not know."""
    try:
        charset = part.get_content_charset("us-ascii")
        return None if charset == "us-ascii" else encoding_name(charset)
    except InputError:
        return None


def _line_numbers(part: MIMEPart, data: bytes, text: str) -> tuple[int, ...] | None:
    """Where each line of the text stands in the mail, if it can be read there."""
    encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
    del part["content-transfer-encoding"]
    raw = part.get_payload(decode=True)
    if encoding == "base64" or not isinstance(raw, bytes) or (start := data.find(raw)) < 0:
        return None
    soft = encoding == "quoted-printable"
    goes_on = [False, *(soft and bool(re.search(rb"=\r?$", line)) for line in raw.split(b"\n")[:-1])]
    numbers = tuple(n for n, skip in enumerate(goes_on, data.count(b"\n", 0, start) + 1) if not skip)
    return numbers if len(numbers) == text.count("\n") + 1 else None
