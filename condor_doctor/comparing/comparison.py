"""All differences between two sides, the most suspect first."""

from collections.abc import Iterator
from dataclasses import dataclass

from condor_doctor.comparing import values
from condor_doctor.comparing.messages import lone_messages, message_differences
from condor_doctor.comparing.model import Difference, Side


@dataclass(frozen=True)
class Comparison:
    sides: tuple[Side, Side]
    differences: list[Difference]
    notes: list[str]  # what could not be compared


def compare(first: Side, second: Side) -> Comparison:
    sides = (first, second)
    lone = lone_messages(first, second)
    found = [
        *values.setting_differences(sides, lone),
        *values.mistake_differences(sides),
        *values.release_differences(sides),
        *values.attribute_differences(sides),
        *values.check_differences(sides),
        *values.job_differences(sides),
        *message_differences(lone[0], first, is_first=True),
        *message_differences(lone[1], second, is_first=False),
    ]
    found.sort(key=lambda one: (-one.rank, one.order, one.name.lower()))
    return Comparison(sides, found, list(_notes(sides)))


def _notes(sides: tuple[Side, Side]) -> Iterator[str]:
    if sides[0].machine.roles != sides[1].machine.roles and all(side.machine.roles for side in sides):
        yield "The two have different roles, so many differences are as they should be."
    for side, other in (sides, sides[::-1]):
        configuration = side.host.configuration
        if configuration is None:
            yield f"The configuration of {side.title} is not here, so no settings are compared."
        elif not configuration.complete and other.host.configuration:
            yield f"Not all configuration files of {side.title} are here. A setting that these lack is not compared."
        if not any(log.kind.daemon for log in side.host.logs):
            yield f"The logs of {side.title} are not here."
        if values.machine_ad(other) and not values.machine_ad(side):
            yield f"There is no ad of {side.title}, so no attributes are compared."
        if values.check_results(other) and not values.check_results(side):
            yield f"There is no check of {side.title}, so no check results are compared."
