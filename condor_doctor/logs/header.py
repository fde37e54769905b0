"""Splits one line into its time, its other header parts and its message."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

# A raw time is milliseconds on the writer's wall clock, counted as if that were UTC. Two kinds need more work before
# they can be compared, and are told apart by their range: a stamp with no year, and a true Unix time (kept negative).
NO_TIME = 0
NO_YEAR = 1972  # a leap year, before any log
FIRST_REAL_TIME = 315_532_800_000  # 1980

_MONTHS = [b"jan", b"feb", b"mar", b"apr", b"may", b"jun", b"jul", b"aug", b"sep", b"oct", b"nov", b"dec"]
_NAME = rb"(?P<name>Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_CLOCK = rb"(?P<h>\d\d?):(?P<m>\d\d):(?P<s>\d\d)(?:[.,](?P<ms>\d{1,9}))?"
_FORMS = {
    "date": rb"(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))? {1,2}" + _CLOCK,
    "iso": rb"(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)[T _]" + _CLOCK + rb"(?:Z| ?[-+]\d\d:?\d\d\b)?",
    "epoch": rb"\(?(?P<epoch>[12]\d{9})(?:\.(?P<ms>\d{3}))?\)?(?= |$)",
    "named": rb"(?:[A-Z][a-z]{2} )?" + _NAME + rb" {1,2}(?P<day>\d\d?) " + _CLOCK + rb"(?: (?P<year>\d{4})\b)?",
}
_STAMPS = [(form, re.compile(pattern)) for form, pattern in _FORMS.items()]
_JOB_EVENT = re.compile(rb"[ \t]{0,16}(?:\d{3} \((\d{1,12})\.(\d{1,12})\.\d{1,12}\) )?")
_PARTS = re.compile(
    rb" {0,2}(?:: )?(?:\((?:pid:(\d{1,10})|(?:fd|tid|cid|bt):[^) ]{1,24}|D_[\w:|]{1,60})\) ){0,8}"
    rb"(?:\((?:(\d{1,12})\.(\d{1,12})|\?\.\?)\) \((\d{1,10})(?:>\d{1,10})?\): ?)?"
)
_UNIX_START = datetime(1970, 1, 1)


class Header(NamedTuple):
    time: int  # raw
    form: str | None  # a key of `headers` in releases.yaml, for the forms that date a version
    pid: int | None
    job: str | None
    message: bytes


def split_header(line: bytes) -> Header:
    prefix = _JOB_EVENT.match(line)
    assert prefix  # every part is optional
    for form, regex in _STAMPS:
        if (stamp := regex.match(line, prefix.end())) and (time := _raw_time(stamp.groupdict())):
            parts = _PARTS.match(line, stamp.end())
            assert parts
            cluster, process = prefix.group(1, 2) if prefix[1] else parts.group(2, 3)
            pid = parts[4] or parts[1]
            return Header(
                time,
                "job-event" if prefix[1] else _date_form(stamp) if form == "date" else form,
                int(pid) if pid else None,
                f"{int(cluster)}.{int(process)}" if cluster else None,
                line[parts.end() :].rstrip(),
            )
    return Header(NO_TIME, None, None, None, line.rstrip())


def _date_form(stamp: re.Match[bytes]) -> str:
    if stamp["year"]:
        return "with-year"
    if len(stamp["month"]) == 1 or len(stamp["day"]) == 1:
        return "unpadded"
    return "padded" if stamp["month"][:1] == b"0" or stamp["day"][:1] == b"0" else "no-year"


def _raw_time(part: dict[str, bytes]) -> int:
    millis = int((part["ms"] or b"0").ljust(3, b"0")[:3])
    if "epoch" in part:
        return -(int(part["epoch"]) * 1000 + millis)
    year = int(part["year"]) if part["year"] else NO_YEAR
    year += 0 if year >= 100 else 2000 if year < 80 else 1900
    month = _MONTHS.index(part["name"].lower()) + 1 if "name" in part else int(part["month"])
    if part["year"] and not 1980 <= year < 2200:
        return NO_TIME
    try:
        moment = datetime(year, month, int(part["day"]), int(part["h"]), int(part["m"]), int(part["s"]))
    except ValueError:
        return NO_TIME
    return to_millis(moment) + millis


def to_millis(moment: datetime) -> int:
    return (moment - _UNIX_START) // timedelta(milliseconds=1)


def to_datetime(millis: float) -> datetime:
    return _UNIX_START + timedelta(milliseconds=millis)
