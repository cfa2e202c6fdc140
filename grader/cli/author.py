"""Courses of one's own."""

import sys
from collections import Counter
from pathlib import Path

import click

from grader.cli.options import FOLDER, JOBS, echo, here, progress
from grader.errors import Refusal
from grader.places import TEMPLATES


@click.command()
@click.argument("folder", type=FOLDER)
def new(folder: Path) -> None:
    """Start a course of your own, with one working exercise."""
    source = TEMPLATES / "new-course"
    files = {folder / path.relative_to(source).with_suffix(""): path for path in sorted(source.rglob("*.txt"))}
    if taken := [path for path in files if path.exists()]:
        raise Refusal(f"{taken[0]} exists already. Choose a new folder.")
    for path, template in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(template.read_bytes())
    click.echo(f"Edit {folder / 'exercises' / '__init__.py'}, and prove it by running `grader verify` in {folder}.")


@click.command()
@click.option("--assignment", help="By default, all of them.")
@click.option("--seeds", type=click.IntRange(1), default=10, show_default=True, help="How many students' data to draw.")
@JOBS
def verify(assignment: str | None, seeds: int, jobs: int | None) -> None:
    """Prove this course's checks against its own mistakes and right variants."""
    from grader.verify import run_trial, trials
    from grader.workers import cores, spread

    course = here()
    work = trials(course, [course.assignment(assignment)] if assignment else list(course.assignments.values()), seeds)
    with spread(run_trial, work, len(work), jobs or cores()) as results:
        tallies = list(progress(results, len(work)))
    faults = sum((tally.faults for tally in tallies), Counter[str]())
    echo(sorted(f"Note: {warning}" for tally in tallies for warning in tally.warnings))
    echo(
        click.style(f"{fault} ({count} of {seeds + 1} data sets)", fg="red") for fault, count in sorted(faults.items())
    )
    runs = sum(tally.runs for tally in tallies)
    click.echo(f"{runs:,} verdicts on the public data and {seeds:,} seeds: {faults.total():,} wrong.")
    sys.exit(bool(faults))


COMMANDS = [new, verify]
