"""A learner's own file may go on in another convention, as from one feature to many."""

import ast
from collections.abc import Callable
from typing import TypeGuard

from msgspec.structs import replace

from grader.course.assignment import Assignment
from grader.intake.submission import Submission
from grader.judge.convention import choose
from grader.judge.grade import budget, grade
from grader.judge.likeness import Likeness, by_name
from grader.judge.others import is_a_version, names_a_version
from grader.judge.vocabulary import plain
from grader.result import ExerciseResult, Result
from grader.sandbox.host import Sandbox
from grader.words import say

MAX_UNSEEN = 20
SandboxFor = Callable[[Assignment], Sandbox]


def merged(results: list[Result]) -> Result:
    """The week with most functions has the points, and the others' follow it."""
    graded = [each for each in results if each.score is not None] or results
    main = max(graded[::-1], key=lambda each: len(_functions(each.exercises + each.others)))
    others, unchecked, notes = list(main.others), list(main.unchecked), list(main.notes)
    for result in (each for each in graded if each is not main):
        others += [_from_elsewhere(result, each) for each in result.exercises + result.others if each.function]
        unchecked += result.unchecked
        notes += _about(result.unchecked, result.notes)
    return replace(main, others=others, unchecked=unchecked, notes=notes)


def _from_elsewhere(section: Result, exercise: ExerciseResult) -> ExerciseResult:
    return replace(exercise, notes=[say("other-convention", section.lang, name=section.assignment), *exercise.notes])


def _about(functions: list[str], notes: list[str]) -> list[str]:
    """A note on why a function went unchecked begins with its name."""
    return [each for each in notes if each.startswith(tuple(f"`{name}`" for name in functions))]


def with_section(result: Result, submission: Submission, known: list[Assignment], sandbox_for: SandboxFor) -> Result:
    """With the functions that are left over under `others`, or else in a note."""
    chosen = next(each for each in known if each.name == result.assignment).widened()
    rest = [each for each in known if each.name != result.assignment]
    names = list(dict.fromkeys([*result.unchecked, *_left_over(result, submission, chosen, known[0])]))
    found = _checked(result, submission, names, rest, sandbox_for) if names and rest else []
    # It may fail merely for being out of place, if it is vague, or if it has been tried and is still not explained.
    vague = {key.rules.name for key in chosen.exercises if key.rules.vague}
    doubtful = [each for each in found if each.name in vague or (each.function in result.unchecked and not each.score)]
    found = [each for each in found if each.status == "passed" or each not in doubtful]
    done = _functions(found)
    unchecked = [name for name in names if name not in done]
    untold = [name for name in unchecked if name not in result.unchecked]
    notes = [say("versions-unchecked", result.lang, names="`, `".join(untold))] if untold else []
    outdated = _about(_functions(result.others + found), result.notes)
    notes = [each for each in result.notes if each not in outdated] + notes
    return _with_the_unseen(replace(result, others=result.others + found, notes=notes, unchecked=unchecked), submission)


def _with_the_unseen(result: Result, submission: Submission) -> Result:
    """Nobody should take silence for approval. A class may hold the whole of the work, so it counts as unchecked."""
    checked = _functions(result.exercises + result.others)
    run = [each for each in submission.functions if each.name in checked]
    needed = submission.needs([each.aliases[0] for each in run], {each.statement for each in run})
    seen = {*checked, *result.unchecked, *(name for each in needed for name in each.binds)}
    functions = [each.name for each in submission.functions if each.required and each.answers]
    classes = [node.name for each in submission.statements if _has_methods(node := each.node)]
    unseen = [name for name in dict.fromkeys(functions + classes) if name not in seen][:MAX_UNSEEN]
    notes = [say("unseen", result.lang, names="`, `".join(unseen))] if unseen else []
    return replace(
        result, notes=result.notes + notes, unchecked=result.unchecked + [name for name in unseen if name in classes]
    )


def _has_methods(node: ast.stmt) -> TypeGuard[ast.ClassDef]:
    body = node.body if isinstance(node, ast.ClassDef) else []
    return any(isinstance(each, ast.FunctionDef) and each.name != "__init__" for each in body)


def _left_over(result: Result, submission: Submission, chosen: Assignment, default: Assignment) -> list[str]:
    """Those that are named as an exercise, as a version of one, or for one that this convention lacks."""
    checked = _functions(result.exercises + result.others)
    here = {key.rules.name: key.rules.names for key in chosen.exercises}
    names = [*checked, *here, *(name for each in here.values() for name in each)]
    lacking = tuple((key.rules.name, *key.rules.names) for key in default.exercises if key.rules.name not in here)
    stepped = [key.rules.name for key in chosen.exercises if key.rules.steps]
    loops = _functions([each for each in result.exercises if each.name in stepped])  # Their callers only drive them.
    functions = [each for each in submission.functions if not each.is_stub and each.called.isdisjoint(loops)]
    return [
        name
        for name in [each.name for each in functions if each.name not in checked][:200]
        if plain(name) in map(plain, here)
        or (names_a_version(name) and is_a_version(name, *names))
        or (lacking and min(by_name(name, lacking).values(), default=Likeness.NONE) < Likeness.CLOSE)
    ]


def _functions(exercises: list[ExerciseResult]) -> list[str]:
    return [name for each in exercises if each.function for name in each.function.split(", ")]


def _checked(
    result: Result, submission: Submission, names: list[str], known: list[Assignment], sandbox_for: SandboxFor
) -> list[ExerciseResult]:
    documents = list(submission.documents.values())
    try:
        with budget():
            rest = Submission(result.student, documents, True, names)
            other, _ = choose(rest, known, sandbox_for(known[0]))
    except Exception:  # What has been checked still stands.
        import logging

        logging.getLogger("grader").exception("The grader failed on a further section of %r", result.student)
        return []
    section = grade(result.student, lambda: documents, other, sandbox_for(other), None, result.lang, rest)
    told = [each for each in section.exercises + section.others if each.status == "passed" or each.mistakes]
    return [_from_elsewhere(section, each) for each in told]
