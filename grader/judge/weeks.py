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
    """Where it may end, and its functions: at a statement that ends this convention, or earlier, as `x` becomes `X`."""
    statements = whole.statements
    texts = enumerate((whole.listing(each).text for each in statements[start:]), start)
    if not (latest := next((index for index, text in texts if re.search(assignment.ends, text)), 0)):
        return
    fitting = [each for each in functions if _stems(each)]
    respelled = [statements.index(each.statement) for each in fitting if _stems(each)[0] != _stems(fitting[0])[0]]
    for end in (latest, *(each for each in respelled[:1] if each < latest)):
        early = [each for each in functions if each.statement in statements[:end]]
        early = [
            each for each in early if not any(whole.reaches(later, {each.statement}) for later in statements[end:])
        ]
        if _stand_apart(early, [each for each in fitting if each not in early], statements[: end + 1]):
            yield end, early


def _stand_apart(early: list[Definition], later: list[Definition], statements: list[Statement]) -> bool:
    """They share a parameter that most later ones call otherwise. One function alone may as well have a `*` for a dot,
    so it needs a second sign: another such parameter, a call, or new data at the end of these statements.
    """
    heads = [set(_stems(each)[:3]) for each in early if _stems(each)]
    shared = set.intersection(*heads) if heads else set()
    apart = [stem for stem in shared if 2 * sum(stem in _stems(each) for each in later) < len(later)]
    is_called = any(each.name in statement.reads for each in early if _stems(each) for statement in statements)
    new_data = not isinstance(statements[-1].node, ast.FunctionDef)
    return bool(apart) and (len(apart) > 1 or len(heads) > 1 or is_called or new_data)


def _stems(function: Definition) -> list[str]:
    """Of its parameters. With fewer than three, nothing shows a convention: `no-intercept` is right with `theta`."""
    shows_one = len(function.required) > 2 and function.answers
    return [name.partition("_")[0] for name in function.required] if shows_one else []
