"""Matches a student's parameters to the exercise's, whatever their names and order."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.judge.binding import Binding, Parameter, stated
from grader.judge.placing import Known, placed
from grader.judge.signature import Signature
from grader.judge.usage import by_use, starts_of
from grader.judge.vocabulary import numbered, plain


def bindings(definition: Definition, rules: Rules, assignment: Assignment) -> list[Binding]:
    """The ways to call it, likeliest first. None, if it needs something that the exercise does not give."""
    key = assignment.name, rules.name, rules.takes_more
    if key not in definition.remembered:
        signature = Signature(definition, rules, assignment)
        definition.remembered[key] = _bindings(signature) if definition.node else [stated(rules)]
    return list(definition.remembered[key])


def _bindings(signature: Signature) -> list[Binding]:
    """Names decide first, then what the function does with a parameter, and then position."""
    if signature.names == signature.rules.parameters and not signature.rules.takes_more:  # As the stub has them.
        return [Binding(tuple((each, each.name) for each in signature.parameters))]
    known = _by_name(signature)
    found = _by_use(signature, known) or placed(signature, known)
    if (sure := _sure(signature, known, bool(found))) != known:
        found += [each for each in placed(signature, sure) if all(each.slots != other.slots for other in found)]
    if not found and signature.rules.takes_more:
        found = _padded(signature, known)
    others = [each for first in found[:1] for each in _read_otherwise(signature, first)]
    found = _with_stand_ins(signature, known) + found + others
    return [each for each in found if not signature.rules.part or _takes_just_that(signature, each)]


def _takes_just_that(signature: Signature, binding: Binding) -> bool:
    """Without one of a part's values it is the whole. With a default for one it does more, which would not be run."""
    taken = {role: each for each, role in binding.slots if not (each.optional or signature.is_a_size(each))}
    meant = {role for role, each in taken.items() if each.name == role or each.name in signature.definition.needed}
    definition, wholes = signature.definition, {plain(key.rules.name) for key in signature.assignment.exercises}
    inside, outside = (
        {role for name in names for role in signature.meanings(name, signature.rules.fitted)}
        for names in (definition.own_names, definition.outside)
    )
    # One that is named as the whole, works the fitted values out or hands them back should use no globals for them.
    is_whole = (
        inside.issuperset(signature.rules.fitted) or definition.returned_items or plain(definition.name) in wholes
    )
    if len(binding.slots) == 1 and not is_whole:
        meant |= outside
    # Neither `b` nor `lambda_` is an index.
    misplaced = any(signature.is_foreign(each) or signature.extra(each) == 0.0 for each in taken.values())
    return meant >= signature.rules.core.difference(signature.rules.data) and not misplaced


def _by_name(signature: Signature) -> Known:
    """Exact names claim first. `m` or `n` may be a size, a slope or a count, so they wait for what is left."""
    stated_names, options = signature.rules.parameters, _options(signature)
    known: Known = {}
    for each in sorted(signature.parameters, key=lambda each: (each.name not in stated_names, each.optional)):
        free = [role for role in options[each] if role not in known.values()]
        if len(free) == 1 and (each.name in stated_names or not signature.is_a_size(each)):
            known[each] = free[0]
    return known | _twins(signature)


def _twins(signature: Signature) -> Known:
    """With one rate for each of the model's parameters, as in `lr_w, lr_b`, both get the same."""
    rules = signature.rules
    settings = rules.core - {rules.steps, *rules.data, *starts_of(rules, tuple(signature.assignment.spellings))}
    for role in sorted(settings) if rules.steps and rules.takes_more else ():
        named = [each for each in signature.parameters if signature.meanings(each.name.rstrip("0123456789"), [role])]
        if len(named) == 2 and not any(each.optional for each in named) and _differ_by_a_letter(*named):
            return dict.fromkeys(named, role)
    return {}


def _differ_by_a_letter(one: Parameter, other: Parameter) -> bool:
    return one.name[:-1] == other.name[:-1] or one.name == other.name.rstrip("12")


def _options(signature: Signature) -> dict[Parameter, list[str]]:
    """The roles that each name may mean."""
    rules, parameters, pair = signature.rules, signature.parameters, numbered(signature.names)
    values, functions = (*rules.parameters, *rules.stand_ins), dict.fromkeys((*rules.parameters, *rules.callbacks))
    options = {}
    for each in parameters:
        options[each] = signature.meanings(
            pair.get(each.name, each.name), functions if signature.is_called(each) else values
        )
        if not options[each] and each.name in signature.definition.handed_on and signature.is_known(each):
            options[each] = signature.meanings(each.name, rules.callbacks)
        if not (options[each] or signature.is_known(each) or signature.is_called(each) or signature.is_a_size(each)):
            options[each] = signature.passed_as(each, values)
    # In `beta_first` and `beta_rest`, the word that they share tells nothing.
    vague = [each for each in parameters if len(options[each]) == 1 and not signature.is_known(each)]
    shared = [one for one, other in permutations(vague, 2) if options[one] == options[other] and one.name not in values]
    options |= {each: [] for each in (*shared, *signature.switches)}
    named = {role for roles in options.values() if len(roles) == 1 for role in roles}
    for role, replaced in rules.stand_ins.items():  # With the model's parameters at hand, `hx` is no prediction.
        if named >= set(replaced) - {rules.parameters[0]} and rules.parameters[0] not in named:
            options |= {each: [] for each in parameters if options[each] == [role]}
    return options


def _sure(signature: Signature, known: Known, all_placed: bool) -> Known:
    """`a, b` and `t1, t2` may only count the parameters. And `print_iter=100` may claim the role of another."""
    letters = "b" in signature.names and not {"a", "c"}.isdisjoint(signature.names)
    counted = numbered(signature.names) or ["b"] * letters
    # What only the names in its calls suggest may be wrong too.
    named = [each for each, role in known.items() if signature.meanings(each.name, [str(role)])]
    sure = {each: known[each] for each in named if each.name not in counted}
    if all_placed and len(known) == len(signature.parameters):
        return sure
    vague = [each for each in sure if not signature.is_known(each) and each.name != sure[each]]
    released = [each for each in vague if sure[each] in signature.rules.callbacks or each.optional]
    return {each: role for each, role in sure.items() if each not in released}


def _by_use(signature: Signature, known: Known) -> list[Binding]:
    """Where names leave roles open. Those that agree most with the names come first."""
    if signature.rules.core <= set(known.values()):
        return []
    values = {
        each.name: each
        for each in signature.parameters
        if not (signature.is_called(each) or each.flag or each in signature.switches or signature.counts_rows(each))
    }
    callbacks = {each: role for each, role in known.items() if signature.is_called(each)}
    found = []
    for way in by_use(signature.definition, list(values), signature.rules, tuple(signature.assignment.spellings)):
        for binding in placed(signature, callbacks | {values[name]: role for name, role in way.items()})[:2]:
            against = sum(known.get(each) != role for each, role in binding.slots if each.name in values)
            found.append(replace(binding, by_use=True, guessed=binding.guessed + against))
    return sorted(found, key=lambda each: each.guessed)


def _padded(signature: Signature, known: Known) -> list[Binding]:
    """An extra parameter is most often a list to fill, a test set, the number of examples, a tolerance or a total."""
    logs: Known = {each: () for each in signature.parameters if each.name in signature.definition.appended}
    free = [each for each in signature.parameters[::-1] if each not in known | logs and not each.optional]
    unknown = [each for each in free if not (signature.is_called(each) or signature.is_an_input(each))]
    data = signature.rules.data  # A second set, to test on, may as well be the same one.
    tests: Known = {each: role for each in free for role in signature.meanings(each.name, data)}
    guesses: list[Known] = [{}] * bool(logs) + [tests] * (sorted(tests.values(), key=str) == sorted(data))
    for each in unknown[:4]:
        guesses += [{each: 0.0}] if each.name in signature.definition.limits else [{each: 0}, {each: 0.0}]
    return [replace(each, padded=True) for guess in guesses for each in placed(signature, known | logs | guess)[:2]]


def _with_stand_ins(signature: Signature, known: Known) -> list[Binding]:
    """`cost(z, y)` has no way to get at the model, so z must be what the model gave."""
    rules, found = signature.rules, []
    names = [*signature.names, *signature.definition.statement.reads]
    for role, replaced in rules.stand_ins.items():
        model = [role, *(name for name in replaced if name != rules.parameters[0])]
        plain = [each for each in signature.parameters if not signature.is_a_size(each)]
        if len(plain) == len(rules.core - set(replaced)) + 1 and not any(
            signature.meanings(name, model) for name in names
        ):
            free = [each for each in plain if known.get(each) in (None, *replaced)]
            found += [binding for each in free for binding in placed(signature, known | {each: role})]
    return [replace(each, guessed=each.guessed + 1) for each in found]


def _read_otherwise(signature: Signature, binding: Binding) -> Iterator[Binding]:
    """With its switches on, or `n` as the number of examples. Where that could count steps, a division tells."""
    rules, slots = signature.rules, binding.slots
    if switches := signature.switches:
        yield replace(binding, slots=tuple((each, 1.0 if each in switches else source) for each, source in slots))
    for index, (each, source) in enumerate(slots):
        is_spare = source == rules.steps and source in rules.spare
        if is_spare and each.name in signature.definition.lengths - signature.definition.divisors - {source}:
            yield replace(binding, slots=(*slots[:index], (each, 1), *slots[index + 1 :]))
        counts = is_spare and each.name in signature.definition.divisors
        if (source == 1 or counts) and signature.is_a_size(each):
            yield replace(binding, slots=(*slots[:index], (each, 0), *slots[index + 1 :]))
