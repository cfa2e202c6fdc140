"""A course is a folder: its own exercises, if it has any, and its private state."""

import hashlib
import hmac
import importlib.machinery
import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType

import msgspec
from msgspec import structs

from grader.course.assignment import Assignment
from grader.course.settings import Settings, configured, read_settings
from grader.errors import Refusal
from grader.places import HOME, PACKAGE, TEMPLATES
from grader.platforms import Platform, built_in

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

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.folder / "course.toml")

    @cached_property
    def assignments(self) -> dict[str, Assignment]:
        return assignments_of(self.source, self.settings)

    @property
    def platforms(self) -> dict[str, Platform]:
        """The course's own come first."""
        own = self.settings.platforms
        return own | {name: row for name, row in built_in().items() if name not in own}

    def language(self, assignment: str) -> str:
        return self.settings.terms(assignment).language or "en"

    def version(self, assignment: str, lang: str) -> dict[str, str]:
        """A digest of each thing that a result depends on, under the words that say it has changed."""
        terms = structs.replace(self.settings.terms(assignment), due=None, late=None, open=None, language=None)
        return {
            "course.toml changed": _digest([msgspec.json.encode(terms, order="sorted")]),
            "the exercises changed": files_digest(self.source, *PACKAGES, "data"),
            "the grader was updated": engine_digest(),
            "the secret changed": _digest([self.secret()]),
            "the language changed": lang,
        }

    def seed(self, student: str) -> bytes:
        """What one student's hidden data is drawn from. It does not give the secret away."""
        return hmac.digest(self.secret(), student.encode(), "sha256")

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
        return self._secret

    @cached_property
    def _secret(self) -> bytes:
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

    def lock(self, name: str = "run") -> AbstractContextManager[object]:
        """One run at a time changes a course. Another waits for it."""
        from filelock import FileLock

        self.secret()
        return FileLock(self.state / f"{name}.lock", mode=0o600)

    def own_traceback(self, error: Exception) -> str:
        """The author's own line and the error, without our frames."""
        import traceback

        own = [each for each in traceback.extract_tb(error.__traceback__) if each.filename.startswith(str(self.source))]
        return "".join([*traceback.format_list(own[-1:]), *traceback.format_exception_only(error)]).rstrip()

    def private_files(self) -> list[Path]:
        """What a probe must fail to read."""
        solutions = [path for name in PACKAGES for path in sorted((self.source / name).glob("*.py"))[-1:]]
        return [*self.state.glob("secret"), *self.state.glob("*.sqlite"), *solutions]


def assignments_of(source: Path, settings: Settings) -> dict[str, Assignment]:
    return configured(_load(source), settings) if (source / "exercises").is_dir() else _recorded()


def engine_digest() -> str:
    code = files_digest(PACKAGE, "course", "intake", "judge", "sandbox")
    return _digest([code.encode(), (TEMPLATES / "words.toml").read_bytes()])


def files_digest(home: Path, *folders: str) -> str:
    paths = sorted(path for folder in folders for path in (home / folder).rglob("[!.]*") if path.is_file())
    return _digest(path.read_bytes() for path in paths if path.parent.name != "__pycache__" and path.suffix != ".md")


def _digest(pieces: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(piece).digest() for piece in pieces)).hexdigest()[:12]


@cache
def _recorded() -> dict[str, Assignment]:
    """What a handout's wheel has in place of a course."""
    from grader.course.recording import installed_recordings, play_back

    return {assignment.name: assignment for assignment in map(play_back, installed_recordings())}


@cache
def _load(source: Path) -> dict[str, Assignment]:
    with _own_packages(source):
        try:
            assignments = importlib.import_module("exercises").ASSIGNMENTS
        except Refusal:
            raise
        except Exception as error:
            raise Refusal(f"The course's exercises do not load:\n{Course(source).own_traceback(error)}") from None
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
