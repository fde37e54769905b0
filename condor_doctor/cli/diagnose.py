"""`condor-doctor diagnose`."""

import json
from pathlib import Path

import click

from condor_doctor.cli.opening import answer_option, encoding_option, opened, rules_option, symptom_option


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@symptom_option
@answer_option
@encoding_option
@rules_option
def diagnose(
    paths: tuple[str, ...],
    as_json: bool,
    symptom: str | None,
    answers: dict[str, str],
    encoding: str | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Diagnose zips, folders, files or a saved investigation. A PATH of - reads standard input."""
    if not (paths or symptom or answers):
        raise click.UsageError("Give a zip, folder or file of logs, or a --symptom.")
    with opened(paths, rule_folders, symptom, answers, encoding) as investigation:
        if as_json:
            from condor_doctor.report.document import document

            click.echo(json.dumps(document(investigation.state), indent=2))
        else:
            from condor_doctor.report.terminal import print_diagnosis

            print_diagnosis(investigation.state)
        raise click.exceptions.Exit(1 if investigation.diagnosis.findings else 0)
