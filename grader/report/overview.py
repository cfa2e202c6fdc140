"""A whole class at a glance: the class page and the sheet of marks."""

import csv
import io
import statistics
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from grader.report.pages import render
from grader.report.wording import number
from grader.result import Result, Status


class Mark(Struct, frozen=True, array_like=True):
    status: Status
    score: float
    mistakes: list[str]


class Row(Struct, frozen=True, array_like=True):
    """The little of a result that is kept in memory for a large class."""

    student: str
    score: float | None
    problem: str | None
    exercises: list[Mark]

    @classmethod
    def of(cls, result: Result) -> "Row":
        marks = [Mark(each.status, each.score, each.mistakes) for each in result.exercises]
        return cls(result.student, result.score, result.problem, marks)


@dataclass
class Overview:
    title: str
    max_score: float
    exercises: list[str]
    titles: dict[str, str]
    """Each mistake's, by its id."""
    rows: list[Row]

    @cached_property
    def scores(self) -> list[float]:
        return [row.score for row in self.rows if row.score is not None]

    @property
    def median(self) -> float:
        return statistics.median(self.scores)

    @cached_property
    def unmarked(self) -> list[Row]:
        return [row for row in self.rows if row.score is None]

    @cached_property
    def mistakes(self) -> list[tuple[tuple[str, str], int]]:
        made = Counter(
            (exercise, self.titles[mistake])
            for row in self.rows
            for exercise, mark in zip(self.exercises, row.exercises, strict=False)
            for mistake in mark.mistakes
        )
        return made.most_common(15)

    def page(self) -> str:
        return render("class.html", overview=self, lang="en")

    def sheet(self) -> str:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(["student", "score", "max_score", *self.exercises, "mistakes", "problem"])
        for row in self.rows:
            marked = row.score is not None
            scores = [number(mark.score) for mark in row.exercises] if marked else [""] * len(self.exercises)
            mistakes = " ".join(mistake for mark in row.exercises for mistake in mark.mistakes)
            score = "" if row.score is None else number(row.score)
            writer.writerow([inert(row.student), score, number(self.max_score), *scores, mistakes, inert(row.problem)])
        return text.getvalue()


def inert(text: str | None) -> str:
    """Text that no spreadsheet will run as a formula."""
    return "'" + text if text and text.lstrip().startswith(("=", "+", "-", "@")) else text or ""
