"""`scale(x, mu, sigma)` and `predict(x, w, b, mu, sigma)` are no exercises, but learners' own files have them."""

from collections.abc import Callable
from functools import partial, wraps
from typing import TYPE_CHECKING

import numpy as np

from exercises import data, mistakes, spellings
from exercises.mistakes import known
from grader import Arguments, Exercise, Restated, Shapes
from reference import one_feature, scaled, theta

if TYPE_CHECKING:
    from numpy.random import Generator


def with_statistics(draw: Callable[["Generator"], Arguments]) -> Callable[["Generator"], Arguments]:
    """They are not the rows' own."""

    @wraps(draw)
    def check(rng: "Generator") -> Arguments:
        values = draw(rng)
        return values | {"mu": 0.7 * values["X"].mean(axis=0), "sigma": 1.6 * values["X"].std(axis=0) + 0.2}

    return check


def first_feature(values: Arguments) -> Arguments:
    return values | {"x": values["X"][:, 0]} | {name: float(values[name][0]) for name in ("w", "mu", "sigma")}


def with_theta(values: Arguments) -> Arguments:
    return values | {"theta": np.array([values["b"], *values["w"]])}


def flat_x(values: Arguments) -> Arguments:
    return {"X": values["X"][:, 0], "mu": float(values["mu"][0]), "sigma": float(values["sigma"][0])}


scale = Exercise(scaled.apply_statistics, points=10, returns=["scaled"], part=True, fitted="mu sigma")
predict = Exercise(
    scaled.predict_with_statistics,
    points=10,
    returns=["predictions"],
    builds_on=[scale],
    vague=True,
    resembles=spellings.SCALES,
    fitted="mu sigma",
)
for exercise in (scale, predict):
    for check in (data.several_features, data.one_feature, data.mixed_scales):
        exercise.check(with_statistics(check))
    exercise.example(X=[[5], [9]], w=[3], b=1.0, mu=[1], sigma=[2])
    exercise.example(X=[[5, 10], [9, 30]], w=[3, 1], b=1.0, mu=[1, 20], sigma=[2, 5])
    mistakes.of_any_function(exercise)
scale.mistake(known["missing-parentheses"], scaled.without_parentheses)
scale.mistake(known["not-scaled"], scaled.only_centered)
scale.mistake(known["not-centered"], scaled.only_divided)
scale.mistake(known["divides-by-variance"], scaled.by_variance)
scale.loosely(flat_x)
predict.mistake(known["raw-input-at-prediction"], scaled.raw_input)
predict.mistake(known["new-statistics-at-prediction"], scaled.new_statistics)

restated = partial(Restated, predict, points=10, builds_on=[scale], vague=True, fitted="mu sigma")
on_one_feature = restated(one_feature.predict_with_statistics, first_feature, one_feature.as_scaled)
on_theta = restated(
    theta.predict_with_statistics, with_theta, theta.as_scaled, shapes=[Shapes({"theta": "column"}, "own file")]
)
for exercise in (scale, predict, on_theta):
    exercise.loosely(lambda values: values | {"X": values["X"][0]})
on_one_feature.loosely(lambda values: values | {"x": float(values["x"][0])})
