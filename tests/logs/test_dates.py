"""The date of each line: years, the order of day and month, and jumps of one clock."""

import os
from datetime import datetime, timedelta

import numpy as np
import pytest

from condor_doctor.logs.header import to_datetime
from condor_doctor.pool.corrections import Corrections


def text(*stamps):
    return "".join(f"{stamp} Housekeeper: Done cleaning {number}\n" for number, stamp in enumerate(stamps))


def named(pool, file):
    return next(log for log in pool.logs if log.source.file == file)


def times(pool, file):
    return [f"{to_datetime(time):%Y-%m-%d %H:%M}" for time in named(pool, file).times.tolist()]


def steps(pool, file):
    return set((np.diff(named(pool, file).times) // 60_000).tolist())


def ticking(start, count, minutes=5):
    return [f"{start + timedelta(minutes=minutes * step):%m/%d/%y %H:%M:%S}" for step in range(count)]


def test_new_year_with_the_year_from_another_log(load):
    pool = load({"MasterLog": text("12/31 23:59:00", "1/1 00:01:00"), "SchedLog": text("01/02/09 08:00:00")})
    assert times(pool, "MasterLog") == ["2008-12-31 23:59", "2009-01-01 00:01"]
    assert pool.year_known


def test_a_rotated_file_ends_where_its_successor_begins(load):
    months = [f"{month}/15 10:00:00" for month in range(3, 13)]
    pool = load(
        {"MasterLog.old": text("3/14 10:00:00"), "MasterLog": text(*months), "SchedLog": text("12/20/09 8:00:00")}
    )
    assert times(pool, "MasterLog.old") == ["2009-03-14 10:00"]


@pytest.mark.parametrize("year", [2023, 2024, 2025])
@pytest.mark.parametrize("days", [["2/28", "2/29", "3/1"], ["2/28", "3/1"]])
def test_february_has_as_many_days_as_the_log_shows(investigation, write, year, days):
    folder = write({"MasterLog": text(*(f"{day} 10:00:00" for day in days)), "SchedLog": text("3/1 10:00:00")})
    for path in folder.iterdir():
        os.utime(path, (datetime(year, 6, 1).timestamp(),) * 2)
    investigation.add([folder])
    pool = investigation.state.pool
    assert steps(pool, "MasterLog") == {24 * 60}
    assert times(pool, "MasterLog")[-1] == times(pool, "SchedLog")[0]
    assert not pool.year_known


def test_logs_on_both_sides_of_the_guess_get_one_year(investigation, write):
    folder = write({"MasterLog": text("6/1 10:00:00", "6/1 11:00:00"), "SchedLog": text("6/5 10:00:00")})
    for path in folder.iterdir():
        os.utime(path, (datetime(2022, 6, 2).timestamp(),) * 2)
    investigation.add([folder])
    assert {times(investigation.state.pool, file)[0][:4] for file in ("MasterLog", "SchedLog")} == {"2022"}


@pytest.mark.parametrize(
    ("stamps", "others", "expected"),
    [
        (["12/05/24 10:00:00", "13/05/24 10:00:00"], {}, "2024-05-12"),
        (["04/05/24 23:59:00", "05/05/24 00:01:00", "06/05/24 00:01:00"], {}, "2024-05-04"),
        (["04/05/24 23:59:00", "04/06/24 00:01:00"], {}, "2024-04-05"),
        (["24/05/04 23:59:00", "24/05/05 00:01:00"], {}, "2024-05-04"),
        (["04.05.2024 10:00:00"], {}, "2024-05-04"),
        (["04/05/24 10:00:00"], {}, "2024-04-05"),
        (["04/05/24 10:00:00"], {"a/condor_config": 'DEBUG_TIME_FORMAT = "%d/%m/%y %H:%M:%S "\n'}, "2024-05-04"),
        (["04/05/24 10:00:00"], {"a/StartLog": text("20/04/24 10:00:00", "21/04/24 10:00:00")}, "2024-05-04"),
        (["04/05/2024 10:00:00"], {"b/SchedLog": text("2024-05-04 09:20:00")}, "2024-05-04"),
        (["04/05/2024 10:00:00"], {"b/SchedLog": text("05/04/24 09:20:00")}, "2024-05-04"),
        (["04/05/2024 10:00:00"], {"b/SchedLog": text("04/05/24 09:20:00")}, "2024-04-05"),
        (["04/05 10:00:00"], {"b/SchedLog": text("2024-05-04 09:20:00")}, "2024-05-04"),
    ],
)
def test_the_order_of_day_and_month(load, stamps, others, expected):
    pool = load({"a/MasterLog": text(*stamps), **others})
    assert times(pool, "a/MasterLog")[0][:10] == expected
    assert pool.notes == []


def test_an_ambiguous_order_is_said_and_can_be_set(investigation, load):
    pool = load({"MasterLog": text("04/05/2019 10:00:00")})
    assert "5 April 2019, not on 4 May 2019" in pool.notes[0]
    investigation.correct(Corrections(orders={pool.logs[0].source.id: "day-first"}))
    assert times(investigation.state.pool, "MasterLog") == ["2019-05-04 10:00"]
    assert investigation.state.pool.notes == []


def test_one_host_with_the_mirror_of_the_others_date(load):
    days = {"a": "04/05/24", "b": "05/04/24", "c": "05/04/24"}
    pool = load({f"{host}/MasterLog": text(f"{day} 10:00:00") for host, day in days.items()})
    assert {times(pool, f"{host}/MasterLog")[0] for host in days} == {"2024-05-04 10:00"}
    assert [log.host.name for log in pool.logs if log.order_guessed] == ["a"]


@pytest.mark.parametrize(
    ("before", "count", "after"),
    [
        (datetime(2024, 3, 31, 1), 12, datetime(2024, 3, 31, 3)),
        (datetime(2024, 10, 27, 1), 24, datetime(2024, 10, 27, 2)),
        (datetime(2024, 11, 3, 0), 24, datetime(2024, 11, 3, 1)),
    ],
)
def test_daylight_saving_leaves_no_jump_and_keeps_quiet_hosts_in_step(load, before, count, after):
    stamps = ticking(before, count) + ticking(after, 24)
    pool = load({"a/MasterLog": text(*stamps), "b/MasterLog": text(stamps[0], stamps[-1])})
    assert steps(pool, "a/MasterLog") == {5}
    assert times(pool, "a/MasterLog")[-1] == f"{after + timedelta(minutes=115):%Y-%m-%d %H:%M}"
    assert times(pool, "b/MasterLog") == [times(pool, "a/MasterLog")[row] for row in (0, -1)]
    assert "daylight saving" in pool.notes[0]


def test_a_host_that_writes_through_the_hour_made_no_change(load):
    stamps = ticking(datetime(2024, 3, 31, 1), 12) + ticking(datetime(2024, 3, 31, 3), 12)
    pool = load({"a/MasterLog": text(*stamps), "b/MasterLog": text(*ticking(datetime(2024, 3, 31, 0), 40))})
    assert steps(pool, "a/MasterLog") == steps(pool, "b/MasterLog") == {5}


def test_an_hour_of_silence_on_another_night_stays(load):
    pool = load({"MasterLog": text(*ticking(datetime(2024, 3, 30, 1), 12), *ticking(datetime(2024, 3, 30, 3), 2))})
    assert steps(pool, "MasterLog") == {5, 65}


def test_a_clock_set_back_is_noted_and_keeps_its_year(load):
    pool = load({"MasterLog": text("5/20 12:00:00", "5/20 10:00:00", "5/20 10:05:00")})
    assert steps(pool, "MasterLog") == {-120, 5}
    assert "At line 2 the time goes back by 2 hours" in pool.logs[0].notes[0]
