"""`condor-doctor watch`."""

import json
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import opened, progress_bar, rules_option
from condor_doctor.cli.printing import warn

if TYPE_CHECKING:
    from condor_doctor.app.model import State
    from condor_doctor.app.watching import Watch


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line, whenever the findings change.")
@click.option("--ask-pool", is_flag=True, help="Also ask the pool through HTCondor's tools, about once a minute.")
@rules_option
def watch(paths: tuple[str, ...], as_json: bool, ask_pool: bool, rule_folders: tuple[Path, ...]) -> None:
    """Follow folders of logs, or with no PATH this computer's HTCondor, and report findings until Ctrl+C."""
    if "-" in paths:
        raise click.UsageError("Standard input cannot be watched. Give a folder, or use `diagnose -`.")
    from condor_doctor.app import asking
    from condor_doctor.app.watching import Watch

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the private copy of the logs is removed
    with opened([], rule_folders) as investigation, Watch(investigation) as watching:
        with suppress(KeyboardInterrupt):
            with progress_bar() as progress:
                for path in paths:
                    watching.add(path, progress)
                if not paths:
                    watching.add_this_computer(progress)
                if ask_pool:
                    warn(f"Asked the pool. {asking.ask_pool(investigation, watching, progress).summary}")
            warn(f"Watching {', '.join(map(str, watching.folders))}. Ctrl+C ends it.")
            _report(watching, as_json)
        raise click.exceptions.Exit(1 if investigation.diagnosis.findings else 0)


def _report(watching: "Watch", as_json: bool) -> None:
    from condor_doctor.app.watching import gist
    from condor_doctor.cli.terminal import print_changes, print_diagnosis
    from condor_doctor.report.document import document

    told: State | None = None
    troubles: list[str] = []
    watching.start()
    while True:
        state = watching.investigation.state
        before = troubles
        troubles = watching.troubles
        for trouble in (trouble for trouble in troubles if trouble not in before):
            warn(f"{trouble} Still trying.")
        if before and not troubles:
            warn("Everything can be read again.")
        if state.diagnosed and (told is None or gist(told) != gist(state)):
            if as_json:
                click.echo(json.dumps(document(state)))
            elif told is None:
                print_diagnosis(state)
            else:
                print_changes(told, state)
            told = state
        watching.wait(1)
        watching.update()
