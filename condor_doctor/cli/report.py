"""`condor-doctor report`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import (
    TIME,
    answer_option,
    encoding_option,
    opened,
    progress_bar,
    rules_option,
    symptom_option,
)
from condor_doctor.cli.printing import say, warn

if TYPE_CHECKING:
    from condor_doctor.report.redactor import Replacement

_ENDINGS = (".zip", ".html", ".md", ".txt", ".csv")


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help=f"Ends in {', '.join(_ENDINGS)}.")
@click.option("--note", default="", metavar="TEXT", help="The problem in your own words.")
@symptom_option
@answer_option
@click.option("--since", type=TIME, metavar="TIME", help='Leave out earlier lines, as in "2024-03-04 10:00".')
@click.option("--until", type=TIME, metavar="TIME", help="Leave out later lines.")
@click.option("--hide", multiple=True, metavar="WORD", help="Replace this word too.")
@click.option(
    "--keep",
    multiple=True,
    metavar="NAME",
    help="Leave this name or address as it is. With arguments or environment, leave those of jobs.",
)
@click.option("--real-names", is_flag=True, help="Replace no names or addresses. Secrets are masked all the same.")
@click.option("--preview", is_flag=True, help="List the replacements, and write nothing.")
@encoding_option
@rules_option
def report(
    paths: tuple[str, ...],
    output: Path | None,
    note: str,
    symptom: str | None,
    answers: dict[str, str],
    since: datetime | None,
    until: datetime | None,
    hide: tuple[str, ...],
    keep: tuple[str, ...],
    real_names: bool,
    preview: bool,
    encoding: str | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Write a report to ask for help with, with names replaced and secrets masked. Nothing is sent."""
    if not preview:
        _check_output(output, paths)
    from condor_doctor.app.sharing import PARTS

    kept_names = {name.lower() for name in keep}.difference(PARTS)
    if real_names and (hide or kept_names or preview):
        raise click.UsageError(
            "--real-names replaces no names, so it does not go with --hide, --keep NAME or --preview."
        )
    if since and until and since > until:
        raise click.UsageError("--since is later than --until.")
    from condor_doctor.app.sharing import new_draft, period
    from condor_doctor.report.draft import Choices

    choices = Choices(note, period(since, until), real_names, hide, frozenset(map(str.lower, keep)))
    with (
        opened(paths, rule_folders, symptom, answers, encoding) as investigation,
        new_draft(investigation.state) as draft,
    ):
        with progress_bar() as progress:
            replacements = draft.replacements(choices, progress)
            if unknown := kept_names - {item.original for item in replacements}:
                raise click.UsageError(f"--keep takes a name as --preview lists it, and {min(unknown)!r} is none.")
            warning = draft.write(output, choices, progress).warning if output and not preview else ""
        if preview:
            _list(replacements, choices.keep)
        else:
            _conclude(output, real_names, warning)


def _check_output(output: Path | None, paths: tuple[str, ...]) -> None:
    if output is None or output.suffix.lower() not in _ENDINGS:
        raise click.UsageError(f"Give -o a file that ends in {', '.join(_ENDINGS[:-1])} or {_ENDINGS[-1]}.")
    if not output.absolute().parent.is_dir():
        raise click.UsageError(f"There is no folder {output.parent} to write the report in.")
    if output.exists() and any(Path(path).exists() and output.samefile(path) for path in paths):
        raise click.UsageError(f"{output} is an input, and would be lost; give -o another name.")


def _list(replacements: list["Replacement"], keep: frozenset[str]) -> None:
    from condor_doctor.app.sharing import HIDDEN, PARTS
    from condor_doctor.report.redactor import Replacement
    from condor_doctor.views.words import one_line

    replacements = [*replacements, *(Replacement("job", part, HIDDEN, True) for part in PARTS)]
    width = min(max((len(item.original) for item in replacements), default=0), 40)
    for kind, original, stand_in, everywhere in replacements:
        if original in keep:
            becomes = "(kept)"
        else:
            becomes = stand_in if everywhere else f"{stand_in} (where it stands as a name)"
        say(one_line(f"{kind:<8} {original:<{width}}  {becomes}"))


def _conclude(output: Path | None, real_names: bool, warning: str) -> None:
    from condor_doctor.report.standins import StandIns

    names = "It has the real names." if real_names else f"The real names are in {StandIns.path()}, which stays here."
    say(f"Wrote {output}. Read it before you send it.\n{names}")
    if warning:
        warn(warning)
