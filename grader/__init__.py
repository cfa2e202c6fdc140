"""An autograder for numerical Python. This is the public API: see docs/authoring.md."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from grader.course.assignment import Assignment as Assignment
    from grader.course.convention import Restated as Restated
    from grader.course.exercise import Exercise as Exercise
    from grader.course.key import Arguments as Arguments
    from grader.course.key import Shapes as Shapes
    from grader.course.mistakes import Mistake as Mistake
    from grader.course.mistakes import Sign as Sign
    from grader.course.mistakes import read_mistakes as read_mistakes
    from grader.course.pictures import Picture as Picture
    from grader.notebook import check as check
    from grader.notebook import submit as submit
    from grader.notebook import trying as trying
    from grader.result import Series as Series
    from grader.testing import exercise_tests as exercise_tests

# Loaded on first use, so that commands and the sandbox's process import only what they need.
_HOMES = {
    "Arguments": "course.key",
    "Assignment": "course.assignment",
    "Exercise": "course.exercise",
    "Mistake": "course.mistakes",
    "Picture": "course.pictures",
    "Restated": "course.convention",
    "Shapes": "course.key",
    "check": "notebook",
    "submit": "notebook",
    "trying": "notebook",
    "exercise_tests": "testing",
    "Series": "result",
    "Sign": "course.mistakes",
    "read_mistakes": "course.mistakes",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'grader' has no attribute {name!r}")
    return getattr(import_module(f"grader.{_HOMES[name]}"), name)
