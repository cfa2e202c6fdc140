"""Plots that set a student's results against the right ones."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from grader.result import Series
from grader.words import Text

Axis = str | list[float] | None
"""An output such as "w", one column of one such as "theta[1]", fixed values, or None to count from 1."""


class Picture(Struct, frozen=True):
    """The function is called once for each of `calls`, and its outputs are laid end to end along each axis."""

    title: Text
    x_label: Text
    y_label: Text
    calls: Sequence[dict[str, Any]]
    x: Axis
    y: Axis
    backdrop: Sequence[Series] = ()
    joined: bool = True
    dots: bool = False
