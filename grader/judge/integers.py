"""Our parameters are floats. A learner's own file may start from `np.array([0, 0])`, and store its steps in that."""

import ast
from dataclasses import replace

import numpy as np

from grader.course.key import Key
from grader.intake.calls import Passed
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.called import passed
from grader.judge.diagnosis import Clue, Diagnosis
from grader.judge.setup import Setup
from grader.judge.trials import TRIAL_SECONDS
from grader.judge.verdict import Verdict


def on_own_integers(bench: Bench, key: Key, verdict: Verdict) -> Verdict:
    """With the mistake added, if the file's own integers give other results than the same numbers as floats."""
    if not (verdict.attempt and verdict.diagnosis and verdict.attempt.returned_numbers) or verdict.blocked_by:
        return verdict
    setup, known = verdict.attempt.setup, verdict.diagnosis
    mistakes, whole = [mistake for _, mistake in key.rules.signed("integers")], _whole(bench, setup)
    if not (mistakes and whole):
        return verdict
    tiny = key.showcase.loosened(setup.loose).tiny
    shapes = setup.binding.shapes | {role: f"{setup.binding.shapes.get(role, '')} integer" for role in whole}
    theirs, ours = (bench.run(each, tiny, TRIAL_SECONDS) for each in (setup.shaped(shapes), setup))
    if _alike(theirs, ours) or not _alike(ours, bench.run(setup, tiny, TRIAL_SECONDS)):  # It may draw random numbers.
        return verdict
    clues = dict.fromkeys(mistakes, Clue("own-integers", ", ".join(whole.values())))
    if verdict.status == "passed":
        found = Diagnosis(known.reading, mistakes, True, clues=clues)
        return replace(verdict, status="failed", attempt=theirs, diagnosis=found)
    mistakes = list(dict.fromkeys([*known.mistakes, *mistakes]))
    return replace(verdict, diagnosis=replace(known, mistakes=mistakes, clues=clues | known.clues))


def _whole(bench: Bench, setup: Setup) -> dict[str, str]:
    """The student's name for each of the model's parameters for which some call passes an array of integers."""
    calls = passed(bench.submission.calls.written(setup.definition.name), setup.binding)
    roles = {role for call in calls for role, value in call.items() if _is_an_array(value) and _is_whole(value.node)}
    return {str(role): each.name for each, role in setup.binding.slots if role in roles.difference(setup.rules.data)}


def _is_an_array(value: Passed) -> bool:
    """A list takes floats. A variable that is set more than once has no layout."""
    return value.layout not in ("", "number") and not isinstance(value.node, ast.List | ast.BinOp)


def _is_whole(node: ast.expr) -> bool:
    match node:
        case ast.Constant(value=value):
            return type(value) is int
        case ast.List(elts=items):
            return all(map(_is_whole, items))
        case ast.Call(ast.Attribute(attr="zeros" | "ones"), keywords=[ast.keyword("dtype", kind)]):
            return "int" in ast.unparse(kind)
        case (
            ast.UnaryOp(operand=inner)
            | ast.BinOp(ast.List() as inner, ast.Mult())
            | ast.Attribute(inner, "T")
            | ast.Call(ast.Attribute(inner, "reshape"))
            | ast.Call(ast.Name("array") | ast.Attribute(attr="array"), [inner], [])
        ):
            return _is_whole(inner)
    return False


def _alike(one: Attempt, other: Attempt) -> bool:
    """Where both return. Integers that raise have shown the learner the fault already, or were never run."""
    pairs = [pair for both in zip(one.parts, other.parts, strict=True) for pair in zip(*both, strict=False)]
    arrays = [(a, b) for a, b in pairs if isinstance(a, np.ndarray) and isinstance(b, np.ndarray)]
    return all(a.shape != b.shape or np.allclose(a, b, equal_nan=True) for a, b in arrays)
