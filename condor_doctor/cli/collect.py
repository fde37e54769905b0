"""`condor-doctor collect`."""

from pathlib import Path

import click

from condor_doctor.cli.opening import config_option, progress_bar
from condor_doctor.cli.printing import say
from condor_doctor.common.wording import counted


@click.command()
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="The zip to write. A name that ends in .cmd or .sh saves a collector for another machine instead.",
)
@click.option(
    "--host", "hosts", multiple=True, metavar="NAME", help="Fetch this host's logs too, with condor_fetchlog."
)
@click.option(
    "--ask-pool",
    is_flag=True,
    help="Add what condor_status, condor_q, condor_history and condor_userprio say, and the files of troubled jobs.",
)
@click.option(
    "--time-limit",
    type=click.FloatRange(0, min_open=True),
    metavar="SECONDS",
    help="For each host and tool; 60 and 30 unless given.",
)
@config_option
def collect(
    output: Path | None, hosts: tuple[str, ...], ask_pool: bool, time_limit: float | None, root: Path | None
) -> None:
    """Zip this computer's logs, configuration and check results, without passwords, keys or tokens.

    Exit status: 0 done, 1 a named host's logs could not all be fetched, 2 no zip was written.
    """
    from condor_doctor.app.computer import SUFFIXES, collect_zip, save_collector

    if output and output.suffix.lower() not in (".zip", *SUFFIXES.values()):
        raise click.UsageError(f"The name after -o ends in .zip, .cmd or .sh, and {output.name!r} does not.")
    if output and output.suffix.lower() != ".zip":
        if hosts:
            raise click.UsageError("--host needs a zip: a collector gathers only the machine that it runs on.")
        save_collector(output)
        click.echo(f"Saved {output}. Run it on the other machine, and diagnose what it makes.")
        click.echo("It asks that machine's pool too, unless it is given --no-pool.")
        return
    with progress_bar() as progress:
        collected = collect_zip(root, output, hosts, time_limit, progress, ask_pool=ask_pool)
    found = collected.found
    click.echo(f"Saved {counted(len(found.files), 'file')} in {collected.path}.")
    for remark in found.remarks():
        say(remark)
    raise click.exceptions.Exit(1 if any(found.hosts.values()) else 0)
