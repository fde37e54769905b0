"""`condor-doctor fix` and `condor-doctor undo`."""

from pathlib import Path
from typing import Any

import click

from condor_doctor.cli.opening import assignments, config_option, encoding_option, opened, rules_option

activate_option = click.option(
    "--activate", is_flag=True, help="Then reconfigure or restart HTCondor here, whichever the change needs."
)


def _logging(context: click.Context, option: click.Parameter, given: str | None) -> tuple[str, bool] | None:
    if given is None:
        return None
    from condor_doctor.app.settings import is_daemon

    daemon, _, state = given.lower().partition("=")
    if state not in ("on", "off") or not (daemon == "all" or is_daemon(daemon)):
        raise click.UsageError(f"--logging takes a daemon or all, and on or off, as in schedd=on; not {given!r}.")
    return daemon, state == "on"


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH...]")
@click.option("--cause", metavar="ID", help="The id of the finding to fix, or of its cause. The default is the first.")
@click.option(
    "--option", type=click.IntRange(1), metavar="N", help="Which of its fixes. The default is the first edit."
)
@click.option(
    "--set",
    "values",
    multiple=True,
    metavar="NAME=VALUE",
    callback=assignments,
    help="Set this, or use it in the proposed edit.",
)
@click.option("--logging", metavar="DAEMON=on|off", callback=_logging, help="Turn detailed logging on or off.")
@config_option
@click.option(
    "--submit-file", type=click.Path(path_type=Path), metavar="FILE", help="The submit file that the fix is to change."
)
@click.option("--apply", is_flag=True, help="Write the change. Without this, it is only shown.")
@activate_option
@click.option("--export", type=click.Path(path_type=Path), metavar="FOLDER", help="Write scripts for another machine.")
@click.option(
    "--verify", is_flag=True, help="Tell from the logs whether the last fix worked. Exit status 1 unless it did."
)
@encoding_option
@rules_option
def fix(
    paths: tuple[str, ...],
    logging: tuple[str, bool] | None,
    verify: bool,
    encoding: str | None,
    rule_folders: tuple[Path, ...],
    **options: Any,
) -> None:
    """Show the edit that fixes a finding in the logs, or a plain edit, and make it with --apply."""
    from condor_doctor.cli import fixing

    request = fixing.Request(**options)
    for is_wrong, why in (
        (not (paths or request.values or logging), "Give a zip, folder or file of logs, or --set NAME=VALUE."),
        (not paths and (request.cause or request.option or verify), "--cause, --option and --verify need logs."),
        (request.submit_file and not paths, "--submit-file needs logs, which show what to change."),
        (request.submit_file and request.root, "Give only one of --config and --submit-file."),
        (paths and logging, "--logging takes no logs. Name the configuration with --config."),
        (request.activate and not request.apply, "--activate needs --apply."),
        (request.apply + verify + bool(request.export) > 1, "Give only one of --apply, --export and --verify."),
    ):
        if is_wrong:
            raise click.UsageError(why)
    if not paths:
        fixing.fix_plainly(request, logging)
        return
    with opened(paths, rule_folders, encoding=encoding) as investigation:
        if not verify:
            fixing.fix_finding(investigation.state, request)
        elif not fixing.check_last_fix(investigation.state, request):
            raise click.exceptions.Exit(1)


@click.command()
@config_option
@click.option("--list", "listing", is_flag=True, help="Only list the edits that can be undone, newest first.")
@activate_option
def undo(root: Path | None, listing: bool, activate: bool) -> None:
    """Take back the last edit, at once. Changes that were made to the file since then stay."""
    from condor_doctor.cli.fixing import undo_last

    undo_last(root, listing=listing, activate=activate)
