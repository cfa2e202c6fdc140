"""What several commands share."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from grader.errors import Refusal

if TYPE_CHECKING:
    from grader.course.folder import Course
    from grader.gradebook.database import Book
    from grader.staff.desk import Desk

Item = TypeVar("Item")
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
ASSIGNMENT = click.option("--assignment", help="By default, the one that was graded last.")
LANGUAGE = click.option("--lang", type=click.Choice(["en", "zh"]), help="By default, the handout's or the course's.")
JOBS = click.option("--jobs", type=click.IntRange(1, 1024), help="How many processes to use.  [default: all cores]")
UNCONFINED = click.option("--unconfined", is_flag=True, help="Go on even where students' code cannot be confined.")


def here() -> "Course":
    from grader.course.folder import Course

    return Course(Path.cwd())


@contextmanager
def gradebook() -> Iterator[tuple["Course", "Book"]]:
    from grader.gradebook.database import open_book

    course = here()
    with closing(open_book(course)) as book:
        yield course, book


@contextmanager
def desk_for(assignment: str | None) -> Iterator["Desk"]:
    from grader.gradebook.attempts import last_assignment
    from grader.staff.desk import Desk

    if not here().state.is_dir():
        raise Refusal("Nothing has been graded in this folder. Go to the course's folder, or run `grader grade` first.")
    with gradebook() as (course, book):
        yield Desk(course, book, course.assignment(assignment or last_assignment(book)))


def progress(items: Iterable[Item], total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, "Working", total, console=Console(stderr=True), transient=True)


def echo(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(line)


def write_private(folder: Path, files: dict[str, bytes]) -> None:
    """Into a folder that the grader keeps track of, so that nobody else's file is overwritten."""
    from grader.report.folder import OutputFolder

    output = OutputFolder(folder)
    with output.drafting(list(files)):
        for name, data in files.items():
            output.write(name, data)
        output.publish(keep_others=True)
    echo(f"An edited file from the last run is kept as {path}" for path in output.kept)
