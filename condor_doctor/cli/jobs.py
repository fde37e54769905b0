"""`condor-doctor jobs`."""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from condor_doctor.cli.opening import encoding_option, opened, rules_option
from condor_doctor.cli.printing import say

if TYPE_CHECKING:
    from condor_doctor.views.joblist import JobList
    from condor_doctor.views.jobstory import Story
    from condor_doctor.views.workflows import WorkflowView

_COLOURS = {"failed": "red", "held": "yellow"}
_MOST_GROUPS, _MOST_JOBS, _MOST_NODES, _MOST_FILES = 20, 30, 10, 10


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
@click.option("--job", metavar="ID", help="Only this job, with its story; or only the jobs of this cluster.")
@click.option(
    "--filter", "words", metavar="WORDS", help="Only jobs whose state, owner, machine or reason has these words."
)
@click.option("--all", "everything", is_flag=True, help="List every job, not only the first.")
@encoding_option
@rules_option
def jobs(
    paths: tuple[str, ...],
    as_json: bool,
    job: str | None,
    words: str | None,
    everything: bool,
    encoding: str | None,
    rule_folders: tuple[Path, ...],
) -> None:
    """List every job and DAG that the files show, and why it stands as it does. The troubled come first."""
    if job is not None and not re.fullmatch(r"\d{1,10}(\.\d{1,7})?", job):
        raise click.UsageError(f"--job takes an id such as 12.0, or a cluster such as 12, not {job!r}.")
    with opened(paths, rule_folders, encoding=encoding) as investigation:
        from condor_doctor.app.named_files import named_files
        from condor_doctor.views.joblist import JobList
        from condor_doctor.views.jobstory import story_of
        from condor_doctor.views.workflows import workflow_views

        listed = JobList(investigation.state.analysis)
        chosen = listed.with_words(words or "")
        rows = (chosen & listed.with_id(job) if job else chosen).nonzero()[0]
        if job and not listed.with_id(job).any():
            raise click.UsageError(f"These files do not show job {job}.")
        workflows = [] if job or words else workflow_views(investigation.state.analysis)
        if as_json:
            from condor_doctor.report.jobs import jobs_document

            _print_json(jobs_document(listed, rows, workflows))
            return
        if job and "." in job:
            for row in rows.tolist():
                _print_story(story_of(listed, row), listed)
        else:
            _print_jobs(listed, listed.sorted_rows(rows, None).tolist(), everything=everything)
        for workflow in workflows:
            _print_workflow(workflow, everything=everything)
        if files := named_files(investigation.state):
            say()
            say("These files are named in the others, and may say more. Add them to the command:", bold=True)
            _print_some([str(path) for path in files], _MOST_FILES, everything=everything)


def _print_json(document: dict[str, Any]) -> None:
    """A line for each job, which keeps a long list quick to write and to search."""
    listed = ",\n".join(f"    {json.dumps(job)}" for job in document.pop("jobs"))
    click.echo(f'{json.dumps(document, indent=2)[:-2]},\n  "jobs": [\n{listed}\n  ]\n}}')


def _print_some(lines: list[str], most: int, *, everything: bool) -> None:
    for line in lines if everything else lines[:most]:
        say(f"  {line}")
    if lines[most:] and not everything:
        say(f"  and {len(lines) - most:,} more; --all lists them")


def _print_jobs(listed: "JobList", rows: list[int], *, everything: bool) -> None:
    from condor_doctor.views.joblist import COLUMNS

    if len(rows) == len(listed):
        say(listed.summary, bold=True)
        _print_some([group.label for group in listed.groups], _MOST_GROUPS, everything=everything)
    else:
        say(f"{len(rows):,} of {listed.summary}", bold=True)
    shown = rows if everything else rows[:_MOST_JOBS]
    if not shown:
        return
    cells = [list(COLUMNS), *([listed.cell(row, column) for column in range(len(COLUMNS))] for row in shown)]
    widths = [*(max(map(len, column)) for column in list(zip(*cells, strict=True))[:-1]), 0]
    heading, *lines = ("  ".join(map(str.ljust, line, widths)) for line in cells)
    say()
    say(heading, bold=True)
    for row, line in zip(shown, lines, strict=True):
        say(line, _COLOURS.get(listed.table.states[row]))
    if len(shown) < len(rows):
        say(f"and {len(rows) - len(shown):,} more; --all lists them, and --job tells the story of one")


def _print_story(story: "Story", listed: "JobList") -> None:
    say(story.title, _COLOURS.get(story.state), bold=True)
    say(f"{story.why} {story.pattern}".strip())
    say()
    for step in story.steps:
        say(f"  {listed.moment(step.time):>15}  {step.says}")
    if story.uses:
        say()
    for use in story.uses:
        say(f"  {use.name}: {use.amounts}")
        if use.proposal:
            say(f"    {use.because} This would fit: {use.proposal}")
    if story.submit_file:
        say(f"  Submit file: {story.submit_file}")
    if story.last_lines:
        say(f"  The end of {story.error_file}:")
        for line in story.last_lines:
            say(f"    {line}")


def _print_workflow(workflow: "WorkflowView", *, everything: bool) -> None:
    say()
    say(f"{workflow.name}: {workflow.summary}", _COLOURS.get(workflow.state), bold=True)
    nodes = [node for node in workflow.nodes if everything or node.state != "done"]
    lines = [
        f"{node.name}: {node.state}{f', job {node.job}' if node.job else ''}. {node.why}".strip() for node in nodes
    ]
    _print_some(lines, _MOST_NODES, everything=everything)
    if workflow.advice:
        say(f"  {workflow.advice}")
