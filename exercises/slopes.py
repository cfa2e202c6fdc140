"""`derivative(X, y, theta, j)` is no exercise, but learners' own files have it, as the lectures write it so."""

from grader import Arguments, Exercise, Restated
from reference.shapes import Function

MOST_ROWS = 13
"""Of any check."""


def with_an_index(values: Arguments) -> Arguments:
    """It is the first for the longest data, one in the middle for the next, and the last for the rest."""
    rows, columns = values["X"].shape
    return values | {"j": min(columns - 1, MOST_ROWS - rows)}


def one_slope(gradient: Exercise, solution: Function, adapt: Function, descent: Exercise) -> Exercise:
    """One entry of that gradient, which it and the descent may build on."""
    slope = Restated(
        gradient,
        solution,
        with_an_index,
        adapt,
        points=20,
        returns=["slope"],
        names="",
        part=True,
        builds_on=list(gradient.builds_on),
        shapes=gradient.shapes,
    )
    slope.pictures.clear()
    for each in (gradient, descent):
        each.builds_on.append(slope)
    return slope
