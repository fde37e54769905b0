"""`condor-doctor check`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import config_option, opened, rules_option

if TYPE_CHECKING:
    from condor_doctor.views.checks import Assessment

_COLOURS = {"problem": "red", "unknown": "yellow", "passed": "green"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--contact-manager", is_flag=True, help="Also look up the configured central manager, and connect to it.")
@config_option
@rules_option
def check(as_json: bool, contact_manager: bool, root: Path | None, rule_folders: tuple[Path, ...]) -> None:
    """Check this computer's daemons, adapters, ports and folders. Nothing is changed."""
    from condor_doctor.machine.check import check_computer
    from condor_doctor.machine.site import Site
    from condor_doctor.views.checks import assess

    site = Site.find(root)
    with opened((), rule_folders) as investigation:
        assessment = assess(check_computer(site, contact=contact_manager), investigation.rules)
    if as_json:
        click.echo(json.dumps(_document(assessment), indent=2))
    else:
        _print(assessment)
        if assessment.report.manager and not contact_manager:
            click.echo(f"To look up {assessment.report.manager} and connect to it, add --contact-manager.")
    raise click.exceptions.Exit(1 if assessment.count("problem") else 0)


def _document(assessment: "Assessment") -> dict[str, object]:
    from dataclasses import asdict

    return {
        "format": 1,
        "host": assessment.report.host,
        "checks": [asdict(result) for result in assessment.results],
        "findings": [
            {
                "cause": finding.cause,
                "title": finding.title,
                "confidence": finding.confidence,
                "hosts": finding.hosts,
                "evidence": [{"text": step.says} for step in finding.story],
                "fixes": [{"title": fix.title} for fix in finding.fixes],
            }
            for finding in assessment.findings
        ],
    }


def _print(assessment: "Assessment") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console, topic = Console(highlight=False, markup=False, emoji=False), None
    table = Table.grid(padding=(0, 2))
    for _ in range(3):
        table.add_column(overflow="fold")
    for result in assessment.results:
        text = Text.assemble(result.text, *((f" [{mark}]", "cyan") for mark in result.marks))
        text.append(f"\n{result.why}" * bool(result.why), "red")
        table.add_row(
            Text(result.topic * (result.topic != topic), "bold"), Text(result.verdict, _COLOURS[result.verdict]), text
        )
        topic = result.topic
    console.print(Text(f"Check of {assessment.report.host}\n", "bold"), table, f"\n{assessment.summary}")
    for finding in assessment.findings:
        console.print(Text(f"\n{finding.title} ({finding.confidence})", "bold"))
        console.print(*(f"  Fix: {fix.title}" for fix in finding.fixes), sep="\n")
    if assessment.findings:
        console.print("\nFor the steps, and to weigh this with the logs: condor-doctor collect, then diagnose the zip.")
