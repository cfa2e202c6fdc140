"""Self-checks under plain pytest."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import click

from grader.report.terminal import exercise_text
from grader.result import Result
from grader.selfcheck import Checker


def exercise_tests(here: str, files: list[str], assignment: str, exercises: list[str]) -> Callable[[str], None]:
    """One test for each exercise, on whichever of `files` holds the answers."""
    import pytest

    folder = Path(here).parent

    @cache
    def result() -> Result:
        with Checker() as checker:
            from grader.intake.documents import Document, helpers_of, read_file

            def read() -> list[Document]:
                mains = [
                    read_file(folder / name) for name in [name for name in files if (folder / name).exists()] or files
                ]
                return list({each.name: each for main in mains for each in helpers_of(main, folder)}.values())

            return checker.check("you", read, folder, assignment, None)

    def test_exercise(name: str) -> None:
        if problem := result().problem:
            pytest.fail(problem, pytrace=False)
        exercise = next(each for each in result().exercises if each.name == name)
        if exercise.status != "passed":
            pytest.fail(click.unstyle("\n".join(exercise_text(exercise, result()))), pytrace=False)

    return pytest.mark.parametrize("name", exercises)(test_exercise)
