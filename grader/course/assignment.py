"""An assignment: the exercises that a student hands in as one file."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.course.key import Key
from grader.errors import Refusal
from grader.words import Text

IMPORTS = (
    "numpy", "math", "cmath", "statistics", "random", "decimal", "fractions", "numbers", "copy", "itertools",
    "functools", "operator", "collections", "dataclasses", "typing", "time", "datetime", "warnings", "logging",
    "pprint", "os", "sys", "__future__",
)  # fmt: skip


@dataclass(frozen=True)
class Assignment:
    """
    spellings: groups of names that mean the same parameter or output, each separated by spaces.
    sizes:     the names for the first argument's rows and columns, for students who take them as parameters.
    constants: the value for an extra parameter with one of these names, such as 0 for `lambda_`.
    imports:   what students may import, beside plotting and progress bars.
    seconds:   the CPU time for one call.
    """

    name: str
    title: Text
    exercises: Sequence[Key]
    spellings: Sequence[str] = ()
    sizes: Sequence[str] = ("m", "n")
    constants: dict[str, float] = field(default_factory=dict)
    imports: Sequence[str] = IMPORTS
    seconds: float = 2.0
    megabytes: int = 512
    can_serve: bool = True

    def __post_init__(self) -> None:
        if "grader" in self.imports:
            raise Refusal(f"{self.name} must not let students import grader.")

    @property
    def points(self) -> float:
        return sum(exercise.rules.points for exercise in self.exercises)
