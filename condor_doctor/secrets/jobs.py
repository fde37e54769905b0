"""Finds a job's arguments and environment in a line, and the values in them."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from condor_doctor.secrets.names import Secrecy, is_secret, looks_random, secrecy
from condor_doctor.secrets.values import HIDDEN, QUOTE, Span, value_at

Part = Literal["arguments", "environment"]
PARTS: tuple[Part, ...] = get_args(Part)

_SETTINGS = r"(?:java_vm_|tool_daemon_)?arg(?:ument)?s2?|env(?:ironment2?)?|starter_job_environment|shell"
_ATTRIBUTES = (
    r"(?-i:(?:MATCH_EXP_|SUBMIT_)?(?:Orig|Pre|Post|JavaVM|ToolDaemon)?(?:Args|Arguments|Env|Environment)|EC2UserData)"
)
_COMMANDS = (
    r"(?:About to exec(?: \w+ script:| remote worker:)?|Using wrapper \S+ to exec|executing with singularity:"
    r"|(?:Attempting to run|Running): '?\S*(?:docker|podman|singularity|apptainer)"
    r"|full arguments you specified were:|^SCRIPT (?:PRE|POST|HOLD) \S+"
    # The last column of condor_q -nobatch and of condor_history.
    r"|^ *\d+\.\d+ +\S+ +\d+/\d+ +[\d:]+ +\d+\+[\d:]+ +\S+ +(?:-?\d+ +[\d.]+|\d+/\d+ +[\d:]+|\?\?\?)) +"
)
SIGNS = [
    rf"^[ \t#+]*(?:\w+\.)?(?:{_SETTINGS})[ \t]*@?=",
    rf"""{_ATTRIBUTES}(?:\\?"? ?[=:>]| ")""",
    r"""\b(?:arg(?:ument)?s|env(?:ironment)?) ?= ?\\?["']|with arguments |environment you specified was:""",
    r"Create_Process\([^)]|: arguments '",
    _COMMANDS,
]

_FIND = re.compile(
    rf"^[ \t#+\ufeff]*+(?:\w+\.)?(?P<setting>{_SETTINGS})[ \t]*+=[ \t]*+"
    rf"""|(?<![\w.])(?P<attribute>{_ATTRIBUTES})(?:"><s>|\\?" ?: ?(?=\\?")| ?= ?(?!=)| (?="))"""
    r"""|\b(?P<quoted>arg(?:ument)?s|env(?:ironment)?) ?= ?(?=\\?["'])|(?P<other>: arguments (?='))"""
    r"|(?P<specified>environment) you specified was: |(?P<held>with arguments )"
    rf"|(?P<process>Create_Process\([^,()]{{1,400}},)|(?P<command>{_COMMANDS})",
    re.IGNORECASE,
)
_PROGRAM = re.compile(r"""(?i)["']?[a-z]:\\.{0,260}?\.(?:exe|bat|cmd)\b["']?|\S*""")
_REASONS = [re.compile(r": (?=\(errno=|invalid interpreter)"), re.compile(r": (?=[A-Z][a-z]+ [a-z])")]
_WORD = re.compile(r"\S")
_OPTION = re.compile(r"--?[A-Za-z][A-Za-z_.-]*\d{0,2}")
_NAMED = re.compile(rf"(?:--?|{QUOTE})?[A-Za-z_][\w.-]{{0,80}}=(?!=|$)")
_VARIABLE = re.compile(r"""(?:^|(?<=[\s;|"']))([A-Za-z_][\w.()-]{0,80})=""")
_TELLS_NOTHING = re.compile(r"-?\d{1,4}|(?:\$+\w*\([\w.:]*\))+|\[(?:secret|hidden)\]|-*|(?i:undefined|true|false)")
_SHORT_P = re.compile(r"""(?:^|(?<=[\s"']))(?:-[pP](?:[ \t]++(?!-)|(?=\S*\d)(?!\S*=|ass|wd))|/[pP]:)""")
_LOGIN = re.compile(r"""(?<![\w.:/-])[\w.-]++:(?!//)([^\s@/:"']++)@\w""")  # as in ann:plum@proxy


class JobText(NamedTuple):
    part: Part
    start: int
    end: int


def job_texts(line: str) -> list[JobText]:
    texts: list[JobText] = []
    for found in _FIND.finditer(line):
        if not texts or found.start() >= texts[-1].end:
            name = found["setting"] or found["attribute"] or found["quoted"] or found["specified"] or ""
            texts.append(JobText("environment" if "env" in name.lower() else "arguments", *_extent(line, found)))
    return texts


def _extent(line: str, found: re.Match[str]) -> tuple[int, int]:
    start = found.end()
    end = len(line.rstrip())
    if found["command"] or (found["setting"] or "").lower() == "shell":
        program = _PROGRAM.match(line, start)
        is_quoted = "run: '" in found[0] and line.endswith("'.", 0, end)
        return program.end() if program else start, end - 2 if is_quoted else end
    if found["held"]:
        reasons = ([reason.start() for reason in pattern.finditer(line, start)] for pattern in _REASONS)
        return start, next((places[-1] for places in reasons if places), end)
    if found["process"]:
        return start, max(line.rfind(", ...)"), start) if ", ...)" in line else start
    if found[0].endswith("<s>"):
        return start, line.find("</s>", start) if "</s>" in line[start:] else end
    if found["setting"]:  # the quotation marks inside are doubled or escaped, so the last one closes
        if line.startswith('"', start) and (closing := re.search(r'";?$', line[start + 1 : end])):
            return start + 1, start + 1 + closing.start()
    elif (value := value_at(line, start, end)).quoted:
        return value.start, value.end
    return start, max(start, end)


def unnamed_secrets(line: str, text: JobText) -> Iterator[Span]:
    """What is a secret in a job's text, though not elsewhere: a random word, a login, and what follows -p."""
    for word in re.finditer(r"[\w+/~-]{16,}+=*+(?![\w.\\])", line[text.start : text.end]):
        start = text.start + word.start()
        if looks_random(word[0]) and not line.endswith((".", "\\"), 0, start):
            yield Span(start, text.start + word.end())
    for login in _LOGIN.finditer(line, text.start, text.end):
        yield Span(*login.span(1))
    if text.part == "arguments" and not _is_dagmans(line):
        for option in _SHORT_P.finditer(line, text.start, text.end):
            value = value_at(line, option.end(), text.end)
            if is_secret(line[value.start : value.end], Secrecy.LIKELY):
                yield Span(value.start, value.end)


def job_values(line: str, text: JobText) -> Iterator[Span]:
    """All but the names of options and variables, quotation marks, macros and short numbers."""
    if text.part == "arguments" and _is_dagmans(line):
        return
    for start, end in _variables(line, text) if text.part == "environment" else _arguments(line, text):
        if not _TELLS_NOTHING.fullmatch(line, start, end):
            yield Span(start, end, HIDDEN)


def _is_dagmans(line: str) -> bool:
    """HTCondor wrote these arguments itself, and they say which workflow a job runs."""
    return "-Lockfile " in line and "-Dag " in line


def _arguments(line: str, text: JobText) -> Iterator[tuple[int, int]]:
    at = text.start
    while word := _WORD.search(line, at, text.end):
        at = word.start()
        if named := _NAMED.match(line, at, text.end):
            is_quoted = value_at(line, at, text.end).quoted
            value = value_at(line, at if is_quoted else named.end(), text.end)
            start = named.end() if is_quoted else value.start
        else:
            value = value_at(line, at, text.end)
            start = value.start
        at = max(value.after, at + 1)
        end = value.end if value.quoted else value.after
        is_bare = start == word.start()
        is_option = is_bare and _OPTION.fullmatch(line, start, end)
        if is_bare and line.startswith(("-p", "-P"), start) and not (is_option and secrecy(line[start:end])):
            yield start + 2, end  # as in -pPASSWORD
        elif not is_option:
            yield start, end


def _variables(line: str, text: JobText) -> Iterator[tuple[int, int]]:
    """A value reaches up to the next name, unless that stands inside its quotation marks."""
    at = text.start
    name = ""
    earliest = text.start
    for following in [*_VARIABLE.finditer(line[text.start : text.end]), None]:
        end = text.start + following.start() if following else text.end
        if end < earliest:
            continue
        content = line[at:end]
        if name and not name.upper().startswith("_CONDOR_") and (bare := content.strip(" \t;|\\\"'")):
            yield at + content.index(bare), at + content.index(bare) + len(bare)
        if following:
            at = text.start + following.end()
            name = following[1]
            value = value_at(line, at, text.end)
            earliest = value.after if value.quoted else at
