"""The checks: data that is built to tell right from wrong, and one mistake from another.

It is never square, centered or uncorrelated. Sizes are fixed and all different, so that the same code takes the
same time for every student, and no hard-coded size fits two checks.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from grader import Arguments
from reference.shapes import Matrix

if TYPE_CHECKING:
    from numpy.random import Generator


def features(rng: Generator, m: int, deviations: Sequence[float]) -> Matrix:
    """Correlated columns with about these deviations, each one to two deviations off center."""
    n = len(deviations)
    Z = rng.normal(size=(m, 1)) + rng.normal(size=(m, n))
    Z -= Z.sum(axis=0) / m
    Z /= np.sqrt((Z * Z).sum(axis=0) / m)
    return (Z + rng.uniform(1, 2, n)) * deviations * rng.uniform(0.9, 1.1, n)


def model(rng: Generator, X: Matrix, error: float = 4.0) -> Arguments:
    """Weights that all matter, and targets that they miss both ways, but mostly from above."""
    n = X.shape[1]
    w = rng.uniform(4, 12, n) / (abs(X).max(axis=0) + 0.5) * np.resize([1, 1, -0.5], n)
    b = rng.uniform(2, 5)
    errors = error * (0.5 + rng.random(len(X)))
    errors[1::4] *= -0.5
    return {"X": X, "y": X @ w + b - errors, "w": w, "b": b, "rtn_ms": True}


def negated(values: Arguments) -> Arguments:
    return values | {name: -values[name] for name in ("y", "w", "b")}


def several_features(rng: Generator) -> Arguments:
    """ordinary data
    zh: 普通的数据"""
    X = features(rng, 11, [1.5, 0.6, 2.5])
    X[4] = X[2]  # Whole numbers repeat by chance. Code that trips over that must do so for every student.
    return model(rng, X)


def one_feature(rng: Generator) -> Arguments:
    """one feature
    zh: 一个特征"""
    return model(rng, features(rng, 9, [2])) | {"rtn_ms": False}


def mixed_scales(rng: Generator) -> Arguments:
    """large values and negative targets
    zh: 较大的数值和负的目标值"""
    return negated(model(rng, features(rng, 13, [60, 0.15, 8, 1.5])))


def small_errors(rng: Generator) -> Arguments:
    """small targets
    zh: 很小的目标值"""
    values = model(rng, features(rng, 7, [0.7, 1.4]))
    # The cost is 1/710 for everyone, so that rounding it passes for all or for none.
    errors = values["X"] @ values["w"] + values["b"] - values["y"]
    shrink = np.sqrt(2 / 710 * len(errors) / (errors @ errors))
    return values | {name: values[name] * shrink for name in ("y", "w", "b")} | {"rtn_ms": False}


def integers(rng: Generator) -> Arguments:
    """whole numbers
    zh: 整数数据"""
    X = features(rng, 8, [9, 4]).round()
    # Code may treat a 0 or a 1 apart. If only some students' data held one, their marks would differ.
    values = model(rng, X + np.maximum(0, 2 - X.min(axis=0)))
    return values | {"X": values["X"].astype(np.int64), "y": values["y"].round().astype(np.int64)}


def singular(rng: Generator) -> Arguments:
    """a repeated feature and one that is always zero
    zh: 一个重复的特征和一个恒为零的特征"""
    X = features(rng, 12, [3, 3]).round()
    return model(rng, np.column_stack([X[:, 0], np.zeros(12), X[:, 1], X[:, 0]]))


def descending(values: Arguments, steps: int, rng: Generator) -> Arguments:
    """A rate that is large but safe, and few steps: a wrong update shows early, and hides once descent settles."""
    X = values["X"]
    steepest = 1 + float((X * X).sum()) / len(X)
    alpha = rng.uniform(0.5, 0.8) / steepest / (1 if steps < 5 else 2.5)
    return values | {"w_in": values["w"], "b_in": values["b"], "alpha": alpha, "num_iters": steps}


def three_steps(rng: Generator) -> Arguments:
    """three large steps
    zh: 三个大步"""
    return descending(model(rng, features(rng, 11, [1, 0.6, 0.8])), 3, rng)


def descent_on_one_feature(rng: Generator) -> Arguments:
    """one feature
    zh: 一个特征"""
    return descending(model(rng, features(rng, 9, [1.2])), 10, rng)


def descent_on_mixed_scales(rng: Generator) -> Arguments:
    """six steps towards negative targets
    zh: 六步，目标值为负"""
    return descending(negated(model(rng, features(rng, 7, [3, 0.3, 1, 0.5]))), 6, rng)


def descent_on_two_features(rng: Generator) -> Arguments:
    """two steps
    zh: 两步"""
    return descending(model(rng, features(rng, 6, [0.7, 1.4])), 2, rng)


def descent_on_integers(rng: Generator) -> Arguments:
    """whole numbers
    zh: 整数数据"""
    return descending(integers(rng), 4, rng)


def forecast(rng: Generator, values: Arguments, k: int, steps: int) -> Arguments:
    """New rows that lie well above the training data's center."""
    X = values["X"]
    X_new = X.max(axis=0) * rng.uniform(0.8, 1.3, (k, X.shape[1]))
    alpha = rng.uniform(0.1, 0.2)
    return {"X_train": X, "y_train": values["y"], "X_new": X_new.astype(X.dtype), "alpha": alpha, "num_iters": steps}


def several_new_rows(rng: Generator) -> Arguments:
    """several new rows, and negative targets
    zh: 多行新数据，目标值为负"""
    return forecast(rng, negated(model(rng, features(rng, 11, [30, 0.6, 4]))), 5, 4)


def one_new_row(rng: Generator) -> Arguments:
    """a single new row
    zh: 只有一行新数据"""
    return forecast(rng, model(rng, features(rng, 7, [0.4, 5])), 1, 10)


def forecast_on_one_feature(rng: Generator) -> Arguments:
    """one feature
    zh: 一个特征"""
    return forecast(rng, model(rng, features(rng, 9, [3])), 3, 6)


def forecast_on_integers(rng: Generator) -> Arguments:
    """whole numbers
    zh: 整数数据"""
    return forecast(rng, integers(rng), 4, 3)
