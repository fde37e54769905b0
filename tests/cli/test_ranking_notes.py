"""The terminal says where a finding or a fix is not what its place suggests."""

import pytest

from tests.fixing.conftest import doctor, own_history  # noqa: F401
from tests.samples import EXAMPLES


def test_an_alternative_reading_is_named_as_one(doctor):  # noqa: F811
    _, first, second, *_ = doctor("diagnose", EXAMPLES / "refused-host.zip").output.splitlines()
    assert second.endswith("an alternative to 1") and "alternative" not in first


@pytest.mark.parametrize(
    ("example", "options", "is_said"),
    [("starter-dies", (), True), ("starter-dies", ("--option", 3), False), ("refused-host.zip", (), False)],
)
def test_fix_says_when_a_fix_by_hand_ranks_above_its_edit(doctor, example, options, is_said):  # noqa: F811
    assert ("Option 1 ranks higher" in doctor("fix", EXAMPLES / example, *options).output) == is_said
