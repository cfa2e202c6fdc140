"""Derives every runnable form of an exercise from the few that its author wrote.

A wrong solution that calls the right one, such as `return 2 * compute_cost(...)`, can be laid over any form
declared after it, which gives both mistakes at once. A solution that calls a helper can be given the helper's
mistakes, which is what a student makes who writes the helper's work out in place.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.exercise import Exercise

Function = Callable[..., Any]


@dataclass
class Recipe:
    mistakes: tuple[str, ...]
    tier: int
    make: Callable[[], Function]
    callbacks: dict[str, Function]

    @cached_property
    def function(self) -> Function:
        return self.make()


def recipes(exercise: "Exercise") -> list[Recipe]:
    solution = exercise.solution
    callbacks = {name: helper.solution for name, helper in exercise.callbacks.items()}
    right: list[tuple[tuple[str, ...], Function]] = [((), function) for function in exercise.accepted]
    wrong = [((name,), function) for name, function in exercise.imitations]
    found = [
        Recipe(mistakes, 0, partial(_swapped, function), callbacks)
        for mistakes, function in [((), solution), *right, *wrong]
    ]
    for helper in exercise.builds_on:
        passed_as = [name for name, callback in exercise.callbacks.items() if callback is helper]
        if passed_as or _calls(solution, helper.solution):
            for name, function in helper.imitations:
                make = partial(_swapped, solution, helper.solution, function)
                found.append(Recipe((name,), 1, make, callbacks | dict.fromkeys(passed_as, function)))
    for index, (mistake, outer) in enumerate(wrong):
        if _calls(outer, solution):
            for other, inner in [*right, *wrong[index + 1 :]]:
                if other != mistake:
                    found.append(Recipe(mistake + other, 2, partial(_swapped, outer, solution, inner), callbacks))
    return found


def _calls(function: Function, callee: Function) -> bool:
    def mentioned(code: CodeType) -> bool:
        inner = (each for each in code.co_consts if isinstance(each, CodeType))
        return any(function.__globals__.get(name) is callee for name in code.co_names) or any(map(mentioned, inner))

    return mentioned(function.__code__)


def _swapped(function: Function, old: Function | None = None, new: Function | None = None) -> Function:
    """A copy of `function` that calls `new` wherever it called `old`."""
    if old is None:
        return function
    scope = {name: new if value is old else value for name, value in function.__globals__.items()}
    return FunctionType(function.__code__, scope, function.__name__, function.__defaults__, function.__closure__)
