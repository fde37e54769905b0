"""Tells logs, configuration, submit files and other text apart, before any event is looked for."""

import re
from itertools import islice

from condor_doctor.intake.source import SCRIPTS, SETTINGS, Nature
from condor_doctor.logs.header import split_header
from condor_doctor.ruleset.files import FileKind, Files
from condor_doctor.ruleset.loader import source_rules

SMALL = 512 << 10
_SETTING = re.compile(rb"\s*(?:[A-Z][A-Z0-9_.]{2,80}\s*@?=(?!=)|(?i:use\s+\w+\s*:|include\b[\w ]{0,20}:))")
_ASSIGNMENT = re.compile(rb"\s*(?:[\w.+]{1,80}\s*@?=|(?i:if|elif|else|endif|use|include|queue)\b)")


def kind_by_name(name: str, files: Files) -> FileKind | None:
    return next((kind for kind in files.kinds if kind.names and re.search(kind.names, name, re.IGNORECASE)), None)


def is_job_output(name: str) -> bool:
    return re.search(source_rules().job_output, name) is not None


def is_job_error(name: str) -> bool:
    return is_job_output(name) and re.search(source_rules().job_errors, name) is not None


def is_setting(line: bytes) -> bool:
    """Whether a line in a paste reads as configuration, not as a ClassAd attribute or prose."""
    return _SETTING.match(line) is not None


def is_assignment(line: bytes) -> bool:
    """Whether a line could stand in a configuration or submit file."""
    return _ASSIGNMENT.match(line) is not None


def nature_of(file: str, head: bytes, size: int, files: Files) -> Nature:
    """`head` is the start of the decoded text."""
    named = kind_by_name(file.rpartition("/")[2], files)
    rest = (line for line in head.split(b"\n", 400)[:400] if line.strip() and not line.lstrip().startswith(b"#"))
    lines = list(islice(rest, 20))
    if named and named.id in SCRIPTS:
        return "log"
    if size > SMALL or (lines and split_header(lines[0]).form == "job-event"):
        return "log"
    if named and not lines and named.id not in SETTINGS:
        return "log"
    if any(split_header(line).time for line in lines):
        return "log" if named and named.id not in (*SETTINGS, "log") else "text"
    if named and named.id in SETTINGS:
        return "config" if named.id == "config" else "submit"
    if re.search(files.config_folders, file, re.IGNORECASE):
        return "config"
    if file.endswith(".err"):  # whatever a job prints, it sets nothing
        return "text"
    lines += rest
    continued = [False, *(line.rstrip().endswith(b"\\") for line in lines)]
    statements = [line for line, skip in zip(lines, continued, strict=False) if not skip]
    if statements and all(map(is_assignment, statements)):
        if any(line.strip().lower().startswith(b"queue") for line in statements):
            return "submit"
        if sum(map(is_setting, statements)) * 2 >= len(statements):
            return "config"
    return "text"
