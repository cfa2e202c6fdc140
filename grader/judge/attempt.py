"""One run of a student's function on a list of cases."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from grader.course.key import Case, Outputs
from grader.judge.compare import (
    VIEW,
    Part,
    Reading,
    compared,
    is_right,
    last_entries,
    parts_of,
    paths_in,
    read,
    readings,
    rolled_back,
    turned_back,
    unpacked,
    without_ones,
)
from grader.judge.offers import waived
from grader.judge.setup import Setup
from grader.result import Status
from grader.sandbox.protocol import REFUSED, Outcome

LOOP_LINES = 20


@dataclass(eq=False)
class Attempt:
    setup: Setup
    cases: list[Case]
    outcomes: list[Outcome]

    @cached_property
    def parts(self) -> list[list[Part]]:
        rules = self.setup.rules
        # One array can hold all the outputs only where each of them is one number.
        numbers = all(np.ndim(value) == 0 for case in self.cases[:1] for value in case.expected.values())
        found = parts_of(self.outcomes, len(rules.returns) if numbers else 1)
        # In an assignment, an exercise with a view is about the order, and only a history may come beside one array.
        alone = rules.details or all(len(parts) <= 1 for parts in found)
        if self.setup.own_file or (alone and all(case.view is None for case in self.cases[:1])):
            found = unpacked(rules, self.cases, found, [each.repeated for each in self.outcomes])
        given = "with-ones" in self.setup.binding.shapes.values()
        if given or (self.setup.own_file and any("with-ones" in each.arguments.values() for each in rules.shapes)):
            found = [
                [without_ones(part, case, given) for part in parts]
                for parts, case in zip(found, self.cases, strict=True)
            ]
        if self.setup.binding.shapes.get(rules.parameters[0]) == "transposed":
            found = [[turned_back(part, case) for part in parts] for parts, case in zip(found, self.cases, strict=True)]
        if self.setup.binding.rolled:
            order = self.setup.order or rules.returns
            first = 0, order.index(rules.returns[0]) + 1
            found = [
                [rolled_back(part, case) if index in first else part for index, part in enumerate(parts)]
                for parts, case in zip(found, self.cases, strict=True)
            ]
        if self.setup.paths:  # Each step's entry may hold both outputs.
            ends = [last_entries(parts, self.setup.paths) for parts in found]
            return unpacked(rules, self.cases, ends, [0] * len(ends))
        return found

    def read_as_paths(self) -> "Attempt":
        """A learner's own function may return only the way that it went."""
        steps = self.setup.rules.steps
        if (
            self.setup.own_file
            and steps
            and (paths := paths_in(self.parts, [each.arguments[steps] for each in self.cases]))
        ):
            return Attempt(replace(self.setup, paths=paths), self.cases, self.outcomes)
        return self

    @cached_property
    def readings(self) -> list[Reading]:
        return readings(self.setup.rules, self.cases, self.parts, self.setup.order)

    def outputs(self, reading: Reading) -> list[Outputs]:
        return [read(reading, case, parts) for case, parts in zip(self.cases, self.parts, strict=True)]

    def compared(self, reading: Reading) -> list[Outputs]:
        return [compared(case, outputs) for case, outputs in zip(self.cases, self.outputs(reading), strict=True)]

    def excused(self, index: int) -> bool:
        return self.cases[index].may_raise and self.outcomes[index].status == "raised"

    def right(self, reading: Reading) -> list[bool]:
        """Whether each case gave a right value and left its arguments alone."""
        return list(self._right(reading))

    def _right(self, reading: Reading) -> Iterator[bool]:
        rules = self.setup.rules
        unasked = self.waived(reading)
        for index, (case, outcome) in enumerate(zip(self.cases, self.outcomes, strict=True)):
            got = compared(case, read(reading, case, self.parts[index]))
            names = [VIEW] if case.view is not None else [name for name in case.expected if name not in unasked]
            right = not outcome.changed and all(is_right(rules, case, name, got.get(name)) for name in names)
            yield right or self.excused(index)

    def waived(self, reading: Reading) -> list[str]:
        return waived(self.setup, self.cases, self.parts, reading) if self.setup.own_file else []

    @property
    def loops(self) -> bool:
        """Whether more data makes more lines run. Lines are counted only where the exercise forbids a loop."""
        counts = [outcome.lines for outcome in self.outcomes if outcome.status == "returned"]
        return bool(counts) and max(counts) - min(counts) > LOOP_LINES

    @cached_property
    def passing(self) -> Reading | None:
        """The reading under which every case is right."""
        if self.status != "failed" or self.loops:
            return None
        returns, full = self.setup.rules.returns, max(map(len, self.parts))
        stated = {name: index for index, name in enumerate(returns, full > 1 and len(returns) > 1)}
        if full in (1, len(returns) + 1) and all(self._right(stated := stated if full > 1 else {returns[0]: 0})):
            return stated
        return next((reading for reading in self.readings if all(self._right(reading))), None)

    @cached_property
    def status(self) -> Status:
        """What it is called if it does not pass."""
        ends = {outcome.status for index, outcome in enumerate(self.outcomes) if not self.excused(index)}
        if ends & {"time", "memory", "output"}:
            return "limit"
        return "failed" if ends == {"returned"} else "error"

    @property
    def stalls(self) -> bool:
        return self.status == "limit" or self.outcomes[0].kind == "RecursionError"

    @property
    def misses_only_a_sign(self) -> bool:
        """It is right but for checks that each show one mistake, such as singular data."""
        signs = {sign.about for sign, _ in self.setup.rules.signed("fails-check")}
        return all(
            right or case.check in signs for case, right in zip(self.cases, self.right(self.readings[0]), strict=True)
        )

    @property
    def refused(self) -> bool:
        """Whether a served helper could do nothing with what it was given."""
        return all(each.message.endswith(REFUSED) for each in self.outcomes)

    @property
    def returned_numbers(self) -> bool:
        return any(part is not None for parts in self.parts for part in parts)

    @property
    def echoes(self) -> bool:
        """Whether it only hands one of its arguments back."""
        name = self.setup.rules.returns[0]
        pairs = [(case, got.get(name)) for case, got in zip(self.cases, self.outputs(self.readings[0]), strict=True)]
        return all(
            isinstance(got, np.ndarray)
            and any(np.array_equal(got.ravel(), np.ravel(each)) for each in case.arguments.values())
            for case, got in pairs
        )

    @property
    def well_shaped(self) -> int:
        """In how many cases the first output has the expected size."""
        name, pairs = self.setup.rules.returns[0], zip(self.cases, self.outputs(self.readings[0]), strict=True)
        return sum(name in got and np.size(got[name]) == np.size(case.expected[name]) for case, got in pairs)

    def fits(self, reading: Reading) -> bool:
        """Whether each output has the expected size under this reading."""
        pairs = zip(self.cases, self.outputs(reading), strict=True)
        return all(np.size(value) == np.size(case.expected[name]) for case, got in pairs for name, value in got.items())

    def changed_parameters(self) -> list[str]:
        names = [parameter.name for parameter, _, _ in self.setup.binding.passed()]
        changed = {index for outcome in self.outcomes for index in outcome.changed}
        return [name for index, name in enumerate(names) if index in changed]
