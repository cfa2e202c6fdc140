"""The `grader` command. Each subcommand imports what it needs when it runs, to keep a self-check quick."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from grader.errors import Refusal
from grader.places import HOME
from grader.result import Result
from grader.sandbox.host import ONE_THREAD
from grader.words import say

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
@click.pass_context
def main(context: click.Context) -> None:
    """Grade numerical Python, and name each mistake."""
    if context.invoked_subcommand not in ("check", "submit") and not (HOME / "exercises").is_dir():
        raise Refusal("This is the checker that came with a handout. Other commands need the full install.")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console can show θ.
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
@click.argument("file", type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--assignment", help="By default, the one that the handout records, or else what the file looks like.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--html", type=click.Path(dir_okay=False, path_type=Path), help="Also write the feedback as a page.")
@click.option("--lang", type=click.Choice(["en", "zh"]), help="By default, the handout's.")
@click.option("--watch", is_flag=True, help="Check again whenever the file is saved.")
def check(file: Path, assignment: str | None, as_json: bool, html: Path | None, lang: str | None, watch: bool) -> None:
    """Check your own notebook or script on public data.

    The exit status is 0 when all passes, 1 when something does not, and 2 when the file cannot be read.
    """
    if html and html.suffix.lower() in (".py", ".ipynb"):
        raise Refusal(f"--html would overwrite {html}. Give the page a name that ends in .html.")
    from grader.selfcheck import Checker, changes

    gc.disable()  # Nearly all of a check is importing, and nothing imported is garbage.
    with Checker() as checker:
        for _ in changes(file) if watch else [None]:
            result = checker.check_file(file, assignment, lang)
            if watch and not as_json:
                click.clear()
            _show(result, as_json, html)
            if watch:
                click.echo(say("watching", result.lang, file=file), err=True)
                gc.collect()
    gc.freeze()
    sys.exit(2 if not result.exercises else any(each.status != "passed" for each in result.exercises))


def _show(result: Result, as_json: bool, html: Path | None) -> None:
    from grader.report.terminal import feedback_text

    click.echo(msgspec.json.encode(result) if as_json else feedback_text(result))
    if html:
        from grader.report.pages import feedback_page

        html.write_text(feedback_page(result), encoding="utf-8")


@main.command()
@click.argument("assignment", required=False)
@click.option("--to", type=click.Path(file_okay=False, path_type=Path), help="[default: the assignment's name]")
@LANGUAGE
def start(assignment: str | None, to: Path | None, lang: str) -> None:
    """Write the handout: the lesson with stubs, as a notebook and as a script."""
    from grader.course.folder import Course
    from grader.handout.folder import write_handout

    course = Course(Path.cwd())
    chosen = course.assignment(assignment)
    folder = to or Path(chosen.name)
    files = write_handout(course, chosen, folder, lang)
    for name, written in files.items():
        click.echo(say("wrote" if written else "kept", lang, file=folder / name))
    click.echo(say("begin", lang, file=folder / next(iter(files))))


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
