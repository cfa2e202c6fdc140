"""Matches a student's parameters to the exercise's, whatever their names and order."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, permutations

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.judge.binding import Binding, Parameter, Source, stated
from grader.judge.usage import by_use
from grader.judge.vocabulary import is_known, is_listed, meanings, numbered, words

MAX_GUESSES = 24
Known = dict[Parameter, Source]


def bindings(definition: Definition, rules: Rules, assignment: Assignment) -> list[Binding]:
    """The ways to call it, likeliest first. None, if it needs something that the exercise does not give."""
    key = assignment.name, rules.name, rules.takes_more
    if key not in definition.remembered:
        definition.remembered[key] = _bindings(definition, rules, assignment)
    return list(definition.remembered[key])


def _bindings(definition: Definition, rules: Rules, assignment: Assignment) -> list[Binding]:
    if definition.node is None:
        return [stated(rules)]
    settings = [Parameter(name, True, keyword_only=True) for name in definition.settings]
    match = _Match(definition, rules, assignment, _parameters(definition.node.args, rules) + settings)
    known = match.by_name()
    found = match.used(known) or match.placed(known)
    if (sure := match.sure(known, bool(found))) != known:
        found += [each for each in match.placed(sure) if all(each.slots != other.slots for other in found)]
    if not found and rules.takes_more:
        found = match.padded(known)
    return match.with_stand_ins(known) + found + [each for first in found[:1] for each in match.read_otherwise(first)]


@dataclass(frozen=True)
class _Match:
    definition: Definition
    rules: Rules
    assignment: Assignment
    parameters: list[Parameter]

    def by_name(self) -> Known:
        rules = self.rules
        values, functions = (*rules.parameters, *rules.stand_ins), dict.fromkeys((*rules.parameters, *rules.callbacks))
        pair = numbered([each.name for each in self.parameters])
        options = {
            each: self._meanings(pair.get(each.name, each.name), functions if self._is_called(each) else values)
            for each in self.parameters
        }
        for each in (each for each in self.parameters if not options[each] and each.name in self.definition.handed_on):
            options[each] = self._meanings(each.name, rules.callbacks) if self._is_known(each) else []
        # In `beta_first` and `beta_rest`, the word that they share tells nothing.
        vague = [each for each in self.parameters if len(options[each]) == 1 and not self._is_known(each)]
        shared = [one for one, other in permutations(vague, 2) if options[one] == options[other]]
        options |= {each: [] for each in shared if each.name not in values}
        options |= {each: [] for each in self._switches}
        named = {role for roles in options.values() if len(roles) == 1 for role in roles}
        for role, replaced in rules.stand_ins.items():  # With the model's parameters at hand, `hx` is no prediction.
            if named >= set(replaced) - {rules.parameters[0]} and rules.parameters[0] not in named:
                options |= {each: [] for each in self.parameters if options[each] == [role]}
        known: Known = {}
        # Exact names claim first. `m` or `n` may be a size, a slope or a count, so they wait for what is left.
        for each in sorted(self.parameters, key=lambda each: (each.name not in rules.parameters, each.optional)):
            free = [role for role in options[each] if role not in known.values()]
            if len(free) == 1 and (each.name in rules.parameters or not self._is_a_size(each)):
                known[each] = free[0]
        return known

    def sure(self, known: Known, placed: bool) -> Known:
        """`a, b` and `t1, t2` may only count the parameters. And `print_iter=100` may claim the role of another."""
        names = {each.name for each in self.parameters}
        letters = "b" in names and not names.isdisjoint("ac")
        counted = numbered([each.name for each in self.parameters]) or ["b"] * letters
        sure = {each: role for each, role in known.items() if each.name not in counted}
        if placed and len(known) == len(self.parameters):
            return sure
        vague = [each for each in sure if not self._is_known(each) and each.name != sure[each]]
        released = [each for each in vague if sure[each] in self.rules.callbacks or each.optional]
        return {each: role for each, role in sure.items() if each not in released}

    def used(self, known: Known) -> list[Binding]:
        """Where names leave roles open. Those that agree most with the names come first."""
        if self.rules.core <= set(known.values()):
            return []
        values = {
            each.name: each
            for each in self.parameters
            if not (self._is_called(each) or each.flag or each in self._switches or self._counts_rows(each))
        }
        ways = by_use(self.definition, list(values), self.rules, tuple(self.assignment.spellings))
        callbacks = {each: role for each, role in known.items() if self._is_called(each)}
        found = [
            replace(
                binding,
                by_use=True,
                guessed=binding.guessed
                + sum(known.get(each) != role for each, role in binding.slots if each.name in values),
            )
            for way in ways
            for binding in self.placed(callbacks | {values[name]: role for name, role in way.items()})[:2]
        ]
        return sorted(found, key=lambda each: each.guessed)

    def placed(self, known: Known) -> list[Binding]:
        """With the other parameters placed by position."""
        rules, known = self.rules, dict(known)
        left = [each for each in self.parameters if each not in known]
        covered = frozenset(name for role, names in rules.stand_ins.items() if role in known.values() for name in names)
        offered = dict.fromkeys([*rules.parameters, *(rules.callbacks if any(map(self._is_called, left)) else ())])
        roles = [name for name in offered if name not in known.values() and name not in covered]
        if not left:
            return [Binding(tuple((each, known[each]) for each in self.parameters), covered=covered)]

        if len(left) < len(rules.core.intersection(roles)):  # What it can best do without is guessed last.
            roles.sort(key=lambda name: (name in rules.spare and name != rules.steps, name in rules.parameters[:2]))
            if self.definition.factors:  # With a rate of its own, it may need nothing but the data.
                roles.sort(key=lambda name: name not in rules.parameters[:2])
        core = [name for name in roles if name in rules.core]
        plain = [each for each in left if not each.optional and not self._is_called(each)]
        known |= self._extras(plain, core)
        left, plain = ([each for each in some if each not in known] for some in (left, plain))
        # An optional parameter keeps its default, unless the exercise has something left that could be meant.
        fewest = [each for each in left if not each.optional or self._is_called(each)]
        optional = [each for each in left if each not in fewest]
        likely = [each for each in optional if not each.flag and self._extra(each) is None][
            : max(0, len(core) - len(plain))
        ]
        found: list[Binding] = []
        for chosen in (
            [each for each in fewest if not each.optional] + likely,
            fewest + likely,
            fewest + likely + [each for each in optional if each not in likely][:1],
            fewest,
        ):
            chosen = sorted(chosen, key=self.parameters.index)
            for order in islice(self._orders(chosen, roles, core), MAX_GUESSES):
                sources = known | dict(zip(chosen, order, strict=True))
                slots = tuple((each, sources.get(each)) for each in self.parameters)
                if (binding := Binding(slots, len(chosen), covered=covered)) not in found:
                    found.append(binding)
        return found

    def padded(self, known: Known) -> list[Binding]:
        """An extra parameter is most often a list to fill, the number of examples, a tolerance or a total."""
        logs: Known = {each: () for each in self.parameters if each.name in self.definition.appended}
        taken = sorted({name for key in self.assignment.exercises for name in key.rules.core})
        unknown = [
            each
            for each in self.parameters[::-1]
            if not (each in known | logs or each.optional or self._is_called(each) or self._meanings(each.name, taken))
        ]
        guesses: list[Known] = [{}] * bool(logs)
        guesses += [{each: value} for each in unknown[:4] for value in (0, 0.0)]
        return [replace(each, padded=True) for guess in guesses for each in self.placed(known | logs | guess)[:2]]

    def with_stand_ins(self, known: Known) -> list[Binding]:
        """`cost(z, y)` has no way to get at the model, so z must be what the model gave."""
        rules, found = self.rules, []
        for role, replaced in rules.stand_ins.items():
            model = [role, *(name for name in replaced if name != rules.parameters[0])]
            names = [*(each.name for each in self.parameters), *self.definition.statement.reads]
            plain = [each for each in self.parameters if not self._is_a_size(each)]
            if len(plain) == len(rules.core - set(replaced)) + 1 and not any(
                self._meanings(name, model) for name in names
            ):
                free = [each for each in plain if known.get(each) in (None, *replaced)]
                found += [binding for each in free for binding in self.placed(known | {each: role})]
        return [replace(each, guessed=each.guessed + 1) for each in found]

    def read_otherwise(self, binding: Binding) -> Iterator[Binding]:
        """With its switches on, or `n` as the number of examples. Where that could count steps, a division tells."""
        if switches := self._switches:
            yield replace(
                binding, slots=tuple((each, 1.0 if each in switches else source) for each, source in binding.slots)
            )
        for index, (each, source) in enumerate(binding.slots):
            counts = source == self.rules.steps and source in self.rules.spare and each.name in self.definition.divisors
            if (source == 1 or counts) and self._is_a_size(each):
                yield replace(binding, slots=(*binding.slots[:index], (each, 0), *binding.slots[index + 1 :]))

    def _extras(self, plain: list[Parameter], core: list[str]) -> Known:
        """Sizes, constants and unused parameters, as far as there are more parameters than values to give."""
        reads = self.definition.statement.reads
        outside = sum(role in reads or role.lower() in reads for role in core)
        unused = [each for each in plain if self._extra(each) is None and each.name not in self.definition.needed]
        extras = [(each, 0.0 if each in unused else self._extra(each)) for each in dict.fromkeys(unused + plain[::-1])]
        rows = [each for each in plain if self._counts_rows(each)]
        found: Known = dict.fromkeys(rows, 0)
        found |= {each: 0.0 for each in plain if each in self._switches}
        # `n` may count the steps, so it is taken for a size last.
        for each, extra in sorted(extras, key=lambda pair: pair[1] == 1):
            wanted = len(core) - (outside if self._is_a_size(each) else 0)
            # Neither a tolerance nor the other size is a start, so the function does without one.
            if isinstance(self._extra(each), float) or (
                rows and self._axis(each) == 1 and self.rules.steps not in core
            ):
                wanted -= len(self.rules.spare.intersection(core))
            elif each in unused and self.rules.steps in self.rules.spare.intersection(core):
                wanted -= 1
            if extra is not None and len(plain) - len(found) > wanted:
                found[each] = extra
        return found

    def _orders(self, chosen: list[Parameter], roles: list[str], core: list[str]) -> Iterator[tuple[str, ...]]:
        def suits(each: Parameter, role: str) -> bool:
            if each.flag and role not in self.rules.defaults:
                return False
            if role == self.rules.steps and each.name in self.definition.needed and not self.definition.may_repeat:
                return False
            return not self._is_a_value(each) if role in self.rules.callbacks else not self._is_called(each)

        needed = min(len(core), len(chosen) - sum(map(self._is_called, chosen)))
        for order in islice(permutations(roles, len(chosen)), 50_000):
            if sum(role in core for role in order) == needed and all(map(suits, chosen, order)):
                yield order

    def _axis(self, parameter: Parameter) -> int | None:
        """The one whose size it is named for, as `m` and `training_set_length` are, or that it runs along."""
        named, divides = self._named_axis(parameter), parameter.name in self.definition.divisors
        if parameter.optional or named == 0:
            return named
        if parameter.name in self.definition.lengths:
            return int(not divides)
        surplus = len(self.definition.required) > len(self.rules.core) > 2
        if named is not None or not (divides and surplus):
            return named
        meant = {name for key in self.assignment.exercises for name in (*key.rules.core, *key.rules.returns)}
        return None if self._is_known(parameter) or self._meanings(parameter.name, sorted(meant)) else 0

    def _named_axis(self, parameter: Parameter) -> int | None:
        last = [word for word in words(parameter.name)[-1:] if len(word) > 4 and not self._is_known(parameter)]
        groups = enumerate(self.assignment.sizes)
        return next(
            (axis for axis, group in groups for name in (parameter.name, *last) if is_listed(name, group)), None
        )

    def _extra(self, parameter: Parameter) -> Source:
        if (axis := self._axis(parameter)) is not None:
            return axis
        values = [value for group, value in self.assignment.constants.items() if is_listed(parameter.name, group)]
        return next((tuple(value) if isinstance(value, list) else float(value) for value in values), None)

    def _meanings(self, name: str, wanted: Iterable[str]) -> list[str]:
        return meanings(name, tuple(wanted), tuple(self.assignment.spellings))

    @property
    def _switches(self) -> list[Parameter]:
        """Those that it needs only to test, in a learner's own file, unless the exercise has such a parameter."""
        tested = [each for each in self.parameters if each.name in self.definition.switches and not each.optional]
        return [each for each in tested if self.rules.takes_more and not (self.rules.defaults or self._is_known(each))]

    def _is_known(self, parameter: Parameter) -> bool:
        return is_known(parameter.name, self.assignment.spellings)

    def _is_a_size(self, parameter: Parameter) -> bool:
        return self._axis(parameter) is not None

    def _counts_rows(self, parameter: Parameter) -> bool:
        """`m` may be a slope and `size` the data, but nobody divides by those."""
        plain = len(words(parameter.name)) > 1 and is_listed(parameter.name, self.assignment.sizes[0])
        return self._axis(parameter) == 0 and (plain or parameter.name in self.definition.divisors)

    def _is_called(self, parameter: Parameter) -> bool:
        return parameter.name in self.definition.called

    def _is_a_value(self, parameter: Parameter) -> bool:
        """It is no function: it is never called, and either has a default or is used without being handed on."""
        used = parameter.name in self.definition.needed - self.definition.handed_on
        return not self._is_called(parameter) and (parameter.optional or used)


def _parameters(arguments: ast.arguments, rules: Rules) -> list[Parameter]:
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
    keywords = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    return [
        *(
            Parameter(each.arg, default is not None, flag=isinstance(getattr(default, "value", 0), bool | str))
            for each, default in zip(positional, defaults, strict=True)
        ),
        *(Parameter(name, False) for name in rules.parameters[len(positional) :] if arguments.vararg),
        *(Parameter(each.arg, default is not None, keyword_only=True) for each, default in keywords),
    ]
