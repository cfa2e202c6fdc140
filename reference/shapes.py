"""Names for the kinds of value in the course."""

from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

Matrix = NDArray[Any]
Vector = NDArray[Any]
Function = Callable[..., Any]
Gradient = tuple[Vector, float]
Line = tuple[Vector, float]
Descent = tuple[Vector, float, list[float]]
Scaled = Any
"""X_norm, or X_norm with mu and sigma."""
