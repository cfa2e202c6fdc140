"""A course is a folder: its own exercises, if it has any, and its private state."""

import importlib.machinery
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType

from grader.course.assignment import Assignment
from grader.errors import Refusal
from grader.places import HOME

PACKAGES = ("exercises", "reference")


@dataclass(frozen=True)
class Course:
    folder: Path

    @property
    def state(self) -> Path:
        return self.folder / ".grader"

    @property
    def source(self) -> Path:
        """The folder that holds `exercises`. A folder without any teaches the built-in course."""
        marker = self.folder / "exercises" / "__init__.py"
        return self.folder if marker.is_file() and b"ASSIGNMENTS" in marker.read_bytes() else HOME

    @property
    def assignments(self) -> dict[str, Assignment]:
        if (self.source / "exercises").is_dir():
            return _load(self.source)
        return _recorded()

    def assignment(self, name: str | None) -> Assignment:
        """The one that is named, or else the course's first."""
        known = self.assignments
        if name is None:
            return next(iter(known.values()))
        if name not in known:
            raise Refusal(f"There is no assignment {name!r}. This course has: {', '.join(known)}.")
        return known[name]

    def for_checking(self, name: str, folder: Path) -> Assignment:
        """A handout in `folder` knows its own course best, unless that is the built-in one and we have it whole."""
        if self.source == HOME and any(folder.glob("*.whl")):
            from grader.course.recording import play_back, recording_in

            data, built_in = recording_in(folder, name) or (None, False)
            if data and not (built_in and (HOME / "exercises").is_dir()):
                return play_back(data)
        return self.assignment(name)

    def secret(self) -> bytes:
        """Made on first use, and readable by its owner alone."""
        path = self.state / "secret"
        if not path.exists():
            # The folder appears whole, and only once if two runs start together.
            with tempfile.TemporaryDirectory(dir=self.folder, prefix=".grader-") as scratch:
                (draft := Path(scratch, "state")).mkdir(mode=0o700)
                for name, text in ((".gitignore", "*\n"), ("secret", os.urandom(32).hex())):
                    (draft / name).touch(mode=0o600)
                    (draft / name).write_text(text)
                try:
                    draft.rename(self.state)
                except OSError:
                    if not path.exists():
                        (draft / "secret").rename(path)
        secret = path.read_bytes().strip()
        if len(secret) < 32:
            raise Refusal(f"{path} is damaged. Restore it from a backup, or delete it to draw new hidden data.")
        return secret

    def lock(self) -> AbstractContextManager[object]:
        """One run at a time changes a course. Another waits for it."""
        from filelock import FileLock

        return FileLock(self.state / "lock", mode=0o600)

    def private_files(self) -> list[Path]:
        """What a probe must fail to read."""
        solutions = [path for name in PACKAGES for path in sorted((self.source / name).glob("*.py"))[-1:]]
        return [*self.state.glob("secret"), *solutions]


@cache
def _recorded() -> dict[str, Assignment]:
    """What a handout's wheel has in place of a course."""
    from grader.course.recording import installed_recordings, play_back

    return {assignment.name: assignment for assignment in map(play_back, installed_recordings())}


@cache
def _load(source: Path) -> dict[str, Assignment]:
    with _own_packages(source):
        assignments = importlib.import_module("exercises").ASSIGNMENTS
    return {assignment.name: assignment for assignment in assignments}


@contextmanager
def _own_packages(source: Path) -> Iterator[None]:
    """Let `exercises` and `reference` mean this course's, without touching sys.path or leaving them behind."""

    def take_out() -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in PACKAGES}

    class Finder:
        @staticmethod
        def find_spec(name: str, path: object = None, target: object = None) -> importlib.machinery.ModuleSpec | None:
            return importlib.machinery.PathFinder.find_spec(name, [str(source)]) if name in PACKAGES else None

    before = take_out()
    sys.meta_path.insert(0, Finder)
    try:
        yield
    finally:
        sys.meta_path.remove(Finder)
        take_out()
        sys.modules.update(before)
