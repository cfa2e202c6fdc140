"""A Gradescope autograder: the bundle, and what runs inside it."""

import io
import json
import os
import sys
import zipfile
from datetime import datetime
from importlib import metadata
from pathlib import Path
from typing import Any

import click

from grader.course.assignment import Assignment
from grader.course.folder import PACKAGES, Course
from grader.errors import Refusal
from grader.gradebook.changes import Decisions, settle
from grader.handout.wheel import REQUIRES
from grader.intake.documents import read_files
from grader.intake.entries import in_folder, load
from grader.judge.grade import grade
from grader.places import HOME, PACKAGE, TEMPLATES
from grader.report.terminal import exercise_text
from grader.result import Result
from grader.workers import sandbox_for

NOBODY = 65534


def bundle(course: Course, assignment: Assignment) -> bytes:
    """It holds the solutions and a secret of its own, so it is for staff alone."""
    folders = {"engine/grader": PACKAGE} | {f"engine/grader/{name}": HOME / name for name in (*PACKAGES, "templates")}
    if course.source != HOME:
        folders |= {f"course/{name}": course.source / name for name in (*PACKAGES, "data")}
    files = {
        f"{place}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for place, folder in folders.items()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    files |= {f"course/{path.name}": path.read_bytes() for path in course.folder.glob("course.toml")}
    files |= {path.name: path.read_bytes() for path in (TEMPLATES / "gradescope").iterdir()}
    owners = metadata.packages_distributions()
    needed = [
        name for each in assignment.imports if each not in sys.stdlib_module_names for name in owners.get(each, [])
    ]
    files["requirements.txt"] = "\n".join([*REQUIRES, *needed, ""]).encode()
    files["course/.grader/secret"] = course.seed("\0gradescope").hex().encode()
    files["course/assignment"] = assignment.name.encode()
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            member = zipfile.ZipInfo(name)
            member.external_attr = (0o100755 if name in ("setup.sh", "run_autograder") else 0o100644) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def main(root: Path) -> None:
    course = Course(root / "source" / "course")
    assignment = course.assignment((course.folder / "assignment").read_text())
    about = json.loads((root / "submission_metadata.json").read_bytes())
    team = " ".join(sorted(str(user.get("id") or user.get("email")) for user in about["users"]))
    try:
        sandbox = sandbox_for(assignment, course.private_files(), confined=True)
    except Refusal:
        if os.getuid():
            raise
        sandbox = sandbox_for(assignment, course.private_files(), confined=True, user=NOBODY)
    with sandbox:
        files = load(in_folder(root / "submission", prefix="submission/"))
        lang = course.language(assignment.name)
        result = grade(team, lambda: read_files(files), assignment, sandbox, course.seed(team), lang)
    if late := course.settings.terms(assignment.name).late:
        # A student's own due date, after an extension, stands beside their name.
        dues = [each.get("assignment", about["assignment"]).get("due_date") for each in about["users"]]
        due = max((datetime.fromisoformat(each).timestamp() for each in dues if each), default=None)
        result = settle(
            result, Decisions(penalty=late.penalty(datetime.fromisoformat(about["created_at"]).timestamp(), due))
        )
    (root / "results" / "results.json").write_text(json.dumps(_results(result)))


def _results(result: Result) -> dict[str, Any]:
    shown = {"output_format": "text", "visibility": "visible"}
    if result.score is None:
        return {
            "output": result.problem,
            **shown,
            "tests": [{"name": "No mark", "status": "failed", "output": result.problem, **shown}],
        }
    tests = [
        {
            "name": each.name,
            "score": each.score,
            "max_score": each.max_score,
            "status": "passed" if each.status == "passed" else "failed",
            "output": click.unstyle("\n".join(exercise_text(each, result))),
            **shown,
        }
        for each in result.exercises
    ]
    return {"score": result.score, "output": " ".join(result.notes), **shown, "tests": tests}


if __name__ == "__main__":
    main(Path(sys.argv[1]))
