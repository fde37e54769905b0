"""Reads a folder of YAML files into a rule set. A broken rule is reported and left out; the rest are kept."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from condor_doctor.common.versioned_json import Versioned
from condor_doctor.ruleset.events import Event
from condor_doctor.ruleset.files import Files, Releases
from condor_doctor.ruleset.fixes import Step
from condor_doctor.ruleset.model import Cause, Code, Effect, FirstFormat, Problem, Question, RuleSet, Symptom, Term
from condor_doctor.ruleset.terms import WrittenCause, WrittenObservation, cause_of, observation_of
from condor_doctor.ruleset.validate import Mistake, dangling_in, mistakes_in, observations_in
from condor_doctor.ruleset.yamlfile import KeyPath, RuleFileError, YamlFile

# In the order in which they can refer to each other, each with its newest format.
_SECTIONS = {"events": 1, "effects": 2, "observations": 2, "symptoms": 1, "questions": 1, "causes": 2}
_SHAPES: dict[str, Any] = {"events": Event, "effects": Effect, "symptoms": Symptom, "questions": Question}
_NEW_FOLDERS = ("effects", "observations")  # a user may have given a folder of other rules such a name before
_REFERENCE = {
    "ads",
    "matching",
    "files",
    "releases",
    "codes",
    "glossary",
    "machines",
    "config",
    "sources",
    "steps",
    "records",
    "numbers",
}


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
    added: dict[str, Read] = {}
    for section in _SECTIONS:
        waiting = []
        for file, at in ((file, at) for own, file, at in entries if own == section):
            try:
                waiting.append(Read(file, at, _rule(section, file, at, rules)))
            except RuleFileError as error:
                rules.problems.append(error.problem)
        for read in _in_order_of_need(waiting) if section == "observations" else waiting:
            key = f"{section}/{read.rule.id}"
            mistakes = list(mistakes_in(read.rule, rules))
            if key in added:
                mistakes.append(Mistake(("id",), f"{read.rule.id} is already defined in {added[key].file.path}"))
            # A rule that an earlier release accepted goes on working.
            tolerated = [one for one in mistakes if one.tolerable and read.rule.format == 1 and not builtin]
            rules.warnings += read.problems(tolerated)
            rules.problems += read.problems(one for one in mistakes if one not in tolerated)
            if len(tolerated) == len(mistakes):
                getattr(rules, section)[read.rule.id] = read.rule
                rules.origins[key] = str(read.file.path)
                added[key] = read
    for read in added.values():
        rules.problems += read.problems(dangling_in(read.rule, rules))


class Read(NamedTuple):
    file: YamlFile
    at: KeyPath
    rule: Any

    def problems(self, mistakes: Iterable[Mistake]) -> list[Problem]:
        return [self.file.problem([*self.at, *at], message) for at, message, _ in dict.fromkeys(mistakes)]


def _rule(section: str, file: YamlFile, at: KeyPath, rules: RuleSet) -> Any:
    if (found := file.convert(Versioned, at).format) > _SECTIONS[section]:
        raise RuleFileError(file.problem([*at, "format"], f"format {found} needs a newer Condor Doctor"))
    if section == "observations":
        return observation_of(file.convert(WrittenObservation, at), rules)
    if section != "causes":
        return file.convert(_SHAPES[section], at)
    if found == 1:
        return Cause(**structs.asdict(file.convert(FirstFormat, at)))
    try:
        return cause_of(file.convert(WrittenCause, at), rules)
    except ValueError as error:
        raise RuleFileError(file.problem([*at, "evidence", error.args[0]], error.args[1])) from None


def _in_order_of_need(observations: list[Read]) -> Iterator[Read]:
    """Each after those that it uses. Any that use each other come last, and are then found to be mistakes."""
    while observations:
        waiting = {read.rule.id for read in observations}
        ready = [read for read in observations if waiting.isdisjoint(observations_in(read.rule.when))] or observations
        yield from ready
        observations = [read for read in observations if not any(read is done for done in ready)]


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
            yield (
                top if top in _SECTIONS and (builtin or top not in _NEW_FOLDERS) else _section_by_shape(item),
                file,
                at,
            )


def _section_by_shape(item: object) -> str:
    """For a file that lies outside the usual subfolders."""
    telling = {"match": "events", "choices": "questions", "files": "symptoms", "about": "causes", "means": "effects"}
    if isinstance(item, dict) and "when" in item:
        return "observations"
    return next((section for key, section in telling.items() if isinstance(item, dict) and key in item), "causes")
