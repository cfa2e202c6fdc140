"""The file and its tables."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from grader.course.folder import Course
from grader.errors import Refusal

# The format's version is the number of these steps. Add to them, and never change one.
MIGRATIONS = [
    """
    CREATE TABLE contents (digest TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY, assignment TEXT NOT NULL, student TEXT NOT NULL, digest TEXT NOT NULL,
        received REAL, stored REAL NOT NULL, rank REAL NOT NULL, origin TEXT NOT NULL, files TEXT NOT NULL);
    CREATE INDEX attempts_by_student ON attempts (assignment, student, rank);
    CREATE TABLE results (
        attempt INTEGER NOT NULL REFERENCES attempts, hidden INTEGER NOT NULL, version TEXT NOT NULL,
        result BLOB NOT NULL, PRIMARY KEY (attempt, hidden));
    CREATE TABLE reported (
        assignment TEXT NOT NULL, student TEXT NOT NULL, attempt INTEGER NOT NULL, version TEXT NOT NULL,
        row TEXT NOT NULL, PRIMARY KEY (assignment, student));
    CREATE TABLE runs (assignment TEXT PRIMARY KEY, time REAL NOT NULL);
    CREATE TABLE changes (
        id INTEGER PRIMARY KEY, time REAL NOT NULL, who TEXT NOT NULL, assignment TEXT NOT NULL, student TEXT NOT NULL,
        exercise TEXT NOT NULL, field TEXT NOT NULL, value, attempt INTEGER);
    CREATE INDEX changes_by_student ON changes (assignment, student);
    CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, role TEXT NOT NULL);
    CREATE TABLE tokens (digest TEXT PRIMARY KEY, person TEXT NOT NULL, expires REAL);
    CREATE INDEX tokens_by_person ON tokens (person);
    """
]
Book = sqlite3.Connection


def open_book(course: Course) -> Book:
    course.secret()
    path = course.state / "gradebook.sqlite"
    if not path.exists():
        path.touch(mode=0o600)
    book = sqlite3.connect(path, timeout=120, isolation_level=None)
    book.execute("PRAGMA synchronous = FULL")
    if _version(book) != len(MIGRATIONS):
        with course.lock("migration"):
            book.execute("PRAGMA page_size = 16384")
            book.execute("PRAGMA journal_mode = WAL")
            if _version(book) > len(MIGRATIONS):
                raise Refusal(f"{path} was written by a newer grader. Update this one.")
            for version, step in list(enumerate(MIGRATIONS, 1))[_version(book) :]:
                book.executescript(f"BEGIN IMMEDIATE; {step}; PRAGMA user_version = {version}; COMMIT")
    return book


@contextmanager
def writing(book: Book) -> Iterator[None]:
    """All of it or none of it, and on disk when the block ends."""
    if book.in_transaction:
        yield
        return
    book.execute("BEGIN IMMEDIATE")
    with book:
        yield


def back_up(course: Course, book: Book, folder: Path) -> None:
    """A copy of the private state that is whole, even while a server is writing."""
    folder.mkdir(mode=0o700, parents=True)
    for name, data in ((".gitignore", b"*\n"), ("secret", course.secret()), ("gradebook.sqlite", b"")):
        (folder / name).touch(mode=0o600)
        (folder / name).write_bytes(data)
    copy = sqlite3.connect(folder / "gradebook.sqlite")
    book.backup(copy)
    copy.close()


def _version(book: Book) -> int:
    return int(book.execute("PRAGMA user_version").fetchone()[0])
