"""The shapes of rules/files.yaml and rules/releases.yaml, which explain the keys."""

from condor_doctor.ruleset.base import Id, Platform, Role, Rule


class FileKind(Rule):
    id: Id
    title: str
    file: str
    names: str | None = None
    subsystem: str | None = None
    role: Role | None = None
    where: dict[Platform, str] = {}
    about: str = ""
    daemon: bool = True
    per_job: bool = False
    ask_for: list[str] = []


class FetchLog(Rule):
    no_such_log: str
    refusals: dict[str, str]


class Files(Rule):
    kinds: list[FileKind]
    essential: list[str]
    ask_for_by_words: dict[str, list[str]]
    ask_for_otherwise: list[str]
    log_folder: dict[Platform, str]
    local_config: dict[Platform, str]
    never_read: str
    config_folders: str
    surely_config: str
    not_config: str
    not_logs: str
    vocabulary: str
    plain_folders: str
    secret_settings: str
    secret_by_default: list[str]
    fetchlog: FetchLog


class Releases(Rule):
    headers: dict[str, str]
    platforms: dict[Platform, str]
    supported: dict[str, str]
    end_of_life: str
