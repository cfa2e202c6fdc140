"""Wrong ways to predict."""

import numpy as np

from reference.many_features import predict
from reference.shapes import Matrix, Vector


def first_left_at_zero(X: Matrix, w: Vector, b: float) -> Vector:
    return np.append(0, predict(X[1:], w, b))


def last_left_at_zero(X: Matrix, w: Vector, b: float) -> Vector:
    return np.append(predict(X[:-1], w, b), 0)


def first_dropped(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X[1:], w, b)


def last_dropped(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X[:-1], w, b)


def last_example_only(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X[-1:], w, b)


def first_feature_only(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X[:, :1], w[:1], b)


def without_bias(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X, w, 0.0)


def bias_with_each_feature(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X, w, len(w) * b)


def bias_with_each_feature_and_after(X: Matrix, w: Vector, b: float) -> Vector:
    return predict(X, w, (len(w) + 1) * b)


def star_for_dot(X: Matrix, w: Vector, b: float) -> Matrix:
    return X * w + b


def two_features_spelled_out(X: Matrix, w: Vector, b: float) -> Vector:
    return w[0] * X[:, 0] + w[1] * X[:, 1] + b


def into_integers(X: Matrix, w: Vector, b: float) -> Vector:
    f = np.zeros(len(X), dtype=int)
    f[:] = X @ w + b
    return f
