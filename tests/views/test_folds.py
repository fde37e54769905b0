"""Folding empty time."""

from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor.views.folds import folds_for, quiet_stretches
from condor_doctor.views.ticks import HOUR, MINUTE, short_duration, ticks


def folded(*runs, kept=()):
    times = [np.array(sorted(run)) for run in runs]
    return folds_for((min(map(min, runs)), max(map(max, runs))), quiet_stretches(times), kept)


def test_only_what_is_empty_in_every_lane_is_folded():
    (fold,) = folded([0, 30_000, 2 * HOUR], [60_000, 2 * HOUR + 30_000]).folds
    assert fold.quiet == 2 * HOUR - 60_000
    assert folded([0, 2 * HOUR], range(0, 2 * HOUR, 5 * MINUTE)).folds == ()


def test_the_axis_names_both_ends_and_the_length_between():
    folds = folded([10 * HOUR, 10 * HOUR + 20_000, 12 * HOUR + 20_000, 12 * HOUR + 40_000])
    low, high = folds.place(10 * HOUR), folds.place(12 * HOUR + 40_000)
    words = [text for _, text in sorted(ticks(low, high, (high - low) / 8, folds).items())]
    assert words[0] == "10:00:00" and words[-1] == "12:00:40" and "+2 h" in words


def test_no_label_touches_another_between_two_folds():
    folds = folded([23 * HOUR, 23 * HOUR + 40_000, 27 * HOUR, 33 * HOUR, 33 * HOUR + 1000])
    low, high = folds.place(23 * HOUR), folds.place(33 * HOUR + 1000)
    labels = sorted(ticks(low, high, room := (high - low) / 8, folds).items())
    assert sum(text.startswith("+") for _, text in labels) == 2
    for (left, one), (right, other) in pairwise(labels):
        assert right - left > (len(one) + len(other)) / 2 * room / 13


@given(st.lists(st.integers(0, 1000 * HOUR), min_size=2, max_size=12), st.integers(0, 1000 * HOUR))
def test_order_is_kept_and_no_mark_is_folded_away(times, kept):
    folds = folded(times, kept=[kept])
    moments = np.unique([*times, kept])
    assert (np.diff(folds.places(moments)) > 0).all()
    assert folds.times(folds.places(moments)) == pytest.approx(moments, abs=1)
    assert not any(fold.start < time < fold.end for fold in folds.folds for time in moments)


@pytest.mark.parametrize(
    ("millis", "words"), [(41_000, "41 s"), (81_000, "1 min 21 s"), (2_681_000, "44 min"), (50 * HOUR, "2 d 2 h")]
)
def test_short_durations(millis, words):
    assert short_duration(millis) == words
