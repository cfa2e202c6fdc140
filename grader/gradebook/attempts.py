"""Attempts, their files and their results. Nothing here is ever deleted."""

import hashlib
import time
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from grader.errors import Refusal
from grader.gradebook.database import Book
from grader.intake.documents import File
from grader.intake.students import Origin
from grader.result import Result

COLUMNS = "id, assignment, student, digest, received, stored, origin"
RESULTS = msgspec.json.Decoder(Result)


class Receipt(Struct, frozen=True):
    """One attempt."""

    id: int
    assignment: str
    student: str
    digest: str
    """The SHA-256 of its file, or for several, of the list of them."""
    received: float | None
    """When the student handed it in, where that is known."""
    stored: float
    origin: Origin


class Kept(Struct, frozen=True, array_like=True):
    """A file whose contents are in the gradebook."""

    name: str
    digest: str
    fault: str = ""
    values: dict[str, str] = {}


def keep(book: Book, files: Sequence[File]) -> list[Kept]:
    kept = [Kept(each.name, hashlib.sha256(each.data).hexdigest(), each.fault, each.values) for each in files]
    for file, each in zip(files, kept, strict=True):
        if not book.execute("SELECT 1 FROM contents WHERE digest = ?", (each.digest,)).fetchone():
            book.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (each.digest, file.data))
    return kept


def add(book: Book, assignment: str, student: str, kept: list[Kept], origin: Origin, received: float | None) -> int:
    """It becomes the one that counts, unless it is known to have come in before that one."""
    listed, now = msgspec.json.encode(kept).decode(), time.time()
    digest = kept[0].digest if len(kept) == 1 else hashlib.sha256(listed.encode()).hexdigest()
    query = "SELECT coalesce(max(rank), 0), received FROM attempts WHERE assignment = ? AND student = ?"
    highest, its_time = book.execute(query, (assignment, student)).fetchone()
    rank = highest - 0.5 if received and its_time and received < its_time else highest + 1
    values = assignment, student, digest, received, now, rank, msgspec.json.encode(origin).decode(), listed
    return book.execute("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0


def with_files(book: Book, assignment: str, student: str, kept: list[Kept]) -> list[Receipt]:
    """The student's attempts that consist of just these files, the latest first."""
    query = f"SELECT {COLUMNS} FROM attempts WHERE assignment = ? AND student = ? AND files = ? ORDER BY rank DESC"
    return [_receipt(row) for row in book.execute(query, (assignment, student, msgspec.json.encode(kept).decode()))]


def set_received(book: Book, attempt: int, received: float) -> None:
    book.execute("UPDATE attempts SET received = ? WHERE id = ?", (received, attempt))


def unchecked_uploads(book: Book) -> list[Receipt]:
    checked = "SELECT attempt FROM results WHERE NOT hidden AND version != ''"
    query = (
        f"SELECT {COLUMNS} FROM attempts WHERE json_extract(origin, '$.platform') = 'server' AND id NOT IN ({checked})"
    )
    return [_receipt(row) for row in book.execute(query)]


def versions(book: Book) -> dict[int, str]:
    """Of each attempt's result on hidden data."""
    return dict(book.execute("SELECT attempt, version FROM results WHERE hidden"))


def latest(book: Book, assignment: str) -> list[Receipt]:
    """The attempt that counts, for each student."""
    query = f"SELECT {COLUMNS}, max(rank) FROM attempts WHERE assignment = ? GROUP BY student ORDER BY student"
    return [_receipt(row) for row in book.execute(query, (assignment,))]


def of_student(book: Book, assignment: str, student: str) -> list[Receipt]:
    """The latest first."""
    query = f"SELECT {COLUMNS} FROM attempts WHERE assignment = ? AND student = ? ORDER BY rank DESC"
    return [_receipt(row) for row in book.execute(query, (assignment, student))]


def by_id(book: Book, attempt: int) -> Receipt | None:
    row = book.execute(f"SELECT {COLUMNS} FROM attempts WHERE id = ?", (attempt,)).fetchone()
    return _receipt(row) if row else None


def last_assignment(book: Book) -> str | None:
    """The one that was graded last, or else handed in to last."""
    row = book.execute("SELECT assignment FROM runs ORDER BY time DESC LIMIT 1").fetchone()
    row = row or book.execute("SELECT assignment FROM attempts ORDER BY id DESC LIMIT 1").fetchone()
    return row[0] if row else None


def note_run(book: Book, assignment: str) -> None:
    book.execute("INSERT OR REPLACE INTO runs VALUES (?, ?)", (assignment, time.time()))


def swap_reported(book: Book, receipt: Receipt, version: str, row: str) -> tuple[int, str, str] | None:
    """Record what a run reports for a student, and return what the last one did, if that was something else."""
    key, now = (receipt.assignment, receipt.student), (receipt.id, version, row)
    before = book.execute(
        "SELECT attempt, version, row FROM reported WHERE assignment = ? AND student = ?", key
    ).fetchone()
    if before == now:
        return None
    book.execute("INSERT OR REPLACE INTO reported VALUES (?, ?, ?, ?, ?)", (*key, *now))
    return before and (before[0], before[1], before[2])


def find(receipts: Sequence[Receipt], student: str) -> Receipt | None:
    """By their name in the results, or else by a platform's id, name or email, if only one student has it."""
    if exact := [each for each in receipts if each.student == student]:
        return exact[0]
    wanted = student.strip().casefold()
    found = [
        each
        for each in receipts
        if wanted and wanted in map(str.casefold, (each.student, each.origin.key, each.origin.name, each.origin.email))
    ]
    if len(found) > 1:
        raise Refusal(f"{student!r} could be {' or '.join(each.student for each in found)}. Give one of those.")
    return found[0] if found else None


def files(book: Book, attempt: int) -> list[File]:
    (listed,) = book.execute("SELECT files FROM attempts WHERE id = ?", (attempt,)).fetchone()
    query = "SELECT data FROM contents WHERE digest = ?"
    return [
        File(each.name, book.execute(query, (each.digest,)).fetchone()[0], each.fault, each.values)
        for each in msgspec.json.decode(listed, type=list[Kept])
    ]


def bytes_kept(book: Book, assignment: str, student: str) -> int:
    digests = "SELECT json_extract(value, '$[1]') FROM attempts, json_each(files) WHERE assignment = ? AND student = ?"
    query = f"SELECT total(length(data)) FROM contents WHERE digest IN ({digests})"
    return int(book.execute(query, (assignment, student)).fetchone()[0])


def save_result(book: Book, attempt: int, hidden: bool, version: str, result: bytes) -> None:
    book.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", (attempt, hidden, version, result))


def stored_result(book: Book, attempt: int, hidden: bool = True, version: str | None = None) -> bytes | None:
    """Only if it has that version, where one is given."""
    query = "SELECT result FROM results WHERE attempt = ? AND hidden = ? AND coalesce(version = ?, 1)"
    row = book.execute(query, (attempt, hidden, version)).fetchone()
    return row[0] if row else None


def result(book: Book, attempt: int, hidden: bool = True) -> Result | None:
    stored = stored_result(book, attempt, hidden)
    return RESULTS.decode(stored) if stored else None


def _receipt(row: tuple[Any, ...]) -> Receipt:
    return Receipt(*row[:6], origin=msgspec.json.decode(row[6], type=Origin))  # type: ignore[misc]
