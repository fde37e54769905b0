"""`condor-doctor rules list`, `rules check` and `rules why`."""

from fnmatch import fnmatchcase
from pathlib import Path

import click

from condor_doctor.cli.opening import answer_option, opened, rules_option, rules_with, symptom_option
from condor_doctor.errors import InputError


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
    from condor_doctor.advicecheck import check_advice
    from condor_doctor.logs.matcher import Matcher
    from condor_doctor.rulecheck import failures_of_cause, failures_of_event, failures_of_observation
    from condor_doctor.ruleset.loader import load_rules

    loaded = load_rules([folder] if folder else [])

    def chosen(section: str, name: str) -> bool:
        inside = folder is None or folder.resolve() in Path(loaded.origins[f"{section}/{name}"]).resolve().parents
        return inside and fnmatchcase(name, only)

    events = [event for name, event in loaded.events.items() if chosen("events", name)]
    causes = [cause for name, cause in loaded.causes.items() if chosen("causes", name)]
    observations = [one for name, one in loaded.observations.items() if chosen("observations", name)]
    for cause in causes:
        check_advice(cause, loaded)
    for name, question in loaded.questions.items():
        if chosen("questions", name):
            check_advice(question, loaded)
    matcher = Matcher(loaded.events.values())
    problems = list(loaded.problems)
    problems += [problem for event in events for problem in failures_of_event(event, loaded, matcher)]
    problems += [problem for one in observations for problem in failures_of_observation(one, loaded)]
    problems += [problem for cause in causes for problem in failures_of_cause(cause, loaded)]
    for problem in problems:
        click.echo(str(problem))
    for warning in loaded.warnings:
        click.echo(f"{warning.file}:{warning.line}: warning: {warning.message}")
    tests = sum(len(cause.tests.fires + cause.tests.near_misses) for cause in causes)
    summary = f"Events: {len(events)}. Causes: {len(causes)}, with {tests} tests. Mistakes: {len(problems)}."
    click.echo(f"{summary} Warnings: {len(loaded.warnings)}." if loaded.warnings else summary)
    raise click.exceptions.Exit(1 if problems else 0)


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
    from condor_doctor.diagnosis.explaining import why as explain
    from condor_doctor.views.words import printable

    with opened(paths, rule_folders, symptom, answers) as investigation:
        if cause not in investigation.rules.causes:
            raise InputError(f"unknown cause {cause!r}; `condor-doctor rules list` lists them")
        click.echo(printable("\n".join(explain(investigation.rules.causes[cause], investigation.state.analysis))))
