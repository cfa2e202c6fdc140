"""Grades a class, and writes its pages, results and sheet."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from grader.course.folder import Course
from grader.errors import Refusal
from grader.intake.documents import read_files, recorded_assignment
from grader.intake.students import HandIn, find_students
from grader.judge.grade import grade
from grader.report.folder import OutputFolder, write
from grader.report.overview import Overview, Row
from grader.report.pages import feedback_page, template
from grader.words import pick
from grader.workers import sandbox_for, spread

Graded = tuple[Row, list[tuple[str, str]]]


@dataclass(frozen=True)
class Order:
    """What every worker needs to know."""

    course: Course
    assignment: str
    secret: bytes
    draft: Path
    lang: str
    confined: bool


def grade_class(
    course: Course,
    paths: Sequence[Path],
    *,
    assignment: str | None,
    out: Path,
    jobs: int,
    lang: str,
    confined: bool,
    progress: Callable[[Iterable[Graded], int], Iterable[Graded]],
) -> tuple[Overview, OutputFolder]:
    if course.state.resolve().is_relative_to(out.resolve()):
        raise Refusal(f"--out {out} would hold the course's secret. Choose a folder inside the course, or beside it.")
    if any(path.resolve().is_relative_to(out.resolve()) for path in paths):
        raise Refusal(f"--out {out} holds the submissions. Choose a folder of its own.")
    hand_ins = find_students(paths, skip=out)
    chosen = course.assignment(assignment or _most_recorded(course, hand_ins))
    secret = course.secret()
    template("feedback.html")  # Compiled here, every forked worker has it.
    with course.lock():
        folder = OutputFolder(out)
        order = Order(course, chosen.name, secret, folder.draft, lang, confined)
        rows, drafted = {}, dict[str, str]()
        names = ["index.html", "grades.csv", *(name for each in hand_ins for name in _names(each.student))]
        with folder.drafting(names):
            with spread(partial(_grade_one, order), hand_ins, jobs) as results:
                for row, files in progress(results, len(hand_ins)):
                    rows[row.student] = row
                    drafted.update(files)
            overview = Overview(
                title=pick(chosen.title, "en"),
                max_score=chosen.points,
                exercises=[key.rules.name for key in chosen.exercises],
                titles={
                    name: each.title["en"] for key in chosen.exercises for name, each in key.rules.mistakes.items()
                },
                rows=[rows[each.student] for each in hand_ins],
            )
            for name, text in (("grades.csv", overview.sheet()), ("index.html", overview.page())):
                drafted.update([write(folder.draft, name, text.encode())])
            folder.publish(drafted)
    return overview, folder


def _most_recorded(course: Course, hand_ins: list[HandIn]) -> str | None:
    if len(course.assignments) == 1:
        return None
    recorded = Counter(recorded_assignment(each.files) for each in hand_ins)
    return max((name for name in course.assignments if recorded[name]), key=recorded.__getitem__, default=None)


def _names(student: str) -> tuple[str, str]:
    return f"results/{student}.json", f"feedback/{student}.html"


def _grade_one(order: Order, hand_in: HandIn) -> Graded:
    assignment = order.course.assignment(order.assignment)
    sandbox = sandbox_for(order.course, assignment, order.confined)
    result = grade(hand_in.student, partial(read_files, hand_in.files), assignment, sandbox, order.secret, order.lang)
    contents = msgspec.json.encode(result), feedback_page(result).encode()
    return Row.of(result), [write(order.draft, *file) for file in zip(_names(hand_in.student), contents, strict=True)]
