"""Reads a folder of YAML files into a rule set. A broken rule is reported and left out; the rest are kept."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.files import Files, Releases
from condor_doctor.ruleset.fixes import Step
from condor_doctor.ruleset.model import Cause, Code, Problem, Question, RuleSet, Symptom, Term
from condor_doctor.ruleset.validate import dangling_in, mistakes_in
from condor_doctor.ruleset.yamlfile import KeyPath, RuleFileError, YamlFile
from condor_doctor.stored import Versioned

FORMAT = 1
# In the order in which they can refer to each other.
_SECTIONS: dict[str, Any] = {"events": Event, "symptoms": Symptom, "questions": Question, "causes": Cause}
_REFERENCE = {"files", "releases", "codes", "glossary", "config", "sources", "steps"}


def yaml_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))


def read_builtin(folder: Path) -> RuleSet:
    rules = RuleSet(
        files=YamlFile(folder / "files.yaml").convert(Files),
        releases=YamlFile(folder / "releases.yaml").convert(Releases),
        codes=YamlFile(folder / "codes.yaml").convert(dict[str, dict[int, Code]]),
        glossary=YamlFile(folder / "glossary.yaml").convert(list[Term]),
        steps=YamlFile(folder / "steps.yaml").convert(dict[str, list[Step]]),
    )
    add_folder(rules, folder, builtin=True)
    return rules


def add_folder(rules: RuleSet, folder: Path, *, builtin: bool = False) -> None:
    """Add the folder's rules. One with a known id takes the place of the earlier rule."""
    entries = list(_entries(folder, rules.problems, builtin))
    added: dict[str, tuple[YamlFile, KeyPath, Any]] = {}
    for section, file, at in sorted(entries, key=lambda entry: list(_SECTIONS).index(entry[0])):
        try:
            if (found := file.convert(Versioned, at).format) > FORMAT:
                raise RuleFileError(file.problem([*at, "format"], f"format {found} needs a newer Condor Doctor"))
            rule = file.convert(_SECTIONS[section], at)
        except RuleFileError as error:
            rules.problems.append(error.problem)
            continue
        key = f"{section}/{rule.id}"
        mistakes = list(mistakes_in(rule, rules))
        if key in added:
            mistakes.append((("id",), f"{rule.id} is already defined in {added[key][0].path}"))
        rules.problems += [file.problem([*at, *place], message) for place, message in mistakes]
        if not mistakes:
            getattr(rules, section)[rule.id] = rule
            rules.origins[key] = str(file.path)
            added[key] = file, at, rule
    for file, at, rule in added.values():
        rules.problems += [file.problem([*at, *place], message) for place, message in dangling_in(rule, rules)]


def _entries(folder: Path, problems: list[Problem], builtin: bool) -> Iterator[tuple[str, YamlFile, KeyPath]]:
    for path in yaml_files(folder):
        top = Path(path.relative_to(folder).parts[0]).stem
        if builtin and top in _REFERENCE:
            continue
        try:
            file = YamlFile(path)
        except RuleFileError as error:
            problems.append(error.problem)
            continue
        if isinstance(file.data, list):
            items: list[tuple[KeyPath, Any]] = [((index,), item) for index, item in enumerate(file.data)]
        else:
            items = [((), file.data)] if file.data is not None else []
        for at, item in items:
            yield top if top in _SECTIONS else _section_by_shape(item), file, at


def _section_by_shape(item: object) -> str:
    """For a file that lies outside the usual subfolders."""
    telling = {"match": "events", "choices": "questions", "files": "symptoms"}
    return next((section for key, section in telling.items() if isinstance(item, dict) and key in item), "causes")
