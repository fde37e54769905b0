"""`condor-doctor diagnose`."""

import json
from pathlib import Path

import click

from condor_doctor.cli.opening import opened, rules_option


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--symptom", metavar="ID", help="What is going wrong; `rules list --symptoms` lists the ids.")
@click.option("--answer", "answers", multiple=True, metavar="ID=VALUE", help="Answer one of the wizard's questions.")
@rules_option
def diagnose(
    paths: tuple[str, ...], as_json: bool, symptom: str | None, answers: tuple[str, ...], rule_folders: tuple[Path, ...]
) -> None:
    """Diagnose zips, folders, files or a saved investigation. A PATH of - reads standard input."""
    if not (paths or symptom or answers):
        raise click.UsageError("Give a zip, folder or file of logs, or a --symptom.")
    if malformed := [answer for answer in answers if "=" not in answer]:
        raise click.UsageError(f"--answer takes ID=VALUE, not {malformed[0]!r}.")
    with opened(paths, rule_folders) as investigation:
        if symptom:
            investigation.set_symptom(symptom)
        for answer in answers:
            investigation.answer(*answer.split("=", 1))
        if as_json:
            from condor_doctor.report.document import document

            click.echo(json.dumps(document(investigation.state), indent=2))
        else:
            from rich.console import Console

            from condor_doctor.report.terminal import print_diagnosis

            print_diagnosis(investigation.state, Console(highlight=False))
        raise click.exceptions.Exit(1 if investigation.diagnosis.findings else 0)
