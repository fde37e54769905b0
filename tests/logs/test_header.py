import random
from datetime import datetime, timedelta

import numpy as np
import pytest

from condor_doctor.logs.header import NO_TIME, NO_YEAR, split_header, to_millis
from condor_doctor.logs.stamps import decode_stamps

WHEN = datetime(2024, 3, 24, 15, 4, 5)
FORMATS = [
    "%m/%d/%y %H:%M:%S",
    "%m/%d/%Y %H:%M:%S",
    "%m/%d/%y %I:%M:%S %p",
    "%m-%d-%Y %H:%M:%S",
    "%d/%m/%y %H:%M:%S",
    "%d/%m/%Y %H:%M:%S",
    "%d-%m-%Y %H:%M:%S",
    "%d.%m.%Y %H:%M:%S",
    "%d.%m.%y %H:%M:%S",
    "%Y-%m-%d %H:%M:%S",
    "%Y-%m-%dT%H:%M:%S",
    "%Y-%m-%d_%H:%M:%S",
    "%Y/%m/%d %H:%M:%S",
    "%Y.%m.%d %H:%M:%S",
    "%Y-%m-%d %H:%M:%S CEST",
    "[%Y-%m-%d %H:%M:%S]",
    "%Y%m%dT%H%M%S",
    "%Y%m%d %H:%M:%S",
    "%a %b %d %H:%M:%S %Y",
    "%a %b %d %H:%M:%S EDT %Y",
    "%b %d %Y %H:%M:%S",
    "%B %d, %Y %H:%M:%S",
    "%d %b %Y %H:%M:%S",
    "%a %d %b %Y %I:%M:%S %p UTC",
    "%d-%b-%y %H:%M:%S",
    "%d/%b/%Y:%H:%M:%S",
    "%Y-%b-%d %H:%M:%S",
]
YEARLESS = ["%m/%d %H:%M:%S", "%d/%m %H:%M:%S", "%d.%m. %H:%M:%S", "%b %d %H:%M:%S", "%d %b %H:%M:%S"]
ZONED = {
    "1711292645": None,
    "(1711292645)": None,
    "2024-03-24T15:04:05Z": 0,
    "2024-03-24T17:04:05+0200": 120,
    "2024-03-24 09:34:05 -05:30": -330,
    "03/24/24 16:04:05 +0100": 60,
}


@pytest.mark.parametrize("form", FORMATS + YEARLESS)
@pytest.mark.parametrize("blanks", [" ", "  "])
def test_time_formats(form, blanks):
    header = split_header(f"{WHEN:{form}}{blanks}(pid:7) Started".encode())
    expected = WHEN if form in FORMATS else WHEN.replace(year=NO_YEAR)
    assert (header.time, header.pid, header.message) == (to_millis(expected), 7, b"Started")


@pytest.mark.parametrize(("stamp", "minutes"), ZONED.items())
def test_a_stamp_that_fixes_the_instant_is_a_unix_time(stamp, minutes):
    header = split_header(f"{stamp} Started".encode())
    assert (header.time, header.zone, header.message) == (-to_millis(WHEN), minutes and minutes * 60_000, b"Started")


@pytest.mark.parametrize(
    ("rest", "pid", "job"),
    [
        (" (fd:3) (pid:14) (tid:2) (cid:17) (bt:1a2b:9) (D_ALWAYS:2) ", 14, None),
        (".123 (D_AUDIT|D_FAILURE) ", None, None),
        (" (9.0) (1272): ", 1272, "9.0"),
        (" (pid:1272) (D_ERROR) (9.0) (1272>1280): ", 1272, "9.0"),
        (" (?.?) (1272): ", 1272, None),
        (" : ", None, None),
        ("", None, None),
    ],
)
def test_header_options(rest, pid, job):
    header = split_header(f"03/24/24 15:04:05{rest}Zombie found".encode())
    assert (header.time // 1000, header.pid, header.job) == (to_millis(WHEN) // 1000, pid, job)
    assert header.message == b"Zombie found"


def test_a_job_event_has_its_job():
    header = split_header(b"012 (009.002.000) 2024-03-24 15:04:05 Job was held.")
    assert header[:5] == (to_millis(WHEN), "job-event", None, "9.2", b"Job was held.")


@pytest.mark.parametrize(
    "line", ["13/13/24 10:00:00 x", "02/30/24 10:00:00 x", "03/04/24 25:00:00 x", "10.0.0.1 10:00:00", "12345 x", ""]
)
def test_what_is_no_time(line):
    header = split_header(line.encode())
    assert (header.time, header.message) == (NO_TIME, line.encode())


@pytest.mark.parametrize("seed", range(12))
def test_the_fast_path_agrees_with_the_definition(seed):
    rng = random.Random(seed)
    forms = [*FORMATS, *YEARLESS, "%m/%d/%y %H:%M:%S.%f", "%m/%d/%y %H:%M:%S.250", "%Y-%m-%d %H:%M:%S.007", *ZONED]
    rests = [" text", " PM", " AM x", " +0100 x", " -0500", " -1 left", "Z", " (pid:4) x", " ", "", " CET x"]
    lines = []
    for form in rng.choices(forms[:1] * 5 + forms, k=40):
        when = datetime(1999, 1, 1) + timedelta(seconds=rng.randrange(10**9))
        for _ in range(60):
            when += timedelta(seconds=rng.choice([0, 0, 0, 1, 4000, 2_000_000]))
            line = bytearray(f"{when:{form}}{rng.choice(rests)}".encode())
            if rng.random() < 0.3:
                line[rng.randrange(len(line))] = rng.choice(b"0123456789/:. -x")
            start = rng.choice([0] * 9 + [1, 2])
            lines.append(rng.choice([b""] * 12 + [b"  ", b"005 (001.000.000) "]) + bytes(line[start:]))
    ends = np.cumsum([len(line) + 1 for line in lines])
    times = decode_stamps(b"\n".join(lines) + b"\n", np.concatenate([[0], ends[:-1]]), ends)
    assert list(zip(lines, times.tolist(), strict=True)) == [(line, split_header(line).time) for line in lines]
