"""Stands in for a student's broken helper, from outside the sandbox, so that one mistake costs once."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from grader.course.key import SOLUTION, Arguments, Case, Outputs, Rules, beside
from grader.judge.attempt import Attempt
from grader.judge.binding import Binding, stated
from grader.judge.compare import Reading
from grader.judge.setup import Setup
from grader.sandbox.host import Overdrawn
from grader.sandbox.protocol import REFUSED, Ask, Call, Served, Value
from grader.sandbox.values import pack, unpack

MAX_NUMBERS = 5_000
MAX_WORK = 20_000
"""For one run, with each call and each step that it asks for counting as one."""


@dataclass
class Standing:
    """How an exercise went, for the later ones that build on it."""

    rules: Rules
    model: Case
    """Any case: it tells what kind of value each argument is."""
    sound: bool = False
    """Whether the student's function passed with the student's own helpers."""
    attempt: Attempt | None = None
    reading: Reading | None = None
    looped: bool = False
    mistakes: Sequence[str] = ()
    """If they explain it all."""
    called: Binding | None = None
    """How a function that was not handed in is called."""
    passed: bool = False
    """Whether it passed at all, perhaps with served helpers."""

    @property
    def is_right_in_itself(self) -> bool:
        """Given right helpers, its main outputs are right."""
        minor = {mistake for sign, mistake in self.rules.signs if sign.kind.endswith("-detail")}
        return self.passed or bool(self.mistakes and minor.issuperset(self.mistakes))

    @property
    def lesser_forms(self) -> list[int]:
        """If it makes several mistakes, a form for each of them alone."""
        forms = [each.mistakes for each in self.rules.forms]
        return [forms.index((name,)) for name in self.mistakes if (name,) in forms and len(self.mistakes) > 1]

    @property
    def binding(self) -> Binding:
        return self.attempt.setup.binding if self.attempt else self.called or stated(self.rules)

    @property
    def _outputs(self) -> list[str]:
        """A single step has no history."""
        single = self.rules.steps and self.rules.steps not in self.binding.roles
        return [name for name in self.rules.returns if not (single and name in self.rules.details)]

    @cached_property
    def _widths(self) -> set[int]:
        """How many items the student's function returned, with 0 for a single value."""
        pairs = zip(self.attempt.parts, self.attempt.outcomes, strict=True) if self.attempt else ()
        return {len(parts) - 1 - end.repeated for parts, end in pairs if any(each is not None for each in parts)}

    @property
    def ignores_flags(self) -> bool:
        return len(self._widths) == 1 and self._widths != {0}

    @cached_property
    def order(self) -> list[str | None]:
        """What each returned item is. None stands for an extra one."""
        hinted = self.attempt.setup.order if self.attempt else []
        trusted = set(hinted) >= set(self.rules.returns) and not (
            self.attempt and self.attempt.outcomes and self.attempt.passing
        )
        if self.rules.steps and self._widths == {0} and len(self.rules.returns) - len(self.rules.details) == 1:
            return [self.rules.returns[0]]  # It returns no history, so its callers expect none.
        if trusted or not (self._widths and self.reading and min(self.reading.values()) > 0):
            return hinted or [*self._outputs]
        names = {index: name for name, index in self.reading.items() if index <= max(self._widths)}
        unplaced = iter([name for name in self.rules.returns if name not in names.values()])
        return [names.get(index + 1) or next(unplaced, None) for index in range(max(self._widths))]

    def orders(self, retry: bool) -> list[str | None]:
        """On a retry: with the outputs that it lacks, or reversed where nothing shows which way round its two go."""
        lacking = [name for name in self._outputs if name not in self.order]
        attempt = self.attempt
        shown = attempt and (attempt.setup.order or (self._widths and sum(map(attempt.fits, attempt.readings)) == 1))
        if not retry:
            return self.order
        settled = lacking or shown or (self.rules.steps and self.mistakes) or len(self.order) != 2
        return self.order + lacking if settled else self.order[::-1]

    @cached_property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        """The flat outputs that the student's function gives as a column or a row, as its callers will expect."""
        seen = defaultdict(set)
        if self.attempt and self.reading:
            for case, outputs in zip(self.attempt.cases, self.attempt.outputs(self.reading), strict=True):
                for name, theirs in outputs.items():
                    if (size := np.size(case.expected[name])) > 1 and np.ndim(case.expected[name]) == 1:
                        seen[name].add({(size, 1): (-1, 1), (1, size): (1, -1)}.get(np.shape(theirs), (-1,)))
        return {name: shapes.pop() for name, shapes in seen.items() if len(shapes) == 1}


class Waiter:
    """Answers the calls of one run, in the signature and return order of the functions that it replaces."""

    def __init__(self, standings: dict[str, Standing], setup: Setup, cases: Sequence[Case]) -> None:
        self._cases = cases
        self._setup = setup
        self._standings = standings
        self._work = 0

    def serve(self, ask: Ask) -> Served:
        """A number after the helper's name asks for that output alone."""
        self._spend(1)
        helper, _, half = ask.helper.partition(" ")
        try:
            standing = self._standings[helper]
            outputs = self._worked_out(standing, ask.call, self._lent(standing, ask.during))
            served = _arranged(standing, outputs, self._setup.retry, _has_a_column(standing, ask.call))
            return Served([served.values[int(half)]]) if half else served
        except Overdrawn:
            raise
        except Exception:
            return Served([], error=f"{helper[:100]} {REFUSED}")

    def _lent(self, standing: Standing, during: int) -> Arguments:
        """A learner's own helper may read the data from globals. The right one takes its caller's."""
        lacked = set(standing.rules.data) - standing.binding.roles if self._setup.own_file else ()
        return {role: self._cases[during].arguments[role] for role in lacked}

    def _worked_out(self, standing: Standing, call: Call, lent: Arguments) -> Outputs:
        """A helper that is absent, or fails for no known reason, does not show how its data is laid out."""
        form = dict([self._setup.keeping] if self._setup.keeping else []).get(standing.rules.name, SOLUTION)
        layouts = [standing.binding.shapes]
        if self._setup.own_file and not standing.mistakes:
            layouts += [self._setup.binding.shapes, {}, *(each.arguments for each in standing.rules.shapes)]
            layouts += [{standing.rules.parameters[0]: "no-ones single"}] * (len(standing.rules.data) == 1)
        elif standing.attempt and standing.attempt.setup.loose is not None:  # It was judged on a flat x.
            layouts += [each.arguments for each in standing.rules.shapes if {*each.arguments.values()} == {"no-ones"}]
        for shapes in layouts:
            with contextlib.suppress(ValueError, IndexError):
                arguments = _arguments(standing, call, shapes, lent)
                self._spend(sum(abs(value) for value in arguments.values() if type(value) is int))
                right = standing.model.work_out(SOLUTION, arguments)  # Only this raises where the layout is another.
                return (right if form == SOLUTION else standing.model.work_out(form, arguments)) or {}
        raise ValueError

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > MAX_WORK:
            raise Overdrawn


def _arguments(standing: Standing, call: Call, shapes: dict[str, str], lent: Arguments) -> Arguments:
    slots, model = standing.binding.slots, standing.model.given | standing.model.arguments
    if len(call.args) + len(call.kwargs) < sum(not parameter.optional for parameter, _ in slots):
        slots = tuple(each for each in slots if each[1] not in standing.rules.callbacks)  # As `partial` leaves it.
    by_name = {parameter.name: source for parameter, source in slots}
    sent = [*zip((source for _, source in slots), call.args, strict=False)]
    sent += [(by_name[name], value) for name, value in call.kwargs.items()]
    given = dict(lent)
    for role, value in sent:
        if isinstance(role, str) and role in model:
            given |= _as_stated(role, unpack(value), shapes.get(role, ""), model[role])
    required = {source for parameter, source in slots if not parameter.optional}
    if len(call.args) > len(slots) or (required & model.keys()) - given.keys():
        raise TypeError
    pairs = (zip(np.shape(model[role]), np.shape(value), strict=False) for role, value in given.items())
    sizes = dict(chain(*pairs))
    for role, value in standing.model.arguments.items():
        if isinstance(value, bool) and standing.ignores_flags:
            given[role] = True
        elif role in standing.rules.defaults:
            given.setdefault(role, standing.rules.defaults[role])
        elif role == standing.rules.steps:
            given.setdefault(role, 1)
        elif role not in given:  # The student's version has no such parameter: it starts from zeros, say.
            given[role] = _like(value, np.zeros([sizes.get(size, 1) for size in np.shape(value)]))
    return given


def _as_stated(role: str, value: Any, shape: str, model: Any) -> Arguments:
    """It is called as the student's own function would be, which may be with a table that is laid out otherwise."""
    found, value = {}, np.transpose(value) if "transposed" in shape else value
    if other := beside(shape):
        value, found[other] = np.asarray(value, float)[:, :-1], np.asarray(value, float)[:, -1]
    value = _like(model, np.asarray(value)[:, 1:] if "with-ones" in shape else value)
    value = np.roll(value, 1) if "rolled" in shape else value
    if "single" in shape:  # One example, where a flat array is otherwise one feature.
        value = np.append(1, value.reshape(len(value)))
    elif "no-ones" in shape:
        value = np.column_stack([np.ones(value.shape[:1] or 1), value])
    return found | {role: value}


def _like(model: Any, value: Any) -> Any:
    if not isinstance(model, np.ndarray):
        return type(model)(np.asarray(value).item())
    array = np.asarray(value, float)
    if array.ndim > model.ndim:
        array = np.atleast_1d(array.squeeze())
    if array.ndim > model.ndim or array.size > MAX_NUMBERS:
        raise ValueError
    return array


def _has_a_column(standing: Standing, call: Call) -> bool:
    """For the model's parameters. Then a helper that is not there would have given columns too."""
    roles = [source for _, source in standing.binding.slots]
    vectors = [value for role, value in zip(roles, call.args, strict=False) if role not in standing.rules.data]
    return not standing.attempt and any(np.shape(unpack(each))[1:] == (1,) for each in vectors)


def _arranged(standing: Standing, outputs: Outputs, retry: bool, as_columns: bool) -> Served:
    def value(name: str | None) -> Value:
        if name not in outputs:
            return None
        output = outputs[name]
        if isinstance(output, str) or not output.ndim:
            return output if isinstance(output, str) else float(output)
        output = np.roll(output, -1) if standing.binding.rolled and name == standing.rules.returns[0] else output
        return pack(output.reshape(standing.shapes.get(name, (len(output), -1) if as_columns else output.shape)))

    order = standing.orders(retry) if len(outputs) == len(standing.rules.returns) else list(outputs)
    values = [value(name) for name in order]
    ends = [each for each in standing.attempt.outcomes if each.status == "returned"] if standing.attempt else []
    if ends and len(ends[0].keys) == len(values):
        return Served(values, "dict" if ends[0].kind == "dict" else "record", ends[0].keys)
    packed = ends and ends[0].kind == "ndarray" and standing.ignores_flags
    return Served(values, "" if len(values) == 1 else "ndarray" if packed else "tuple")
