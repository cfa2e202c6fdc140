"""Staff's pages: the class, one student, and the forms that change marks."""

from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, request
from werkzeug import Response as Reply

from grader.batch.jobs import outdated
from grader.gradebook import attempts, changes
from grader.gradebook.changes import Change
from grader.server.site import book, desk, page, page_values, person, site
from grader.staff.pages import files_page

routes = Blueprint("staff", __name__, url_prefix="/staff/<name>")


def _student_link(name: str, student: str, attempt: int | None = None) -> str:
    return f"/staff/{name}/student?" + urlencode({"id": student} | ({"attempt": str(attempt)} if attempt else {}))


def _who() -> str:
    return f"{person().name} ({person().id})" if person().id else person().name


@routes.get("/")
def overview(name: str) -> str:
    here = desk(name)
    more = page_values() | {
        "released": changes.is_released(book(), name),
        "history": changes.history(book(), name)[:-21:-1],
    }
    return here.overview().page(lambda student: _student_link(name, student), "server/class.html", desk=here, **more)


@routes.get("/grades.csv")
def sheet(name: str) -> Response:
    headers = {"Content-Disposition": "attachment; filename=grades.csv"}
    return Response(desk(name).overview().sheet().encode("utf-8-sig"), mimetype="text/csv", headers=headers)


@routes.get("/student")
def student(name: str) -> str:
    here = desk(name)
    counting = here.find(request.args.get("id", ""))
    theirs = attempts.of_student(book(), name, counting.student)
    receipt = next((each for each in theirs if str(each.id) == request.args.get("attempt")), counting)
    result = here.result(receipt) if receipt == counting else attempts.result(book(), receipt.id)
    result = result or attempts.result(book(), receipt.id, hidden=False)
    return page(
        "student.html",
        result.lang if result else "en",
        desk=here,
        receipt=receipt,
        attempts=[(each, _student_link(name, each.student, each.id)) for each in theirs],
        names=[file.name for file in attempts.files(book(), receipt.id)],
        result=result,
        history=changes.history(book(), name, receipt.student)[::-1],
    )


@routes.get("/view/<int(max=1000000000000):number>")
def view(name: str, number: int) -> str:
    return files_page(desk(name), attempts.by_id(book(), number) or abort(404, "There is no such attempt."))


@routes.post("/mark")
def mark(name: str) -> Reply:
    """For one student, or for all who share a mistake or a group."""
    here, form = desk(name), request.form
    exercise, _, label = form.get("group", "").rpartition(" ")
    chosen = (
        here.sharing(label, exercise) if label else [(here.find(form.get("student", "")), form.get("exercise", ""))]
    )
    score, comment = form.get("score", ""), form.get("comment", "")
    changes.record(
        book(), [each for receipt, part in chosen for each in here.marking(_who(), receipt, part, score, comment)]
    )
    return redirect(f"/staff/{name}/" if label else _student_link(name, chosen[0][0].student), 303)


@routes.post("/extend")
def extend(name: str) -> Reply:
    desk(name).extend(_who(), request.form.get("student", "").strip(), request.form.get("until", "") or "-")
    return redirect(f"/staff/{name}/", 303)


@routes.post("/release")
def release(name: str) -> Reply:
    assignment, releasing = desk(name).assignment.name, request.form.get("released") == "yes"
    if person().role != "instructor":
        abort(403, "Only an instructor releases marks.")
    if releasing and (waiting := outdated(site().course, book(), assignment)):
        abort(409, f"{len(waiting)} attempts are still to be graded. Try again in a moment.")
    changes.record(book(), [Change(_who(), assignment, "", "", "released", "yes" if releasing else None)])
    return redirect(f"/staff/{name}/", 303)
