"""Tells from a file's own data whether its functions are written for columns or for np.matrix.

Without that evidence, other shapes would turn mistakes into passes: `X * w` is right for matrices.
"""

import re

from grader.course.key import Rules, Shapes
from grader.intake.submission import Definition
from grader.judge.bench import Bench
from grader.judge.vocabulary import meanings

MATRIX = re.compile(r"\b(matrix|mat|asmatrix)\(")
TWO_AXES = re.compile(
    r"(zeros|ones|full|empty|reshape|normal|random|uniform)\((shape=|size=)?[(\[](.*, 1|1, .*)[)\]]"
    r"|(reshape|randn?)\((.*, 1|1, .*)\)|newaxis|None\]|\[\[|\[:, [^\]]*[:\[]|c_\[|vstack|expand_dims|2d\(|ndmin=2"
)
ONE_AXIS = re.compile(r"(zeros|ones)\(([^(),\[]|\[\d\]|\(\w+\))*\)$|array\(\[[^\[]*\)$")
HINT = re.compile(r"mat(rix)?\(|, *1 *[)\]]|[(\[]1 *,|newaxis|None *\]|\[ *\[|\[ *: *,|c_\[|vstack|_dims|2d\(|ndmin")
ANYTHING = re.compile("=")


def likely_shapes(bench: Bench, rules: Rules, definition: Definition) -> list[dict[str, str]]:
    """Those that the file shows, then the stated ones, then those that it does not rule out."""
    always = [each.arguments for each in rules.shapes if each.needs == "nothing"]
    if len(always) == len(rules.shapes) or any(each.assignment for each in bench.submission.documents.values()):
        return [{}, *always]
    outside = frozenset({*bench.graded, definition.statement})
    matrices, columns, flat = False, set[str](), set[str]()
    for name, value in bench.submission.assignments(outside, ANYTHING if bench.own_file else HINT):
        matrices |= bool(MATRIX.search(value))
        for found, pattern in ((columns, TWO_AXES), (flat, ONE_AXIS)):
            if pattern.search(value):
                found.update(meanings(name, tuple(rules.parameters), tuple(bench.assignment.spellings)))

    if bench.own_file and not columns and not flat:  # With no data to go by, the function itself may tell.
        matrices |= bool(MATRIX.search(bench.submission.listing(definition.statement).text))

    def judged(shapes: Shapes) -> bool | None:
        """Whether the file shows these shapes or contradicts them. The last argument named is the telling one."""
        *_, (name, shape) = shapes.arguments.items()
        if "matrix" in shape:
            return matrices
        return None if shape not in ("column", "row") else name in columns or (False if name in flat else None)

    evident = [each.arguments for each in rules.shapes if judged(each)]
    possible = [each.arguments for each in rules.shapes if each.needs == "own file" and judged(each) is None]
    return [*evident, {}, *always, *(possible if bench.own_file else [])]
