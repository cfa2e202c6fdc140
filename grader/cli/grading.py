"""From submissions to a sheet."""

from pathlib import Path

import click

from grader.cli.options import (
    ASSIGNMENT,
    FILE,
    FOLDER,
    JOBS,
    LANGUAGE,
    UNCONFINED,
    desk_for,
    echo,
    gradebook,
    here,
    progress,
    write_private,
)
from grader.errors import Refusal


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, readable=False, path_type=Path))
@click.option("--assignment", help="By default, the one that most handouts record, or else the course's first.")
@click.option("--out", type=FOLDER, default="graded", show_default=True)
@JOBS
@LANGUAGE
@click.option("--received", metavar="TIME", help="When these files came in, for the late policy: 2027-03-14 17:00.")
@click.option("--cluster", metavar="ADDRESS", help="Send the work to this Dask scheduler.")
@UNCONFINED
def grade(
    paths: list[Path],
    assignment: str | None,
    out: Path,
    jobs: int | None,
    lang: str | None,
    received: str | None,
    cluster: str | None,
    unconfined: bool,
) -> None:
    """Grade files, folders or a learning platform's zip on hidden data.

    In a plain folder, each file or subfolder is one student. With no path, everyone in the gradebook is graded.
    What has not changed since the last run is not graded again.
    """
    from grader.batch.collect import collect
    from grader.batch.jobs import Order
    from grader.batch.run import grade_class
    from grader.gradebook.attempts import last_assignment, latest
    from grader.report.terminal import class_summary, listed
    from grader.workers import cores

    state = here().state.resolve()
    if state.is_relative_to(out.resolve()) or out.resolve().is_relative_to(state):
        raise Refusal(f"--out {out} would hold the course's secret. Choose a folder inside the course, or beside it.")
    if any(path.resolve().is_relative_to(out.resolve()) for path in paths):
        raise Refusal(f"--out {out} holds the submissions. Choose a folder of its own.")
    with gradebook() as (course, book), course.lock():
        name, students = course.assignment(assignment or last_assignment(book)).name, None
        if paths:
            name, students = collect(course, book, paths, assignment, out, received)
        elif not latest(book, name):
            raise Refusal(f"Nothing has been handed in for {name}. Name the files, the folder or the zip to grade.")
        order = Order.of(course, name, lang, not unconfined)
        summary = grade_class(course, book, order, students, out, cluster or jobs or cores(), progress)
    echo(f"An edited file from the last run is kept as {path}" for path in summary.kept)
    click.echo(class_summary(summary.overview))
    if unchanged := len(summary.overview.rows) - summary.graded:
        click.echo(f"{summary.graded:,} graded, and {unchanged:,} unchanged since the last run.")
    echo(listed("A later attempt in the gradebook counts, not this one", summary.superseded))
    echo([*listed("Marks that moved", summary.moved), f"Open {out.resolve() / 'index.html'}"])


@click.command()
@click.argument("sheet", type=FILE)
@ASSIGNMENT
@click.option("--column", help="Which column takes the marks, where the sheet has several.")
@click.option(
    "--maximum", type=click.FloatRange(0, 1e6, min_open=True), help="Its points, where the sheet does not say."
)
@click.option("--out", type=FOLDER, default="upload", show_default=True)
def export(sheet: Path, assignment: str | None, column: str | None, maximum: float | None, out: Path) -> None:
    """Fill in a copy of your platform's sheet, and pack the feedback."""
    from grader.batch.jobs import outdated
    from grader.report.terminal import listed
    from grader.staff.export import feedback_zip, fill
    from grader.staff.sheets import read_sheet

    with desk_for(assignment) as desk, desk.course.lock():
        name, platforms = desk.assignment.name, desk.course.platforms
        if not desk.receipts or outdated(desk.course, desk.book, name):
            raise Refusal(f"The marks are missing or out of date. First run: grader grade --assignment {name}")
        copy = read_sheet(sheet)
        filled = fill(copy, desk.overview(), platforms, column, maximum)
        files = {sheet.name: copy.encoded()}
        if packed := feedback_zip(desk, platforms):
            files[f"feedback-{name}.zip"] = packed
        write_private(out, files)
    click.echo(f"{filled.count:,} marks for {name} are in {filled.column!r}, out of {filled.maximum:g}.")
    echo(line for reason, students in filled.left.items() for line in listed(reason, students))
    echo(f"Upload {out / each}" for each in files)


@click.command()
@click.argument("sheet", type=FILE)
def roster(sheet: Path) -> None:
    """Set who is in the course, from a CSV with id, name, email and role."""
    from grader.gradebook import people
    from grader.report.terminal import listed
    from grader.staff.roster import read_roster
    from grader.staff.sheets import read_sheet

    new = read_roster(read_sheet(sheet))
    with gradebook() as (_, book):
        ids = {each.id for each in new}
        gone = [f"{each.name} ({each.id})" for each in people.roster(book) if each.id not in ids]
        people.replace_roster(book, new)
    staff = sum(each.is_staff for each in new)
    echo([f"The roster has {len(new) - staff:,} students and {staff:,} staff.", *listed("No longer on it", gone)])


@click.command()
@click.argument("assignment", required=False)
@click.option("--out", type=FOLDER, default="upload", show_default=True)
def gradescope(assignment: str | None, out: Path) -> None:
    """Write an autograder bundle for Gradescope."""
    from grader.staff.gradescope import bundle

    course = here()
    chosen = course.assignment(assignment)
    write_private(out, {(name := f"autograder-{chosen.name}.zip"): bundle(course, chosen)})
    (out / name).chmod(0o600)
    click.echo(f"Upload {out / name} under Configure Autograder. It holds the solutions, so keep it from students.")


COMMANDS = [grade, export, roster, gradescope]
