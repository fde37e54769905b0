"""The entry point. Commands import the engine only when they run."""

import gc
import io
import sys
from typing import NoReturn

import click

from condor_doctor.cli.check import check
from condor_doctor.cli.collect import collect
from condor_doctor.cli.compare import compare
from condor_doctor.cli.config import config
from condor_doctor.cli.diagnose import diagnose
from condor_doctor.cli.fix import fix, undo
from condor_doctor.cli.jobs import jobs
from condor_doctor.cli.machines import machines
from condor_doctor.cli.printing import warn
from condor_doctor.cli.report import report
from condor_doctor.cli.rules import rules
from condor_doctor.cli.watch import watch
from condor_doctor.common.errors import InputError
from condor_doctor.common.process import arguments, prepare_process, verbose_option
from condor_doctor.common.release import VERSION
from condor_doctor.common.requirements import library_problem, processor_problem


def _give_up(context: click.Context, problem: str) -> NoReturn:
    click.echo(f"condor-doctor: {problem}", err=True)  # `warn` would import the libraries
    context.exit(2)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            if problem := processor_problem():
                _give_up(ctx, problem)
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (InputError, OSError) as error:
            warn(str(error))
            ctx.exit(2)
        except ImportError as error:
            if (problem := library_problem(error)) is None:
                raise
            _give_up(ctx, problem)


@click.group(
    cls=_Commands,
    commands=[check, collect, compare, config, diagnose, fix, jobs, machines, report, rules, undo, watch],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@verbose_option
@click.version_option(VERSION, prog_name="condor-doctor")
def cli() -> None:
    """Find out what is wrong with an HTCondor pool, and how to fix it.

    Exit status: 0 nothing found, 1 findings, 2 wrong call or no usable input.
    """


for _command in (*cli.commands.values(), *config.commands.values(), *rules.commands.values()):
    verbose_option(_command)


def main() -> None:
    prepare_process()
    gc.set_threshold(50_000)  # a diagnosis makes many small objects and hardly any garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an old console cannot show every character of a log
    try:
        cli(arguments(), prog_name="condor-doctor")
    finally:
        gc.freeze()  # or Python would take every object apart on its way out
