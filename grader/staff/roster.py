"""Reads a roster, and writes people's links for a mail merge."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from grader.errors import Refusal
from grader.gradebook import people
from grader.gradebook.database import Book, writing
from grader.gradebook.people import Person
from grader.intake.students import distinct
from grader.report.overview import inert
from grader.staff.sheets import Sheet

IDS = ["id", "student id", "sid", "student number", "OrgDefinedId", "id number", "identifier", "学号", "Matrikelnummer"]
EMAILS = ["email", "email address", "mail", "邮箱"]
COLUMNS = {
    "id": [*IDS[:1], "username", *IDS[1:], "login", *EMAILS, "student"],
    "name": ["name", "full name", "student name", "student", "姓名"],
    "first": ["first name", "given name"],
    "last": ["last name", "surname", "family name"],
    "email": EMAILS,
    "role": ["role"],
}
ROLES: dict[str, Any] = {"": "student", "student": "student", "assistant": "assistant", "ta": "assistant"}
ROLES |= {"teaching assistant": "assistant", "instructor": "instructor", "teacher": "instructor"}


def read_roster(sheet: Sheet) -> list[Person]:
    found: dict[str, Person] = {}
    for number, row in sheet.records(COLUMNS, needs="id"):
        where, role = f"{sheet.name}, row {number}", ROLES.get(row["role"].casefold())
        name = row["name"] or f"{row['first']} {row['last']}".strip()
        if not row["id"] and name in ("", "Points Possible") and not row["email"]:
            continue
        if role is None:
            raise Refusal(f"{where}: the role {row['role']!r} is not student, assistant or instructor.")
        person = Person(row["id"].removeprefix("#"), name, row["email"], role)
        if distinct([person.id]) != [person.id]:
            raise Refusal(f"{where}: {name or 'this row'} needs an id, without slashes.")
        if found.setdefault(person.id.casefold(), person) != person:
            raise Refusal(f"{where}: the id {person.id} belongs to two people. Give each their own.")
    if not found:
        raise Refusal(f"{sheet.name} lists nobody.")
    return list(found.values())


def write_links(book: Book, chosen: Sequence[Person], url: str, path: Path) -> None:
    """Their earlier links stop working. Only digests are stored, so this file is the one copy."""
    if path.exists():
        raise Refusal(
            f"{path} exists, and may hold links that cannot be shown again. Move it, or choose another --out."
        )
    with writing(book):
        rows = [["id", "name", "email", "role", "link"]]
        for person in chosen:
            people.revoke(book, person)
            rows.append(
                [
                    *map(inert, (person.id, person.name, person.email)),
                    person.role,
                    link(url, people.issue(book, person)),
                ]
            )
        path.touch(mode=0o600)
        path.write_bytes(Sheet(path.name, rows).encoded())


def instructor_link(book: Book, url: str) -> str:
    """It is printed, and so may end up in a service's log. After an hour it is worthless there."""
    return link(url, people.issue(book, people.INSTRUCTOR, seconds=3600))


def link(url: str, token: str) -> str:
    return f"{url.rstrip('/')}/in/{token}"
