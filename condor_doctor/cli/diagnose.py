"""`condor-doctor diagnose`."""

import json
from datetime import datetime
from pathlib import Path

import click

from condor_doctor.cli.opening import TIME, answer_option, encoding_option, opened, rules_option, symptom_option


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--job", metavar="ID", help="Only what concerns this job, as in 12.0, or this cluster, as in 12.")
@click.option("--since", type=TIME, metavar="TIME", help='Only trouble from this time on, as in "2024-03-04 10:00".')
@click.option("--until", type=TIME, metavar="TIME", help="Only trouble up to this time.")
@click.option("--all", "in_full", is_flag=True, help="Explain every finding in full, not only the first.")
@symptom_option
@answer_option
@encoding_option
@rules_option
def diagnose(
    paths: tuple[str, ...],
    as_json: bool,
    job: str | None,
    since: datetime | None,
    until: datetime | None,
    in_full: bool,
    symptom: str | None,
    answers: dict[str, str],
    encoding: str | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Diagnose zips, folders, files or a saved investigation. A PATH of - reads standard input."""
    if not (paths or symptom or answers):
        raise click.UsageError("Give a zip, folder or file of logs, or a --symptom.")
    with opened(paths, rule_folders, symptom, answers, encoding) as investigation:
        if job is not None or since or until:
            from condor_doctor.app.opening import focus_on

            focus_on(investigation, job, since, until)
        if as_json:
            from condor_doctor.report.document import document

            click.echo(json.dumps(document(investigation.state), indent=2))
        else:
            from condor_doctor.cli.terminal import print_diagnosis

            print_diagnosis(investigation.state, in_full=in_full)
        raise click.exceptions.Exit(1 if investigation.diagnosis.findings else 0)
