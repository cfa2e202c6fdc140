"""Scaling raw inputs as the training set was scaled, predicting for them, and the ways to get that wrong."""

from reference.many_features import predict
from reference.shapes import Matrix, Vector


def apply_statistics(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    """Inputs scaled by a given μ and σ
    zh: 用给定的 μ 和 σ 缩放后的输入
    """
    return (X - mu) / sigma


def without_parentheses(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    return X - mu / sigma


def only_centered(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    return X - mu


def only_divided(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    return X / sigma


def by_variance(X: Matrix, mu: Vector, sigma: Vector) -> Matrix:
    return (X - mu) / sigma**2


def predict_with_statistics(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    """A prediction for raw inputs, scaled by the training set's μ and σ
    zh: 用训练集的 μ 和 σ 缩放原始输入后的预测
    """
    return predict(apply_statistics(X, mu, sigma), w, b)


def raw_input(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(X, w, b)


def new_statistics(X: Matrix, w: Vector, b: float, mu: Vector, sigma: Vector) -> Vector:
    return predict(apply_statistics(X, X.mean(axis=0), X.std(axis=0)), w, b)
