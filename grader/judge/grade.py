"""The one function from a submission to a result."""

from collections.abc import Callable, Sequence
from typing import Any

from grader.course.assignment import Assignment
from grader.errors import Unreadable
from grader.intake.documents import Document
from grader.intake.submission import Submission
from grader.judge.bench import Bench
from grader.judge.feedback import report
from grader.judge.recognize import Likeness, recognize
from grader.judge.verdict import decide
from grader.result import Result
from grader.sandbox.host import Sandbox
from grader.words import pick, say


def grade(
    student: str,
    read: Callable[[], Sequence[Document]],
    assignment: Assignment,
    sandbox: Sandbox,
    secret: bytes | None,
    lang: str = "en",
) -> Result:
    """Judge on hidden data drawn from `secret`, or without one, on the public data. It always gives a result."""
    header: dict[str, Any] = {
        "student": student,
        "assignment": assignment.name,
        "title": pick(assignment.title, lang),
        "max_score": assignment.points,
        "lang": lang,
        "hidden": secret is not None,
    }
    try:
        documents = read()
        header["files"] = [document.name for document in documents]
        return _judge(Submission(student, documents), assignment, sandbox, secret, header)
    except Unreadable as problem:
        return Result(**header, score=None, problem=say(problem.reason, lang, **problem.values))
    except Exception as error:
        # The student is told only the type: the message might quote hidden data.
        import logging

        logging.getLogger("grader").exception("The grader failed on %r", student)
        return Result(**header, score=None, problem=say("our-fault", lang, error=type(error).__name__))
    finally:
        sandbox.discard()


def _judge(
    submission: Submission, assignment: Assignment, sandbox: Sandbox, secret: bytes | None, header: dict[str, Any]
) -> Result:
    lang = header["lang"]
    recorded = {document.assignment for document in submission.documents.values()} - {None}
    if secret is not None and recorded and assignment.name not in recorded:
        raise Unreadable("other-assignment", found=min(map(str, recorded)), wanted=assignment.name)
    candidates = recognize(submission, assignment)
    graded = {
        each.definition.statement for found in candidates.values() for each in found if each.likeness < Likeness.NONE
    }
    bench = Bench(submission, assignment, sandbox, graded)
    verdicts = []
    drawn: dict[object, Any] = {}
    for key in assignment.exercises:
        cases = key.draw(secret + b"\0" + submission.student.encode(), drawn) if secret else key.showcase.public
        verdicts.append(decide(bench, key.rules, cases, candidates[key.rules.name]))
    if secret:
        sandbox.discard()
    exercises = [report(bench, *pair, lang) for pair in zip(assignment.exercises, verdicts, strict=True)]
    if not any(verdict.definition for verdict in verdicts):
        names = "`, `".join(key.rules.name for key in assignment.exercises)
        return Result(**header, score=None, exercises=exercises, problem=say("nothing-found", lang, names=names))
    return Result(**header, score=round(sum(each.score for each in exercises), 2), exercises=exercises)
