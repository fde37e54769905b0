"""`condor-doctor config get`."""

from pathlib import Path

import click

from condor_doctor.cli.opening import config_option
from condor_doctor.cli.printing import say, warn

UNKNOWN = "(unknown)"


@click.group()
def config() -> None:
    """Read HTCondor's configuration, without HTCondor."""


@config.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@config_option
@click.option("--explain", is_flag=True, help="Add where each value was set, and what it overrode.")
def get(names: tuple[str, ...], root: Path | None, explain: bool) -> None:
    """Print each setting's expanded value on a line. Exit status 1 if one is not set or cannot be known."""
    from condor_doctor.app.settings import history_of, read_configuration, shown_value

    configuration, warnings = read_configuration(root)
    for warning in warnings:
        warn(warning)
    settings = [configuration.lookup(name) for name in names]
    for name, setting in zip(names, settings, strict=True):
        if setting is None:
            warn(
                f"{name} is not set" if configuration.complete else f"{name} is not set in the files that could be read"
            )
            say()
            continue
        say(UNKNOWN if setting.value is None else shown_value(name, setting.value))
        if explain:
            for line in history_of(setting):
                say(f"  # {line}")
    raise click.exceptions.Exit(0 if all(setting and setting.value is not None for setting in settings) else 1)
