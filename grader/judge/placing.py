"""Fills the parameters whose names tell nothing: with sizes and constants, and the rest by position."""

from collections.abc import Iterator
from itertools import islice, permutations

from grader.judge.binding import Binding, Parameter, Source
from grader.judge.signature import Signature
from grader.judge.vocabulary import numbered

MAX_GUESSES = 24
Known = dict[Parameter, Source]


def placed(signature: Signature, known: Known) -> list[Binding]:
    """Each way to fill the parameters that are not `known`, likeliest first."""
    rules, parameters = signature.rules, signature.parameters
    covered = frozenset(name for role, names in rules.stand_ins.items() if role in known.values() for name in names)
    left = [each for each in parameters if each not in known]
    if not left:
        return [Binding(tuple((each, known[each]) for each in parameters), covered=covered)]
    roles = _open_roles(signature, left, {*known.values(), *covered})
    core = [name for name in roles if name in rules.core]
    plain = [each for each in left if not each.optional and not signature.is_called(each)]
    known = known | _extras(signature, plain, core)
    found: list[Binding] = []
    for chosen in _choices(signature, [each for each in left if each not in known], len(core)):
        for order in islice(_orders(signature, chosen, roles, core), MAX_GUESSES):
            sources = known | dict(zip(chosen, order, strict=True))
            slots = tuple((each, sources.get(each)) for each in parameters)
            if (binding := Binding(slots, len(chosen), covered=covered)) not in found:
                found.append(binding)
    return found


def _open_roles(signature: Signature, left: list[Parameter], taken: set[Source]) -> list[str]:
    """With too few parameters for them, what it can best do without comes last."""
    rules = signature.rules
    offered = dict.fromkeys([*rules.parameters, *(rules.callbacks if any(map(signature.is_called, left)) else ())])
    roles, data = [name for name in offered if name not in taken], rules.data
    if len(left) < len(rules.core.intersection(roles)):
        roles.sort(key=lambda name: (name in rules.spare and name != rules.steps, name in data))
        if signature.definition.factors:  # With a rate of its own, it may need nothing but the data.
            roles.sort(key=lambda name: name not in data)
    return roles


def _extras(signature: Signature, plain: list[Parameter], core: list[str]) -> Known:
    """Sizes, constants and unused parameters, as far as there are more parameters than values to give."""
    rules, reads = signature.rules, signature.definition.statement.reads
    outside, spare = sum(role in reads or role.lower() in reads for role in core), rules.spare.intersection(core)
    unused = [each for each in plain if signature.extra(each) is None and each.name not in signature.definition.needed]
    unused = [each for each in unused if not signature.is_foreign(each)]  # It should have been used.
    extras = [(each, 0.0 if each in unused else signature.extra(each)) for each in dict.fromkeys(unused + plain[::-1])]
    rows = [each for each in plain if signature.counts_rows(each)]
    found: Known = dict.fromkeys(rows, 0)
    found |= {each: 0.0 for each in plain if each in signature.switches}
    # `n` may count the steps, so it is taken for a size last.
    for each, extra in sorted(extras, key=lambda pair: pair[1] == 1):
        wanted = len(core) - (outside if signature.is_a_size(each) else 0)
        is_the_other_size = rows and signature.axis(each) == 1 and rules.steps not in core
        if isinstance(signature.extra(each), float) or is_the_other_size:  # That is no start, so it does without one.
            wanted -= len(spare)
        elif each in unused and rules.steps in spare:
            wanted -= 1
        if extra is not None and len(plain) - len(found) > wanted:
            found[each] = extra
    return found


def _choices(signature: Signature, left: list[Parameter], values: int) -> Iterator[list[Parameter]]:
    """Which of them to fill. An optional one keeps its default, unless one of the `values` is left for it."""
    required = [each for each in left if not each.optional]
    callbacks = [each for each in left if each.optional and signature.is_called(each)]
    optional = [each for each in left if each not in required + callbacks]
    unclaimed = values - sum(not signature.is_called(each) for each in required)
    likely = [each for each in optional if not each.flag and signature.extra(each) is None][: max(0, unclaimed)]
    one_more = [each for each in optional if each not in likely][:1]
    for further in (likely, callbacks + likely, callbacks + likely + one_more, callbacks):
        yield sorted(required + further, key=signature.parameters.index)


def _orders(
    signature: Signature, chosen: list[Parameter], roles: list[str], core: list[str]
) -> Iterator[tuple[str, ...]]:
    rules, definition, pair = signature.rules, signature.definition, numbered(signature.names)

    def suits(each: Parameter, role: str) -> bool:
        if each.flag and role not in rules.defaults:
            return False
        only_a_number = each.name in definition.limits or (each.numeric and each.name not in definition.needed)
        if only_a_number and rules.axes.get(role):
            return False
        if role == rules.steps and each.name in definition.needed and not definition.may_repeat:
            return False
        if role == rules.steps and each.name in (*definition.sequences, *pair):
            return False
        return not signature.is_a_value(each) if role in rules.callbacks else not signature.is_called(each)

    needed = min(len(core), len(chosen) - sum(map(signature.is_called, chosen)))
    for order in islice(permutations(roles, len(chosen)), 50_000):
        if sum(role in core for role in order) == needed and all(map(suits, chosen, order)):
            yield order
