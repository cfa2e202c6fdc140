"""A student's self-check on public data. The command, the notebook call and pytest all come through here."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, Self

from grader.imports import IMPORTS
from grader.result import Result
from grader.sandbox.host import Sandbox, default_route
from grader.sandbox.protocol import Settings

if TYPE_CHECKING:
    from grader.course.assignment import Assignment
    from grader.intake.documents import Document


class Checker:
    """Starts its sandbox at once, and imports NumPy later, so that both processes load it at the same time."""

    def __init__(self) -> None:
        self._sandbox = Sandbox(Settings(IMPORTS, confinement="if possible", route=default_route()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._sandbox.close()

    def check_file(self, path: Path, name: str | None = None, lang: str | None = None) -> Result:
        from grader.intake.documents import helpers_of, read_file, read_files, stem

        if path.is_dir():
            from grader.intake.entries import in_folder, load

            return self.check(path.resolve().name, lambda: read_files(load(in_folder(path))), path, name, lang)
        return self.check(stem(path.name), lambda: helpers_of(read_file(path), path.parent), path.parent, name, lang)

    def check(
        self, student: str, read: Callable[[], Sequence["Document"]], folder: Path, name: str | None, lang: str | None
    ) -> Result:
        """`folder` is where the work is, and so where its handout's wheel would be."""
        from grader.course.folder import Course
        from grader.intake.submission import Submission
        from grader.judge.convention import choose
        from grader.judge.grade import budget, grade
        from grader.judge.sections import merged, with_section
        from grader.judge.weeks import Week, weeks

        course, own, documents, parts = Course(Path.cwd()), None, list["Document"](), list[Week]()
        try:
            documents = list(read())
            name = name or next(filter(None, (each.assignment for each in documents)), None)
            if name is None:
                known, submission = list(course.assignments.values()), Submission(student, documents, True)
                with budget():
                    assignment, is_own = choose(submission, known, self._sandbox_for(known[0]))
                    parts = weeks(submission, known, self._sandbox_for(known[0])) if is_own else []
                own = submission if is_own else None
        except Exception as error:  # Grading reports it, as the file's fault or as ours.
            assignment, documents, read = course.assignment(None), [], partial(_raise, error)
        if name is not None:
            assignment = course.for_checking(name, folder)
        lang = lang or next(filter(None, (each.lang for each in documents)), course.language(assignment.name))
        student = student.encode(errors="replace").decode()
        pairs: Sequence[tuple[Assignment, Submission | None]] = parts or [(assignment, own)]
        results = [
            grade(student, lambda: documents or read(), each, self._sandbox_for(each), None, lang, part)
            for each, part in pairs
        ]
        result = merged(results)
        return with_section(result, own, known, self._sandbox_for) if own and result.score is not None else result

    def _sandbox_for(self, assignment: "Assignment") -> Sandbox:
        wanted = Settings(tuple(assignment.imports), assignment.megabytes, "if possible", default_route())
        if wanted != self._sandbox.settings or not self._sandbox.alive:
            self._sandbox.close()
            self._sandbox = Sandbox(wanted)
        return self._sandbox


def _raise(error: Exception) -> NoReturn:
    raise error


def changes(path: Path) -> Iterator[None]:
    """Once at the start, and then whenever it, or a module beside it, has been saved."""

    def state() -> list[tuple[Path, int]] | None:
        files = [*path.glob("*.ipynb"), *path.glob("*.py")] if path.is_dir() else [path, *path.parent.glob("*.py")]
        try:
            return [(file, file.stat().st_mtime_ns) for file in files]
        except FileNotFoundError:  # Editors remove a file for a moment while they save it.
            return None

    checked = None
    while True:
        before = state()
        time.sleep(0.15 if checked else 0)
        if before and before == state() and before != checked:
            checked = before
            yield
