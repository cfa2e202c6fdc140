"""Marks by hand, extensions and appeals."""

import getpass
from pathlib import Path

import click

from grader.cli.options import ASSIGNMENT, FILE, FOLDER, UNCONFINED, desk_for, echo, write_private

BY = click.option("--by", default=getpass.getuser, help="Who is deciding, for the record.  [default: your login]")
PAGES = click.option("--out", type=FOLDER, default="review", show_default=True)
REFRESH = "`grader grade` brings the pages up to date."


@click.command()
@click.argument("student", required=False)
@click.option("--group", "--mistake", "label", metavar="ID", help="Everyone in this group, or with this mistake.")
@click.option("--sheet", type=FILE, help="A CSV with the columns student, exercise, mark, comment and by.")
@click.option("--exercise", default="", help="By default, the whole assignment.")
@click.option("--score", default="", help="The points. A dash takes an earlier mark back.")
@click.option("--comment", default="", help="What the student reads. A dash takes an earlier comment back.")
@ASSIGNMENT
@BY
def mark(
    student: str | None,
    label: str | None,
    sheet: Path | None,
    exercise: str,
    score: str,
    comment: str,
    assignment: str | None,
    by: str,
) -> None:
    """Give a mark or a comment by hand. It survives every regrade."""
    from grader.gradebook.changes import record
    from grader.staff.sheets import read_sheet

    if sum(map(bool, (student, label, sheet))) != 1 or not (sheet or score or comment):
        raise click.UsageError("Give a student or --group, with --score or --comment; or give --sheet alone.")
    with desk_for(assignment) as desk:
        if sheet:
            changes = desk.from_sheet(read_sheet(sheet), by)
        else:
            chosen = desk.sharing(label, exercise) if label else [(desk.find(student or ""), exercise)]
            changes = [change for receipt, name in chosen for change in desk.marking(by, receipt, name, score, comment)]
        record(desk.book, changes)
    click.echo(f"Students changed in {desk.assignment.name}: {len({each.student for each in changes}):,}. {REFRESH}")


@click.command()
@click.argument("student")
@click.argument("until")
@ASSIGNMENT
@BY
def extend(student: str, until: str, assignment: str | None, by: str) -> None:
    """Give one student a later due date, such as 2027-03-14. A dash takes it back."""
    with desk_for(assignment) as desk:
        change = desk.extend(by, student, until)
        when = desk.course.settings.written(change.value) if change.value else "the usual time"
    click.echo(f"{desk.assignment.name} is due from {change.student} at {when}. {REFRESH}")


@click.command()
@click.argument("student", required=False)
@ASSIGNMENT
def history(student: str | None, assignment: str | None) -> None:
    """List who changed what, and for one student, their attempts."""
    from grader.gradebook import attempts, changes
    from grader.report.terminal import inert

    with desk_for(assignment) as desk:
        name, student = desk.assignment.name, student and desk.find(student).student
        for each in attempts.of_student(desk.book, name, student or "")[::-1]:
            when, files = desk.course.settings.written(each.received or each.stored), attempts.files(desk.book, each.id)
            click.echo(
                inert(f"{when}  attempt {each.id}, {each.digest[:12]}: {', '.join(file.name for file in files)}")
            )
        echo(inert(desk.described(change)) for change in changes.history(desk.book, name, student))


@click.command()
@click.argument("student")
@click.argument("exercise", required=False)
@ASSIGNMENT
@UNCONFINED
def appeal(student: str, exercise: str | None, assignment: str | None, unconfined: bool) -> None:
    """Show the hidden cases that a student failed. For staff alone."""
    from grader.report.terminal import inert
    from grader.staff.appeal import hidden_failures

    with desk_for(assignment) as desk:
        echo(map(inert, hidden_failures(desk, desk.find(student), exercise, not unconfined)))


@click.command()
@click.argument("student")
@click.option("--attempt", type=int, help="A number from `grader history`.  [default: the latest]")
@ASSIGNMENT
@PAGES
def view(student: str, attempt: int | None, assignment: str | None, out: Path) -> None:
    """Write a student's files as they were handed in, and a page that shows them safely."""
    from grader.gradebook import attempts
    from grader.intake.students import distinct
    from grader.staff.pages import files_page

    with desk_for(assignment) as desk:
        theirs = attempts.of_student(desk.book, desk.assignment.name, desk.find(student).student)
        if not (chosen := [each for each in theirs if attempt in (None, each.id)]):
            raise click.UsageError(f"{student}'s attempts are {', '.join(str(each.id) for each in theirs)}.")
        name, files = f"attempt-{chosen[0].id}", attempts.files(desk.book, chosen[0].id)
        saved = {
            f"{name}/{each}": file.data
            for each, file in zip(distinct([file.name for file in files]), files, strict=True)
        }
        write_private(out, saved | {f"{name}.html": files_page(desk, chosen[0]).encode()})
    click.echo(f"The files are in {out / name}.\nOpen {out.resolve() / name}.html")


@click.command()
@ASSIGNMENT
@PAGES
def similar(assignment: str | None, out: Path) -> None:
    """Write a report of students who share what is rare in the class."""
    from grader.staff.pages import similarity_page

    with desk_for(assignment) as desk:
        page, pairs = similarity_page(desk)
        write_private(out, {(name := f"similar-{desk.assignment.name}.html"): page.encode()})
    click.echo(f"Pairs to look at: {pairs:,}.\nOpen {out.resolve() / name}")


COMMANDS = [mark, extend, history, appeal, view, similar]
