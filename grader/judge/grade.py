"""The one function from a submission to a result."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

from grader.course.assignment import Assignment
from grader.course.key import SOLUTION, Case, Key, quietly
from grader.errors import Unreadable
from grader.intake.documents import Document, worded
from grader.intake.submission import Submission
from grader.judge.bench import Bench
from grader.judge.doubts import was_checked
from grader.judge.feedback import own_file_notes, report, why_unchecked
from grader.judge.integers import on_own_integers
from grader.judge.likeness import Likeness
from grader.judge.misnamed import misnamed
from grader.judge.others import others
from grader.judge.recognize import Candidate, recognize
from grader.judge.rewrites import runs_until_settled
from grader.judge.verdict import Verdict, decide
from grader.result import Result
from grader.sandbox.host import Sandbox
from grader.words import pick, say

OWN_SECONDS = 20


def grade(
    student: str,
    read: Callable[[], Sequence[Document]],
    assignment: Assignment,
    sandbox: Sandbox,
    seed: bytes | None,
    lang: str = "en",
    own: Submission | None = None,
) -> Result:
    """Judge on hidden data drawn from `seed`, or without one, on the public data. It always gives a result.

    If it is a learner's `own` file, which has been read to choose a convention, only what that offers is judged.
    """
    header: dict[str, Any] = {
        "student": student,
        "assignment": assignment.name,
        "title": pick(assignment.title, lang),
        "max_score": assignment.points,
        "lang": lang,
        "hidden": seed is not None,
    }
    try:
        with budget():
            documents = read()
            header["files"] = [document.name for document in documents]
            return _judge(own or Submission(student, documents), assignment, sandbox, seed, bool(own), header)
    except Unreadable as problem:
        return Result(**header, score=None, problem=worded(problem, lang))
    except Exception as error:
        # The student is told only the type: the message might quote hidden data.
        import logging

        logging.getLogger("grader").exception("The grader failed on %r", student)
        return Result(**header, score=None, our_fault=True, problem=say("our-fault", lang, error=type(error).__name__))
    finally:
        sandbox.discard()


@contextmanager
def budget() -> Iterator[None]:
    """The sandbox limits the student's code. This limits our own work on it, where the system allows."""

    def give_up(*_: object) -> None:
        raise Unreadable("too-intricate", limit=OWN_SECONDS)

    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, OWN_SECONDS, 0.1)  # It repeats, in case something catches it.
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


@quietly()
def examine(bench: Bench, seed: bytes | None, candidates: dict[str, list[Candidate]] | None = None) -> list[Verdict]:
    """One verdict for each exercise."""
    submission, assignment = bench.submission, bench.assignment
    candidates = candidates or recognize(submission, assignment, bench.own_file)
    verdicts = _verdicts(bench, seed, candidates)
    if bench.own_file and bench.thorough and (proven := misnamed(bench, verdicts, candidates)):
        verdicts = _verdicts(bench, seed, recognize(submission, assignment, True, proven))
    return verdicts


def _verdicts(bench: Bench, seed: bytes | None, candidates: dict[str, list[Candidate]]) -> list[Verdict]:
    named = [each for found in candidates.values() for each in found if each.likeness < Likeness.NONE]
    bench.start({each.definition.statement for each in named})
    drawn: dict[object, Any] = {}
    keys = bench.assignment.exercises
    # Like work is done together: between a child's turns, the processor's caches are cold.
    cases = [key.draw(seed, drawn) if seed else key.showcase.public for key in keys]
    for case in chain(*cases):
        case.answer(SOLUTION)
    for statement in bench.graded:
        _ = statement.reads, statement.marshalled
    return [_decided(bench, key, each, candidates[key.rules.name]) for key, each in zip(keys, cases, strict=True)]


def _decided(bench: Bench, key: Key, cases: list[Case], candidates: list[Candidate]) -> Verdict:
    """A loop that waits to settle may end in time on one student's data alone, so the public data sets its share."""
    verdict = decide(bench, key.rules, cases, candidates, key.showcase.loose if bench.own_file else ())
    if cases is key.showcase.public or verdict.status == "passed" or not (verdict.attempt and verdict.is_explained):
        return verdict
    setup = verdict.attempt.setup
    uncounted = key.rules.steps and not any(
        source == key.rules.steps and each.name in setup.definition.needed for each, source in setup.binding.slots
    )
    if not (uncounted and any(map(runs_until_settled, setup.definition.body))):
        return verdict
    del bench.standings[key.rules.name]
    public = decide(bench, key.rules, key.showcase.public, candidates)
    return verdict if public.status == "passed" else public


@quietly()
def _judge(
    submission: Submission,
    assignment: Assignment,
    sandbox: Sandbox,
    seed: bytes | None,
    own_file: bool,
    header: dict[str, Any],
) -> Result:
    lang = header["lang"]
    recorded = {document.assignment for document in submission.documents.values()} - {None}
    if seed and recorded and assignment.name not in recorded:
        raise Unreadable("other-assignment", found=min(map(str, recorded)), wanted=assignment.name)
    bench = Bench(submission, assignment, sandbox, own_file=own_file)
    verdicts = examine(bench, seed)
    if seed:
        sandbox.discard()
    judged = list(zip(assignment.exercises, verdicts, strict=True))
    found = any(verdict.definition for verdict in verdicts)
    if own_file and found:
        if not any(map(was_checked, verdicts)):
            absent = [report(bench, key, Verdict("missing"), lang) for key in assignment.exercises]
            return Result(**header, score=None, exercises=absent, problem=" ".join(why_unchecked(judged, lang)))
        header["notes"] = own_file_notes(bench, judged, lang)
        unchecked = [each.definition.name for each in verdicts if each.definition and not was_checked(each)]
        judged = [(key, on_own_integers(bench, key, verdict)) for key, verdict in judged if was_checked(verdict)]
        header["max_score"] = sum(key.rules.points for key, _ in judged)
        header["others"] = [report(bench, key, on_own_integers(bench, key, each), lang) for key, each in others(bench)]
        reported = [each.function for each in header["others"]] + [
            each.definition and each.definition.name for _, each in judged
        ]
        header["unchecked"] = [name for name in dict.fromkeys(unchecked) if name not in reported]
    exercises = [report(bench, key, verdict, lang) for key, verdict in judged]
    if not found:
        names = "`, `".join(key.rules.name for key in assignment.exercises if key not in assignment.optional)
        return Result(**header, score=None, exercises=exercises, problem=say("nothing-found", lang, names=names))
    return Result(**header, score=round(sum(each.score for each in exercises), 2), exercises=exercises)
