"""`condor-doctor compare`."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import config_option, encoding_option, opened, rules_option
from condor_doctor.cli.printing import say

if TYPE_CHECKING:
    from condor_doctor.app.comparing import Comparison

_PATH = click.Path(path_type=Path)


@click.command()
@click.argument("host")
@click.argument("peer", metavar="HOST")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--all", "everything", is_flag=True, help="List the ordinary differences too.")
@click.option("--good-day", type=_PATH, metavar="FILE", help="Take the second machine from this saved investigation.")
@click.option("--take", metavar="NAME", help="Show the edit that gives the first machine the second's value.")
@config_option
@click.option("--apply", is_flag=True, help="Write that edit.")
@click.option("--export", type=_PATH, metavar="FOLDER", help="Write scripts that make it on another machine.")
@encoding_option
@rules_option
def compare(
    host: str,
    peer: str,
    paths: tuple[str, ...],
    as_json: bool,
    everything: bool,
    good_day: Path | None,
    take: str | None,
    root: Path | None,
    apply: bool,
    export: Path | None,
    encoding: str | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """Show what differs between two machines, the most suspect first. Name the one in trouble first.

    With the same name twice, a saved investigation among the PATHs is the good day.
    """
    from condor_doctor.app import comparing

    for is_wrong, why in (
        (not take and (root or apply or export), "--config, --apply and --export need --take."),
        (apply and export, "Give only one of --apply and --export."),
        (take and as_json, "Give only one of --take and --json."),
    ):
        if is_wrong:
            raise click.UsageError(why)
    saved = [path for path in paths if comparing.is_saved(Path(path))]
    if not good_day and host.lower() == peer.lower() and saved and len(set(paths)) > 1:
        good_day = Path(saved[-1])
        paths = tuple(path for path in paths if path != saved[-1])
    with opened(paths, rule_folders, encoding=encoding) as investigation, ExitStack() as stack:
        then = stack.enter_context(comparing.open_good_day(good_day, investigation.rules)).state if good_day else None
        comparison = comparing.compare_machines(investigation.state, host, peer, then)
        if take:
            from condor_doctor.cli.fixing import Request, fix_as_proposed

            request = Request(None, None, {}, root, None, apply, False, export)
            fix_as_proposed(comparing.take_over_named(comparison, take), investigation.state, request)
        elif as_json:
            from condor_doctor.report.comparison import comparison_document

            click.echo(json.dumps(comparison_document(comparison), indent=2))
        else:
            _print(comparison, everything)


def _print(comparison: "Comparison", everything: bool) -> None:
    from condor_doctor.views.comparison import is_ordinary, is_suspect, summary, title_of, values_of

    titles = [side.title for side in comparison.sides]
    say(f"{titles[0]} and {titles[1]}. {summary(comparison)}.", bold=True)
    for note in comparison.notes:
        say(f"Note: {note}", "yellow")
    listed = [one for one in comparison.differences if everything or not is_ordinary(one)]
    width = max(map(len, titles))
    for one in listed:
        say()
        say(f"{'!' if is_suspect(one) else '-'} {title_of(one)}", "red" if is_suspect(one) else None, bold=True)
        for title, value, line in zip(titles, values_of(one), one.lines, strict=True):
            say(f"    {title:{width}}  {value[:300]}" + (f"  ({line.file}:{line.line})" if line else ""))
        if one.why:
            say(f"    {one.why}")
    if len(listed) < len(comparison.differences):
        say("\n--all lists the ordinary ones too.")
