"""A notebook that follows the whole course goes from one feature to many, and perhaps on to the other edition.

In one convention, a part's functions would be blamed for faults that they do not have, or be tested too little.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.course.assignment import Assignment
from grader.intake.definition import Definition
from grader.intake.statements import Statement
from grader.intake.submission import Submission
from grader.judge.convention import choose
from grader.judge.likeness import by_name
from grader.sandbox.host import Sandbox

MAX_FUNCTIONS = 100


class Week(NamedTuple):
    assignment: Assignment
    submission: Submission
    """In which the other weeks' functions are mere helpers."""


def weeks(whole: Submission, known: Sequence[Assignment], sandbox: Sandbox) -> list[Week]:
    """Empty, unless the file changes its convention."""

    def week(functions: list[Definition], span: slice) -> Week:
        part = Submission(whole.student, list(whole.documents.values()), True, [each.name for each in functions])
        assignment, is_own = choose(part, known, sandbox, span)
        return Week(assignment if is_own else assignment.widened(), part)

    def split(functions: list[Definition], start: int, left: list[Assignment]) -> list[Week]:
        for assignment in left:
            for end, early in _first_parts(whole, functions, assignment, start):
                first, later = week(early, slice(start, end)), [each for each in functions if each not in early]
                if first.assignment.name == assignment.name:
                    rest = split(later, end, [each for each in left if each is not assignment])
                    rest = rest or [week(later, slice(end, None))]
                    if rest[0].assignment.name != assignment.name:
                        return [first, *rest]
        return []

    is_plain = len(whole.documents) == 1 and len(whole.functions) <= MAX_FUNCTIONS
    return split(whole.functions, 0, [each for each in known if each.ends]) if is_plain else []


def _first_parts(
    whole: Submission, functions: list[Definition], assignment: Assignment, start: int
) -> Iterator[tuple[int, list[Definition]]]:
    """Where it may end, and its functions. That is at a statement that has no place in this convention, or earlier:
    where `x` becomes `X`, or an exercise is answered for the second time.
    """
    statements = whole.statements
    texts = enumerate((whole.listing(each).text for each in statements[start:]), start)
    if not (latest := next((index for index, text in texts if re.search(assignment.ends, text)), 0)):
        return
    names = tuple((key.rules.name, *key.rules.names) for key in assignment.exercises)
    answers = {each: set(by_name(each.name, names)) for each in functions if _stems(each)}
    fitting = list(answers)
    respelled = [each for each in fitting if _stems(each)[0] != _stems(fitting[0])[0]]
    again = [each for at, each in enumerate(fitting) if any(answers[each] & answers[other] for other in fitting[:at])]
    turns = [statements.index(each.statement) for each in respelled[:1] + again[:1]]
    for end in dict.fromkeys(each for each in (latest, *turns) if each <= latest):
        early = _left_behind(whole, functions, end)
        one, other = ([each for each in fitting if (each in early) == is_early] for is_early in (True, False))
        apart = _spelled_apart(one, other)
        new_data = not isinstance(statements[end].node, ast.FunctionDef)
        as_stated = [each for each in one if assignment.data[0] in _stems(each)]
        repeated = any(answers[each] & answers[twin] for each in as_stated for twin in other)
        # One function alone may as well have a `*` for a dot, so that takes a second sign.
        is_called = any(each.name in statement.reads for each in one for statement in statements[:end])
        renamed = new_data and all(each.name not in answers[each] for each in one)
        sure = len(apart) > 1 or len(one) > 1 or is_called or renamed
        if sure and (apart or (repeated and (new_data or end in turns))):
            yield end, early


def _left_behind(whole: Submission, functions: list[Definition], end: int) -> list[Definition]:
    """Those before that place. A loop that is used again joins the later part. If another is, nothing is cut off."""
    before, after = whole.statements[:end], whole.statements[end:]
    early = [each for each in functions if each.statement in before]
    reused = [each for each in early if any(_reuses(whole, statement, each) for statement in after)]
    if any(_stems(each) and not _may_be_a_descent(each) for each in reused):
        return []
    early = [each for each in early if each not in reused]
    return early + [each for each in functions if each.statement in after and _shares_their_data(each, early)]


def _reuses(whole: Submission, statement: Statement, function: Definition) -> bool:
    """Where it only ever gets one flat feature, a later run merely compares the two ways."""
    layouts = {call[0].layout if 0 in call else "" for call in whole.calls.reached(function.name)}
    only_compares = layouts == {"flat"} and not isinstance(statement.node, ast.FunctionDef)
    return not only_compares and whole.reaches(statement, {function.statement})


def _shares_their_data(function: Definition, early: list[Definition]) -> bool:
    """It takes only examples and targets, which show no convention. Its calls pass the very ones that those get."""

    def data(each: Definition) -> set[tuple[ast.expr, str]]:
        return {(call[0].node, call[1].variable) for call in each.calls() if call.keys() >= {0, 1}}

    theirs = [data(each) for each in early if _stems(each)]
    return len(function.required) == 2 and bool(data(function)) and data(function) <= set().union(*theirs)


def _may_be_a_descent(function: Definition) -> bool:
    return len(function.required) > 4 and function.last_loop is not None


def _spelled_apart(early: list[Definition], later: list[Definition]) -> list[str]:
    """Those of the first parameters that all early functions have, and most later ones call otherwise."""
    shared = set.intersection(*(set(_stems(each)[:3]) for each in early)) if early else set()
    return [stem for stem in shared if 2 * sum(stem in _stems(each) for each in later) < len(later)]


def _stems(function: Definition) -> list[str]:
    """Of its parameters. With fewer than three, nothing shows a convention: `no-intercept` is right with `theta`."""
    shows_one = len(function.required) > 2 and function.answers
    return [name.partition("_")[0] for name in function.required] if shows_one else []
