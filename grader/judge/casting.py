"""In a learner's own file a name may mislead. A function's parameters and source tell which exercise it is, if any."""

import ast
import re
from itertools import permutations, takewhile

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.intake.leniency import computing, only_shows
from grader.intake.statements import bound, names_in
from grader.intake.submission import Submission
from grader.judge.binding import Binding
from grader.judge.likeness import Likeness, Likenesses, is_unrelated
from grader.judge.matching import bindings
from grader.judge.usage import starts_of
from grader.judge.vocabulary import is_known, meanings, plain

ADDS_UP = re.compile(r"\b(sum|mean|average|dot|len|norm)\(| @ |\b(for|while) ")


def by_parameters(submission: Submission, assignment: Assignment, likeness: Likenesses) -> Likenesses:
    """Correct the names in a learner's own file, where nobody told them what to call things."""
    likeness = dict(likeness)
    functions = [each for each in likeness if each.node and not each.is_stub][:200]
    for each in functions:
        if _is_other_work(submission, each, likeness[each], assignment):
            del likeness[each]
    for rules in (key.rules for key in assignment.exercises):
        for each in [each for each in functions if each in likeness and rules.name not in likeness[each]]:
            helpers = [name for name in each.statement.reads if submission.function((each.statement.module, name))]
            related = not any(is_unrelated(name, assignment) for name in helpers)  # No sigmoid, say.
            shown = (_takes_steps if rules.steps else _returns_its_outputs)(each, rules, assignment)
            hinted = _descends_alone(each, rules, assignment) or (
                not likeness[each] and _resembles(each, rules, assignment)
            )
            if _takes_its_own(each, bool(likeness[each]), rules, assignment):
                likeness[each] = {rules.name: Likeness.LISTED}
            elif related and (shown or hinted):
                sure = shown or min(likeness[each].values(), default=Likeness.NONE) < Likeness.CLOSE
                likeness[each] = {rules.name: Likeness.CLOSE if sure else Likeness.ALIKE}
        per_parameter = len(rules.returns) == 2 and all(map(str.endswith, rules.returns, rules.parameters[-2:]))
        for halves in permutations(functions[:30], 2) if per_parameter else ():
            if all(each in likeness for each in halves) and _are_halves(*halves, rules, tuple(assignment.spellings)):
                named = [rules.name in likeness.pop(each) or _is_output(each, rules, assignment) for each in halves]
                one, other = (each.required for each in halves)
                if one == other or sorted(one) != sorted(other):  # Both get their arguments in one order.
                    likeness[submission.joined(halves)] = {rules.name: Likeness.CLOSE} if all(named) else {}
    return likeness


def _is_other_work(
    submission: Submission, definition: Definition, names: dict[str, Likeness], assignment: Assignment
) -> bool:
    takes = definition.node and definition.node.args.args
    is_a_script = not (takes or definition.answers or definition.repeats or definition.statement.writes_globals)
    unlike = [key.rules.unlike for key in assignment.exercises if key.rules.unlike and key.rules.name in names]
    return (
        is_a_script
        or is_another_model(definition, assignment)
        or any(re.search(pattern, submission.listing(definition.statement).text) for pattern in unlike)
        or _only_reports(definition, names)
        or _is_trained(definition, names, assignment)
        or _takes_one_example(submission, definition, assignment)
    )


def is_another_model(definition: Definition, assignment: Assignment) -> bool:
    """One with a switch may serve both models."""
    head = f"{definition.name}({ast.unparse(definition.node.args) if definition.node else ''})"
    text = " ".join([head, *definition.called, *definition.methods])
    return bool(assignment.foreign and re.search(assignment.foreign, text, re.IGNORECASE)) and not definition.switches


def _only_reports(definition: Definition, names: dict[str, Likeness]) -> bool:
    """It ends by printing or plotting, returns nothing, and is not called just what an exercise is."""
    shows = any(map(only_shows, definition.body[-1:])) and not (definition.answers or definition.carried)
    return shows and min(names.values(), default=Likeness.NONE) >= Likeness.CLOSE


def _is_trained(definition: Definition, names: dict[str, Likeness], assignment: Assignment) -> bool:
    """`predict_price(area)` takes only the input, and leaves the parameters to the file's training run."""
    for rules in (key.rules for key in assignment.exercises if names.get(key.rules.name) == Likeness.CLOSE):
        model, spellings = tuple(rules.parameters[1:]), tuple(assignment.spellings)
        if rules.only_maps:
            taken = any(meanings(name, model, spellings) for name in definition.required)
            return not taken and any(meanings(name, model, spellings) for name in definition.outside)
    return False


def _takes_steps(definition: Definition, rules: Rules, assignment: Assignment) -> bool:
    """With all that this exercise takes, down to a count of steps, it can be little else."""
    for binding in bindings(definition, rules, assignment)[:1]:
        unused = [each for each, source in binding.slots if source in rules.core and each.name not in definition.needed]
        strange = [
            each
            for each, source in binding.slots
            if source in rules.callbacks and not is_known(each.name, assignment.spellings)
        ]
        misplaced = binding.is_misplaced(rules, tuple(assignment.spellings))  # `X_new` is no start.
        sure = binding.guessed - len(strange) <= 1 and not (binding.padded or misplaced)
        return len(unused) <= 1 and binding.roles >= rules.core and sure
    return False


def _takes_its_own(definition: Definition, is_named: bool, rules: Rules, assignment: Assignment) -> bool:
    """It names all of the exercise's parameters. It may read the fitted ones from globals, or work them out itself."""
    ways = bindings(definition, rules, assignment) if rules.fitted else []
    if not ways or ways[0].guessed or ways[0].padded or not ways[0].roles.union(rules.fitted) >= rules.core:
        return False
    if ways[0].roles >= rules.core:
        return not rules.part  # A part is only tried, beside the whole that its name may stand for.
    spellings = tuple(assignment.spellings)
    outside = {role for name in definition.outside for role in meanings(name, tuple(rules.fitted), spellings)}
    return ways[0].roles | outside >= rules.core or (is_named and _fits_its_input(definition, ways[0], rules))


def _fits_its_input(definition: Definition, binding: Binding, rules: Rules) -> bool:
    """As in `normalize(X)` or `X.std()`, of its own `X`, and whatever else it is told."""
    if not (rules.resembles and definition.node) or definition.switches:
        return False
    data = {each.name for each, role in binding.slots if role == rules.data[0]}
    for each in definition.body:  # It may go by another name, as after `rows = np.asarray(X)`.
        data.update(bound(each) if isinstance(each, ast.Assign) and data & names_in(each.value) else ())
    calls = [each for each in computing(definition.node) if isinstance(each, ast.Call) and data & names_in(each)]
    return any(re.search(rules.resembles, f"{ast.unparse(each.func)}(") for each in calls)


def _descends_alone(definition: Definition, rules: Rules, assignment: Assignment) -> bool:
    """It moves variables of its own in a loop, and takes all but a start, or else the data and fixes the rate."""
    ways = bindings(definition, rules, assignment) if rules.steps and definition.carried else []
    if definition.factors:
        return any(not each.padded and each.roles.issuperset(rules.data) for each in ways)
    for each in ways[:1]:
        used = {source for parameter, source in each.slots if parameter.name in definition.needed}
        wanted = rules.core.difference(starts_of(rules, tuple(assignment.spellings)))
        return not (each.guessed or each.padded) and used >= wanted
    return False


def _resembles(definition: Definition, rules: Rules, assignment: Assignment) -> bool:
    """Its source has the marks of the exercise, and its parameters and globals are named for the exercise's."""
    if not (
        rules.resembles and definition.answers and re.search(rules.resembles, ast.unparse(definition.statement.node))
    ):
        return False
    wanted, spellings = tuple(sorted(rules.core)), tuple(assignment.spellings)
    outside = {role for name in definition.statement.reads for role in meanings(name, wanted, spellings)}
    return any(
        each.roles | rules.spare | outside >= rules.core and len(each.slots) > 2 * each.guessed and not each.padded
        for each in bindings(definition, rules, assignment)[:1]
    )


def _returns_its_outputs(definition: Definition, rules: Rules, assignment: Assignment) -> bool:
    """It takes no more than this exercise, and hands back several values by the very names that only this one has."""
    elsewhere = {name for key in assignment.exercises if key.rules is not rules for name in key.rules.returns}
    returned = {getattr(node, "id", "") for each in definition.returns for node in ast.walk(each)}
    named = len(rules.returns) > 1 and returned - elsewhere >= set(rules.returns)
    return named and any(len(each.slots) <= len(rules.core) for each in bindings(definition, rules, assignment))


def _takes_one_example(submission: Submission, definition: Definition, assignment: Assignment) -> bool:
    """As in `loss(x[i], y[i], w, b)` or `loss(xi, yi, w, b)`, which is a part of the function that adds it up."""
    calls = submission.calls.written(definition.name)
    data = assignment.data
    if data and {plain(name) + "i" for name in data} <= set(map(plain, definition.required)):
        return not ADDS_UP.search(ast.unparse(definition.statement.node))
    picked = [[each.entry_of for each in call.values() if each.entry_of] for call in calls]
    meant = [
        {role for name in names for role in meanings(name, tuple(data), tuple(assignment.spellings))}
        for names in picked
    ]
    return bool(calls) and all(len(roles) == 2 for roles in meant)


def _are_halves(one: Definition, other: Definition, rules: Rules, spellings: tuple[str, ...]) -> bool:
    """As `slope_w` and `slope_b`: the same parameters, and names that differ by two of the exercise's, in its order."""
    if len(one.required) != len(other.required) or one.aliases[0][0] != other.aliases[0][0]:
        return False
    names = [one.name, other.name]
    start, end = _shared(*names), _shared(*(name[::-1] for name in names))
    parts = [name[start : len(name) - end] for name in names]
    if all(len(each) == 1 and each.isdigit() for each in parts):
        parts = [f"#{int(each) - int(min(parts))}" for each in parts]
    meant = [meanings(each, tuple(rules.parameters), spellings) for each in parts]
    return [[each] for each in rules.parameters[-2:]] == meant


def _shared(one: str, other: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _is_output(definition: Definition, rules: Rules, assignment: Assignment) -> bool:
    return bool(meanings(definition.name, tuple(rules.returns), tuple(assignment.spellings)))
