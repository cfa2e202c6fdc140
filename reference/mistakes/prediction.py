"""Wrong ways from raw data to predictions."""

import numpy as np

from reference.many_features import compute_cost, compute_gradient, gradient_descent, predict
from reference.many_features import zscore_normalize_features as zscore
from reference.shapes import Matrix, Vector


def never_normalized(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    start = np.zeros(X_train.shape[1])
    w, b, _ = gradient_descent(X_train, y_train, start, 0.0, alpha, num_iters, compute_cost, compute_gradient)
    return predict(X_new, w, b)


def only_new_rows_normalized(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    _, mu, sigma = zscore(X_train, True)
    return never_normalized(X_train, y_train, (X_new - mu) / sigma, alpha, num_iters)


def raw_input(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    return never_normalized(zscore(X_train), y_train, X_new, alpha, num_iters)


def without_b(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, mu, sigma = zscore(X_train, True)
    w, _, _ = gradient_descent(
        X_norm, y_train, np.zeros(len(mu)), 0.0, alpha, num_iters, compute_cost, compute_gradient
    )
    return (X_new - mu) / sigma @ w


def new_statistics(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    return never_normalized(zscore(X_train), y_train, zscore(X_new), alpha, num_iters)


def new_mean(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, _, sigma = zscore(X_train, True)
    return never_normalized(X_norm, y_train, (X_new - X_new.mean(axis=0)) / sigma, alpha, num_iters)


def new_deviation(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, mu, _ = zscore(X_train, True)
    return never_normalized(X_norm, y_train, (X_new - mu) / X_new.std(axis=0), alpha, num_iters)


def pooled(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    both = zscore(np.vstack([X_train, X_new]))
    return never_normalized(both[: len(X_train)], y_train, both[len(X_train) :], alpha, num_iters)


def pooled_for_new_rows(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    both = zscore(np.vstack([X_train, X_new]))
    return never_normalized(zscore(X_train), y_train, both[len(X_train) :], alpha, num_iters)


def new_rows_without_parentheses(
    X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int
) -> Vector:
    X_norm, mu, sigma = zscore(X_train, True)
    return never_normalized(X_norm, y_train, X_new - mu / sigma, alpha, num_iters)


def new_rows_only_centered(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, mu, _ = zscore(X_train, True)
    return never_normalized(X_norm, y_train, X_new - mu, alpha, num_iters)


def new_rows_only_divided(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, _, sigma = zscore(X_train, True)
    return never_normalized(X_norm, y_train, X_new / sigma, alpha, num_iters)
