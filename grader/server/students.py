"""A student's pages: handouts, uploads, receipts and feedback."""

import io
import time
import zipfile
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, redirect, request, send_file
from werkzeug import Response as Reply

from grader.gradebook import attempts, changes
from grader.gradebook.attempts import Receipt
from grader.gradebook.changes import Ledger, settle
from grader.gradebook.database import writing
from grader.handout.folder import handout_files
from grader.intake.documents import File, recorded_assignment
from grader.intake.entries import Entry, load
from grader.intake.students import Origin, distinct
from grader.result import Result
from grader.server.site import assignment_named, book, by_program, open_to_me, page, person, site

routes = Blueprint("students", __name__)
PER_MINUTE = 12
PER_ASSIGNMENT = 500
MEGABYTES_PER_ASSIGNMENT = 500


@routes.get("/")
def home() -> str:
    course, me = site().course, person()
    rows = []
    for name in open_to_me():
        mine = attempts.of_student(book(), name, me.id)
        rows.append(
            {
                "assignment": course.assignments[name],
                "due": Ledger(book(), course.settings, name, me.id).due(me.id),
                "attempts": mine,
                "marked": _released_result(mine[0]) if mine else None,
                "closed": _is_closed(name),
            }
        )
    return page("home.html", course.settings.language or "en", rows=rows)


@routes.get("/handout/<name>.zip")
def handout(name: str) -> Response:
    assignment, here = assignment_named(name), site()
    with here.making_handout:
        if name not in here.handouts:
            with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for file, data in handout_files(here.course, assignment, here.course.language(name)).items():
                    archive.writestr(f"{name}/{file}", data)
            here.handouts[name] = buffer.getvalue()
    return send_file(io.BytesIO(here.handouts[name]), as_attachment=True, download_name=f"{name}.zip")


@routes.post("/submit/<name>")
def submit(name: str) -> Reply | dict[str, Any]:
    received, me = time.time(), person()
    if me.is_staff:
        abort(403, "Only students hand in. To try it, put yourself on the roster as a student too.")
    if by_program():
        sent = [(request.args.get("name", "work"), request.get_data())]
    else:
        sent = [(each.filename, each.read()) for each in request.files.getlist("file") if each.filename]
    if (
        sum(each.stored > received - 60 for known in open_to_me() for each in attempts.of_student(book(), known, me.id))
        >= PER_MINUTE
    ):
        abort(
            429,
            f"You may hand in {PER_MINUTE} times a minute. This one was not stored: wait a little, and send it again.",
        )
    names = distinct([name.replace("\\", "/").rpartition("/")[2] for name, _ in sent])
    files = load(Entry(name, len(data), data.__bytes__) for name, (_, data) in zip(names, sent, strict=True))
    name = assignment_named(_meant(name, files)).name
    if not any(file.data for file in files):
        abort(
            400,
            "The upload holds no file that can be read, so it was not stored. Choose your saved notebook or script.",
        )
    if _is_closed(name):
        abort(403, "The marks for this assignment are out, so it takes no more uploads. Ask for an extension.")
    with writing(book()):
        _within_limits(name, sum(len(file.data) for file in files))
        origin = Origin("server", me.id, me.name, me.email)
        number = attempts.add(book(), name, me.id, attempts.keep(book(), files), origin, received)
    receipt = _own(number)
    if queue := site().queue:
        queue.add(receipt, hidden=False)
        queue.add(receipt, hidden=True)
    return _as_json(receipt) if by_program() else redirect(f"/attempts/{number}", 303)


@routes.get("/attempts/<int(max=1000000000000):number>")
def attempt(number: int) -> str:
    receipt = _own(number)
    lang = site().course.language(receipt.assignment)
    result = _released_result(receipt) or _self_check(receipt, 0.8)
    names = [file.name for file in attempts.files(book(), number)]
    late = Ledger(book(), site().course.settings, receipt.assignment, receipt.student).decisions(receipt).late
    return page("attempt.html", result.lang if result else lang, receipt=receipt, result=result, names=names, late=late)


@routes.get("/attempts/<int(max=1000000000000):number>.json")
def attempt_as_json(number: int) -> dict[str, Any]:
    receipt = _own(number)
    return _as_json(receipt) | {"result": msgspec.to_builtins(_self_check(receipt, 1.5))}


@routes.get("/attempts/<int(max=1000000000000):number>/files/<int:index>")
def download(number: int, index: int) -> Response:
    files = attempts.files(book(), _own(number).id)
    file = files[index] if index < len(files) else abort(404, "There is no such file.")
    return send_file(io.BytesIO(file.data), "application/octet-stream", True, distinct([file.name])[0])


def _own(number: int) -> Receipt:
    """Someone else's attempt looks the same as none."""
    receipt = attempts.by_id(book(), number)
    if receipt is None or not (person().is_staff or receipt.student == person().id):
        abort(404, "There is no such attempt.")
    return receipt


def _meant(name: str, files: list[File]) -> str:
    """`-` leaves it to the file, or where only one assignment is open, to that."""
    recorded = recorded_assignment(files)
    if name == "-":
        possible = open_to_me()
        if not recorded and len(possible) != 1:
            abort(400, f"This file is no handout, so say what it is for: --assignment {' or '.join(possible)}.")
        return recorded or possible[0]
    if recorded and recorded != name:
        abort(400, f"This file is the handout of {recorded}, not of {name}. Hand it in there.")
    return name


def _is_closed(name: str) -> bool:
    extension = Ledger(book(), site().course.settings, name, person().id).extension(person().id)
    return changes.is_released(book(), name) and not (extension and extension > time.time())


def _within_limits(name: str, size: int) -> None:
    mine = attempts.of_student(book(), name, person().id)
    if (
        len(mine) >= PER_ASSIGNMENT
        or size + attempts.bytes_kept(book(), name, person().id) > MEGABYTES_PER_ASSIGNMENT * 2**20
    ):
        limits = f"{PER_ASSIGNMENT} attempts or {MEGABYTES_PER_ASSIGNMENT} MB"
        abort(
            429, f"You have reached {limits} for this assignment. This one was not stored: send it to your instructor."
        )


def _self_check(receipt: Receipt, seconds: float) -> Result | None:
    queue = site().queue if receipt.origin.platform == "server" else None
    stored = (
        queue.wait_for_check(book(), receipt.id, seconds)
        if queue
        else attempts.stored_result(book(), receipt.id, False)
    )
    return attempts.RESULTS.decode(stored) if stored else None


def _released_result(receipt: Receipt) -> Result | None:
    """Only for the attempt that counts, and not while its student may still hand in another."""
    counts = attempts.of_student(book(), receipt.assignment, receipt.student)[0].id == receipt.id
    if not (counts and _is_closed(receipt.assignment) and (result := attempts.result(book(), receipt.id))):
        return None
    ledger = Ledger(book(), site().course.settings, receipt.assignment, receipt.student)
    return settle(result, ledger.decisions(receipt))


def _as_json(receipt: Receipt) -> dict[str, Any]:
    received = site().course.settings.written(receipt.received or receipt.stored)
    return {"attempt": receipt.id, "assignment": receipt.assignment, "received": received, "digest": receipt.digest}
