"""The roster, and the tokens in people's links. Only a token's digest is stored."""

import hashlib
import re
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal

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
    named = defaultdict(set)
    for person in people:
        for spelling in _spellings(person.name):
            named[spelling].add(person)
    claims = Counter(_squashed(each.origin.name) for each in receipts)
    found = {}
    for each in receipts:
        name, numbered = _squashed(each.origin.name), by_id.get(each.origin.key.casefold())
        # A platform's number may happen to be someone else's on the roster.
        if numbered and name and numbered.name and not any(_squashed(word) in name for word in numbered.name.split()):
            numbered = None
        namesake = next(iter(named[name])) if name and len(named[name]) == claims[name] == 1 else None
        if (
            match := by_id.get(each.student.casefold())
            or by_id.get(each.origin.email.casefold())
            or numbered
            or namesake
        ):
            found[each.student] = match
    return found


def name_key(name: str) -> str:
    """The same for `Doe, Jane` and `jane doe`."""
    return " ".join(sorted(name.casefold().replace(",", " ").split()))


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _spellings(name: str) -> set[str]:
    """Starting from each of its words, as in `janedoe` and `doejane`."""
    words = name.replace(",", " ").split()
    return {_squashed("".join(words[start:] + words[:start])) for start in range(len(words))}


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
