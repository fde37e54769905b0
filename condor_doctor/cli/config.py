"""`condor-doctor config get`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from condor_doctor.cli.opening import config_option
from condor_doctor.cli.printing import say, warn

if TYPE_CHECKING:
    from condor_doctor.config import Origin, Setting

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
    from condor_doctor.config import problems
    from condor_doctor.fixing.sites import CopiedSite, site_at
    from condor_doctor.machine.locate import installation_at, locate

    site = site_at(root or locate().root)
    configuration = site.read({}) if isinstance(site, CopiedSite) else installation_at(site.root).configuration
    if isinstance(site, CopiedSite):
        warn(f"{site.root} is read as a copy: the paths in it stand for the files beside it.")
    for problem in configuration.problems:
        if problem.kind in {*problems.STOPPERS, "command-not-run", "unreadable"}:
            warn(f"{_place(problem.origin)}: {problems.explain(problem)}")
    settings = [configuration.lookup(name) for name in names]
    for name, setting in zip(names, settings, strict=True):
        if setting is None:
            warn(f"{name} is not set" + " in the files that could be read" * (not configuration.complete))
        _print("" if setting is None else UNKNOWN if setting.value is None else _masked(name, setting.value))
        for line in _explanation(setting) if setting and explain else ():
            _print(f"  # {line}")
    raise click.exceptions.Exit(0 if all(setting and setting.value is not None for setting in settings) else 1)


def _print(text: str) -> None:
    """On one line, also for a value that spans several."""
    say(text.replace("\n", " "))


def _masked(name: str, value: str) -> str:
    """The name tells whether the value is a password."""
    from condor_doctor.secrets import mask_secrets

    return mask_secrets(f"{name} = {value}").partition(" = ")[2]


def _place(origin: "Origin", template: str | None = None) -> str:
    return origin.file + f", line {origin.line}" * bool(origin.line) + f", by use {template}" * bool(template)


def _explanation(setting: "Setting") -> list[str]:
    where = f"set in {_place(setting.origin, setting.template)}" if setting.origin else "the built-in default"
    lines = [
        f"{setting.name}: {where}",
        *([f"written as: {_masked(setting.name, setting.raw)}"] if setting.raw != setting.value else []),
    ]
    return lines + [
        f"overrides {_place(old.origin, old.template)}: {_masked(setting.name, old.raw)}"
        for old in reversed(setting.overridden)
    ]
