"""Tells from a file's own data whether its functions are written for columns, np.matrix, lists or pandas frames.

Without that evidence, other shapes would turn mistakes into passes: `X * w` is right for matrices.
"""

import re
from collections import defaultdict

from grader.course.key import Rules, Shapes, beside
from grader.intake.definition import Definition
from grader.intake.layouts import MATRIX
from grader.intake.submission import Submission
from grader.judge.bench import Bench
from grader.judge.binding import Binding
from grader.judge.called import passed
from grader.judge.vocabulary import meanings

TRANSPOSED_PRODUCT = re.compile(r"(\.T|transpose\(.*\)) *\*[^*]|[^*]\* *\w+\.(T\b|transpose)")
TURNED_SUMS = re.compile(r"(?s)\A(?=.*multiply\()(?=.*(dot\(|@)).*sum\([^\n]*axis *= *0\)+\.T\b")
"""Beside products that suit any container, only a matrix's sums are worth turning."""
DOT = re.compile(r"dot\(|matmul|[\w)\]] *@")
ONES = re.compile(r"ones|insert\(")
ACROSS = re.compile(r"\bm *= *(\w+\.shape|(np\.)?shape\(\w+\))\[1\]")
"""Examples are counted along the second axis."""
LAST_ROW = re.compile(r"\b[yY] *= *\w+\[-1, *:\]")
KINDS = {
    "column": re.compile(
        r"(zeros|ones|full|empty|reshape|normal|random|uniform)\((shape=|size=)?[(\[](.*, 1|1, .*)[)\]]"
        r"|(reshape|randn?)\((.*, 1|1, .*)\)|newaxis|None\]|\[\[|\[:, [^\]]*[:\[]|c_\[|vstack|expand_dims|2d\(|ndmin=2"
    ),
    "flat": re.compile(r"(zeros|ones)\(([^(),\[]|\[\d\]|\(\w+\))*\)$|array\(\[[^\[]*\)$"),
    "list": re.compile(r"^\[|\.tolist\(\)$"),
}
HINT = re.compile(r"mat(rix)?\(|, *1 *[)\]]|[(\[]1 *,|newaxis|None *\]|\[ *\[|\[ *: *,|c_\[|vstack|_dims|2d\(|ndmin")
ALL_BUT_LAST = re.compile(r"\b(\w+)\[0?: *-1 *\]")
ANYTHING = re.compile("=")
FRAMED = "columns|values|to_numpy|index|describe"


def likely_shapes(bench: Bench, rules: Rules, definition: Definition, binding: Binding) -> list[dict[str, str]]:
    """Those that the file shows, then the stated ones, then those that it does not rule out."""
    always = [each.arguments for each in rules.shapes if each.needs == "nothing"]
    if len(always) == len(rules.shapes) or any(each.assignment for each in bench.submission.documents.values()):
        return [{}, *always]
    matrices, shown = _evidence(bench, rules, definition, binding)
    target = rules.data[-1]

    def judged(shapes: Shapes) -> bool | None:
        """Whether the file shows these shapes or contradicts them. The last argument named is the telling one."""
        *_, (name, shape) = shapes.arguments.items()
        if "matrix" in shape:
            return matrices and not (target in shown["column"] and "row" in shapes.arguments.get(target, ""))
        if other := beside(shape):
            return bench.own_file and other not in binding.roles
        if shape in ("column", "row"):
            return name in shown["column"] or (False if name in shown["flat"] else None)
        kind = shape.split()[-1]
        return (kind == "transposed" and bool(shown[kind])) or {name, rules.parameters[0]} <= shown[kind] or None

    evident = [each.arguments for each in rules.shapes if judged(each)]
    evident.sort(key=lambda each: "transposed" not in each.values())  # Its evidence is the rarest.
    possible = [each.arguments for each in rules.shapes if each.needs == "own file" and judged(each) is None]
    return [*evident, {}, *always, *(possible + _of_its_callbacks(bench, rules, binding) if bench.own_file else [])]


def _of_its_callbacks(bench: Bench, rules: Rules, binding: Binding) -> list[dict[str, str]]:
    """It hands its data on, so it needs frames if they do."""
    helpers = [bench.standings.get(rules.callbacks[role]) for role in rules.callbacks if role in binding.roles]
    return [each.binding.shapes for each in helpers if each and each.sound and each.binding.framed]


def _evidence(bench: Bench, rules: Rules, definition: Definition, binding: Binding) -> tuple[bool, dict[str, set[str]]]:
    """Whether the file makes matrices, and for each kind of value, the arguments that it makes so."""
    submission, shown = bench.submission, defaultdict[str, set[str]](set)
    outside = frozenset({*bench.graded, definition.statement})
    assigned = submission.assignments(outside, ANYTHING if bench.own_file else HINT)
    wanted, spellings = tuple(rules.parameters), tuple(bench.assignment.spellings)
    for kind, pattern in KINDS.items() if bench.own_file else list(KINDS.items())[:2]:
        names = [name for name, value in assigned if pattern.search(value)]
        shown[kind] = {role for name in names for role in meanings(name, wanted, spellings)}
    matrices = any(MATRIX.search(value) for _, value in assigned)
    if bench.own_file:
        matrices |= _add_own_evidence(submission, rules, definition, binding, shown)
        cut = set(ALL_BUT_LAST.findall(submission.text))
        meant = {role for name in cut for role in meanings(name, wanted, spellings)}
        meant |= {str(role) for each, role in binding.slots if each.name in cut}
        shown["rolled"] = meant | {rules.parameters[0]}
    return matrices, shown


def _add_own_evidence(
    submission: Submission, rules: Rules, definition: Definition, binding: Binding, shown: dict[str, set[str]]
) -> bool:
    """What the calls and the function itself show, which counts in a learner's own file. True if that is matrices."""
    roles = {parameter.name: source for parameter, source in binding.slots if isinstance(source, str)}
    calls = passed(submission.calls.written(definition.name), binding)
    given = [(role, value.text, value.framed) for call in calls for role, value in call.items()]
    values = [value for _, value, _ in given]
    text, whole = submission.listing(definition.statement).text, submission.text
    for kind, pattern in KINDS.items():
        shown[kind] |= {role for role, value, _ in given if pattern.search(value)}
    if any(f"{name}[:]" in text for name, role in roles.items() if role in shown["list"]):  # That copies only a list.
        shown["list"].add(rules.parameters[0])
    shown["frame"] = _frames(submission, definition, roles, given, whole)
    if _expects_ones(text, whole, values):
        shown["with-ones"] = set(roles.values())
    data = rules.parameters[0]
    first = next((name for name, role in roles.items() if role == data), "X")
    if ACROSS.search(whole) or ("unpack" in whole and LAST_ROW.search(whole)) or _comes_second(first, roles, text):
        shown["transposed"] = set(roles.values())
    elif rules.axes.get(data) == 1 and data not in shown["flat"] and f"{first}.shape[1]" in text:
        shown["column"] |= set(rules.data)
    if any(map(MATRIX.search, values)) or (MATRIX.search(whole) and not DOT.search(text)):
        return True
    # With no data to go by, the function itself may tell.
    tells = (
        MATRIX.search(text) or TURNED_SUMS.search(text) or (TRANSPOSED_PRODUCT.search(text) and not DOT.search(whole))
    )
    return bool(tells) and not shown["column"] and not shown["flat"]


def _comes_second(data: str, roles: dict[str, str], text: str) -> bool:
    """As in `np.dot(theta, X)`, where both are parameters."""
    others = "|".join(name for name in roles if name != data)
    return bool(
        re.search(rf"\b({others})(\.T)?(\.dot\(| *@ *){data}\b(?![.\[])|dot\(({others})(\.T)?, *{data}\)", text)
    )


def _frames(
    submission: Submission,
    definition: Definition,
    roles: dict[str, str],
    calls: list[tuple[str, str, bool]],
    whole: str,
) -> set[str]:
    """The arguments that the file passes as frames, or that the function or its helpers treat as such."""
    helpers = [submission.function((definition.statement.module, name)) for name in definition.statement.reads]
    text = "\n".join(submission.listing(each.statement).text for each in (definition, *helpers) if each)
    arrays = {role for role, value, framed in calls if not framed and re.search(r"np\.|values|numpy", value)}
    return {role for role, _, framed in calls if framed} | {
        role
        for name, role in roles.items()
        if (name in ("df", "dataframe") and "pandas" in whole and role not in arrays)
        or re.search(rf"\b{name}\.({FRAMED})\b(?!\([^)])|\b{name}\.apply\(|\.(i?loc|ix|iat)\[|\.to_numpy\(", text)
        or (role not in arrays and re.search(r"\)\.values\b(?!\()", text) and "DataFrame(" not in text)
    }


def _expects_ones(text: str, whole: str, given: list[str]) -> bool:
    """Skipping the first column is a slip, unless the file puts its ones there beforehand."""
    ones = set(re.findall(r"\b(\w+) *= *[\w.]*ones\(", whole))
    if any(ONES.search(value) or ones.intersection(re.findall(r"\w+", value)) for value in given):
        return True
    sliced = re.search(r", *1:\]", text) and not re.search(r"mean\(\w+\[:, *(:1|0)\]", text)
    looped = "range(1," in text.replace(" ", "") and ONES.search(whole)
    restored = not given and re.search(r"(?m)\[:, *\w\] *= *1[.0]* *(#|;|$)", text)
    return bool(sliced or restored or (looped and not any("[:," in value for value in given)))
