"""Which of the exercise's values each of a student's parameters gets, and in which order its results come."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from grader.course.key import Rules, beside
from grader.intake.definition import Definition
from grader.judge.usage import starts_of
from grader.judge.vocabulary import is_known, meanings, numbered

Source = str | int | float | tuple[float, ...] | None
"""What fills a parameter: one of the exercise's (str), the size of an axis (int), a constant, or its own default."""
COLUMNS = 1
"""As a source: the size of the second axis."""
ONE_COLUMN_LESS = -1
"""As a source: the size of the second axis, without a column of ones."""


@dataclass(frozen=True)
class Parameter:
    name: str
    optional: bool
    keyword_only: bool = False
    flag: bool = False
    numeric: bool = False
    """Whether its default is one number. Zero does not count, since it stands for a vector too."""


@dataclass(frozen=True)
class Binding:
    slots: tuple[tuple[Parameter, Source], ...]
    guessed: int = 0
    """How many parameters were placed by position alone."""
    shapes: dict[str, str] = field(default_factory=dict)
    """The arguments that this file holds in another shape than the stated one."""
    covered: frozenset[str] = frozenset()
    """The parameters that a stand-in replaces."""
    padded: bool = False
    """Whether it needs more than the exercise gives, so that some values are guesses."""
    by_use: bool = False
    """Whether the function's loop shows what its parameters are, whatever their names suggest."""

    @property
    def roles(self) -> set[str]:
        return {source for _, source in self.slots if isinstance(source, str)} | self.covered

    @property
    def framed(self) -> bool:
        return any("frame" in shape for shape in self.shapes.values())

    @property
    def rolled(self) -> bool:
        return any("rolled" in shape for shape in self.shapes.values())

    def has_the_data(self, rules: Rules) -> bool:
        """The targets may come as a column of the examples."""
        return self.roles | set(map(beside, self.shapes.values())) >= rules.core.intersection(rules.data)

    def is_misplaced(self, rules: Rules, spellings: tuple[str, ...]) -> bool:
        """`iters` is not `w`, whatever its position. And a pair such as `c, m` is the model, or no part of it."""
        if self.by_use:
            return False
        slots = [(parameter.name, source) for parameter, source in self.slots if source in rules.core]
        pair = numbered([name for name, _ in slots])
        starts = starts_of(rules, spellings) if rules.steps and pair else []
        return len({(source in rules.data, source in starts) for name, source in slots if name in pair}) > 1 or any(
            is_known(name, spellings) and not meanings(name, (source,), spellings) for name, source in slots
        )

    def passed(self) -> Iterator[tuple[Parameter, Source, bool]]:
        """The filled slots, and whether each goes by keyword."""
        by_keyword = False
        for parameter, source in self.slots:
            by_keyword = by_keyword or source is None or parameter.keyword_only
            if source is not None:
                yield parameter, source, by_keyword


def stated(rules: Rules) -> Binding:
    return Binding(tuple((Parameter(name, name in rules.defaults), name) for name in rules.parameters))


def return_order(definition: Definition, rules: Rules, spellings: tuple[str, ...]) -> list[str | None]:
    """The outputs in the order that the names in its longest `return` suggest. Empty where they suggest nothing."""
    items = [[node.id for node in ast.walk(item) if isinstance(node, ast.Name)] for item in definition.returned_items]
    for names, item in zip(items, definition.returned_items, strict=True):
        if meanings(method := getattr(getattr(item, "func", None), "attr", ""), tuple(rules.details), spellings):
            names[:] = [method]  # As in `X.mean(axis=0)`.
    pair = numbered([name for names in items for name in names])
    order: list[str | None] = [None] * len(items)
    for index, names in sorted(enumerate(items), key=lambda each: len(each[1])):  # In `db * x, db`, the second is db.
        meant = {each for name in names for each in meanings(pair.get(name, name), tuple(rules.returns), spellings)}
        order[index] = meant.pop() if len(meant) == 1 and not meant & set(order) else None
    unnamed = [name for name in rules.returns if name not in order]
    if len(unnamed) == order.count(None) == 1 < len(order):
        order[order.index(None)] = unnamed[0]
    return order if set(order) >= set(rules.returns) - set(rules.details) else []
