"""Runs one student's functions in the sandbox."""

import ast
import marshal
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from grader.course.assignment import Assignment
from grader.course.key import Case, Rules, beside
from grader.intake import leniency
from grader.intake.definition import Definition, Name
from grader.intake.statements import Statement
from grader.intake.submission import Submission
from grader.judge.attempt import Attempt
from grader.judge.binding import ONE_COLUMN_LESS, Binding, Source
from grader.judge.edits import compiled, given_name
from grader.judge.lost import lost_helpers
from grader.judge.serving import Standing, Waiter
from grader.judge.setup import Setup
from grader.judge.vocabulary import meanings
from grader.sandbox.frames import Frame
from grader.sandbox.host import Sandbox
from grader.sandbox.protocol import Call, Function, Run, Value
from grader.sandbox.values import pack

LONG_SEARCH = 5
SHORT_SEARCH = 0.5
ALL_GUESSES = 1
"""Once a learner's own function has run for this long as one exercise, only its name earns it further tries."""


@dataclass
class Bench:
    submission: Submission
    assignment: Assignment
    sandbox: Sandbox
    graded: set[Statement] = field(default_factory=set)
    own_file: bool = False
    """Whether this is a learner's own file, which is asked for nothing that it does not offer."""
    thorough: bool = True
    final: bool = True
    """Whether the verdicts count, rather than serve to choose a convention."""
    standings: dict[str, Standing] = field(default_factory=dict)
    _needs: dict[tuple[tuple[Name, ...], tuple[Name, ...]], list[Statement]] = field(default_factory=dict)
    _lost_helpers: dict[Statement, dict[str, dict[str, Binding]]] = field(default_factory=dict)

    def patience(self, definition: Definition, rules: Rules, named: bool) -> float:
        """The seconds of CPU for a search on one function. An ordinary one needs a twentieth of the longest."""
        if self.final and named:
            return LONG_SEARCH
        return 0 if self.own_file and definition.remembered.get(rules.name, 0) > ALL_GUESSES else SHORT_SEARCH

    def start(self, graded: set[Statement]) -> None:
        """Afresh, with these as the functions that are judged."""
        self.graded, self.standings, self._needs = graded, {}, {}

    def run(self, setup: Setup, cases: Sequence[Case], seconds: float = 0) -> Attempt:
        statements = self.statements(setup)
        program: dict[str, list[bytes]] = {module: [] for module in self.submission.documents}
        edited = compiled(setup.edits) if setup.edits else {}
        for each in statements:
            program[each.module].append(marshal.dumps(edited[each]) if each in edited else each.marshalled)
        served: dict[str, list[Function]] = {}
        for name in setup.served:
            halves = self._halves(name)
            served[name] = [Function(*alias) for alias in self._aliases(name, setup) if alias not in halves]
            served |= {f"{name} {index}": [Function(*half)] for index, half in enumerate(halves)}
        calls = [self._call(setup, case) for case in cases]
        run = Run(program, Function(*setup.definition.aliases[0]), calls, served, seconds or self.assignment.seconds)
        run.count_lines = bool(setup.rules.signed("python-loop"))
        run.twice, run.own_file = setup.twice, self.own_file
        waiter = Waiter({name: self._standing(name, setup) for name in setup.served}, setup, cases)
        outcomes = self.sandbox.run(run, waiter.serve)
        attempt, kept = Attempt(setup, list(cases), outcomes), setup.definition.remembered
        took = run.seconds if outcomes and outcomes[0].limited else sum(each.seconds for each in outcomes)
        kept[setup.rules.name] = kept.get(setup.rules.name, 0) + took
        curable = any(each.status == "raised" and each.kind in leniency.RAISED for each in outcomes)
        if curable and leniency.make_lenient(statements):
            return self.run(setup, cases, seconds)
        return attempt

    def statements(self, setup: Setup) -> list[Statement]:
        callbacks = [setup.rules.callbacks[role] for role in setup.rules.callbacks if role in setup.binding.roles]
        names = (setup.definition.aliases[0], *(self._aliases(helper, setup)[0] for helper in callbacks))
        return self._needed(names, (alias for helper in sorted(setup.served) for alias in self._aliases(helper, setup)))

    def source(self, setup: Setup) -> str:
        """Of it and the functions that it needs, without comments."""
        return "\n".join(
            ast.unparse(each.node) for each in self.statements(setup) if isinstance(each.node, ast.FunctionDef)
        )

    def own_statements(self, setup: Setup) -> list[Statement]:
        """Its definition and what it needs, short of the exercises that it builds on."""
        stop = (alias for helper in self._helpers(setup) for alias in self._aliases(helper, setup))
        return self._needed((setup.definition.aliases[0],), stop)

    def unsound_helpers(self, setup: Setup) -> frozenset[str]:
        """The declared helpers that it uses, and that did not pass by themselves."""
        passed = {setup.rules.callbacks.get(role) for role in setup.binding.roles}
        unsound = [
            name
            for name in self._helpers(setup)
            if not self.standings[name].sound or (name in passed and self._needs_more(name))
        ]
        if not unsound:
            return frozenset()
        statements = self.statements(setup)
        reads = {(each.module, name) for each in statements for name in each.reads}
        return frozenset(
            name
            for name in unsound
            if name in passed
            or any((module, alias.partition(".")[0]) in reads for module, alias in self._aliases(name, setup))
            or ((helper := self.definition(name)) and helper.statement in statements)
        )

    def definition(self, exercise: str) -> Definition | None:
        attempt = self.standings[exercise].attempt
        return attempt.setup.definition if attempt else None

    def callback(self, setup: Setup, role: str) -> Name:
        return self._aliases(setup.rules.callbacks[role], setup)[0]

    def _needs_more(self, helper: str) -> bool:
        """A learner's own cost may take a size too. Their descent need not be meant for that one."""
        extras = [each for each, source in self.standings[helper].binding.slots if not isinstance(source, str)]
        return self.own_file and self.assignment.can_serve and not all(each.optional for each in extras)

    def _standing(self, helper: str, setup: Setup) -> Standing:
        called = () if self.definition(helper) else self._lost(helper, setup).values()
        return next((replace(self.standings[helper], called=each) for each in called), self.standings[helper])

    def _helpers(self, setup: Setup) -> list[str]:
        """One that is vague, or is not given the data or the model, cannot be replaced. It is part of its caller."""

        def lacks_the_model(helper: Standing) -> bool:
            """A descent may choose its start. In a class, a caller may add the `b` that its helper does not take."""
            lacked = tuple(sorted(helper.rules.core - helper.rules.spare - helper.binding.roles - {*helper.rules.data}))
            outside = helper.attempt.setup.definition.outside if lacked and helper.attempt else ()
            from_globals = any(meanings(name, lacked, setup.spellings) for name in outside)
            return bool(lacked) and not helper.rules.steps and (self.own_file or from_globals)

        def is_apart(helper: Standing) -> bool:
            name = setup.definition.statement.module, helper.rules.name
            if helper.attempt and helper.attempt.setup.definition is setup.definition:
                return False
            if helper.rules.vague:
                return not (helper.attempt or self.submission.function(name))
            lent = self.own_file and helper.mistakes and setup.binding.has_the_data(rules)
            given = lent or helper.binding.has_the_data(helper.rules)
            return helper.sound or bool(given and not lacks_the_model(helper))

        rules = setup.rules
        earlier = self.standings.get(rules.name)  # A single step is a helper of the function that repeats it.
        stepped = self.own_file and earlier and earlier.attempt and "one-step" in earlier.attempt.setup.freedoms
        return [
            name
            for name in (*rules.builds_on, *[rules.name] * bool(stepped))
            if name in self.standings and is_apart(self.standings[name])
        ]

    def _aliases(self, helper: str, setup: Setup) -> tuple[Name, ...]:
        definition = self.definition(helper)
        if definition:
            return definition.aliases + self._halves(helper)
        return tuple((setup.definition.statement.module, name) for name in (helper, *self._lost(helper, setup)))

    def _halves(self, helper: str) -> tuple[Name, ...]:
        """The functions that give one of its outputs each. A caller may use those in its place."""
        if not (whole := self.definition(helper)):
            return ()
        halves = whole.halves or [self.submission.function((whole.statement.module, name)) for name in whole.joins]
        one_each = len(halves) == len(self.standings[helper].rules.returns)
        return tuple(each.aliases[0] for each in halves if each) if all(halves) and one_each else ()

    def _lost(self, helper: str, setup: Setup) -> dict[str, Binding]:
        caller = setup.definition.statement
        if caller not in self._lost_helpers:
            self._lost_helpers[caller] = lost_helpers(self.submission, self.assignment, caller, self.own_file)
        return self._lost_helpers[caller][helper]

    def _needed(self, names: tuple[Name, ...], stop: Iterable[Name]) -> list[Statement]:
        key = names, tuple(stop)
        if key not in self._needs:
            self._needs[key] = self.submission.needs(names, self.graded, key[1])
        return self._needs[key]

    def _call(self, setup: Setup, case: Case) -> Call:
        def value(source: Source) -> Value:
            if isinstance(source, str) and source in setup.rules.callbacks:
                return Function(*self.callback(setup, source))
            return pack(argument(setup, case, source))

        given = {given_name(source): edit.nudged(value(source)) for edit in setup.edits for source in edit.given}
        call = Call([], {}, given)
        for parameter, source, by_keyword in setup.binding.passed():
            if by_keyword:
                call.kwargs[parameter.name] = value(source)
            else:
                call.args.append(value(source))
        return call


def argument(setup: Setup, case: Case, source: Source) -> Any:
    """The value for a slot, in the shape that the student's file uses."""
    if isinstance(source, int):
        return (*case.shape, 1, 1)[abs(source)] - (source == ONE_COLUMN_LESS)
    if not isinstance(source, str):
        return (np.resize(source, case.shape[:1]) if source else []) if isinstance(source, tuple) else source
    value = case.given[source] if source in case.given else case.arguments[source]
    shape = setup.binding.shapes.get(source, "")
    if source in setup.rules.stand_ins:  # It is compared with the argument that it leaves, so it is shaped alike.
        shape = setup.binding.shapes.get(setup.rules.parameters[1], "")
    if "rolled" in shape:
        value = np.roll(value, -1)
    if "column" in shape or "row" in shape:
        value = np.reshape(value, (-1, 1) if "column" in shape else (1, -1))
    if shape == "flat":
        value = np.ravel(value)
    if "no-ones" in shape and np.ndim(value) == np.ndim(case.arguments[source]):
        value = value[..., 1:]
    if "with-ones" in shape:
        value = np.column_stack([np.ones(len(value), value.dtype), value])
    if other := beside(shape):
        value = np.column_stack([value, case.arguments[other]])
    if "transposed" in shape:
        value = np.transpose(value)
    if "integer" in shape and not np.any(value % 1):
        value = np.asarray(value, int)
    if "frame" in shape:
        return np.asarray(value, float).view(Frame)
    return np.atleast_2d(value).view(np.matrix) if "matrix" in shape else value.tolist() if "list" in shape else value
