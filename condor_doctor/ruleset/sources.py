"""The shape of rules/sources.yaml, which explains the keys."""

from condor_doctor.ruleset.base import Names, Role, Rule


class End(Rule):
    events: list[str]
    daemon: str | None = None
    other: str | None = None


class Moment(Rule):
    about: str
    first: End
    then: End
    same: Names
    points: int
    lag: str


class ClockChange(Rule):
    month: int
    from_day: int
    forward: bool


class SourceRules(Rule):
    moments: list[Moment]
    daylight_saving: list[ClockChange]
    time_format: str
    own_name: list[str]
    not_hosts: str
    own_suffix: list[str]
    gathered: str
    peers: dict[Role, list[End]]
    role_words: dict[Role, str]
    job_kinds: list[str]
    job_output: str
    job_errors: str
    shared_event_logs: str
