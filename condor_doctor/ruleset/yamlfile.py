"""Reads one YAML rule file, and says on which line a mistake in it stands."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from condor_doctor.ruleset.model import Problem

T = TypeVar("T")
KeyPath = Sequence[str | int]


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Safe YAML in which `yes`, `no`, `on` and `off` stay words, and a key may not stand twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key {key.value!r} stands twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _boolean(_: Any, node: yaml.ScalarNode) -> bool | str:
    word: str = node.value
    return {"true": True, "false": False}.get(word.lower(), word)


_Loader.add_constructor("tag:yaml.org,2002:bool", _boolean)


class RuleFileError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self._text = path.read_bytes()
            self.data: Any = yaml.load(self._text, _Loader)
        except OSError as error:
            raise RuleFileError(Problem(str(path), 1, f"cannot be read: {error.strerror}")) from None
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            reason = getattr(error, "problem", None) or str(error).partition("\n")[0]
            raise RuleFileError(Problem(str(path), mark.line + 1 if mark else 1, f"not valid YAML: {reason}")) from None

    def convert(self, shape: type[T], at: KeyPath = ()) -> T:
        """The part of the file at `at`, as `shape`."""
        data = self.data
        for key in at:
            data = data[key]
        try:
            return msgspec.convert(data, shape)
        except msgspec.ValidationError as error:
            message, _, place = str(error).partition(" - at `$")
            inner = [int(index) if index else key for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", place)]
            inner += re.findall(r"unknown field `(.*)`", message)
            message = message.replace("Object contains unknown field", "unknown key")
            message = message.replace("Object missing required field", "missing key")
            raise RuleFileError(self.problem([*at, *inner], message)) from None
        except RecursionError:
            raise RuleFileError(self.problem(at, "an alias refers to itself")) from None

    def problem(self, at: KeyPath, message: str) -> Problem:
        node = yaml.compose(self._text, _Loader)
        line = node.start_mark.line if node else 0
        for key in at:
            if isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == key:
                        node = value
                        line = name.start_mark.line
        return Problem(str(self.path), line + 1, message)
