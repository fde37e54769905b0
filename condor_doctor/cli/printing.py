"""The commands' own lines of output. They may quote logs, so control characters are shown and not obeyed."""

import click


def say(text: str = "", colour: str | None = None, *, bold: bool | None = None, err: bool = False) -> None:
    from condor_doctor.views.words import printable  # late, so that --help stays quick

    click.secho(printable(text), fg=colour, bold=bold, err=err)


def warn(text: str) -> None:
    say(f"condor-doctor: {text}", err=True)
