"""What people have decided: marks, comments, extensions and releases. All are on record, and the last one holds."""

import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, structs

from grader.course.settings import Settings
from grader.gradebook.attempts import Receipt, latest
from grader.gradebook.database import Book, writing
from grader.gradebook.people import against_roster, roster
from grader.result import ExerciseResult, Result
from grader.words import say

Field = Literal["mark", "comment", "due", "released"]


class Change(Struct, frozen=True):
    who: str
    assignment: str
    student: str
    exercise: str
    """Empty for the whole assignment."""
    field: Field
    value: Any
    """None takes an earlier change back."""
    attempt: int | None = None
    time: float = 0


class Decisions(Struct, frozen=True):
    """What holds now for one student. Marks and comments are by exercise, with "" for the whole."""

    marks: dict[str, float] = {}
    comments: dict[str, str] = {}
    late: bool = False
    penalty: float = 0
    outdated: bool = False
    """Whether a mark was given by hand on an earlier attempt."""


def record(book: Book, changes: Iterable[Change]) -> None:
    rows = [(time.time(), *structs.astuple(change)[:-1]) for change in changes]
    with writing(book):
        book.executemany("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def history(book: Book, assignment: str, student: str | None = None) -> list[Change]:
    """The oldest first."""
    query = "SELECT who, assignment, student, exercise, field, value, attempt, time FROM changes WHERE assignment = ?"
    values = [assignment] if student is None else [assignment, student]
    return [
        Change(*row) for row in book.execute(f"{query}{' AND student = ?' * (len(values) - 1)} ORDER BY id", values)
    ]


def is_released(book: Book, assignment: str) -> bool:
    return bool([False, *(change.value for change in history(book, assignment, ""))][-1])


class Ledger:
    """The changes that hold now, for a whole class or for one student."""

    def __init__(self, book: Book, settings: Settings, assignment: str, student: str | None = None) -> None:
        self._late, self._due = settings.terms(assignment).late, settings.due_for(assignment)
        self._changes: dict[str, dict[tuple[str, str], Change]] = defaultdict(dict)
        for change in history(book, assignment, student):
            self._changes[change.student][change.field, change.exercise] = change
        # An extension may be given by roster id before the platform's name for the student is known.
        extended = student is None and any(("due", "") in each for each in self._changes.values())
        self._people = against_roster(roster(book), latest(book, assignment)) if extended else {}

    def extension(self, *names: str) -> float | None:
        found = [change for name in names if name and (change := self._changes.get(name, {}).get(("due", "")))]
        return max(found, key=lambda change: change.time).value if found else None

    def due(self, *names: str) -> float | None:
        return self.extension(*names) or self._due

    def decisions(self, receipt: Receipt) -> Decisions:
        holding = [each for each in self._changes.get(receipt.student, {}).values() if each.value is not None]
        marks = [each for each in holding if each.field == "mark"]
        person = self._people.get(receipt.student)
        due = self.due(receipt.student, person.id if person else "")
        return Decisions(
            marks={each.exercise: each.value for each in marks},
            comments={each.exercise: each.value for each in holding if each.field == "comment"},
            late=receipt.received > due if receipt.received and due else receipt.origin.late,
            penalty=self._late.penalty(receipt.received, due) if self._late else 0,
            outdated=any(each.attempt != receipt.id for each in marks),
        )


def settle(result: Result, decided: Decisions) -> Result:
    """The result with its manual marks, comments and late penalty. A manual total is final."""

    def by_hand(exercise: ExerciseResult) -> ExerciseResult:
        exercise = structs.replace(exercise, comment=decided.comments.get(exercise.name, ""))
        if exercise.name not in decided.marks:
            return exercise
        return structs.replace(exercise, score=decided.marks[exercise.name], automatic=exercise.score)

    if not (decided.marks or decided.comments or decided.penalty):
        return result
    exercises, notes = [by_hand(each) for each in result.exercises], list(result.notes)
    score = None if result.score is None else round(sum(each.score for each in exercises), 2)
    if decided.marks.get("", 0) > result.max_score or any(each.score > each.max_score for each in exercises):
        return structs.replace(result, score=None, problem=say("mark-too-high", result.lang))
    if "" in decided.marks:
        notes.append(say("by-hand", result.lang, score="—" if score is None else f"{score:g}"))
        score = decided.marks[""]
    elif score and decided.penalty:
        notes.append(say("late", result.lang, percent=f"{decided.penalty:g}", score=f"{score:g}"))
        score = round(score * (1 - decided.penalty / 100), 2)
    return structs.replace(result, score=score, exercises=exercises, notes=notes, comment=decided.comments.get("", ""))
