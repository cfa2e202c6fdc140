"""One attempt's grading, complete in itself, so that any process on any machine can do it."""

import threading
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import msgspec

from grader.course.assignment import Assignment
from grader.course.folder import PACKAGES, Course, assignments_of, engine_digest, files_digest
from grader.course.settings import Settings
from grader.errors import Refusal
from grader.gradebook import attempts
from grader.gradebook.attempts import Receipt
from grader.gradebook.database import Book
from grader.intake.documents import File, read_files
from grader.judge.grade import grade
from grader.places import HOME
from grader.result import Result
from grader.workers import sandbox_for

TRY_AGAIN = ""
"""The version of a result where the grader itself failed."""
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Order:
    """What is the same for a whole class. It holds no secret."""

    source: Path | None
    """None for the built-in course, wherever that is installed."""
    settings: bytes
    assignment: str
    lang: str
    confined: bool
    private: tuple[Path, ...]
    version: str
    """What its results depend on: Course.version as JSON."""

    @classmethod
    def of(cls, course: Course, assignment: str, lang: str | None = None, confined: bool = True) -> "Order":
        lang = lang or course.language(assignment)
        version = msgspec.json.encode(course.version(assignment, lang)).decode()
        source = None if course.source == HOME else course.source
        settings = msgspec.json.encode(course.settings)
        return cls(source, settings, assignment, lang, confined, tuple(course.private_files()), version)


@dataclass(frozen=True)
class Job:
    receipt: Receipt
    files: list[File]
    seed: bytes | None
    """None for a self-check."""

    @classmethod
    def of(cls, course: Course, book: Book, receipt: Receipt, hidden: bool = True) -> "Job":
        return cls(receipt, attempts.files(book, receipt.id), course.seed(receipt.student) if hidden else None)


def judge(order: Order, job: Job) -> Result:
    with _one_at_a_time:  # A cluster's worker may have threads, but a process has one sandbox.
        assignment, private = _prepared(order)
        sandbox = sandbox_for(assignment, private, order.confined)
        return grade(job.receipt.student, partial(read_files, job.files), assignment, sandbox, job.seed, order.lang)


def warm_up(order: Order) -> None:
    sandbox_for(*_prepared(order), order.confined)


def version_of(order: Order, result: Result) -> str:
    return TRY_AGAIN if result.our_fault else order.version


def outdated(course: Course, book: Book, assignment: str, failed_too: bool = False) -> list[Receipt]:
    """The counting attempts that have no result, or one from before the course or the grader changed."""
    good = [Order.of(course, assignment, lang).version for lang in ("en", "zh")] + [TRY_AGAIN] * (not failed_too)
    versions = attempts.versions(book)
    return [each for each in attempts.latest(book, assignment) if versions.get(each.id) not in good]


@lru_cache(maxsize=16)
def _prepared(order: Order) -> tuple[Assignment, list[Path]]:
    source = order.source or HOME
    if not all(digest in order.version for digest in (engine_digest(), files_digest(source, *PACKAGES, "data"))):
        raise Refusal(f"A worker has another version of the grader, or of the course in {source}. Make them the same.")
    assignment = assignments_of(source, msgspec.json.decode(order.settings, type=Settings))[order.assignment]
    return assignment, [*order.private, *Course(source).private_files()]
