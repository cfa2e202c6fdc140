"""`predict(x, w, b, mu, sigma)` is no exercise, but it is where learners' own files scale new inputs."""

from typing import TYPE_CHECKING

import numpy as np

from exercises import data, mistakes
from exercises.mistakes import known
from grader import Arguments, Exercise, Restated, Shapes
from reference import scaled

if TYPE_CHECKING:
    from numpy.random import Generator


def with_statistics(values: Arguments) -> Arguments:
    """They are not the rows' own."""
    return values | {"mu": 0.7 * values["X"].mean(axis=0), "sigma": 1.6 * values["X"].std(axis=0) + 0.2}


def several_features(rng: "Generator") -> Arguments:
    return with_statistics(data.several_features(rng))


def mixed_scales(rng: "Generator") -> Arguments:
    return with_statistics(data.mixed_scales(rng))


def one_feature(rng: "Generator") -> Arguments:
    return with_statistics(data.one_feature(rng))


def first_feature(values: Arguments) -> Arguments:
    return values | {"x": values["X"][:, 0]} | {name: float(values[name][0]) for name in ("w", "mu", "sigma")}


def with_theta(values: Arguments) -> Arguments:
    return values | {"theta": np.array([values["b"], *values["w"]])}


predict = Exercise(scaled.predict_with_statistics, points=10, returns=["predictions"], vague=True)
for check in (several_features, one_feature, mixed_scales):
    check.__doc__ = getattr(data, check.__name__).__doc__
    predict.check(check)
predict.example(X=[[5], [9]], w=[3], b=1.0, mu=[1], sigma=[2])
predict.example(X=[[5, 10], [9, 30]], w=[3, 1], b=1.0, mu=[1, 20], sigma=[2, 5])
predict.mistake(known["raw-input-at-prediction"], scaled.raw_input)
predict.mistake(known["new-statistics-at-prediction"], scaled.new_statistics)
predict.mistake(known["missing-parentheses"], scaled.without_parentheses)
predict.mistake(known["not-scaled"], scaled.only_centered)
predict.mistake(known["not-centered"], scaled.only_divided)
predict.mistake(known["divides-by-variance"], scaled.by_variance)
mistakes.of_any_function(predict)

on_one_feature = Restated(predict, scaled.for_one_feature, first_feature, scaled.as_one_feature, points=10, vague=True)
on_theta = Restated(
    predict,
    scaled.for_theta,
    with_theta,
    scaled.as_theta,
    points=10,
    vague=True,
    shapes=[Shapes({"theta": "column"}, "own file")],
)
for exercise in (predict, on_theta):
    exercise.loosely(lambda values: values | {"X": values["X"][0]})
on_one_feature.loosely(lambda values: values | {"x": float(values["x"][0])})
