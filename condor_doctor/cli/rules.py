"""`condor-doctor rules list`, `rules check` and `rules why`."""

from pathlib import Path

import click

from condor_doctor.cli.opening import answer_option, opened, rules_option, rules_with, symptom_option
from condor_doctor.cli.printing import say


@click.group()
def rules() -> None:
    """List the rules, check your own, or see why one fires."""


@rules.command("list")
@click.option("--symptoms", "section", flag_value="symptoms", help="List the symptoms instead of the causes.")
@click.option("--questions", "section", flag_value="questions", help="List the questions and their answers.")
@click.option("--events", "section", flag_value="events", help="List the known messages.")
@click.option("--markdown", "section", flag_value="markdown", help="Print the manual's page of causes.")
@rules_option
def list_rules(section: str | None, rule_folders: tuple[Path, ...]) -> None:
    """List the known causes."""
    from condor_doctor.report.catalogue import causes_page, rule_rows

    loaded = rules_with(rule_folders)
    if section == "markdown":
        click.echo(causes_page(loaded), nl=False)
        return
    rows = rule_rows(loaded, section or "causes")
    width = max((len(name) for name, _ in rows), default=0)
    click.echo("\n".join(f"{name:{width}}  {text}" for name, text in rows))


@rules.command()
@click.argument("folder", required=False, metavar="[DIR]", type=click.Path(path_type=Path))
@click.option("--only", default="*", metavar="ID", help="Run the tests of this rule alone; * stands for any text.")
def check(folder: Path | None, only: str) -> None:
    """Validate the rules in DIR, or all rules, and run their tests. Exits 1 if there is a mistake."""
    from condor_doctor.app.rules import check_rules

    found = check_rules(folder, only)
    for mistake in found.mistakes:
        say(str(mistake))
    for warning in found.warnings:
        say(f"{warning.file}:{warning.line}: warning: {warning.message}")
    summary = f"Events: {found.events}. Causes: {found.causes}, with {found.tests} tests. "
    summary += f"Mistakes: {len(found.mistakes)}."
    say(f"{summary} Warnings: {len(found.warnings)}." if found.warnings else summary)
    raise click.exceptions.Exit(1 if found.mistakes else 0)


@rules.command()
@click.argument("cause")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@symptom_option
@answer_option
@rules_option
def why(
    cause: str, paths: tuple[str, ...], symptom: str | None, answers: dict[str, str], rule_folders: tuple[Path, ...]
) -> None:
    """Show each piece of a cause's evidence in these files: what matched, and what stopped it."""
    from condor_doctor.app.rules import why as explain

    with opened(paths, rule_folders, symptom, answers) as investigation:
        say("\n".join(explain(cause, investigation.state)))
