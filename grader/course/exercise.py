"""An exercise as its author writes it."""

import hashlib
import inspect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from grader.course.forms import Function, Recipe, recipes
from grader.course.key import SOLUTION, Arguments, Case, Form, Outputs, Premise, Rules, Shapes, Showcase, beside
from grader.course.mistakes import Mistake, Sign
from grader.course.pictures import Picture
from grader.errors import Refusal
from grader.words import Text, bilingual

if TYPE_CHECKING:
    from numpy.random import Generator

Draw = Callable[["Generator"], Arguments | tuple[Any, ...]]
Convert = Callable[[Arguments], Arguments]
F = TypeVar("F", bound=Function)


@dataclass(frozen=True)
class Check:
    draw: Draw
    title: Text
    may_raise: bool


@dataclass(frozen=True)
class Loosening:
    convert: Convert
    given: Convert
    premise: Premise
    without: Sequence[Function]


@dataclass(frozen=True)
class StandIn:
    replaces: list[str]
    work_out: Callable[[Arguments], Any]
    undo: Convert


class Exercise:
    """One function for students to write. Its name, parameters and title come from `solution`.

    returns:   a name for each value that it returns.
    details:   those of `returns` that must be right, but do not help to tell mistakes apart.
    names:     other names that students give the function, separated by spaces.
    builds_on: earlier exercises that an answer may call. A mistake in one of those costs nothing here.
    callbacks: the parameters that take an earlier exercise's function. One that `solution` lacks, students may add.
    steps:     the parameter that counts steps, to find the first one that goes wrong.
    up_to:     for many right answers, a function from the arguments to a matrix A. Only A @ outputs is judged.
    any_order: false where outputs in another order are a mistake, unless their names in `return` show that order.
    shapes:    other shapes that the arguments may be given in.
    vague:     true where learners give its name to other jobs, so that their own fails only by known mistakes.
    part:      true for a piece of another exercise. It counts only without defaults, and unless its caller is right.
    resembles: a pattern for the source of an attempt, which finds one in a learner's own file whatever its name.
    unlike:    a pattern for the source of a learner's own function that has its name, but follows another method.
    fitted:    the parameters, separated by spaces, that a learner's own function may read from globals.
    """

    def __init__(
        self,
        solution: Function,
        *,
        points: float,
        returns: Sequence[str] = ("result",),
        details: Sequence[str] = (),
        names: str = "",
        builds_on: Sequence["Exercise"] = (),
        callbacks: dict[str, "Exercise"] | None = None,
        steps: str = "",
        up_to: Callable[[Arguments], Any] | None = None,
        any_order: bool = True,
        shapes: Sequence[Shapes] = (),
        tolerance: float = 1e-5,
        vague: bool = False,
        part: bool = False,
        resembles: str = "",
        unlike: str = "",
        fitted: str = "",
    ) -> None:
        self.solution = solution
        self.name = solution.__name__
        self.points = float(points)
        self.returns = list(returns)
        self.details = list(details)
        self.names = names.split()
        self.callbacks = callbacks or {}
        self.builds_on = list(dict.fromkeys([*builds_on, *self.callbacks.values()]))
        self.steps = steps
        self.up_to = up_to
        self.any_order = any_order
        self.shapes = list(shapes)
        self.tolerance = tolerance
        self.vague = vague
        self.part = part
        self.resembles = resembles
        self.unlike = unlike
        self.fitted = fitted.split()
        self.checks: list[Check] = []
        self.examples: list[Arguments] = []
        self.loose: list[Loosening] = []
        self.stand_ins: dict[str, StandIn] = {}
        self.pictures: list[Picture] = []
        self.accepted: list[Function] = []
        self.variants: list[Function] = []
        self.mistakes: dict[str, Mistake] = {}
        self.imitations: list[tuple[str, Function]] = []
        self.late: list[tuple[str, Function]] = []
        self.signs: list[tuple[Sign, str]] = []
        self.specimens: list[tuple[str, Function]] = []

    def check(self, draw: Draw, *, may_raise: bool = False) -> Draw:
        """Add a function from a random generator to the arguments, as a tuple or by name, titled by its docstring."""
        self.checks.append(Check(draw, bilingual(draw.__doc__ or draw.__name__), may_raise))
        return draw

    def example(self, **arguments: Any) -> None:
        """Add a case small enough for pencil and paper. Feedback shows the first that fails. Lists become floats."""
        self.examples.append(arguments)

    def loosely(
        self,
        convert: Convert,
        given: Convert = lambda arguments: {},
        lacking: str = "",
        single: str = "",
        without: Sequence[Function] = (),
    ) -> None:
        """Add a change to the public cases that a learner's own file may assume, such as a start from zeros.

        `given` makes some arguments anew from the stated ones, for the student's function alone.
        With `lacking`, it holds only for a function that has none of those parameters, separated by spaces.
        With `single`, only where the file passes nothing but single columns for that parameter.
        `without` are wrong solutions that these cases cannot tell from a likelier one.
        """
        self.loose.append(Loosening(convert, given, Premise(lacking, single), without))

    def stand_in(self, name: str, replaces: str, work_out: Callable[[Arguments], Any], undo: Convert) -> None:
        """Let a learner's own function take one value, such as the predictions, in place of some parameters.

        `undo` gets that value and zeros for those parameters, and gives arguments for which `solution` answers alike.
        """
        self.stand_ins[name] = StandIn(replaces.split(), work_out, undo)

    def picture(self, picture: Picture) -> None:
        self.pictures.append(picture)

    def accept(self, *functions: Function) -> Function:
        """Add solutions that return other values than `solution`, and are right too."""
        self.accepted += functions
        return functions[0]

    def variant(self, *functions: Function) -> Function:
        """Add other ways to write the solution, which `grader verify` proves to pass."""
        self.variants += functions
        return functions[0]

    def mistake(
        self, mistake: Mistake | str, *wrong: Function, credit: float = 0.5, by: Sign | None = None, late: bool = False
    ) -> Callable[[F], F]:
        """Name a mistake. `wrong` are solutions that make it, and a student's outputs are compared with theirs.

        With `by`, that sign recognizes it instead, and `wrong` only serve `grader verify`.
        With `late`, they are compared only after the repairs, one of which may explain the same outputs better.
        As a decorator on a wrong solution, it takes an id, and the docstring's first sentence is the title.
        """

        def add(function: F) -> F:
            known = self.mistakes.get(mistake) if isinstance(mistake, str) else mistake
            known = known or _from_docstring(str(mistake), credit, function)
            self._know(known, by)
            (self.specimens if by or late else self.imitations).append((known.id, function))
            self.late += [(known.id, function)] if late else []
            return function

        if isinstance(mistake, Mistake):
            self._know(mistake, by)
        for function in wrong:
            add(function)
        return add

    def _know(self, mistake: Mistake, sign: Sign | None) -> None:
        self.mistakes[mistake.id] = mistake
        if sign and (sign, mistake.id) not in self.signs:
            self.signs.append((sign, mistake.id))

    @cached_property
    def recipes(self) -> list[Recipe]:
        """The solution, the other right forms, and then the wrong ones by tier."""
        return sorted(self.derive(), key=lambda recipe: (recipe.tier, bool(recipe.mistakes)))

    def derive(self) -> Iterator[Recipe]:
        return recipes(self)

    def known_mistakes(self) -> dict[str, Mistake]:
        return {name: each for helper in self.builds_on for name, each in helper.mistakes.items()} | self.mistakes

    @cached_property
    def rules(self) -> Rules:
        parameters = inspect.signature(self.solution).parameters
        joined = [beside(shape) for each in self.shapes for shape in each.arguments.values()]
        first_two = list(parameters)[:2]
        rows = [{np.shape(example.get(name, ()))[:1] for name in first_two} for example in self.examples]
        return Rules(
            name=self.name,
            title={lang: text.partition("\n")[0] for lang, text in bilingual(self.solution.__doc__).items()},
            points=self.points,
            parameters=list(parameters),
            defaults={name: each.default for name, each in parameters.items() if each.default is not each.empty},
            callbacks={name: helper.name for name, helper in self.callbacks.items()},
            returns=self.returns,
            details=self.details,
            names=self.names,
            builds_on=[helper.name for helper in self.builds_on],
            steps=self.steps,
            any_order=self.any_order,
            shapes=self.shapes,
            tolerance=self.tolerance,
            vague=self.vague,
            part=self.part,
            resembles=self.resembles,
            unlike=self.unlike,
            fitted=self.fitted,
            forms=[Form(recipe.mistakes, recipe.tier) for recipe in self.recipes],
            mistakes=self.known_mistakes(),
            signs=self.signs,
            axes={name: np.ndim(value) for example in self.examples[:1] for name, value in example.items()},
            data=first_two if all(len(each) == 1 for each in rows) else first_two[:1],
            stand_ins={name: each.replaces for name, each in self.stand_ins.items()},
            spare=frozenset(" ".join([*(each.premise.lacking for each in self.loose), *joined]).split()),
        )

    @cached_property
    def showcase(self) -> Showcase:
        public, tiny = self.draw(b"public", {}), [self._case(arguments) for arguments in self.examples]
        first = public[0].arguments
        counts = range(1, first[self.steps] + 1) if self.steps else ()
        showcase = Showcase(
            public=public,
            tiny=tiny,
            loose=[(how.premise, self._loosened(public + tiny, how)) for how in self.loose],
            steps=[self._case(first | {self.steps: count}) for count in counts],
            pictures=[(picture, [self._case(call) for call in picture.calls]) for picture in self.pictures],
        )
        for case in chain(public, tiny, *(cases for _, cases in (*showcase.loose, *showcase.pictures))):
            case.given |= {name: each.work_out(case.arguments) for name, each in self.stand_ins.items()}
        return showcase

    def draw(self, seed: bytes, drawn: dict[object, Any]) -> list[Case]:
        cases = []
        for check in self.checks:
            name = check.draw.__name__
            if check.draw not in drawn:
                entropy = hashlib.blake2b(seed + b"\0" + name.encode(), digest_size=16).digest()
                drawn[check.draw] = check.draw(np.random.default_rng(int.from_bytes(entropy, "big")))
            case = self._case(drawn[check.draw])
            case.check, case.title, case.may_raise = name, check.title, check.may_raise
            cases.append(case)
        return cases

    def _case(self, values: Arguments | tuple[Any, ...]) -> Case:
        rules, wanted = self.rules, self._wanted
        given = rules.defaults | (values if isinstance(values, dict) else dict(zip(wanted, values, strict=False)))
        if lacking := [name for name in wanted if name not in given]:
            raise Refusal(f"A check or example of {self.name} gives no value for {', '.join(lacking)}.")
        arguments = floats({name: given[name] for name in wanted})
        return Case(arguments, self._work_out, view=self.up_to(arguments) if self.up_to else None)

    def _loosened(self, cases: list[Case], how: Loosening) -> list[Case]:
        silent = [index for index, recipe in enumerate(self.recipes) if not recipe.sources.isdisjoint(how.without)]

        def loosened(case: Case) -> Case:
            arguments, given = how.convert(case.arguments), how.given(case.arguments)
            view = self.up_to(arguments) if self.up_to else None
            return replace(case, arguments=arguments, given=given, view=view, slack=None, answers=dict.fromkeys(silent))

        return list(map(loosened, cases))

    def _work_out(self, form: int, arguments: Arguments) -> Outputs | None:
        for name in self.stand_ins.keys() & arguments.keys():
            zeros = {each: 0 * arguments[each] for each in self.stand_ins[name].replaces}
            arguments = self.stand_ins[name].undo(arguments | zeros)
        copies = {name: value.copy() if isinstance(value, np.ndarray) else value for name, value in arguments.items()}
        try:
            value = self.recipes[form].run(*(copies[name] for name in self._wanted))
            values = value if isinstance(value, tuple) else (value,)
            return {
                name: each if isinstance(each, str) else np.asarray(each, float)
                for name, each in zip(self.returns, values, strict=False)
            }
        except Exception:
            if form == SOLUTION:
                raise
            return None

    @cached_property
    def _wanted(self) -> list[str]:
        return [name for name in self.rules.parameters if name not in self.callbacks]


def floats(arguments: Arguments) -> Arguments:
    return {name: np.array(value, float) if type(value) is list else value for name, value in arguments.items()}


def _from_docstring(name: str, credit: float, function: Function) -> Mistake:
    title, explanation = {}, {}
    for lang, text in bilingual(function.__doc__ or name).items():
        first, _, rest = " ".join(text.split()).partition("。" if lang == "zh" else ". ")
        title[lang], explanation[lang] = first.removesuffix("."), rest
    return Mistake(name, float(credit), title, explanation)
