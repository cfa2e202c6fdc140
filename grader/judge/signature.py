"""What each of a student's parameters is, as far as its own name and its own use show."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from grader.course.assignment import Assignment
from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.intake.measures import Measure, measure
from grader.judge.binding import Parameter, Source
from grader.judge.vocabulary import is_known, is_listed, meanings, words


@dataclass(frozen=True)
class Signature:
    """Of one function, taken for one exercise."""

    definition: Definition
    rules: Rules
    assignment: Assignment

    @cached_property
    def parameters(self) -> list[Parameter]:
        """`*args` stands for the exercise's remaining ones, and `**kwargs` for the keys that it is asked for."""
        assert self.definition.node
        arguments = self.definition.node.args
        positional = [*arguments.posonlyargs, *arguments.args]
        defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
        keywords = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
        return [
            *(self._positional(each.arg, value) for each, value in zip(positional, defaults, strict=True)),
            *(Parameter(name, False) for name in self.rules.parameters[len(positional) :] if arguments.vararg),
            *(Parameter(each.arg, bool(value), keyword_only=True) for each, value in keywords),
            *(Parameter(name, True, keyword_only=True) for name in self.definition.settings),
        ]

    def _positional(self, name: str, default: ast.expr | None) -> Parameter:
        optional, value = bool(default) and not self._is_a_measure(name, default), getattr(default, "value", None)
        return Parameter(
            name, optional, flag=type(value) in (bool, str), numeric=type(value) in (int, float) and value != 0
        )

    def _is_a_measure(self, name: str, default: ast.expr | None) -> bool:
        """`m=m` is the size of a learner's own data, and so has to be given for ours."""
        names = [name] if default and measure(default) else [name, getattr(default, "id", "")]
        return self.rules.takes_more and all(is_known(each, self.assignment.sizes) for each in names)

    @cached_property
    def names(self) -> list[str]:
        return [each.name for each in self.parameters]

    @cached_property
    def switches(self) -> list[Parameter]:
        """Those that it needs only to test, in a learner's own file, unless the exercise has such a parameter."""
        tested = [each for each in self.parameters if each.name in self.definition.switches and not each.optional]
        return [each for each in tested if self.rules.takes_more and not (self.rules.defaults or self.is_known(each))]

    def meanings(self, name: str, wanted: Iterable[str]) -> list[str]:
        return meanings(name, tuple(wanted), tuple(self.assignment.spellings))

    def is_known(self, parameter: Parameter) -> bool:
        return is_known(parameter.name, self.assignment.spellings)

    def is_called(self, parameter: Parameter) -> bool:
        return parameter.name in self.definition.called

    def is_a_value(self, parameter: Parameter) -> bool:
        """It is no function: it is never called, and either has a default or is used without being handed on."""
        used = parameter.name in self.definition.needed - self.definition.handed_on
        return not self.is_called(parameter) and (parameter.optional or used)

    def is_an_input(self, parameter: Parameter) -> bool:
        taken = {name for key in self.assignment.exercises for name in key.rules.core}
        return bool(self.meanings(parameter.name, sorted(taken))) or self.is_foreign(parameter)

    def is_foreign(self, parameter: Parameter) -> bool:
        """It is named for something that only another convention has, as `b` is beside `theta`."""
        every = [key.rules for key in self.assignment.exercises]
        names = {name for each in every for name in (*each.parameters, *each.callbacks, *each.returns, *each.stand_ins)}
        return self.is_known(parameter) and not self.meanings(parameter.name, sorted(names))

    def is_a_size(self, parameter: Parameter) -> bool:
        return self.axis(parameter) is not None

    def counts_rows(self, parameter: Parameter) -> bool:
        """`m` may be a slope and `size` the data, but nobody divides by those."""
        plain = len(words(parameter.name)) > 1 and is_listed(parameter.name, self.assignment.sizes[0])
        counts = self.definition.divisors | (set() if self.rules.steps else self.definition.ranges)
        return self.axis(parameter) == 0 and (plain or parameter.name in counts or parameter in self._measured)

    def extra(self, parameter: Parameter) -> Source:
        """The size or the constant that it would get, if none of the exercise's values is meant."""
        if (axis := self.axis(parameter)) is not None:
            return axis
        if parameter.name in self.definition.tolerances:
            return 0.0
        values = [value for group, value in self.assignment.constants.items() if is_listed(parameter.name, group)]
        return next((tuple(value) if isinstance(value, list) else float(value) for value in values), None)

    def axis(self, parameter: Parameter) -> int | None:
        """The one whose size it is named for, as `m` and `training_set_length` are, or that it runs along."""
        named, divides = self._named_axis(parameter), parameter.name in self.definition.divisors
        if parameter.optional or named == 0:
            return named
        if parameter.name in self.definition.lengths:
            return int(not divides)
        if parameter in self._measured:
            return self._measured[parameter]
        surplus = len(self.definition.required) > len(self.rules.core) > 2
        if named is not None or not (divides and surplus):
            return named
        meant = {name for key in self.assignment.exercises for name in (*key.rules.core, *key.rules.returns)}
        return None if self.is_known(parameter) or self.meanings(parameter.name, sorted(meant)) else 0

    @cached_property
    def _measured(self) -> dict[Parameter, int]:
        """The axis of the data whose size all its calls pass for a parameter."""
        found = {}
        for each in (each for each in self.parameters if not each.optional):
            axes = {self._measured_axis(measure(value.node)) for value in self.definition.passed_for(each.name)}
            counts_steps = self.rules.steps and each.name in self.definition.ranges - self.definition.divisors
            if axes in ({0}, {1}) and not counts_steps:
                found[each] = int(axes == {1})
        return found

    def _measured_axis(self, size: Measure | None) -> int | None:
        data = self.assignment.data
        if size is None or self.meanings(size.of, data):
            return size.axis if size else None
        return 1 if self.meanings(size.of, [each for each in self.rules.parameters if each not in data]) else None

    def passed_as(self, parameter: Parameter, wanted: Iterable[str]) -> list[str]:
        """The one meaning that the variables share which its calls pass for it."""
        wanted = tuple(wanted)
        meant = {
            tuple(self.meanings(each.variable, wanted))
            for each in self.definition.passed_for(parameter.name)
            if each.variable
        }
        return list(meant.pop()) if len(meant) == 1 else []

    def _named_axis(self, parameter: Parameter) -> int | None:
        last = [word for word in words(parameter.name)[-1:] if len(word) > 4 and not self.is_known(parameter)]
        groups = enumerate(self.assignment.sizes)
        return next(
            (axis for axis, group in groups for name in (parameter.name, *last) if is_listed(name, group)), None
        )
