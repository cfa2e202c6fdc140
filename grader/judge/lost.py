"""A helper may come from a file that was not handed in. Its name tells which it is, and its call what it takes."""

import ast

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.intake.statements import Statement
from grader.intake.submission import Submission
from grader.judge.binding import Binding, stated
from grader.judge.likeness import Likeness, by_name, is_unrelated
from grader.judge.matching import bindings


def lost_helpers(
    submission: Submission, assignment: Assignment, caller: Statement, own_file: bool
) -> dict[str, dict[str, Binding]]:
    """For each exercise, the names by which `caller` calls it in vain, and how. In an assignment, that is as stated."""
    exercises = {key.rules.name: key.rules for key in assignment.exercises}
    names = tuple((rules.name, *rules.names) for rules in exercises.values())
    found: dict[str, dict[str, Binding]] = {name: {} for name in exercises}
    for name, call in submission.lost_calls(caller, assignment.imports).items():
        last = name.rpartition(".")[2]
        likeness = by_name(last, names)
        shown = {
            exercise: binding
            for exercise in (likeness or exercises if own_file and not is_unrelated(last, assignment) else ())
            if (binding := _as_called(call, caller, exercises[exercise], assignment))
        }
        if not likeness:  # Then each argument has to be named for its part, and they must suit one exercise alone.
            shown = {key: each for key, each in shown.items() if len(each.slots) == len(each.roles) > 2}
            shown = {key: each for key, each in shown.items() if not each.guessed}
            shown = shown if len(shown) == 1 else {}
        named = {exercise: stated(exercises[exercise]) for exercise, how in likeness.items() if how < Likeness.CLOSE}
        for exercise, binding in (named | shown).items():
            found[exercise][name] = binding
    return found


def _as_called(call: ast.Call, caller: Statement, rules: Rules, assignment: Assignment) -> Binding | None:
    """`cost(m, w, b, x[i], y)` is read as if it were the head of a definition."""
    names = [_variable(each) or "_" * index for index, each in enumerate(call.args, 1)]
    names += [each.arg or "_" for each in call.keywords]
    head = ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])
    uses = ast.Tuple([ast.Name(name, ast.Load()) for name in names], ast.Load())
    lost = Definition(((caller.module, ast.unparse(call.func)),), caller, ast.Lambda(head, uses))
    ways = bindings(lost, rules, assignment)
    return next((each for each in ways if each.roles >= rules.core and not each.padded), None)


def _variable(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "id", "")
