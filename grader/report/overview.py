"""A whole class at a glance: the class page and the sheet of marks."""

import csv
import io
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import quote

from msgspec import Struct

from grader.course.assignment import Assignment
from grader.gradebook.attempts import Receipt
from grader.gradebook.changes import Decisions
from grader.gradebook.people import Person, against_roster
from grader.report.pages import render
from grader.report.wording import number
from grader.result import Result, Status


class Mark(Struct, frozen=True, array_like=True):
    status: Status
    score: float
    mistakes: tuple[str, ...]
    group: str = ""
    seen: str = ""
    """What the members of its group were told."""


class Row(Struct, frozen=True, array_like=True):
    """The little of a settled result that is kept in memory for a large class."""

    student: str
    score: float | None
    problem: str | None
    exercises: tuple[Mark, ...]
    by_hand: bool = False
    late: bool = False
    doubt: str = ""

    @classmethod
    def of(cls, result: Result, receipt: Receipt, decided: Decisions) -> "Row":
        marks = tuple(
            Mark(
                each.status,
                each.score,
                tuple(each.mistakes),
                each.group,
                " ".join(each.observations) * bool(each.group),
            )
            for each in result.exercises
        )
        doubt = "A mark was given by hand on an earlier attempt." if decided.outdated else receipt.origin.doubt
        return cls(receipt.student, result.score, result.problem, marks, bool(decided.marks), decided.late, doubt)


@dataclass
class Overview:
    assignment: Assignment
    rows: list[Row]
    receipts: Sequence[Receipt]
    """Everyone's in the gradebook, who may be more than the rows."""
    roster: Sequence[Person]

    @cached_property
    def exercises(self) -> list[str]:
        return [key.rules.name for key in self.assignment.exercises]

    @cached_property
    def scores(self) -> list[float]:
        return [row.score for row in self.rows if row.score is not None]

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @property
    def spread(self) -> list[int]:
        """How many marks fall in each tenth of the points."""
        counts = Counter(min(9, int(10 * score / (self.assignment.points or 1))) for score in self.scores)
        return [counts[tenth] for tenth in range(10)]

    @cached_property
    def people(self) -> dict[str, Person]:
        return against_roster([each for each in self.roster if not each.is_staff], self.receipts)

    @cached_property
    def absent(self) -> list[Person]:
        present = set(self.people.values())
        return [each for each in self.roster if not each.is_staff and each not in present]

    @cached_property
    def for_a_person(self) -> list[tuple[Row, str]]:
        routes = Counter(self.people.values())

        def reason(row: Row) -> str:
            person = self.people.get(row.student)
            twice = f"{person.id} has also handed in under another name." if person and routes[person] > 1 else ""
            stranger = "Not on the roster." if self.roster and not person else twice
            return " ".join(filter(None, [row.problem if row.score is None else "", row.doubt, stranger]))

        return [(row, told) for row in self.rows if (told := reason(row))]

    @cached_property
    def mistakes(self) -> dict[str, list[tuple[str, str, int]]]:
        """For each exercise, each mistake's id, title and count, the commonest first."""
        found = {}
        for index, rules in enumerate(key.rules for key in self.assignment.exercises):
            made = Counter(name for _, mark in self._marks(index) for name in mark.mistakes)
            titles = {name: rules.mistakes[name].title["en"] if name in rules.mistakes else name for name in made}
            found[rules.name] = [(name, titles[name], count) for name, count in made.most_common()]
        return found

    def passed(self, exercise: str) -> int:
        return sum(mark.status == "passed" for _, mark in self._marks(self.exercises.index(exercise)))

    @cached_property
    def groups(self) -> list[tuple[str, Mark, list[Row]]]:
        """Unexplained answers that behave alike, the largest group first."""
        members: dict[tuple[int, str], list[Row]] = defaultdict(list)
        for index in range(len(self.exercises)):
            for row, mark in self._marks(index):
                if mark.group:
                    members[index, mark.group].append(row)
        found = [(self.exercises[index], rows[0].exercises[index], rows) for (index, _), rows in members.items()]
        return sorted(found, key=lambda group: -len(group[2]))

    def _marks(self, index: int) -> list[tuple[Row, Mark]]:
        return [(row, row.exercises[index]) for row in self.rows if len(row.exercises) > index and not row.problem]

    def page(self, link: Callable[[str], str] | None = None, template: str = "class.html", **more: Any) -> str:
        link = link or (lambda student: f"feedback/{quote(student, safe='')}.html")
        return render(template, overview=self, lang="en", href=link, **more)

    def sheet(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["student", "score", "max_score", *self.exercises, "name", "late", "mistakes", "problem"])
        for row in self.rows:
            scores = [number(mark.score) for mark in row.exercises if not row.problem]
            score = "" if row.score is None else number(row.score)
            writer.writerow(
                [
                    *(inert(row.student), score, number(self.assignment.points)),
                    *(scores + [""] * len(self.exercises))[: len(self.exercises)],
                    inert(self.people[row.student].name if row.student in self.people else ""),
                    "late" * row.late,
                    " ".join(mistake for mark in row.exercises for mistake in mark.mistakes),
                    inert(row.problem),
                ]
            )
        return text.getvalue()


def inert(text: str | None) -> str:
    """Text that no spreadsheet will run as a formula."""
    return "'" + text if text and text.lstrip().startswith(("=", "+", "-", "@")) else text or ""
