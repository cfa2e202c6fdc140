"""The arguments of a file's own calls, in the exercise's terms."""

from grader.course.key import Rules
from grader.intake.calls import Passed, Passing
from grader.intake.definition import Definition
from grader.judge.bench import Bench
from grader.judge.binding import Binding


def passed(calls: list[Passing], binding: Binding) -> list[dict[str, Passed]]:
    """What each call gives for each of the exercise's parameters."""
    slots = [(index, each.name, role) for index, (each, role) in enumerate(binding.slots) if isinstance(role, str)]
    return [
        {role: value for index, name, role in slots if (value := call.get(index) or call.get(name))} for call in calls
    ]


def called_shapes(
    bench: Bench, rules: Rules, definition: Definition, binding: Binding
) -> tuple[list[dict[str, str]], bool]:
    """Flat, column or row, for the vectors that each call leaves in no doubt. And whether that is all of them."""
    vectors = {name for each in rules.shapes for name, shape in each.arguments.items() if "column" in shape}
    vectors &= binding.roles
    calls = (
        passed(bench.submission.calls.reached(definition.name), binding) if bench.own_file and len(vectors) > 1 else []
    )
    found: list[dict[str, str]] = [
        {
            role: "column" if each.layout == "grid" else each.layout
            for role, each in call.items()
            if role in vectors and each.layout in ("flat", "column", "row", "grid")
        }
        for call in calls
    ]
    return sorted(filter(None, found), key=len, reverse=True), all(len(each) == len(vectors) for each in found)


def turned(shapes: dict[str, str], layouts: dict[str, str]) -> dict[str, str]:
    """The same containers, with the vectors laid out so."""
    shapes = dict(shapes)
    for role, layout in layouts.items():
        kept = [word for word in shapes.get(role, "").split() if word not in ("column", "row")]
        shapes[role] = " ".join([word for word in kept if word != "matrix"] if layout == "flat" else [layout, *kept])
    return {role: shape for role, shape in shapes.items() if shape}
