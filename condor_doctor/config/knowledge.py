"""What is known about HTCondor's knobs, templates, tools and bugs, read from rules/config.

A diagnosis needs only a few entries, so an entry becomes a record only when it is asked for.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

import condor_doctor_rules
from condor_doctor.common.files import cached
from condor_doctor.common.versions import Version, VersionRange, parse_version

FORMAT = 1
NEWEST: Version = (25, 14, 1)
NOT_RECORDED = "?"
_VERSION_KEYS = ("since", "until", "reconfig_since")


class Knob(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A record of knobs.yaml. `until` is the first version that ignores the knob."""

    name: str
    help: str
    type: Literal["string", "bool", "int", "number", "expression", "list", "path", "host", "choice"] = "string"
    since: Version | None = None
    until: Version | None = None
    replacement: str = ""
    apply: Literal["reconfig", "restart"] = "reconfig"
    reconfig_since: Version | None = None  # before it, a change needs a restart
    needs: tuple[tuple[str, Version], ...] = ()  # other knobs that must be set with it, before these versions
    lenient: bool = False  # a boolean of which only the first letter counts
    choices: tuple[str, ...] = ()
    defaults: tuple[tuple[Version, str], ...] = ()
    windows_defaults: tuple[tuple[Version, str], ...] = ()

    def exists_in(self, version: Version | None) -> bool:
        return _within(version or NEWEST, self.since, self.until)

    def default(self, version: Version | None = None, platform: str | None = None) -> str | None:
        """The unexpanded default: None if there is none, NOT_RECORDED if there is one that is not known here."""
        if not self.exists_in(version):
            return None
        history = self.windows_defaults if platform == "windows" and self.windows_defaults else self.defaults
        return next((value for start, value in reversed(history) if start <= (version or NEWEST)), None)


class Name(NamedTuple):
    """An entry of names.yaml: a knob of which little more than the name is known."""

    absent_until: Version | None
    type: str
    has_default: bool


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a template, applied in this order: other templates, values, and names whose values are not recorded."""

    since: Version | None = None
    until: Version | None = None
    when: str = ""
    use: tuple[str, ...] = ()
    set: dict[str, str] = {}
    sets_unknown: str = ""


class Template(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A record of templates.yaml. `partial` means that it sets further names, which are not recorded."""

    name: str
    since: Version | None = None
    until: Version | None = None
    partial: bool = False
    steps: tuple[Step, ...] = ()

    def exists_in(self, version: Version | None) -> bool:
        return _within(version or NEWEST, self.since, self.until)

    def steps_in(self, version: Version | None) -> list[Step]:
        return [step for step in self.steps if _within(version or NEWEST, step.since, step.until)]


class Tool(NamedTuple):
    """A record of tools.yaml: the first version that has the program, and each of its options."""

    since: Version
    options: dict[str, Version]


class Bug(NamedTuple):
    """A record of bugs.yaml."""

    releases: tuple[Version, ...]
    fixed_in: str
    warning: str

    def is_in(self, version: VersionRange) -> bool | None:
        """None where the range is too wide to tell."""
        if not any(version.low <= release <= version.high for release in self.releases):
            return False
        return True if version.exact else None


def _within(version: Version, since: Version | None, until: Version | None) -> bool:
    return (since is None or since <= version) and (until is None or version < until)


class SubmitLanguage(NamedTuple):
    """What submit.yaml says. All names are in lower case."""

    commands: frozenset[str]
    expressions: frozenset[str]
    plain: frozenset[str]
    variables: frozenset[str]
    aliases: dict[str, str]
    units: dict[str, str]
    choices: dict[str, list[str]]


@cache
def _file(name: str) -> dict[str, Any]:
    """A file of rules/config, in which every value is text."""
    path = Path(condor_doctor_rules.__file__).parent / "config" / name
    text = path.read_bytes()

    def parsed() -> bytes:
        import yaml  # only when the cache is stale

        # The base loader leaves `true`, `no` and `8.10` as they are written.
        return msgspec.msgpack.encode(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))

    data: dict[str, Any] = msgspec.msgpack.decode(cached(f"{path.stem}.bin", text, parsed))
    if int(data["format"]) > FORMAT:
        raise ValueError(f"{path} has format {data['format']}, but this version reads only format {FORMAT}")
    return data


def _with_versions(data: Any) -> Any:
    """A copy, with each `since` and `until` as a version."""
    if isinstance(data, dict):
        return {k: parse_version(v) if k in _VERSION_KEYS else _with_versions(v) for k, v in data.items()}
    return list(map(_with_versions, data)) if isinstance(data, list) else data


@cache
def _entries(section: str) -> dict[str, tuple[str, Any]]:
    return {name.upper(): (name, entry) for name, entry in _file(f"{section}.yaml")[section].items()}


@cache
def _families() -> list[tuple[re.Pattern[str], Any]]:
    return [(_pattern(name), entry) for name, entry in _file("knobs.yaml")["families"].items()]


@cache
def parts(placeholder: str) -> tuple[str, ...]:
    """The words that a placeholder such as SUBSYS stands for."""
    return tuple(_file("knobs.yaml")["placeholders"][placeholder].split())


def _pattern(text: str) -> re.Pattern[str]:
    def source(found: re.Match[str]) -> str:
        return {"N": r"\d+", "ANY": r"\w+"}.get(found[1]) or f"(?:{'|'.join(parts(found[1]))})"

    return re.compile(re.sub(r"<(\w+)>", source, text))


@lru_cache(maxsize=4096)
def knob(name: str) -> Knob | None:
    """The record of a knob, in any letter case and with or without a prefix such as `SCHEDD.`."""
    key = name.upper().rpartition(".")[2]
    entry = _entries("knobs").get(key) or next(((key, n) for pattern, n in _families() if pattern.fullmatch(key)), None)
    if entry is None:
        return None
    fields = _with_versions(entry[1])
    for written, field in (("default", "defaults"), ("windows", "windows_defaults")):
        if written in fields:
            history = fields.pop(written)
            history = history if isinstance(history, dict) else {"0": history}
            fields[field] = [(parse_version(start), value) for start, value in history.items()]
    fields["needs"] = [(other, parse_version(until)) for other, until in fields.get("needs", {}).items()]
    return msgspec.convert({"name": entry[0], **fields}, Knob, strict=False)


def knob_names() -> list[str]:
    return list(_entries("knobs"))


def family_names() -> list[str]:
    """The members of the families that have a fixed number of them, such as ALLOW_<LEVEL>."""
    pending = list(_file("knobs.yaml")["families"])
    found = []
    while pending:
        name = pending.pop()
        if not (placeholder := re.search(r"<(\w+)>", name)):
            found.append(name)
        elif placeholder[1] not in ("N", "ANY"):
            pending += [name.replace(placeholder[0], word, 1) for word in parts(placeholder[1])]
    return found


@cache
def names() -> dict[str, Name]:
    """Every knob name of any version, in upper case."""
    table: dict[str, Name] = {}
    for group in _file("names.yaml")["names"]:
        absent = parse_version(group["absent_until"]) if "absent_until" in group else None
        entry = Name(absent, group.get("type", ""), group.get("has_default") == "true")
        table.update(dict.fromkeys(group["list"].split(), entry))
    return table


@cache
def _other_defaults() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in _file("names.yaml")["defaults"].splitlines())


def default(key: str, version: Version | None, platform: str | None) -> str | None:
    """The unexpanded built-in value of any name: None if there is none, NOT_RECORDED if it is not known here."""
    record = knob(key)
    listed = names().get(key)
    if not (listed and listed.has_default):
        return record.default(version, platform) if record else None
    line = _other_defaults().get(key) or (platform != "windows" and _other_defaults().get(key + "*"))
    if not line:
        return NOT_RECORDED
    since, value = line.split(" ", 1)
    return value if parse_version(since) <= (version or NEWEST) else NOT_RECORDED


@cache
def _name_patterns() -> re.Pattern[str]:
    return _pattern("|".join(_file("names.yaml")["patterns"].split()))


def is_known(key: str) -> bool:
    """HTCondor also builds names from parts, as it does STARTD_CRON_<name>_PERIOD."""
    return key in names() or knob(key) is not None or _name_patterns().fullmatch(key) is not None


@cache
def detected() -> frozenset[str]:
    """The names whose values HTCondor finds out from the machine."""
    return frozenset(parts("DETECTED"))


@lru_cache(maxsize=256)
def template(name: str) -> Template | None:
    """The record of `CATEGORY:Name`, in any letter case."""
    entry = _entries("templates").get(name.upper())
    return msgspec.convert({"name": entry[0], **_with_versions(entry[1])}, Template, strict=False) if entry else None


def template_names() -> list[str]:
    return [name for name, _ in _entries("templates").values()]


def tool(name: str) -> Tool | None:
    if (entry := _file("tools.yaml")["tools"].get(name)) is None:
        return None
    options = {option: parse_version(since) for option, since in entry.get("options", {}).items()}
    return Tool(parse_version(entry.get("since", "0")), options)


@cache
def submit_language() -> SubmitLanguage:
    data = _file("submit.yaml")
    commands, expressions, plain, variables = (frozenset(data[key].split()) for key in SubmitLanguage._fields[:4])
    choices = {name: words.split() for name, words in data["choices"].items()}
    return SubmitLanguage(commands, expressions, plain, variables, data["aliases"], data["units"], choices)


def oldest_advised() -> Version:
    return parse_version(_file("tools.yaml")["oldest"])


@cache
def one_shell_only() -> frozenset[str]:
    """The commands that do not work alike in cmd and PowerShell."""
    return frozenset(_file("tools.yaml")["one_shell_only"].split())


@cache
def bug(name: str) -> Bug | None:
    if (entry := _file("bugs.yaml")["bugs"].get(name)) is None:
        return None
    return Bug(tuple(map(parse_version, entry["releases"])), entry["fixed_in"], entry["warning"])
