"""The roster, and the tokens in people's links. Only a token's digest is stored."""

import hashlib
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from grader.gradebook.attempts import Receipt
from grader.gradebook.database import Book, writing


class Person(Struct, frozen=True):
    id: str
    name: str = ""
    email: str = ""
    role: Literal["student", "assistant", "instructor"] = "student"

    @property
    def is_staff(self) -> bool:
        return self.role != "student"


INSTRUCTOR = Person("", "instructor", role="instructor")
"""Whoever can run commands in the course's folder. No roster has an empty id."""


def roster(book: Book) -> list[Person]:
    return [Person(*row) for row in book.execute("SELECT id, name, email, role FROM people ORDER BY id")]


def replace_roster(book: Book, people: Sequence[Person]) -> None:
    """Whoever has left keeps their attempts, and their link works again if they return."""
    with writing(book):
        book.execute("DELETE FROM people")
        book.executemany("INSERT INTO people VALUES (?, ?, ?, ?)", map(structs.astuple, people))


def against_roster(people: Sequence[Person], receipts: Sequence[Receipt]) -> dict[str, Person]:
    """By student. An id or an email decides; a name does only where nobody on either side shares it."""
    by_id = {key.casefold(): person for person in people for key in (person.email, person.id) if key}
    named, claimed = (
        _by_name([(each.name, each) for each in people]),
        _by_name([(each.origin.name, each) for each in receipts]),
    )
    found = {}
    for each in receipts:
        keys = (key.casefold() for key in (each.student, each.origin.key, each.origin.email))
        name = name_key(each.origin.name)
        if person := next((by_id[key] for key in keys if key in by_id), None):
            found[each.student] = person
        elif name and len(named.get(name, ())) == len(claimed[name]) == 1:
            found[each.student] = named[name][0]
    return found


def name_key(name: str) -> str:
    """The same for `Doe, Jane` and `jane doe`."""
    return " ".join(sorted(name.casefold().replace(",", " ").split()))


def _by_name(pairs: Sequence[tuple[str, Any]]) -> dict[str, list[Any]]:
    found = defaultdict(list)
    for name, value in pairs:
        found[name_key(name)].append(value)
    return found


def issue(book: Book, person: Person, seconds: float | None = None) -> str:
    token = secrets.token_urlsafe(24)
    book.execute("INSERT INTO tokens VALUES (?, ?, ?)", (_digest(token), person.id, seconds and time.time() + seconds))
    return token


def revoke(book: Book, person: Person) -> None:
    book.execute("DELETE FROM tokens WHERE person = ?", (person.id,))


def is_lasting(book: Book, token: str) -> bool:
    return bool(book.execute("SELECT 1 FROM tokens WHERE digest = ? AND expires IS NULL", (_digest(token),)).fetchone())


def with_links(book: Book) -> set[str]:
    return {row[0] for row in book.execute("SELECT person FROM tokens")}


def bearer(book: Book, token: str) -> Person | None:
    query = "SELECT person FROM tokens WHERE digest = ? AND coalesce(expires > ?, 1)"
    if not (found := book.execute(query, (_digest(token), time.time())).fetchone()):
        return None
    row = book.execute("SELECT id, name, email, role FROM people WHERE id = ?", found).fetchone()
    return INSTRUCTOR if found[0] == INSTRUCTOR.id else row and Person(*row)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
