"""What the commands share: options, and opening their PATH arguments."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.printing import warn
from condor_doctor.common.progress import Progress, unreported

if TYPE_CHECKING:
    from condor_doctor.app.model import Investigation, RuleSet


def assignments(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if malformed := [text for text in given if "=" not in text]:
        raise click.UsageError(f"{option.opts[0]} takes {option.metavar}, not {malformed[0]!r}.")
    return {name.strip(" "): value.strip(" ") for name, value in (text.split("=", 1) for text in given)}


TIME = click.DateTime([f"%Y-%m-%d{time}" for time in (" %H:%M:%S", "T%H:%M:%S", " %H:%M", "T%H:%M", "")])
symptom_option = click.option(
    "--symptom", metavar="ID", help="What is going wrong; `rules list --symptoms` lists the ids."
)
answer_option = click.option(
    "--answer",
    "answers",
    multiple=True,
    metavar="ID=VALUE",
    callback=assignments,
    help="Answer one of the wizard's questions.",
)
config_option = click.option(
    "--config",
    "root",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="HTCondor's first configuration file, usually condor_config. The default is this computer's.",
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="How to read files that are not UTF-8, such as windows-1252, cp850 or shift_jis."
)
rules_option = click.option(
    "--rules",
    "rule_folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="A folder of your own rules, read after the built-in ones.",
)


def rules_with(folders: Sequence[Path]) -> "RuleSet":
    """The rules, after a warning for each broken one."""
    from condor_doctor import load_rules

    rules = load_rules(folders)
    for problem in rules.problems:
        warn(f"broken rule: {problem}")
    return rules


@contextmanager
def opened(
    paths: Sequence[str],
    rule_folders: Sequence[Path],
    symptom: str | None = None,
    answers: dict[str, str] | None = None,
    encoding: str | None = None,
) -> Iterator["Investigation"]:
    from condor_doctor.app.model import Input, Pasted
    from condor_doctor.app.opening import new_investigation

    inputs: list[Input] = [
        Pasted(sys.stdin.buffer.read(), "-") if path == "-" else path for path in dict.fromkeys(paths)
    ]
    with new_investigation(rules_with(rule_folders)) as investigation:
        if inputs:
            with progress_bar() as progress:
                investigation.add(inputs, progress, encoding=encoding)
        if symptom:
            investigation.set_symptom(symptom)
        for question, choice in (answers or {}).items():
            investigation.answer(question, choice)
        yield investigation


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unreported
        return
    from rich.console import Console
    from rich.progress import Progress as ProgressBar

    with ProgressBar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=1)
        yield lambda share, doing: bar.update(task, completed=share)
