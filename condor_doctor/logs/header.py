"""Splits one line into its time, its other header parts and its message."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

# A raw time is milliseconds on the writer's wall clock, counted as if that were UTC. Two kinds need more work before
# they can be compared, and are told apart by their range: a stamp with no year, and a true Unix time (kept negative).
NO_TIME = 0
NO_YEAR = 1972  # a leap year, before any log
FIRST_REAL_TIME = 315_532_800_000  # 1980

_MONTHS = [b"jan", b"feb", b"mar", b"apr", b"may", b"jun", b"jul", b"aug", b"sep", b"oct", b"nov", b"dec"]
_NAME = rb"(?P<name>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_WEEKDAY = rb"(?:[A-Z][a-z]{2,8},? )?"
_CLOCK = rb"(?P<h>\d\d?):(?P<m>\d\d):(?P<s>\d\d)(?:[.,](?P<ms>\d{1,9}))?(?: (?P<half>[AP])M\b)?"
# A zone's name is passed over: many stand for several zones.
_ZONE = (
    rb"(?:(?P<zone>Z(?![a-z])| ?[-+](?:0\d|1[0-4]):?(?:00|30|45)\b)"
    rb"| (?:UTC|GMT|MSK|[CEMW]ES?T|(?:[ABCEHIJKMNP]|A[CEKW]|NZ)[SD]T)\b)?"
)
_TIME = _CLOCK + _ZONE
_IN_DIGITS = {
    "date": rb"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?(?: {1,2}|[-_T])" + _TIME,
    "iso": rb"(?P<year>\d{4})[-/.](?P<month>\d\d)[-/.](?P<day>\d\d)[-T _]" + _TIME,
    "epoch": rb"\(?(?P<epoch>[12]\d{9})(?:\.(?P<ms>\d{3}))?\)?(?=[] ]|$)",
    "dotted": rb"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4}|\d\d)? " + _TIME,
    "dashed": rb"(?P<month>\d\d)-(?P<day>\d\d)(?:-(?P<year>\d{4}|\d\d))?[ _T]" + _TIME,
    "compact": rb"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)[-T _](?P<h>\d\d):?(?P<m>\d\d):?(?P<s>\d\d)"
    rb"(?:\.(?P<ms>\d{3}))?" + _ZONE,
}
_IN_WORDS = [
    _WEEKDAY + _NAME + rb" {1,2}(?P<day>\d\d?) " + _TIME + rb"(?: (?P<year>(?:19|20)\d\d)\b)?",
    _WEEKDAY + _NAME + rb" {1,2}(?P<day>\d\d?),? (?P<year>\d{4}) " + _TIME,
    _WEEKDAY + rb"(?P<day>\d\d?)[-/ ]" + _NAME + rb"(?:[-/ ](?P<year>\d{4}|\d\d(?= )))?[ :]" + _TIME,
    rb"(?P<year>\d{4})[- ]" + _NAME + rb"[- ](?P<day>\d\d) " + _TIME,
]
_STAMPS = [
    (form, re.compile(rb"(?P<open>\[)?" + pattern + rb"(?(open)\])"))
    for form, pattern in [*_IN_DIGITS.items(), *(("named", pattern) for pattern in _IN_WORDS)]
]
# HTCondor's default stamp, with nothing after it that could be more of a time. Many lines share each minute.
_USUAL = re.compile(rb"\d\d/\d\d/\d\d \d\d:\d\d:[0-5]\d (?![-+]|[A-Z]{2,4}\b)")
_USUAL_WIDTH = 17
_MAY_BE_STAMP = re.compile(rb"[\[(]?\d|\[?[A-Z][a-z]{2,8},? [ \dA-Z]")
_JOB_EVENT = re.compile(rb"[ \t]{0,16}(?:\d{3} \((\d{1,12})\.(?:(\d{1,12})|-\d{1,3})\.-?\d{1,12}\) )?")
_PARTS = re.compile(
    rb" {0,2}(?:: )?(?:\((?:pid:(\d{1,10})|(?:fd|tid|cid|bt):[^) ]{1,24}|D_[\w:|]{1,60})\) ){0,8}"
    rb"(?:\((?:(\d{1,12})\.(\d{1,12})|\?\.\?)\) \((\d{1,10})(?:>\d{1,10})?\): ?)?"
)
_UNIX_START = datetime(1970, 1, 1)
_ONES = bytes.maketrans(b"0123456789", b"1" * 10)


class Header(NamedTuple):
    time: int  # raw
    form: str | None  # a key of `headers` in releases.yaml, for the forms that date a version
    pid: int | None
    job: str | None
    message: bytes
    zone: int | None = None  # milliseconds ahead of UTC, where the stamp says so; the time is then a Unix time


def split_header(line: bytes) -> Header:
    """A date such as 04/05 is read month first unless it cannot be. The pool decides for the whole file."""
    if _USUAL.match(line) and (minute := _usual_minute(line[: _USUAL_WIDTH - 2])).time:
        time = minute.time + int(line[_USUAL_WIDTH - 2 : _USUAL_WIDTH]) * 1000
        return _after_stamp(line, _USUAL_WIDTH, time, minute.form)
    return _in_any_form(line)


def shaped_like_a_stamp(line: bytes) -> bool:
    """False if no line that differs from this one only in its digits has a time."""
    line = line.translate(_ONES)
    prefix = _JOB_EVENT.match(line)
    assert prefix  # every part is optional
    return any(regex.match(line, prefix.end()) for _, regex in _possible_stamps(line, prefix.end()))


def _possible_stamps(line: bytes, start: int) -> list[tuple[str, re.Pattern[bytes]]]:
    return _STAMPS if _MAY_BE_STAMP.match(line, start) else []


def _after_stamp(
    line: bytes, end: int, time: int, form: str | None, zone: int | None = None, job: tuple[bytes, bytes] | None = None
) -> Header:
    parts = _PARTS.match(line, end)
    assert parts  # every part is optional
    own_pid, cluster, process, pid = parts.groups()
    cluster, process = job or (cluster, process)
    return Header(
        time,
        form,
        int(pid or own_pid) if pid or own_pid else None,
        f"{int(cluster)}.{int(process)}" if cluster else None,
        line[parts.end() :].rstrip(),
        zone,
    )


def _in_any_form(line: bytes) -> Header:
    prefix = _JOB_EVENT.match(line)
    assert prefix  # every part is optional
    for form, regex in _possible_stamps(line, prefix.end()):
        if not (stamp := regex.match(line, prefix.end())):
            continue
        part = stamp.groupdict()
        if form in ("date", "dashed") and int(part["month"]) > 12:
            form, part["month"], part["day"] = "day-first", part["day"], part["month"]
        if time := _raw_time(part):
            zone = _zone(part["zone"]) if part.get("zone") and time >= FIRST_REAL_TIME else None
            form = "job-event" if prefix[1] else _date_form(part) if form == "date" else form
            job = (prefix[1], prefix[2] or b"0") if prefix[1] else None  # an event of a whole cluster has -1
            return _after_stamp(line, stamp.end(), time if zone is None else zone - time, form, zone, job)
    return Header(NO_TIME, None, None, None, line.rstrip())


@lru_cache(maxsize=8192)
def _usual_minute(stamp: bytes) -> Header:
    return _in_any_form(stamp + b"00")


def _date_form(part: dict[str, bytes]) -> str:
    if part["half"] or part["open"] or len(part["year"] or b"") == 4:
        return "slashed"  # none of HTCondor's own
    if part["year"]:
        return "with-year"
    if len(part["month"]) == 1 or len(part["day"]) == 1:
        return "unpadded"
    return "padded" if part["month"][:1] == b"0" or part["day"][:1] == b"0" else "no-year"


def _zone(text: bytes) -> int:
    digits = text.strip(b" +-Z").replace(b":", b"") or b"0000"
    return (int(digits[:2]) * 60 + int(digits[2:])) * (-60_000 if b"-" in text else 60_000)


def _raw_time(part: dict[str, bytes]) -> int:
    millis = int((part["ms"] or b"0").ljust(3, b"0")[:3])
    if "epoch" in part:
        return -(int(part["epoch"]) * 1000 + millis)
    year = int(part["year"]) if part["year"] else NO_YEAR
    year += 0 if len(part["year"] or b"") != 2 else 2000 if year < 80 else 1900
    month = _MONTHS.index(part["name"].lower()) + 1 if "name" in part else int(part["month"])
    hour = int(part["h"]) % 12 + (12 if part["half"] == b"P" else 0) if part.get("half") else int(part["h"])
    if part["year"] and not 1980 <= year < 2200:
        return NO_TIME
    try:
        moment = datetime(year, month, int(part["day"]), hour, int(part["m"]), int(part["s"]))
    except ValueError:
        return NO_TIME
    return to_millis(moment) + millis


def to_millis(moment: datetime) -> int:
    return (moment - _UNIX_START) // timedelta(milliseconds=1)


def to_datetime(millis: float) -> datetime:
    return _UNIX_START + timedelta(milliseconds=millis)
