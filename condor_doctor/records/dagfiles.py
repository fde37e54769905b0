"""Reads a DAG file for its nodes and their order, and a rescue file for the nodes that are done."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from condor_doctor.pool.model import Log, cached_per_log

_NODE_WORDS = ("JOB", "NODE", "FINAL", "PROVISIONER", "SERVICE", "SUBDAG")
_DEEPEST = 8  # files within files


class Node(NamedTuple):
    file: str  # its submit file, or its own DAG file, from the folder of the outermost DAG
    done: bool


@dataclass
class Plan:
    nodes: dict[str, Node] = field(default_factory=dict)
    order: list[tuple[list[str], list[str]]] = field(default_factory=list)  # each PARENT ... CHILD ... line
    scripts: dict[tuple[str, str], str] = field(default_factory=dict)  # by node, and PRE or POST
    named: list[str] = field(default_factory=list)  # the further DAG files that it includes


class Rescue(NamedTuple):
    done: list[str]
    failed: dict[str, int]  # each with the row that says so


def read_plan(log: Log, find: Callable[[str], Log | None]) -> Plan:
    """`find` gives the file that a path from the DAG's folder stands for."""
    plan = Plan()
    _read(log, find, plan, "", "", 0)
    return plan


def _read(log: Log, find: Callable[[str], Log | None], plan: Plan, prefix: str, folder: str, depth: int) -> None:
    splices: dict[str, list[str]] = {}
    for first, *words in _statements(log):
        keyword = first.upper()
        upper = [word.upper() for word in words]
        if keyword == "SUBDAG":
            words = words[1:]
            upper = upper[1:]
        own = posixpath.join(folder, words[upper.index("DIR", 2) + 1]) if "DIR" in upper[2:-1] else folder
        if keyword in _NODE_WORDS and len(words) >= 2:
            plan.nodes[prefix + words[0]] = Node(posixpath.join(own, words[1]), "DONE" in upper[2:])
        elif keyword in ("SPLICE", "INCLUDE") and len(words) > (keyword == "SPLICE"):
            inner = f"{prefix}{words[0]}+" if keyword == "SPLICE" else prefix
            plan.named.append(path := posixpath.join(own, words[keyword == "SPLICE"]))
            before = len(plan.nodes)
            if depth < _DEEPEST and plan.named.count(path) <= 1000 and (other := find(path)) and other is not log:
                _read(other, find, plan, inner, own, depth + 1)
            if keyword == "SPLICE":
                splices[words[0]] = list(plan.nodes)[before:]
        elif keyword == "PARENT" and "CHILD" in upper:
            parents = words[: upper.index("CHILD")]
            children = words[upper.index("CHILD") + 1 :]
            plan.order.append((_ends(parents, splices, prefix, plan, 0), _ends(children, splices, prefix, plan, 1)))
        elif (
            keyword == "SCRIPT" and (at := next((n for n, w in enumerate(upper[:-2]) if w in ("PRE", "POST")), -1)) >= 0
        ):
            plan.scripts[prefix + words[at + 1], upper[at]] = words[at + 2]


def _ends(names: list[str], splices: dict[str, list[str]], prefix: str, plan: Plan, side: int) -> list[str]:
    """A splice stands for its last nodes as a parent (side 0), and for its first as a child."""
    nodes = [prefix + name for name in names if name not in splices]
    for inner in (splices[name] for name in names if name in splices):
        own = set(inner)
        bound = {node for line in plan.order if own.intersection(line[1 - side]) for node in line[side]}
        nodes += [node for node in inner if node not in bound]
    return nodes


@cached_per_log
def _statements(log: Log) -> list[list[str]]:
    """Without comments, and without the submit descriptions that stand in the file itself."""
    text = log.source.path.read_bytes()[: log.index.size].decode(errors="replace")
    statements = []
    closing = ""
    for words in filter(None, map(str.split, text.replace("\\\n", " ").split("\n"))):
        if closing:
            closing = "" if words[0] == closing else closing
        elif not words[0].startswith("#"):
            statements.append([word.strip('"').replace("\\", "/") for word in words])
            closing = next(("}" if w == "{" else f"@{w[2:]}" for w in words[2:3] if w == "{" or w[:2] == "@="), "")
    return statements


@cached_per_log
def read_rescue(log: Log) -> Rescue:
    rescue = Rescue([], {})
    for row, line in enumerate(log.index.read(range(len(log)))):
        text = line.decode(errors="replace").strip()
        if text.startswith("#") and text.endswith("<ENDLIST>"):
            rescue.failed.update(dict.fromkeys(re.findall(r"([^\s,#]+),", text), row))
        elif found := re.fullmatch(r"DONE\s+(\S+)|JOB\s+(\S+)\s.*\sDONE", text):
            rescue.done.append(found[1] or found[2])
    return rescue
