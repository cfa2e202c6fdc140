"""The `grader` command. Each subcommand imports what it needs when it runs, to keep a self-check quick."""

import os
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from grader.errors import Refusal
from grader.sandbox.host import ONE_THREAD

Item = TypeVar("Item")
LANGUAGE = click.option("--lang", type=click.Choice(["en", "zh"]), default="en", help="The language of the feedback.")
JOBS = click.option("--jobs", type=click.IntRange(1, 1024), help="How many processes to use.  [default: all cores]")


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(130)
        except BrokenPipeError:
            raise
        except (Refusal, OSError) as error:
            click.echo(f"Error: {_explained(error)}", err=True)
            ctx.exit(2)


def _explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}{f': {error.filename}' if error.filename else ''}. Put that right, and run again."
    return str(error)


@click.group(cls=Commands)
@click.version_option(package_name="descent-grader")
def main() -> None:
    """Grade numerical Python, and name each mistake."""
    os.environ.update(ONE_THREAD)  # The arrays are tiny, and starting a thread for each core is not free.


def progress(items: Iterable[Item], total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, "Working", total, console=Console(stderr=True), transient=True)


@main.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--assignment", help="By default, the one that most handouts record, or else the course's first.")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="graded", show_default=True)
@JOBS
@LANGUAGE
@click.option("--unconfined", is_flag=True, help="Grade even where students' code cannot be confined.")
def grade(paths: list[Path], assignment: str | None, out: Path, jobs: int | None, lang: str, unconfined: bool) -> None:
    """Grade files and folders on hidden data.

    In a folder, each file or subfolder is one student.
    """
    from grader.batch import grade_class
    from grader.course.folder import Course
    from grader.report.terminal import class_summary
    from grader.workers import cores

    overview, folder = grade_class(
        Course(Path.cwd()),
        paths,
        assignment=assignment,
        out=out,
        jobs=jobs or cores(),
        lang=lang,
        confined=not unconfined,
        progress=progress,
    )
    for path in folder.kept:
        click.echo(f"An edited file from the last run is kept as {path}")
    click.echo(class_summary(overview, out))


@main.command()
@click.option("--assignment", help="By default, all of them.")
@click.option("--seeds", type=click.IntRange(1), default=10, show_default=True, help="How many students' data to draw.")
@JOBS
def verify(assignment: str | None, seeds: int, jobs: int | None) -> None:
    """Prove this course's checks against its own mistakes and right variants."""
    from collections import Counter

    from grader.course.folder import Course
    from grader.verify import run_trial, trials
    from grader.workers import cores, spread

    course = Course(Path.cwd())
    work = trials(course, [course.assignment(assignment)] if assignment else list(course.assignments.values()), seeds)
    with spread(run_trial, work, jobs or cores()) as results:
        tallies = list(progress(results, len(work)))
    faults = sum((tally.faults for tally in tallies), Counter[str]())
    for warning in sorted(warning for tally in tallies for warning in tally.warnings):
        click.echo(f"Note: {warning}")
    for fault, count in sorted(faults.items()):
        click.secho(f"{fault} ({count} of {seeds + 1} data sets)", fg="red")
    runs = sum(tally.runs for tally in tallies)
    click.echo(f"{runs:,} verdicts on the public data and {seeds:,} seeds: {faults.total():,} wrong.")
    sys.exit(bool(faults))
