"""`condor-doctor watch`."""

import json
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import opened, progress_bar, rules_option

if TYPE_CHECKING:
    from condor_doctor.diagnosis.findings import Finding
    from condor_doctor.investigation import State
    from condor_doctor.watch.watch import Watch


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line, whenever the findings change.")
@rules_option
def watch(paths: tuple[str, ...], as_json: bool, rule_folders: tuple[Path, ...]) -> None:
    """Follow folders of logs, or with no PATH this computer's HTCondor, and report findings until Ctrl+C."""
    if "-" in paths:
        raise click.UsageError("Standard input cannot be watched. Give a folder, or use `diagnose -`.")
    from condor_doctor.watch.watch import Watch

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the private copy of the logs is removed
    with opened([], rule_folders) as investigation, Watch(investigation) as watching:
        with suppress(KeyboardInterrupt):
            with progress_bar() as progress:
                for path in paths:
                    watching.add(path, progress)
                if not paths:
                    watching.add_this_computer(progress)
            _say(f"Watching {', '.join(map(str, watching.folders))}. Ctrl+C ends it.")
            _report(watching, as_json)
        raise click.exceptions.Exit(1 if investigation.diagnosis.findings else 0)


def _report(watching: "Watch", as_json: bool) -> None:
    from condor_doctor.watch.news import gist

    told: State | None = None
    troubles: list[str] = []
    watching.start()
    while True:
        state, before, troubles = watching.investigation.state, troubles, watching.troubles
        for trouble in (trouble for trouble in troubles if trouble not in before):
            _say(f"{trouble} Still trying.")
        if before and not troubles:
            _say("Everything can be read again.")
        if state.diagnosed and (told is None or gist(told) != gist(state)):
            _print_json(state) if as_json else _print_text(told, state)
            told = state
        watching.wait(1)
        watching.update()


def _say(text: str) -> None:
    from condor_doctor.views.words import printable

    click.echo(f"condor-doctor: {printable(text)}", err=True)


def _print_json(state: "State") -> None:
    from condor_doctor.report.document import document

    click.echo(json.dumps(document(state)))


def _print_text(before: "State | None", state: "State") -> None:
    from rich.console import Console

    from condor_doctor.report.terminal import print_diagnosis
    from condor_doctor.views.words import printable
    from condor_doctor.watch.news import changes

    if before is None:
        print_diagnosis(state, Console(highlight=False))
        return
    for what, finding in changes(before, state):
        hosts = f" on {', '.join(finding.hosts)}" * bool(finding.hosts)
        heading = f"\n{time.strftime('%H:%M:%S')} {what}: {finding.title} ({finding.confidence}{hosts})"
        click.secho(printable(heading), bold=True)
        for line in _details(finding) if what in ("New", "Back") else ():
            click.echo(printable(f"   {line}"))


def _details(finding: "Finding") -> list[str]:
    cited = [step.citation for step in finding.story if step.citation and step.kind == "evidence"]
    return [
        finding.explanation,
        *(f"{citation.file}:{citation.line}: {citation.text[:300]}" for citation in cited[:3]),
        *(f"Fix: {fix.title}" for fix in finding.fixes),
    ]
