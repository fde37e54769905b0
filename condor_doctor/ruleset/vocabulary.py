"""The names that rules may use for what the engine computes. docs/rules.md says what each means."""

import re

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([\w.-]+)(?:\|([^{}]*))?\}")

LINE_FIELDS = frozenset(
    {
        "host",
        "daemon",
        "pid",
        "job",
        "role",
        "platform",
        "version",
        "config",
        "time",
        "text",
        "record",
        "section",
        "file",
        "event",
        "tool",
        "age",
        "remaining",
        "silent_for",
    }
)

OPERATORS = frozenset({"not", "matches", "contains", "min", "max", "known"})

# Each fact, with the fields that its matches have.
FACTS: dict[str, frozenset[str]] = {
    name: frozenset(fields.split())
    for name, fields in {
        "host": "",
        "log": "lines span cut",
        "process": "end lifetime status next_start",
        "silence": "length",
        "clock": "skew other",
        "config-problem": "kind name detail suggestion",
        "submit-setting": "name value",
    }.items()
}

STEP_FIELDS = frozenset({"machine", "own_folder"})

SETTING_FIELDS = frozenset({"name", "value", "raw", "explicit"})
