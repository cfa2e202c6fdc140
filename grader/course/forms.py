"""Derives every runnable form of an exercise from the few that its author wrote.

A wrong solution that calls the right one, such as `return 2 * compute_cost(...)`, can be laid over any form
declared after it, which gives both mistakes at once. A solution that calls a helper can be given the helper's
mistakes, which is what a student makes who writes the helper's work out in place.
"""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, partial
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.exercise import Exercise

Function = Callable[..., Any]
PAIRED = 4


@dataclass
class Recipe:
    mistakes: tuple[str, ...]
    tier: int
    written: Function
    """The function that the author wrote."""
    swap: tuple[Function, Function] | None = None
    """A function that it calls, and the one to call instead."""
    callbacks: dict[int, Function] = field(default_factory=dict)
    """By their position among the parameters."""
    base: "Recipe | None" = None
    """If set, `written` only carries this form over into another convention."""

    @cached_property
    def function(self) -> Function:
        if self.base:
            return partial(self.written, self.base.run)
        if not self.swap:
            return self.written
        (old, new), written = self.swap, self.written
        scope = {name: new if value is old else value for name, value in written.__globals__.items()}
        return FunctionType(written.__code__, scope, written.__name__, written.__defaults__, written.__closure__)

    @property
    def source(self) -> Function:
        return self.base.source if self.base else self.written

    @property
    def sources(self) -> set[Function]:
        """The wrong or right solutions that it is made of."""
        return self.base.sources if self.base else {self.written, *(self.swap or ())[1:]}

    def run(self, *arguments: Any) -> Any:
        """Call it with all but the callbacks."""
        values = list(arguments)
        for position, callback in self.callbacks.items():
            values.insert(position, callback)
        return self.function(*values)


def recipes(exercise: "Exercise") -> Iterator[Recipe]:
    solution = exercise.solution
    positions = enumerate(inspect.signature(solution).parameters)
    callbacks = {index: exercise.callbacks[name].solution for index, name in positions if name in exercise.callbacks}
    right: list[tuple[tuple[str, ...], Function]] = [((), function) for function in exercise.accepted]
    wrong = [((name,), function) for name, function in exercise.imitations]
    for mistakes, function in [((), solution), *right, *wrong]:
        yield Recipe(mistakes, 0, function, None, callbacks)
    for name, function in exercise.late:
        yield Recipe((name,), 2, function, None, callbacks)
    for index, (mistake, outer) in enumerate(wrong):
        if _calls(outer, solution):
            for other, inner in [*right, *wrong[index + 1 :]]:
                if other != mistake:
                    yield Recipe(mistake + other, 2, outer, (solution, inner), callbacks)
    for helper in exercise.builds_on:
        used = helper.solution in callbacks.values() or _calls(solution, helper.solution)
        if not used:
            continue
        # With a helper that has no callbacks, a mistake of the exercise's own can be laid over the helper's too.
        callers = [] if helper.callbacks else [pair for pair in wrong if _calls(pair[1], helper.solution)]
        first = {function for _, function in helper.imitations[:PAIRED]}
        for form in helper.recipes:
            # Of the helper's pairs, only the first few: there are hundreds, and each costs time and room.
            paired = form.tier == 2 and form.swap and {form.written, form.swap[1]} <= first
            if (form.tier == 0 or paired) and form.mistakes:
                swap = helper.solution, form.function
                changed = {index: swap[1] if each is swap[0] else each for index, each in callbacks.items()}
                yield Recipe(form.mistakes, 2 if paired else 1, solution, swap, changed)
                for mistake, outer in [] if paired else callers:
                    if mistake != form.mistakes:
                        yield Recipe(mistake + form.mistakes, 2, outer, swap, callbacks)


def _calls(function: Function, callee: Function) -> bool:
    def mentioned(code: CodeType) -> bool:
        inner = (each for each in code.co_consts if isinstance(each, CodeType))
        return any(function.__globals__.get(name) is callee for name in code.co_names) or any(map(mentioned, inner))

    return mentioned(function.__code__)
