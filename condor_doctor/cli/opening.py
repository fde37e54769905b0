"""What the commands share: the `--rules` option, and opening their PATH arguments."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from condor_doctor.investigation import Investigation, Progress

rules_option = click.option(
    "--rules",
    "rule_folders",
    multiple=True,
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="A folder of your own rules, read after the built-in ones.",
)


@contextmanager
def opened(paths: Sequence[str], rule_folders: Sequence[Path]) -> Iterator["Investigation"]:
    from condor_doctor.intake.source import Pasted
    from condor_doctor.investigation import Input, Investigation
    from condor_doctor.ruleset.loader import load_rules

    rules = load_rules(rule_folders)
    for problem in rules.problems:
        click.echo(f"condor-doctor: broken rule: {problem}", err=True)
    inputs: list[Input] = [
        Pasted(sys.stdin.buffer.read(), "-") if path == "-" else path for path in dict.fromkeys(paths)
    ]
    with Investigation(rules, workers=min(os.cpu_count() or 1, 4)) as investigation:
        if inputs:
            with _progress_bar() as progress:
                investigation.add(inputs, progress)
        yield investigation


@contextmanager
def _progress_bar() -> Iterator["Progress"]:
    if not sys.stderr.isatty():
        yield lambda share, doing: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=1)
        yield lambda share, doing: bar.update(task, completed=share)
