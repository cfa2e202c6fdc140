"""One run of `grader grade`."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from grader.batch.jobs import Job, Order, judge, version_of
from grader.course.folder import Course
from grader.gradebook import attempts
from grader.gradebook.attempts import Receipt
from grader.gradebook.changes import Decisions, Ledger, settle
from grader.gradebook.database import Book, writing
from grader.gradebook.people import roster
from grader.report.folder import OutputFolder
from grader.report.overview import Mark, Overview, Row
from grader.report.pages import feedback_page, template
from grader.report.wording import number
from grader.workers import spread

SAVE_EVERY = 1.0
"""Seconds. A run that is killed repeats no more work than this."""


@dataclass(frozen=True)
class Task:
    job: Job
    stored: bytes | None
    """Its result, if that is still good."""
    decided: Decisions


@dataclass(frozen=True)
class Done:
    attempt: int
    fresh: tuple[str, bytes] | None
    """A new result, after its version."""
    row: Row
    contents: tuple[bytes, bytes]


@dataclass
class Summary:
    overview: Overview
    graded: int = 0
    moved: list[str] = field(default_factory=list)
    superseded: list[str] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)


def grade_class(
    course: Course,
    book: Book,
    order: Order,
    students: dict[str, int] | None,
    out: Path,
    where: int | str,
    progress: Callable[[Iterable[Done], int], Iterable[Done]],
) -> Summary:
    """Those students, or everyone in the gradebook."""
    everyone = attempts.latest(book, order.assignment)
    receipts = [each for each in everyone if students is None or each.student in students]
    ledger, folder = Ledger(book, course.settings, order.assignment), OutputFolder(out)
    summary = Summary(Overview(course.assignment(order.assignment), [], everyone, roster(book)), kept=folder.kept)

    def task(receipt: Receipt) -> Task:
        stored = attempts.stored_result(book, receipt.id, version=order.version)
        return Task(
            Job(receipt, [], None) if stored else Job.of(course, book, receipt), stored, ledger.decisions(receipt)
        )

    template("feedback.html")  # Compiled here, every forked worker has it.
    rows: dict[int, Row] = {}
    alike: dict[tuple[Mark, ...], tuple[Mark, ...]] = {}  # A large class has few different sets of marks.
    with folder.drafting(["index.html", "grades.csv", *(name for each in receipts for name in _names(each.student))]):
        with spread(partial(_do, order), map(task, receipts), len(receipts), where) as results:
            for done in _saved(book, progress(results, len(receipts))):
                marks = alike.setdefault(done.row.exercises, done.row.exercises)
                rows[done.attempt] = msgspec.structs.replace(done.row, exercises=marks)
                summary.graded += bool(done.fresh)
                for name, data in zip(_names(done.row.student), done.contents, strict=True):
                    folder.write(name, data)
        summary.overview.rows = [rows[each.id] for each in receipts]
        folder.write("grades.csv", summary.overview.sheet().encode())
        folder.write("index.html", summary.overview.page().encode())
        folder.publish()
    summary.superseded = [each.student for each in receipts if students and students[each.student] != each.id]
    summary.moved = _moved(book, order, summary.overview, receipts)
    return summary


def _names(student: str) -> tuple[str, str]:
    return f"results/{student}.json", f"feedback/{student}.html"


def _do(order: Order, task: Task) -> Done:
    result = attempts.RESULTS.decode(task.stored) if task.stored else judge(order, task.job)
    settled = settle(result, task.decided)
    encoded = msgspec.json.encode(settled)
    fresh = (
        None
        if task.stored
        else (version_of(order, result), encoded if settled is result else msgspec.json.encode(result))
    )
    row = Row.of(settled, task.job.receipt, task.decided)
    return Done(task.job.receipt.id, fresh, row, (encoded, feedback_page(settled).encode()))


def _saved(book: Book, results: Iterable[Done]) -> Iterator[Done]:
    waiting: list[tuple[int, str, bytes]] = []

    def save() -> float:
        with writing(book):
            for attempt, version, result in waiting:
                attempts.save_result(book, attempt, True, version, result)
        waiting.clear()
        return time.monotonic()

    saved = time.monotonic()
    for done in results:
        waiting += [(done.attempt, *done.fresh)] if done.fresh else []
        saved = save() if time.monotonic() - saved > SAVE_EVERY else saved
        yield done
    save()


def _moved(book: Book, order: Order, overview: Overview, receipts: Sequence[Receipt]) -> list[str]:
    """Whose mark is not what the last run reported, and why."""
    lines = []
    with writing(book):
        for receipt, row in zip(receipts, overview.rows, strict=True):
            before = attempts.swap_reported(book, receipt, order.version, msgspec.json.encode(row).decode())
            if before and (old := msgspec.json.decode(before[2], type=Row)).score != row.score:
                versions = [msgspec.json.decode(each) for each in (before[1], order.version)]
                causes = [cause for cause, digest in versions[1].items() if versions[0].get(cause) != digest]
                causes = ["a new attempt"] if before[0] != receipt.id else causes
                causes += ["a mark by hand"] * (row.by_hand or old.by_hand) + ["lateness"] * (row.late or old.late)
                pairs = zip(overview.exercises, old.exercises, row.exercises, strict=False)
                parts = [
                    f"{name} {_arrow(one.score, other.score)}" for name, one, other in pairs if one.score != other.score
                ]
                lines.append(
                    f"{row.student}: {_arrow(old.score, row.score)} ({'; '.join([', '.join(causes), *parts])})"
                )
    return lines


def _arrow(*scores: float | None) -> str:
    return " → ".join("no mark" if score is None else number(score) for score in scores)
