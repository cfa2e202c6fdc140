"""A prediction for raw inputs from a model that was trained on z-scores, and the ways to get it wrong."""

from reference.many_features import predict
from reference.shapes import Matrix, Vector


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
