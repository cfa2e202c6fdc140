"""Wrong gradients. A student may make one of these in dj_dw alone, or in dj_db alone."""

import numpy as np

from reference.many_features import compute_gradient, predict
from reference.shapes import Gradient, Matrix, Vector


def _scaled(gradient: Gradient, factor: float) -> Gradient:
    return factor * gradient[0], factor * gradient[1]


def flipped_sign(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X, y, w, b), -1)


def extra_half(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X, y, w, b), 0.5)


def extra_two(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X, y, w, b), 2)


def bare_sum(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X, y, w, b), len(y))


def skips_first(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X[1:], y[1:], w, b), (len(y) - 1) / len(y))


def skips_last(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X[:-1], y[:-1], w, b), (len(y) - 1) / len(y))


def slices_off_first(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return compute_gradient(X[1:], y[1:], w, b)


def slices_off_last(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return compute_gradient(X[:-1], y[:-1], w, b)


def last_example_only(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return _scaled(compute_gradient(X[-1:], y[-1:], w, b), 1 / len(y))


def without_bias(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return compute_gradient(X, y, w, 0.0)


def b_outside_the_parentheses(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    return compute_gradient(X, y, w, -b)


def divides_in_loop(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    dj_dw, dj_db = np.zeros(len(w)), 0.0
    for row, error in zip(X, predict(X, w, b) - y, strict=True):
        dj_dw, dj_db = (dj_dw + error * row) / len(y), (dj_db + error) / len(y)
    return dj_dw, dj_db


def missing_x(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    mean_error = np.mean(predict(X, w, b) - y)
    return np.full(len(w), mean_error), mean_error


def missing_x_as_one_number(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    mean_error = np.mean(predict(X, w, b) - y)
    return mean_error, mean_error


def product_of_means(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    mean_error = np.mean(predict(X, w, b) - y)
    return mean_error * X.mean(axis=0), mean_error


def summed_over_features(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = predict(X, w, b) - y
    return np.full(len(w), np.sum(errors @ X) / len(y)), errors.mean()


def summed_to_one_number(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = predict(X, w, b) - y
    return np.sum(errors @ X) / len(y), errors.mean()


def averaged_over_features(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = predict(X, w, b) - y
    return np.full(len(w), np.mean(errors * X.T)), errors.mean()


def averaged_to_one_number(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = predict(X, w, b) - y
    return np.mean(errors * X.T), errors.mean()


def bias_once_per_feature(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    dj_dw, dj_db = compute_gradient(X, y, w, b)
    return dj_dw, len(w) * dj_db


def all_targets_at_once(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    dj_dw, dj_db = 0 * w, 0.0
    for i in range(len(y)):
        error = X[i] @ w + b - y
        dj_dw, dj_db = dj_dw + error * X[i], dj_db + error
    return dj_dw / len(y), dj_db / len(y)


def two_features(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = X @ w + b - y
    return np.array([np.mean(errors * X[:, j]) for j in range(2)]), errors.mean()


def against_a_column(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = X @ w + b - y.reshape(-1, 1)
    return X.T @ errors / len(y), errors.mean()


def overwrites_y(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    y -= X @ w + b
    return -y @ X / len(y), -y.mean()
