"""The entry point. Commands import the engine only when they run."""

import io
import sys
from importlib import import_module
from multiprocessing import freeze_support
from pathlib import Path
from pkgutil import iter_modules

import click

from condor_doctor import __version__
from condor_doctor.cli.diagnose import diagnose
from condor_doctor.cli.rules import rules
from condor_doctor.errors import InputError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            from condor_doctor.views.words import printable

            click.echo(f"condor-doctor: {printable(str(error))}", err=True)
            ctx.exit(2)


def _commands() -> list[click.Command]:
    modules = (import_module(f"condor_doctor.cli.{found.name}") for found in iter_modules([str(Path(__file__).parent)]))
    return [command for module in modules for command in getattr(module, "COMMANDS", [])]


@click.group(
    cls=_Commands, commands=[diagnose, rules, *_commands()], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(__version__, prog_name="condor-doctor")
def cli() -> None:
    """Find out what is wrong with an HTCondor pool, and how to fix it.

    Exit status: 0 nothing found, 1 findings, 2 wrong call or no usable input.
    """


def main() -> None:
    freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an old console cannot show every character of a log
    cli(prog_name="condor-doctor")
