"""What every route needs: who is asking, the gradebook, and the guards."""

import hashlib
import hmac
import threading
from dataclasses import dataclass, field
from typing import Any

from flask import abort, current_app, g, request

from grader.course.assignment import Assignment
from grader.course.folder import Course
from grader.gradebook import people
from grader.gradebook.database import Book, open_book
from grader.gradebook.people import Person
from grader.report.pages import render
from grader.server.queue import Queue
from grader.staff.desk import Desk

SIGN_IN = "Open the personal link that you were sent. If it no longer works, ask your instructor for a new one."


@dataclass
class Site:
    course: Course
    queue: Queue | None
    """None where students' code cannot be confined, and so is not run."""
    https: bool
    handouts: dict[str, bytes] = field(default_factory=dict)
    making_handout: threading.Lock = field(default_factory=threading.Lock)
    local: threading.local = field(default_factory=threading.local)

    @property
    def cookie(self) -> str:
        """Cookies ignore ports, so two courses on one machine need two names."""
        return "grader-" + self.course.seed("\0cookie").hex()[:8]


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def book() -> Book:
    """One connection for each thread."""
    local = site().local
    if not hasattr(local, "book"):
        local.book = open_book(site().course)
    found: Book = local.book
    return found


def person() -> Person:
    found: Person = g.person
    return found


def open_to_me() -> list[str]:
    course = site().course
    return [name for name in course.assignments if person().is_staff or course.settings.terms(name).open is not False]


def assignment_named(name: str) -> Assignment:
    """For a student, one that is not open does not exist."""
    return site().course.assignments[name] if name in open_to_me() else abort(404, "There is no such assignment.")


def desk(name: str) -> Desk:
    return Desk(site().course, book(), assignment_named(name))


def by_program() -> bool:
    return request.headers.get("Authorization", "").startswith("Bearer ")


def form_token() -> str:
    return hmac.new(g.token.encode(), b"form", hashlib.sha256).hexdigest()


def admit() -> None:
    """Runs before every route but the sign-in. A browser adds its cookie by itself, so its forms need a token too."""
    header = request.headers.get("Authorization", "").removeprefix("Bearer ")
    g.token = header if by_program() else request.cookies.get(site().cookie, "")
    g.person = people.bearer(book(), g.token) or abort(401, SIGN_IN)
    if request.blueprint == "staff" and not person().is_staff:
        abort(403, "This page is for staff.")
    if request.method == "POST" and not by_program():
        sent = request.form.get("form_token", "")
        if not hmac.compare_digest(sent.encode(), form_token().encode()):
            abort(403, "This form did not come from this site, or is out of date. Load its page again.")


def page_values() -> dict[str, Any]:
    return {"person": person(), "form_token": form_token(), "site": site(), "written": site().course.settings.written}


def page(template: str, lang: str = "en", **values: Any) -> str:
    return render(f"server/{template}", lang=lang, **page_values(), **values)
