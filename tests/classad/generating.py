"""Seeded random expressions, over a pair of ads that have attributes of every type."""

import random

JOB = {
    "ClusterId": "7",
    "RequestMemory": "ifThenElse(MemoryUsage =!= undefined, MemoryUsage, (ImageSize + 1023) / 1024)",
    "ImageSize": "250000",
    "Owner": '"Kim"',
    "Shared": '"of the job"',
    "Wants": "TARGET.Cpus > 2",
    "Loop": "Loop + 1",
    "Ping": "TARGET.Pong",
    "Sizes": "{ 1, ImageSize, 2.5 }",
    "RequireGPUs": "Capability >= 7.5 && GlobalMemoryMb > RequestMemory",
}
SLOT = {
    "Name": '"slot1_2@wn03.example.org"',
    "Cpus": "4",
    "Memory": "Cpus * 2048",
    "LoadAvg": "0.25",
    "HasMatlab": "true",
    "Shared": '"of the slot"',
    "Pong": "TARGET.Ping",
    "Methods": '"http, FTP,file,,s3"',
    "CondorVersion": '"$CondorVersion: 23.9.6 2024-08-08 $"',
    "Kids": "{ 1, Cpus, undefined }",
    "GPU_a": '[ Capability = 8.0; GlobalMemoryMb = 400; Id = "a"; Own = MY.Cpus; Far = Owner ]',
    "GPU_b": '[ Capability = 6.1; GlobalMemoryMb = Memory; Id = "b" ]',
    "AvailableGPUs": "{ GPU_a, GPU_b }",
}
NAMES = [*JOB, *SLOT, "Missing", "Capability", "Id", "Own", "Far"]
INTEGERS = ["0", "1", "2", "3", "-1", "-7", "10", "64", "4096", "90061", "2147483648", "9223372036854775807"]
REALS = ["0.0", "1.0", "2.5", "-0.5", "3.5", "1e3", "-2.75", ".1", "1e308"]
STRINGS = [
    "",
    "a",
    "A",
    "ab",
    "kim",
    "true",
    "12",
    "-3.5x",
    " 7",
    "1,2, 3",
    "a b,,c",
    "x@y",
    "ftp",
    ",",
    " ;",
    "1.5,-2",
]
STRINGS += [
    "8.9.10",
    "8.10.1",
    "v007",
    "v07a",
    "23.9.6",
    "_",
    "1 + Cpus",
    "1 +",
    "0x1A",
    r"a\\b",
    r"\t\"",
    r"caf\303\251",
]
PATTERNS = [
    "^slot",
    r"wn(\\d+)",
    "(a)|(b)",
    "A.*c$",
    "[",
    "a b",
    "^(?!kim)",
    "(x?)(y)",
    "[[:digit:]]+",
    "^(?=a).b",
    "*",
]
SIGNS = "+ - * / % < <= > >= == != =?= =!= is isnt && || && || & | ^ << >> >>> ?:"
# The arguments of each function: a number, string, list, pattern, options, comparison, time, replacement,
# list of ads (g), question to those (q), or anything.
FUNCTIONS = {
    "?": "isUndefined isError isString isInteger isReal isList isClassAd isBoolean isAbsTime isRelTime int real string "
    "bool size debug unparse strcat",
    "n": "floor ceil ceiling round interval relTime",
    "nn": "pow quantize absTime",
    "nl": "quantize member identicalMember",
    "l": "sum avg min max size join",
    "cl?": "anyCompare allCompare",
    "s": "toUpper toLower split splitUserName splitSlotName eval int real stringListSize stringListSum stringListAvg "
    "stringListMin stringListMax",
    "ss": "strcmp stricmp versioncmp versionLE versionLT versionGE versionGT versionEQ split stringListMember strcat "
    "stringListIMember stringListSubsetMatch stringListISubsetMatch stringListsIntersect stringListSize",
    "sss": "version_in_range stringListMember stringListsIntersect stringListSubsetMatch join",
    "sl": "join member",
    "sn": "substr",
    "snn": "substr",
    "???": "ifThenElse strcat join",
    "ps": "regexp stringList_regexpMember",
    "pso": "regexp",
    "psso": "stringList_regexpMember",
    "plo": "regexpMember",
    "psr": "regexps replace replaceAll",
    "psro": "regexps replace",
    "qg": "evalInEachContext countMatches",
    "t": "getDays getHours getMinutes getSeconds splitTime string int",
}
CALLS = [(name, shape) for shape, names in FUNCTIONS.items() for name in names.split()]
TIMES = [
    'relTime("1+02:03:04")',
    'relTime("5m")',
    "relTime(300)",
    "relTime(-93784.5)",
    'relTime("02:30")',
    'absTime("2026-05-06T10:00:00+02:00")',
]


def expression(rng: random.Random, depth: int, kind: str = "?") -> str:
    def inner(kind="?"):
        return expression(rng, depth - 1, kind)

    if kind == "?" or (kind not in "qg" and rng.random() < 0.12):
        kind = rng.choice("nnnsslbbaaat" if depth <= 0 else "nsbalxxxxffffffyyz")
    match kind:
        case "n":
            return rng.choice([*INTEGERS, *INTEGERS, *REALS, "Cpus", "TARGET.Memory", "RequestMemory", "LoadAvg"])
        case "s":
            return rng.choice([f'"{text}"' for text in STRINGS] + ["Name", "Methods", "Owner", "CondorVersion"])
        case "p" | "o" | "c" | "r":
            choices = {
                "o": ["i", "", "x", "g", "Is"],
                "c": ["<", ">=", "==", "is", "isnt"],
                "r": [r"<\\1>", "", r"\\0\\2"],
            }
            return f'"{rng.choice(choices.get(kind, PATTERNS))}"'
        case "b":
            return rng.choice(["true", "false", "TRUE", "undefined", "error"])
        case "q":
            return rng.choice(
                ["MY.RequireGPUs", "RequireGPUs", "(Far)", "Capability > Cpus", "(TARGET.Owner)", "Own + 1"]
            )
        case "g":
            return rng.choice(["AvailableGPUs", "TARGET.AvailableGPUs", "{[Id = 1], 2}", "Missing"])
        case "t":
            return rng.choice(TIMES)
        case "a":
            return rng.choice(["", "", "MY.", "TARGET.", "target.", "GPU_a.", "AvailableGPUs."]) + rng.choice(NAMES)
        case "l" if rng.random() < 0.4:
            return rng.choice(["Kids", "Sizes", "AvailableGPUs", "TARGET.AvailableGPUs", "split(Methods)"])
        case "l":
            return "{" + ", ".join(inner(rng.choice("nns?")) for _ in range(rng.randrange(4))) + "}"
        case "x":
            operands = rng.choice(["??", "??", "nn", "ss"])
            text = f"{inner(operands[0])} {rng.choice(SIGNS.split())} {inner(operands[1])}"
            return rng.choice([text, f"({text})"])
        case "y":
            return rng.choice([f"{rng.choice('!!-+~')}{inner()}", f"{inner()} ? {inner()} : {inner()}"])
        case "z":
            record = f"[a = {inner()}; Cpus = 9; b = a]"
            return rng.choice([f"{inner('l')}[{rng.randrange(3)}]", f"{record}.b", f'{record}["A"]', f"{record}.Owner"])
    name, shape = rng.choice(CALLS)
    shape = shape if rng.random() < 0.96 else shape[1:]
    return f"{name}({', '.join(map(inner, shape))})"
