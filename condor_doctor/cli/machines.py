"""`condor-doctor machines`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import encoding_option, opened, rules_option
from condor_doctor.cli.printing import say

if TYPE_CHECKING:
    from condor_doctor.views.machines import PoolView

_COLOURS = {"bad": "red", "warn": "yellow"}
_MOST_CALLS = 20


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@encoding_option
@rules_option
def machines(paths: tuple[str, ...], as_json: bool, encoding: str | None, rule_folders: tuple[Path, ...]) -> None:
    """List every machine that the files name, and how it stands. The troubled come first."""
    with opened(paths, rule_folders, encoding=encoding) as investigation:
        from condor_doctor.views.machines import pool_view

        view = pool_view(investigation.state)
        if as_json:
            from condor_doctor.report.machines import machines_document

            click.echo(json.dumps(machines_document(view), indent=2))
        else:
            _print(view)


def _print(view: "PoolView") -> None:
    from condor_doctor.views.machines import describe_link

    say(view.summary, bold=True)
    if not view.machines:
        return
    rows = [["Machine", "State", "Role", "Done", "Failed", "Last heard of", "Version", "Platform", "Address"]]
    for one in view.machines:
        machine = one.machine
        jobs = [f"{count:,}" if "execute" in machine.roles else "" for count in (machine.completed, machine.failed)]
        facts = [view.moment(machine.last_heard), machine.version or "", one.platform, *machine.addresses[:1]]
        rows.append([one.title, machine.state, one.roles, *jobs, *facts, ""][: len(rows[0])])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    heading, *lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    say()
    say(heading, bold=True)
    for one, line in zip(view.machines, lines, strict=True):
        say(line, _COLOURS.get(one.tone))
        if set(one.machine.daemons.values()) - {one.machine.state}:
            say(f"  {view.daemons(one)}")
        for problem in one.problems:
            say(f"  ! {' '.join(problem.headline.split())} ({problem.confidence})")
    if failing := [link for link in view.links if link.state == "failing"]:
        say()
        say("Calls that fail", bold=True)
        for link in failing[:_MOST_CALLS]:
            say(f"  {describe_link(link)}" + (f", last on {view.moment(link.time)}" if link.time else ""))
        if failing[_MOST_CALLS:]:
            say(f"  and {len(failing) - _MOST_CALLS:,} more; --json lists them all")
