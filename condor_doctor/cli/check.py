"""`condor-doctor check`."""

import json
from pathlib import Path

import click

from condor_doctor.cli.opening import config_option, progress_bar, rules_option, rules_with
from condor_doctor.cli.printing import say


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--contact-manager", is_flag=True, help="Also look up the configured central manager, and connect to it.")
@click.option("--ask-pool", is_flag=True, help="Also run condor_status, condor_q, condor_history and condor_userprio.")
@click.option(
    "--time-limit", type=click.FloatRange(0, min_open=True), metavar="SECONDS", help="For each tool; 30 unless given."
)
@config_option
@rules_option
def check(
    as_json: bool,
    contact_manager: bool,
    ask_pool: bool,
    time_limit: float | None,
    root: Path | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Check this computer's daemons, adapters, ports and folders. Nothing is changed."""
    from condor_doctor.app import computer
    from condor_doctor.cli.terminal import print_check
    from condor_doctor.report.document import check_document

    rules = rules_with(rule_folders)
    with progress_bar() as progress:
        assessment = computer.check(
            root, rules, progress, contact_manager=contact_manager, ask_pool=ask_pool, time_limit=time_limit
        )
    if as_json:
        click.echo(json.dumps(check_document(assessment), indent=2))
    else:
        print_check(assessment)
        if not ask_pool:
            say("To check the pool's jobs and machines too, add --ask-pool.")
        if assessment.report.manager and not contact_manager:
            say(f"To look up {assessment.report.manager} and connect to it, add --contact-manager.")
    raise click.exceptions.Exit(1 if assessment.count("problem") else 0)
