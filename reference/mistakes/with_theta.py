"""Wrong solutions that only the `theta` convention has."""

import numpy as np

from reference.many_features import zscore_normalize_features
from reference.shapes import Matrix, Vector
from reference.theta import compute_gradient, gradient_descent


def gradient_without_bias(X: Matrix, y: Vector, theta: Vector) -> Vector:
    return compute_gradient(X, y, np.append(0, theta[1:]))


def slopes_summed_over_all_columns(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """The intercept's derivative is right, and is added to each of the others too."""
    gradient = compute_gradient(X, y, theta)
    return np.append(gradient[0], np.full(len(theta) - 1, gradient.sum()))


def never_adds_ones(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, mu, sigma = zscore_normalize_features(X_train, True)
    theta, _ = gradient_descent(X_norm, y_train, np.zeros(len(mu)), alpha, num_iters)
    return (X_new - mu) / sigma @ theta
