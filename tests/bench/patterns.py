"""python -m tests.bench.patterns: lists the patterns of Python's `re` whose time grows faster than a line's length.

Each pattern is called as the source calls it, on lines made of its own words and characters, repeated.
"""

import ast
import importlib
import pkgutil
import re
import time
from pathlib import Path

import condor_doctor
import condor_doctor_gui

SHORT, LONG = 1000, 8000
ANCHORED = {"match", "fullmatch"}
CALLS = ANCHORED | {"search", "sub", "split", "findall", "finditer"}
UNITS = [
    *" \t\na1A._-/\\:=\"'($<>#,@[*{&%",
    "a ",
    "1.",
    "a.",
    "a=",
    "$(",
    "a/",
    '\\"',
    "a:",
    "a_",
    "_1",
    "> ",
    "a@",
    "A ",
]


def patterns():
    """(place, compiled pattern, how it is called)."""
    for package in (condor_doctor, condor_doctor_gui):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            module = importlib.import_module(found.name)
            calls = [
                node
                for node in ast.walk(ast.parse(Path(module.__file__).read_text("utf-8")))
                if isinstance(node, ast.Call)
            ]
            calls = [call for call in calls if isinstance(call.func, ast.Attribute) and call.func.attr in CALLS]
            for call in calls:
                if ast.unparse(call.func.value) == "re" and isinstance(call.args[0], ast.Constant):
                    yield f"{found.name}:{call.lineno}", re.compile(call.args[0].value), call.func.attr
            for name, value in vars(module).items():
                inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
                used = {call.func.attr for call in calls if ast.unparse(call.func.value) == name}
                used = used or (
                    {call.func.attr for call in calls if ast.unparse(call.func.value) in ("regex", "pattern")}
                )
                for item in inner if not name.startswith("__") else ():
                    for pattern in item if isinstance(item, tuple) else [item]:
                        if isinstance(pattern, re.Pattern):
                            yield f"{found.name}.{name}", pattern, min(used - ANCHORED or used or {"search"})


def seconds(pattern, how, text):
    line = text.encode() if isinstance(pattern.pattern, bytes) else text
    start = time.process_time()
    getattr(pattern, how if how in ANCHORED else "findall")(line)
    return time.process_time() - start


def slow_line(pattern, how):
    source = pattern.pattern if isinstance(pattern.pattern, str) else pattern.pattern.decode("latin-1")
    words = list(dict.fromkeys(re.findall(r"(?<![\\<])\b[A-Za-z_]{2,}", source)))[:12]
    for start in ["", "a", "a ", "$(", "%", *words, *(f"{word} " for word in words)]:
        for unit in UNITS + words * (not start):
            short, long = (start + unit * (length // len(unit)) + "\x01" for length in (SHORT, LONG))
            if (first := seconds(pattern, how, short)) > 0.0003 and seconds(pattern, how, long) > 30 * first:
                return f"{start!r} + {unit!r} * n"
    return None


if __name__ == "__main__":
    every = list(patterns())
    slow = [(place, line) for place, pattern, how in every if (line := slow_line(pattern, how))]
    print(*(f"{place}: {line}" for place, line in slow), f"{len(slow)} of {len(every)} patterns are slow", sep="\n")
    raise SystemExit(bool(slow))
