"""How one of a student's functions is called."""

from dataclasses import dataclass, replace
from functools import cached_property

from grader.course.key import Rules
from grader.intake.definition import Definition
from grader.judge.binding import Binding, return_order
from grader.judge.edits import Edit


@dataclass(frozen=True)
class Setup:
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
    astray: bool = False
    """Whether it may be written for another model, such as a line through the origin, or another convention."""
    does_more: bool = False
    """Whether it may rightly do more than the exercise, such as scale its input."""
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

    def shaped(self, shapes: dict[str, str]) -> "Setup":
        return replace(self, binding=replace(self.binding, shapes=shapes))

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
        if "only-history" in self.freedoms:
            return [name for name in self.rules.returns if name not in self.rules.details[1:]]
        return return_order(self.definition, self.rules, self.spellings) if len(self.rules.returns) > 1 else []
