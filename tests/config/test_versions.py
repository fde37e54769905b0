import pytest

from condor_doctor.common.versions import VersionRange


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("> 8.2.1", "8.2.2 or newer"),
        ("> 8.2", "8.3.0 or newer"),
        ("> 8", "9.0.0 or newer"),
        ("< 9", "8.x or older"),
        ("6.8-7.2", "6.8.0 to 7.2.x"),
    ],
)
def test_a_range_in_words(written, shown):
    assert str(VersionRange.parse(written)) == shown
