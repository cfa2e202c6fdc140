"""Lays a plot out for templates/plot.svg."""

import math
from dataclasses import dataclass

from grader.result import Plot, Series

WIDTH, HEIGHT = 290, 190
REACH = 3
"""How many times the right values' range the frame may grow, to take in the student's."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float

    def share(self, value: float) -> float:
        return max(-50.0, min(50.0, (value - self.low) / (self.high - self.low)))

    @property
    def ticks(self) -> list[float]:
        rough = (self.high - self.low) / 5
        unit = 10 ** math.floor(math.log10(rough))
        step = unit * next(each for each in (1, 2, 5, 10) if each * unit >= rough)
        return [count * step for count in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]


@dataclass(frozen=True)
class Layout:
    lines: list[tuple[Series, list[tuple[int, int]]]]
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]
    cut: bool

    @staticmethod
    def path(points: list[tuple[int, int]]) -> str:
        return " ".join([f"{x},{y}" for x, y in points])


def lay_out(plot: Plot) -> Layout:
    right = [each for each in plot.series if each.style in ("expected", "data")]
    right += [each for each in plot.series if each.style == "contour"][:1]
    yours = [each for each in plot.series if each.style == "yours"]
    x = _scale([value for each in right for value in each.x], [value for each in yours for value in each.x])
    y = _scale([value for each in right for value in each.y], [value for each in yours for value in each.y])

    def across(value: float) -> int:
        return round(WIDTH * x.share(value))

    def down(value: float) -> int:
        return round(HEIGHT * (1 - y.share(value)))

    lines = [(each, list(zip(map(across, each.x), map(down, each.y), strict=True))) for each in plot.series]
    cut = any(not (0 <= a <= WIDTH and 0 <= b <= HEIGHT) for each, dots in lines if each in yours for a, b in dots)
    return Layout(
        lines, [(across(tick), _label(tick)) for tick in x.ticks], [(down(tick), _label(tick)) for tick in y.ticks], cut
    )


def _scale(right: list[float], yours: list[float]) -> Scale:
    low, high = min(right), max(right)
    span = high - low or abs(high) or 1
    low, high = max(min(low, *yours), low - REACH * span), min(max(high, *yours), high + REACH * span)
    margin = 0.08 * max(high - low, span)
    return Scale(low - margin, high + margin)


def _label(value: float) -> str:
    return (f"{value / 1000:g}k" if abs(value) >= 10_000 else f"{value:g}").replace("-", "−")
