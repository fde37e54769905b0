"""The names that rules may use for what the engine computes. docs/rules.md says what each means."""

import re

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([\w.-]+)(?:\|([^{}]*))?\}")

# What a field is: it decides which names may follow it in a path.
HOST, VALUE, SETTINGS, STATES = "host", "value", "settings", "states"

HOST_FIELDS = {
    **dict.fromkeys(["name", "role", "platform", "version", "logs", "addresses", "subnets"], VALUE),
    "config": SETTINGS,
    "state": STATES,
}

LINE_FIELDS = {
    **HOST_FIELDS,
    **dict.fromkeys(["host", "callee", "worker", "schedd", "subject"], HOST),
    **dict.fromkeys(
        ["daemon", "pid", "job", "cluster", "side", "affected", "time", "event", "file", "tool", "ad"], VALUE
    ),
    **dict.fromkeys(["text", "record", "section", "below", "age", "remaining", "silent_for"], VALUE),
    **dict.fromkeys(["job_state", "near_end", "dag", "workflow"], VALUE),
}

VALUE_FIELDS = {
    **dict.fromkeys(("host", "machine"), HOST),
    **dict.fromkeys(
        [
            "ip",
            "port",
            "name",
            "sock",
            "zone",
            "ccb",
            "loopback",
            "private",
            "ipv6",
            "subnet",
            "own",
            "similar",
            "user",
            "domain",
        ],
        VALUE,
    ),
    **dict.fromkeys(["drive", "base", "parent", "folder", "items", "hex", "duration", "ago"], VALUE),
}

HEADLINE_FIELDS = {"jobs": VALUE}

STATE_NAMES = ("running", "stopped", "crashed", "vanished", "not-started", "silent")

OPERATORS = frozenset({"not", "matches", "contains", "min", "max", "known"})

# Each fact, with the fields that its matches have.
FACTS: dict[str, dict[str, str]] = {
    name: dict.fromkeys(fields.split(), VALUE)
    for name, fields in {
        "host": "",
        "log": "lines span cut",
        "process": "end lifetime status next_start",
        "job": "outcome exit_code signal",
        "job-failure": "exit_code signal ending meaning owner failures share pattern batch node node_state error_file "
        "error_name submit_file executable",
        "job-redone": "",
        "error-file": "",
        "node-failure": "node part exit_code signal ending meaning tries script submit_file error_file rescue "
        "stopped never_ran",
        "node-done": "node",
        "dag-run": "status begun removed",
        "call": "outcome",
        "change": "kind name was value",
        "edit": "setting was value part",
        "odd-setting": "setting value usual part",
        "setting-failure": "setting was value edited quoted",
        "presence": "part standing length fell_silent awaited",
        "odd-job": "manner sure here elsewhere",
        "idle-job": "reason why note unmet condition clause name source change",
        "idle-slot": "reason slot_reason why note condition",
        "silence": "length",
        "clock": "skew other",
        "config-problem": "kind name detail suggestion",
        "submit-problem": "kind name detail suggestion",
        "submit-setting": "name value",
    }.items()
}
FACTS["call"]["caller"] = FACTS["odd-setting"]["peer"] = FACTS["setting-failure"]["set_on"] = HOST
FACTS["presence"]["member"] = HOST

# The values that some of those fields can have.
FACT_VALUES = {
    ("process", "end"): ("running", "stopped", "crashed", "vanished"),
    ("job", "outcome"): ("idle", "running", "held", "removed", "ended"),
    ("node-failure", "part"): ("job", "removal", "submission", "PRE", "POST"),
    ("call", "outcome"): ("worked", "failed", "denied"),
    ("presence", "standing"): ("up", "stopped", "missing", "unknown"),
    ("odd-job", "manner"): ("failed", "held", "restarted", "hasty"),
}

REQUEST_FIELDS = {"more_memory": VALUE, "more_disk": VALUE}

STEP_FIELDS = {"machine": HOST, "own_folder": VALUE, "jobs": VALUE, "job_set": VALUE}

SETTING_FIELDS = dict.fromkeys(("name", "value", "raw", "explicit"), VALUE)
