"""What a learner's own function may decide for itself: where it starts, when it stops, what it saves and returns.

None of them can be compared with a recorded answer, so each is taken out of the code, and the rest is judged.
"""

import ast
import re
from collections.abc import Sequence
from dataclasses import replace

from grader.course.key import Case, Premise
from grader.course.mistakes import Sign
from grader.intake.calls import Passed
from grader.intake.definition import Definition
from grader.intake.layouts import Layout
from grader.intake.leniency import call
from grader.intake.statements import BUILTINS, bound
from grader.judge import rewrites
from grader.judge.bench import Bench
from grader.judge.binding import Parameter
from grader.judge.called import passed
from grader.judge.columns import by_column_names
from grader.judge.curves import with_its_results
from grader.judge.edits import Edit
from grader.judge.repairs import Repairs
from grader.judge.setup import Setup
from grader.judge.shapes import DOT
from grader.judge.survey import Survey
from grader.judge.usage import starts_of
from grader.judge.vocabulary import is_a_slip_for, meanings

Loose = Sequence[tuple[Premise, list[Case]]]
ONE_COLUMN = {"column", "col", "feature", "vector", "vec", "series"}
ARRAY_BASICS = {"array", "zeros", "dot", "matmul"}
"""What a plain answer calls after `from numpy import *`."""
NOT_ZERO = re.compile(r"(?!.*zeros).*(rand|ones|normal|uniform|[1-9])")


def freed(bench: Bench, setup: Setup, cases: list[Case], loose: Loose) -> list[Setup]:
    """One setup for each set of cases that suits its parameters."""
    setup = _lifted(bench, setup, cases[0])
    statements = bench.statements(setup)
    imports, known = bench.assignment.imports, {*bench.assignment.imports, *bench.submission.documents}
    if any("*" in each.binds and not each.libraries & known for each in statements):
        at_hand = {*BUILTINS, *(each.name for each in bench.submission.functions)}
        lost = bench.submission.lost_calls(setup.definition.statement, imports)
        setup = replace(setup, lost=frozenset(name for name in lost if not is_a_slip_for(name, at_hand)))
    pandas = {name for each in statements if "pandas" in each.libraries for name in each.binds}
    if any(pandas & (each.reads | each.binds) for each in statements if isinstance(each.node, ast.FunctionDef)):
        setup = setup.allowed("no-pandas")
    setup = replace(setup, astray=_is_of_another_convention(bench, setup) or _wants_one_number(bench, setup))
    setup = replace(setup, does_more="fitted" in setup.freedoms or _uses_more(bench, setup))
    if single := _on_one_column(bench, setup, loose):
        return [single] if bench.submission.calls.written(setup.definition.name) else [setup, single]
    ways = [each for named in by_column_names(bench, setup) for each in _suited(bench, named, loose)]
    further = [_one_pass_more(each) for each in ways[:1] if "own-stop" in each.freedoms and each.definition.appended]
    if edit := with_its_results(bench, setup):
        further += [each.edited(edit).allowed("only-history") for each in ways]
    return ways + further


def _is_of_another_convention(bench: Bench, setup: Setup) -> bool:
    """`predict(X, theta)` has not left `b` out."""
    definition, ends = setup.definition, bench.assignment.ends
    head = f"def {definition.name}({', '.join(definition.required)})"
    lacked = setup.rules.core - setup.rules.spare - setup.binding.roles
    outside = any(meanings(name, tuple(sorted(lacked)), setup.spellings) for name in definition.outside)
    return bool(ends and lacked and not outside and re.search(ends, head))


def _uses_more(bench: Bench, setup: Setup) -> bool:
    """It uses all that it should, and also a global or a helper, such as a scaler or a maker of powers."""
    definition = setup.definition
    used = {role for each, role in setup.binding.slots if each.name in definition.needed}
    if not (setup.rules.only_maps and used >= setup.rules.core and definition.answers):
        return False
    survey = Survey(bench, replace(setup, edits=()))
    others = [name for name in survey.variables if not (survey.names_a_size(name) or name in definition.switches)]
    return bool(others or definition.called - BUILTINS - ARRAY_BASICS)


def _wants_one_number(bench: Bench, setup: Setup) -> bool:
    """It has `theta=1`. Or it takes no product, and its file passes nothing but numbers for its one parameter."""
    rules, slots = setup.rules, setup.binding.slots

    def layouts(parameter: Parameter, functions: list[Definition]) -> set[Layout]:
        return {value.layout for each in functions for value in each.passed_for(parameter.name)} - {""}

    arrays = [each for each, role in slots if rules.axes.get(str(role))]
    if any(each.numeric and layouts(each, [setup.definition]) <= {"number"} for each in arrays):
        return True
    roles = starts_of(rules, setup.spellings) if rules.steps else rules.core.difference(rules.data)
    model = [each for each, role in slots if role in roles]
    if len(model) != 1 or model[0] not in arrays or model[0].name in setup.definition.sequences:
        return False
    fitting = [each for each in bench.submission.functions[:200] if len(each.required) > 2]
    if (given := layouts(model[0], fitting)) - {"number"}:
        return False
    source = bench.source(setup)
    # Where no call tells, a bare `w * x` is the first lectures' model, and no `X * theta` that lacks its dot.
    bare = re.search(rf"(?m)\b({model[0].name} \* x(\[\w+\])?|x(\[\w+\])? \* {model[0].name})( -|$)", source)
    return bool(given or (bare and model[0].name not in rules.parameters)) and not DOT.search(source)


def _one_pass_more(setup: Setup) -> Setup:
    """We choose where it stops, so it is not at fault if its path is recorded before each step."""
    edits = [replace(each, surplus=1) if list(each.given) == [setup.rules.steps] else each for each in setup.edits]
    return replace(setup, edits=tuple(edits))


def _suited(bench: Bench, setup: Setup, loose: Loose) -> list[Setup]:
    # One that loops is no function for a single step.
    absent = setup.rules.core - setup.binding.roles - ({setup.rules.steps} if _is_counted(setup) else set())
    lacked = next((each.lacking for each, _ in loose if each.lacking and absent.issuperset(each.lacking.split())), "")
    if lacked == setup.rules.steps != "":
        setup = setup.allowed("one-step")
    elif lacked:
        setup = _from_zeros(bench, setup, tuple(lacked.split()))
    suited = [setup.on(index) for index, (each, _) in enumerate(loose) if each == Premise(lacked, "")]
    return suited if lacked else [setup, *suited]


def _on_one_column(bench: Bench, setup: Setup, loose: Loose) -> Setup | None:
    """Where its file passes nothing but single columns, all laid out alike. Without a call, the name may tell."""
    for index, role in ((index, premise.single) for index, (premise, _) in enumerate(loose) if premise.single):
        made, name = bench.submission.calls, setup.definition.name
        calls = passed(made.reached(name) or made.written(name), setup.binding)
        layouts = {
            call[role].layout if role in call else "" for call in calls if not _is_the_target(bench, call.get(role))
        }
        if not calls and any(each.name in ONE_COLUMN for each, source in setup.binding.slots if source == role):
            layouts = {"flat"}
        if layouts in ({"flat"}, {"column"}):
            shapes = {role: "flat"} if "flat" in layouts else {}
            return setup.on(index).shaped(shapes).allowed("one-column")
    return None


def _is_the_target(bench: Bench, value: Passed | None) -> bool:
    """That is one column in any file, so it tells nothing."""
    data = bench.assignment.data
    return bool(value and data and meanings(value.variable, tuple(data), tuple(bench.assignment.spellings)) == data[1:])


def _lifted(bench: Bench, setup: Setup, case: Case) -> Setup:
    """Without its plain faults, for now. A lost global makes every way fail alike, and 10,000 steps make each slow."""
    steps, repairs = setup.rules.steps, Repairs(bench, setup, case)
    if saves := [(site, node) for site in repairs.sites if (node := rewrites.unsaved(site))]:
        repairs = Repairs(bench, setup := setup.edited(Edit(saves)), case)
    if edit := repairs.fitted():
        repairs = Repairs(bench, setup := setup.edited(edit).allowed("fitted"), case)
    if not setup.definition.answers and (edit := repairs.closing_return()):
        repairs = Repairs(bench, setup := setup.edited(replace(edit, lifted=Sign("returns-none"))), case)
    signs = [sign for sign, _ in setup.rules.signs if sign.kind in ("global", "constant-size", "constant")]
    for sign in sorted(signs, key=lambda each: (each.about == steps != "", each.kind != "global")):
        counts = sign.about == steps != ""
        if counts and _is_counted(setup):
            break
        if edit := next((each for each in repairs.edits(sign) if each.plain), None):
            uncounted = counts and steps not in setup.binding.roles
            if uncounted and any(map(rewrites.runs_until_settled, setup.definition.body)):
                return _with_last_return(bench, setup.edited(edit).allowed("own-stop"))
            repairs = Repairs(bench, setup := setup.edited(replace(edit, lifted=sign)), case)
    return setup


def _is_counted(setup: Setup) -> bool:
    return any(setup.rules.steps in each.given for each in setup.edits)


def _with_last_return(bench: Bench, setup: Setup) -> Setup:
    """Stopped early, it may never reach a `return` that waits for it to settle."""
    edit = setup.definition.answers and Survey(bench, setup).followed_by(setup.definition.returns[-1:])
    return setup.edited(edit) if edit else setup


def _from_zeros(bench: Bench, setup: Setup, roles: tuple[str, ...]) -> Setup:
    """A start is set before the loop and changed in it, and is either returned or named like a parameter."""
    body = setup.definition.body
    split = setup.definition.last_loop or 0
    moved = {name for loop in body[split : split + 1] for name in bound(loop)}
    starts = {
        name
        for name in moved
        if meanings(name, roles, setup.spellings)
        or (name in setup.definition.returned and not meanings(name, tuple(setup.rules.details), setup.spellings))
    }
    copies = [each for each in body[:split] if isinstance(each, ast.Assign) and starts.intersection(bound(each))]
    starts |= {each.value.id for each in copies if isinstance(each.value, ast.Name)}
    changes = [
        (site, call("zeros", site.node))
        for site in Survey(bench, setup).sites
        if site.field == "value" and site.parent in body[:split] and isinstance(site.parent, ast.Assign)
        if starts.issuperset(bound(site.parent.targets[0])) and NOT_ZERO.match(ast.unparse(site.node))
    ]
    return setup.edited(Edit(changes)).allowed("own-start") if changes else setup
