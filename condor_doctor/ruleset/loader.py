"""Gives the built-in rules, from a cache where it is fresh, with the admin's own on top."""

import logging
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

import condor_doctor_rules
from condor_doctor.common.errors import InputError
from condor_doctor.common.files import cached, settings_folder
from condor_doctor.common.release import VERSION
from condor_doctor.ruleset.changes import ChangeRules, PartRules
from condor_doctor.ruleset.machines import PresenceRules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.numbers import NumberRules
from condor_doctor.ruleset.records import RecordRules
from condor_doctor.ruleset.sources import SourceRules

logger = logging.getLogger(__name__)

T = TypeVar("T")

BUILTIN_FOLDER = Path(condor_doctor_rules.__file__).parent


def user_rules_folder() -> Path:
    return settings_folder() / "rules"


def load_rules(folders: Iterable[Path] = ()) -> RuleSet:
    """The built-in rules, then those in the user's rules folder, then those in `folders`."""
    rules = msgspec.msgpack.decode(cached("rules.bin", _fingerprint(), _compile_builtin), type=RuleSet)
    own = [user_rules_folder()] if user_rules_folder().is_dir() else []
    for folder in dict.fromkeys(folder.resolve() for folder in [*own, *folders]):
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder of rules")
        if folder != BUILTIN_FOLDER.resolve():
            from condor_doctor.ruleset.reader import add_folder  # YAML is imported only when it is read

            logger.info("Reading the rules in %s", folder)
            add_folder(rules, folder)
    logger.info("Loaded %d events and %d causes", len(rules.events), len(rules.causes))
    return rules


@cache
def source_rules() -> SourceRules:
    return reference_rules("sources", SourceRules)


@cache
def record_rules() -> RecordRules:
    return reference_rules("records", RecordRules)


@cache
def change_rules() -> ChangeRules:
    return reference_rules("config/changes", ChangeRules)


@cache
def part_rules() -> PartRules:
    return reference_rules("config/parts", PartRules)


@cache
def machine_rules() -> PresenceRules:
    return reference_rules("machines", PresenceRules)


@cache
def number_rules() -> NumberRules:
    return reference_rules("numbers", NumberRules)


def reference_rules(name: str, shape: type[T]) -> T:
    def compiled() -> bytes:
        from condor_doctor.ruleset.yamlfile import YamlFile

        return msgspec.msgpack.encode(YamlFile(BUILTIN_FOLDER / f"{name}.yaml").convert(shape))

    return msgspec.msgpack.decode(cached(f"{Path(name).name}.bin", _fingerprint(), compiled), type=shape)


def _compile_builtin() -> bytes:
    from condor_doctor.ruleset.reader import read_builtin

    return msgspec.msgpack.encode(read_builtin(BUILTIN_FOLDER))


def _fingerprint() -> bytes:
    """Changes whenever a rule file does, or the code that reads them."""
    paths = [*BUILTIN_FOLDER.rglob("*.yaml"), *Path(__file__).parent.glob("*.py")]
    stamps = [(os.fspath(path), (status := path.stat()).st_mtime_ns, status.st_size) for path in paths]
    return repr((VERSION, sorted(stamps))).encode()
