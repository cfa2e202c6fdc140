"""Puts the server together and runs it."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import Any

from flask import Flask, Response, abort, jsonify, make_response, redirect, request
from waitress.server import create_server
from werkzeug import Response as Reply
from werkzeug.exceptions import HTTPException

from grader.course.folder import Course
from grader.errors import Refusal
from grader.gradebook import people
from grader.gradebook.database import open_book
from grader.report.pages import policy, render
from grader.server import staff, students
from grader.server.queue import Queue
from grader.server.site import SIGN_IN, Site, admit, book, by_program, site
from grader.staff.roster import instructor_link
from grader.workers import cores, sandbox_for

MAX_UPLOAD_MB = 25
SESSION_SECONDS = 30 * 86_400
log = logging.getLogger("grader")


def make_app(here: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_UPLOAD_MB * 2**20, MAX_FORM_PARTS=120)
    app.extensions["site"] = here
    app.before_request(lambda: None if request.endpoint == "sign_in" else admit())
    app.after_request(_guarded)
    app.register_error_handler(Exception, _refused)
    app.add_url_rule("/in/<token>", view_func=sign_in)
    app.add_url_rule("/out", view_func=sign_out, methods=["POST"])
    app.register_blueprint(students.routes)
    app.register_blueprint(staff.routes)
    return app


def sign_in(token: str) -> Reply:
    """A personal link is its own session, so revoking it signs its owner out. A short-lived one is exchanged."""
    person = people.bearer(book(), token) or abort(401, SIGN_IN)
    session = token if people.is_lasting(book(), token) else people.issue(book(), person, SESSION_SECONDS)
    response = redirect("/", 303)
    response.set_cookie(site().cookie, session, SESSION_SECONDS, httponly=True, samesite="Lax", secure=site().https)
    return response


def sign_out() -> Reply:
    response = redirect("/", 303)
    response.delete_cookie(site().cookie)
    return response


def _guarded(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = f"{policy(forms=True)}; frame-ancestors 'none'"
    response.headers.update(
        {"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"}
    )
    return response


def _refused(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        too_large = f"An upload may have {MAX_UPLOAD_MB} MB. This one was not stored: clear the notebook's outputs."
        status, message = error.code or 500, too_large if error.code == 413 else str(error.description)
    elif isinstance(error, Refusal):
        status, message = 400, str(error)
    else:
        # The route's name, not its path, which may hold a token.
        log.error("%s failed", request.endpoint, exc_info=error)
        full = isinstance(error, OSError | sqlite3.OperationalError)
        cause = "The server cannot write to its disk" if full else "The server has a fault"
        status, message = 507 if full else 500, f"{cause}, and nothing was stored. Tell your instructor."
    body = (
        jsonify(error=message)
        if by_program()
        else render("server/message.html", lang="en", message=message, status=status)
    )
    return make_response(body, status)


def run(course: Course, host: str, port: int, url: str | None, jobs: int | None, tell: Callable[[str], None]) -> None:
    with closing(open_book(course)) as opened:
        try:
            sandbox_for(course.assignment(None), course.private_files(), confined=True).close()
            queue = Queue(course, jobs or min(16, 2 * cores() + 2))
        except Refusal as refusal:
            queue = None
            tell(f"{str(refusal).splitlines()[0]}\nUploads are stored and staff can mark, but nothing is graded here.")
        app = make_app(Site(course, queue, https=(url or "").startswith("https:")))
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # Waitress takes a whole request before a thread sees it, and turns a far larger one away unread.
        limits: dict[str, Any] = {"max_request_body_size": 4 * MAX_UPLOAD_MB * 2**20, "connection_limit": 400}
        server: Any = create_server(app, host=host, port=port, threads=32, asyncore_use_poll=True, **limits)
        if queue:
            queue.start(opened)
        url = url or f"http://{f'[{host}]' if ':' in host else host}:{getattr(server, 'effective_port', port)}"
        tell(f"Sign in as the instructor within an hour: {instructor_link(opened, url)}")
        if not people.roster(opened):
            tell("Nobody else can sign in yet. Run `grader roster FILE.csv`, and then `grader links`.")
    server.run()  # It returns on Ctrl-C.
    if queue:
        queue.stop()
