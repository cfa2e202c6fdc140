"""An answer key: all that the judge knows about an assignment."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, Protocol

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from grader.course.mistakes import Mistake, Sign
from grader.course.pictures import Picture
from grader.words import Text

Arguments = dict[str, Any]
Numbers = NDArray[np.float64]
Outputs = dict[str, Numbers | str]
SOLUTION = 0
"""The index of the solution among an exercise's forms."""


class Form(Struct, frozen=True, array_like=True):
    """A runnable way to answer: a right one, or one with these mistakes."""

    mistakes: tuple[str, ...]
    tier: int
    """0: the exercise's own. 1: a helper's mistake, written out inside it. 2: two at once, or a late one."""


class Shapes(Struct, frozen=True):
    """Other shapes for some arguments.

    They are `column`, `row`, `matrix`, `list`, `frame`, `integer`, `no-ones`, `with-ones` and `transposed`.
    `rolled` puts a vector's first entry last, as it is then in the first output too.
    `beside y` adds the argument `y` as a last column, for a function that has no parameter for it.
    """

    arguments: dict[str, str]
    needs: Literal["nothing", "own file", "evidence"] = "evidence"
    """When they are tried: always, in a learner's own file, or only where the file's own data is shaped so."""


def beside(shape: str) -> str:
    """The argument that this shape adds as a last column, if any."""
    return shape.partition("beside ")[2]


@dataclass
class Case:
    """One call, and what each form answers to it."""

    arguments: Arguments
    work_out: Callable[[int, Arguments], Outputs | None]
    check: str = ""
    title: Text = field(default_factory=dict)
    may_raise: bool = False
    view: Numbers | None = None
    """If set, two answers count as the same when this matrix maps their outputs to the same values."""
    slack: dict[str, float] | None = None
    """How far single precision moves each output. The judge works it out when it first needs it."""
    given: Arguments = field(default_factory=dict)
    """What the student's function gets in place of some of the arguments."""
    answers: dict[int, Outputs | None] = field(default_factory=dict)
    leads: dict[tuple[str, int], Numbers] = field(default_factory=dict, init=False)
    """By output and tier, each form's first number and how far it reaches. The judge fills it in."""

    @property
    def shape(self) -> tuple[int, ...]:
        """Of the first argument, whose rows and columns are the sizes of the case."""
        return tuple(np.shape(next(iter(self.arguments.values()))))

    def answer(self, form: int) -> Outputs | None:
        """None where that form raises."""
        if form not in self.answers:
            self.answers[form] = self.work_out(form, self.arguments)
        return self.answers[form]

    @cached_property
    def expected(self) -> Outputs:
        outputs = self.answer(SOLUTION)
        assert outputs is not None
        return outputs

    @cached_property
    def largest(self) -> dict[str, float]:
        """For each expected output that is no text, the size of its largest number."""
        return {
            name: float(abs(each).max(initial=0)) for name, each in self.expected.items() if not isinstance(each, str)
        }


class Rules(Struct, frozen=True):
    """An exercise without its data and solutions."""

    name: str
    title: Text
    points: float
    parameters: list[str]
    defaults: Arguments
    callbacks: dict[str, str]
    """The parameters that take an earlier exercise's function."""
    returns: list[str]
    details: list[str]
    names: list[str]
    builds_on: list[str]
    steps: str
    any_order: bool
    shapes: list[Shapes]
    tolerance: float
    forms: list[Form]
    mistakes: dict[str, Mistake]
    signs: list[tuple[Sign, str]]
    axes: dict[str, int]
    """How many each argument has, in the first example."""
    data: list[str]
    """The first parameter, and the second too if it has an entry for each of the first one's rows."""
    spare: frozenset[str] = frozenset()
    """The parameters that a learner's own function can do without."""
    stand_ins: dict[str, list[str]] = {}
    """What such a function may take in place of some parameters, and which those are."""
    vague: bool = False
    part: bool = False
    resembles: str = ""
    unlike: str = ""
    fitted: list[str] = []
    takes_more: bool = True
    """Whether it may need a parameter that the exercise knows nothing of."""

    @property
    def signature(self) -> str:
        listed = [f"{name}={self.defaults[name]!r}" if name in self.defaults else name for name in self.parameters]
        return f"{self.name}({', '.join(listed)})"

    @property
    def core(self) -> set[str]:
        """The parameters that no right answer can do without."""
        return set(self.parameters) - {*self.callbacks, *self.defaults}

    @property
    def only_maps(self) -> bool:
        """It takes no targets and gives one result. A learner's own such function often scales or converts too."""
        return len(self.data) == len(self.returns) == 1

    @property
    def miscounts(self) -> set[str]:
        """The mistakes that a sign about the number of steps points to."""
        return {mistake for sign, mistake in self.signs if sign.about == self.steps}

    def signed(self, kind: str) -> list[tuple[Sign, str]]:
        return [(sign, mistake) for sign, mistake in self.signs if sign.kind == kind]


class Premise(Struct, frozen=True, array_like=True):
    """When a learner's own function gets other cases than the stated ones."""

    lacking: str
    """It has none of these parameters."""
    single: str
    """Its file passes nothing but single columns for this one."""


class Showcase(Struct, frozen=True):
    """The cases that anyone may see."""

    public: list[Case]
    tiny: list[Case]
    loose: list[tuple[Premise, list[Case]]]
    """The public and then the tiny cases as a learner's own file may assume them."""
    steps: list[Case]
    """The first public case, stopped after one step, two steps, and so on."""
    pictures: list[tuple[Picture, list[Case]]]

    def loosened(self, index: int | None) -> "Showcase":
        """With that loose set as its cases, if any."""
        if index is None:
            return self
        cases, count = self.loose[index][1], len(self.public)
        return Showcase(cases[:count], cases[count:], [], [], [])


class Key(Protocol):
    """An exercise as the judge sees it."""

    @property
    def rules(self) -> Rules: ...

    @property
    def showcase(self) -> Showcase: ...

    def draw(self, seed: bytes, drawn: dict[object, Any]) -> list[Case]:
        """One case for each check. `drawn` lets exercises that share a check share its data."""


@contextmanager
def quietly() -> Iterator[None]:
    """Wrong solutions overflow and divide by zero as a matter of course."""
    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        yield
