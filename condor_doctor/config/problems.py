"""A configuration's problems in words."""

from condor_doctor.config.model import Problem

STOPPERS = frozenset({"syntax", "bom", "utf16", "unknown-template", "missing-file"})  # HTCondor reads no further

_WORDS = {
    "syntax": "HTCondor cannot read this line: {detail}.",
    "bom": "{name} begins with a byte order mark, which HTCondor cannot read.",
    "utf16": "{name} is saved as UTF-16, which HTCondor cannot read.",
    "one-line": "The lines of {name} end in a carriage return alone, so HTCondor reads all of it as one line.",
    "unknown-template": "The template {name} cannot be used: {detail}.",
    "missing-file": "{name} is required, but is not there.",
    "unreadable": "{name} cannot be read.",
    "not-collected": "{name} is named here, but did not come with these files.",
    "command-not-run": "Some settings come from the command {name}, which was not run.",
    "txt-extension": "{name} is not read, because its name ends in .txt.",
    "not-read": "Nothing names {name}, so it is not read.",
    "backup-file-read": "{name} looks like a backup, but HTCondor reads it.",
    "overridden": "This value of {name} is not used: {detail}.",
    "misspelt": "{name} is ignored: {detail}.",
    "obsolete": "{name} is obsolete: {detail}.",
    "too-new": "{name} does nothing in this version: {detail}.",
    "double-dollar": "{name} has two dollar signs before a macro, so the macro stays as text.",
    "bad-value": "The value of {name} is not valid: {detail}.",
    "bad-expression": "{name} is not a valid expression: {detail}.",
    "undefined-macro": "{detail} uses the macro {name}, which nothing sets.",
    "swallowed-line": "The backslash at the end of {name} swallows the next line: {detail}.",
    "matches-all": "This release has a bug by which {detail} in {name} stands for every machine.",
    "macro-loop": "These macros refer to each other without end: {detail}.",
}


def explain(problem: Problem) -> str:
    words = _WORDS[problem.kind].format(name=problem.name, detail=problem.detail)
    return f"{words} Was {problem.suggestion} meant?" if problem.suggestion else words


def is_mistake(problem: Problem) -> bool:
    """The others are gaps in what could be read."""
    return problem.kind not in ("not-collected", "command-not-run")
