"""An assignment: the exercises that a student hands in as one file."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from grader.course.key import Key
from grader.errors import Refusal
from grader.imports import IMPORTS
from grader.words import Text


@dataclass(frozen=True)
class Assignment:
    """
    spellings: groups of names that mean the same parameter or output, each separated by spaces.
    sizes:     the names for the first argument's rows and columns, for students who take them as parameters.
    constants: the value for an extra parameter with one of these names, such as 0 for `lambda_`. A list is repeated
               for as many examples.
    imports:   what students may import, beside plotting and progress bars.
    seconds:   the CPU time for one call.
    unrelated: a pattern for the words that mark a function as something else, however like an exercise's its name is.
    foreign:   a pattern for the head of a learner's own function, or a name that it calls, that shows another model.
    hints:     patterns in a learner's own functions that speak for this convention or against it, where one
               function that passes counts 1.
    data_hints: the same, for the file's own assignments, each written as `name = value` on a line.
    ends:      a pattern for a statement with which a learner's own file leaves this convention for another.
    optional:  exercises that are judged only in a learner's own file, if it has them.
    lesson:    the text of the handout.
    files:     data files for the handout.
    reminder:  for a learner's own file that matches a pattern and has none of some exercises: those, and what to say.
    """

    name: str
    title: Text
    exercises: Sequence[Key]
    spellings: Sequence[str] = ()
    sizes: Sequence[str] = ("m", "n")
    constants: dict[str, float | list[float]] = field(default_factory=dict)
    imports: Sequence[str] = IMPORTS
    seconds: float = 2.0
    megabytes: int = 512
    unrelated: str = ""
    foreign: str = ""
    hints: dict[str, float] = field(default_factory=dict)
    data_hints: dict[str, float] = field(default_factory=dict)
    ends: str = ""
    optional: Sequence[Key] = ()
    lesson: Path | None = None
    files: Sequence[Path] = ()
    reminder: tuple[str, str, Text] | None = None
    can_serve: bool = True

    def __post_init__(self) -> None:
        if "grader" in self.imports:
            raise Refusal(f"{self.name} must not let students import grader.")

    def widened(self) -> "Assignment":
        """With its optional exercises, each ahead of those that build on it."""
        keys = list(self.exercises)
        for key in self.optional:
            users = [index for index, each in enumerate(keys) if key.rules.name in each.rules.builds_on]
            keys.insert(min(users, default=len(keys)), key)
        return replace(self, exercises=keys)

    @property
    def data(self) -> list[str]:
        """The parameters for the examples and their targets, as an exercise that takes steps names them."""
        return next((key.rules.data for key in self.exercises if key.rules.steps), [])

    @property
    def points(self) -> float:
        return sum(exercise.rules.points for exercise in self.exercises)
