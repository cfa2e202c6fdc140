"""A prediction for raw inputs from a model that was trained on z-scores, and the ways to get it wrong."""

from typing import Any

import numpy as np

from reference.many_features import predict
from reference.shapes import Function, Matrix, Vector


def predict_with_statistics(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    """A prediction for raw inputs, scaled by the training set's μ and σ
    zh: 用训练集的 μ 和 σ 缩放原始输入后的预测
    """
    return predict((X - mu) / sigma, w, b)


def raw_input(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(X, w, b)


def new_statistics(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict_with_statistics(X, w, b, X.mean(axis=0), X.std(axis=0))


def without_parentheses(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(X - mu / sigma, w, b)


def only_centered(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(X - mu, w, b)


def only_divided(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(X / sigma, w, b)


def by_variance(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict((X - mu) / sigma**2, w, b)


def for_one_feature(x: Vector, w: float, b: float, mu: float, sigma: float) -> Vector:
    return w * (x - mu) / sigma + b


def as_one_feature(function: Function, x: Vector, w: float, b: float, mu: float, sigma: float) -> Any:
    return function(np.asarray(x)[..., None], np.array([w]), b, np.array([mu]), np.array([sigma]))


def for_theta(X: Matrix, theta: Vector, mu: Vector, sigma: Vector) -> Vector:
    return predict_with_statistics(X, theta[1:], theta[0], mu, sigma)


def as_theta(function: Function, X: Matrix, theta: Vector, mu: Vector, sigma: Vector) -> Any:
    return function(X, theta[1:], theta[0], mu, sigma)


for restated in (for_one_feature, for_theta):
    restated.__name__, restated.__doc__ = predict_with_statistics.__name__, predict_with_statistics.__doc__
