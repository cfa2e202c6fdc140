"""One run of a student's function on a list of cases."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from grader.course.key import Case, Outputs, Rules
from grader.intake.definition import Definition
from grader.intake.statements import bound
from grader.judge.binding import Binding, return_order
from grader.judge.compare import (
    VIEW,
    Part,
    Reading,
    compared,
    has_shape,
    is_right,
    last_entries,
    parts_of,
    paths_in,
    read,
    readings,
    turned_back,
    unpacked,
    without_ones,
)
from grader.judge.edits import Edit
from grader.result import Status
from grader.sandbox.protocol import Outcome

LOOP_LINES = 20


@dataclass(frozen=True)
class Setup:
    """How a function is called."""

    rules: Rules
    definition: Definition
    binding: Binding
    spellings: tuple[str, ...]
    served: frozenset[str] = frozenset()
    """The helpers that are replaced by right ones."""
    retry: bool = False
    """Whether served helpers return their outputs in the second likeliest way."""
    keeping: tuple[str, int] | None = None
    """A served helper that keeps one of its mistakes, and the form that has it."""
    own_file: bool = False
    as_called: bool = False
    """Whether its vectors are laid out as in one of its file's calls, all of which are known."""
    lost: frozenset[str] = frozenset()
    """The functions that it calls, and that may come from an `import *` of a file that is not there."""
    twice: bool = False
    """Whether it is the second of two calls that counts."""
    edits: tuple[Edit, ...] = ()
    freedoms: tuple[str, ...] = ()
    """What those edits took out of a learner's own function without holding it against them."""
    loose: int | None = None
    """Which of the exercise's loose sets of cases it gets."""
    paths: slice | None = None
    """The parts whose last entries are its results."""

    def edited(self, edit: Edit) -> "Setup":
        return replace(self, edits=(*self.edits, edit))

    def allowed(self, freedom: str) -> "Setup":
        return replace(self, freedoms=(*self.freedoms, freedom))

    def on(self, loose: int) -> "Setup":
        return replace(self, loose=loose)

    @property
    def far_fetched(self) -> bool:
        """Whether it gets loose cases that nothing in its parameters asks for."""
        return self.loose is not None and self.rules.spare <= self.binding.roles

    @property
    def lacks_a_parameter(self) -> bool:
        """One that the exercise cannot spare."""
        return bool(self.rules.core - self.rules.spare - self.binding.roles)

    @property
    def is_misplaced(self) -> bool:
        return self.binding.is_misplaced(self.rules, self.spellings)

    @cached_property
    def order(self) -> list[str | None]:
        """The order of its outputs, as far as its source suggests one."""
        return return_order(self.definition, self.rules, self.spellings) if len(self.rules.returns) > 1 else []

    @cached_property
    def records_seldom(self) -> bool:
        """A history of every hundredth step may be empty after a short run."""
        tests = [each for node in self.definition.body for each in ast.walk(node) if isinstance(each, ast.If)]
        periodic = [each for each in tests if any(isinstance(node, ast.Mod) for node in ast.walk(each.test))]
        return any((self.definition.returned & self.definition.appended).intersection(bound(each)) for each in periodic)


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
        found = unpacked(rules, self.cases, found) if self.setup.own_file else found
        given = "with-ones" in self.setup.binding.shapes.values()
        if given or (self.setup.own_file and any("with-ones" in each.arguments.values() for each in rules.shapes)):
            found = [
                [without_ones(part, case, given) for part in parts]
                for parts, case in zip(found, self.cases, strict=True)
            ]
        if self.setup.binding.shapes.get(rules.parameters[0]) == "transposed":
            found = [[turned_back(part, case) for part in parts] for parts, case in zip(found, self.cases, strict=True)]
        return [last_entries(parts, self.setup.paths) for parts in found] if self.setup.paths else found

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
        """A learner's own function need not return the details, but one that it offers in full must be right."""
        if not self.setup.own_file or (self.setup.twice and self.setup.definition.global_logs):
            return []
        details = self.setup.rules.details
        main = {0, *(index for name, index in reading.items() if name not in details)}
        if reading == {self.setup.rules.returns[0]: 0}:
            return details
        others = [index for index in range(min(map(len, self.parts), default=0)) if index not in main]
        arrays = [[parts[index] for parts in self.parts] for index in others]
        if any(all(isinstance(part, np.ndarray) and is_dead(part) for part in each) for each in arrays):
            return details if self.setup.records_seldom else []
        offered = [name for name in details if name in self.setup.order and self._has_full(name)]
        return [name for name in details if not (name in offered and (name == details[0] or self._stands_still(name)))]

    def _stands_still(self, name: str) -> bool:
        """A path may have its columns in any order, but it has to move."""
        paths = [got.get(name) for got in self.outputs({name: self.setup.order.index(name) + 1})]
        return all(
            isinstance(each, np.ndarray) and each.ndim == 2 and len(each) > 1 and (each == each[0]).all()
            for each in paths
        )

    def _has_full(self, name: str) -> bool:
        """Whether the item that the source calls so has a right shape, or is that very name written over."""
        index = self.setup.order.index(name) + 1
        found = self.outputs({name: index})
        pairs = [(case, got) for case, got in zip(self.cases, found, strict=True) if name in case.expected]
        if name in self.setup.definition.returned and all(np.ndim(got.get(name, ())) == 0 for _, got in pairs):
            return True
        return all(name in got and has_shape(self.setup.rules, case, name, [got[name]]) for case, got in pairs)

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


def is_dead(value: object) -> bool:
    """Missing, empty, or the same finite number throughout."""
    if not isinstance(value, np.ndarray) or not value.size:
        return True
    return value.size > 1 and bool(np.isfinite(value).all() and (value == value.flat[0]).all())
