"""Wrong z-scores. Each returns the mu and sigma that it really used."""

import numpy as np

from reference.many_features import zscore_normalize_features
from reference.shapes import Matrix, Scaled, Vector


def _by(X: Matrix, mu: Vector, sigma: Vector, rtn_ms: bool) -> Scaled:
    return ((X - mu) / sigma, mu, sigma) if rtn_ms else (X - mu) / sigma


def missing_parentheses(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X, True)
    return _by(X, mu / sigma, sigma**0, rtn_ms)


def not_centered(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X, True)
    return _by(X, 0 * mu, sigma, rtn_ms)


def not_scaled(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X, True)
    return _by(X, mu, sigma**0, rtn_ms)


def by_variance(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X, True)
    return _by(X, mu, sigma**2, rtn_ms)


def by_half_the_variance(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), X.var(axis=0) ** 1 / 2, rtn_ms)


def by_row(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X.T, True)
    return _by(X, np.reshape(mu, (-1, 1)), np.reshape(sigma, (-1, 1)), rtn_ms)


def whole_matrix(X: Matrix, rtn_ms: bool = False) -> Scaled:
    _, mu, sigma = zscore_normalize_features(X.reshape(-1, 1), True)
    return _by(X, mu, sigma, rtn_ms)


def whole_matrix_mean(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(), zscore_normalize_features(X, True)[2], rtn_ms)


def whole_matrix_deviation(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), zscore_normalize_features(X.reshape(-1, 1), True)[2], rtn_ms)


def squares_of_all_columns(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), np.sqrt(X.var(axis=0).sum()), rtn_ms)


def squares_not_averaged(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), np.sqrt(len(X) * X.var(axis=0)), rtn_ms)


def sample_deviation(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), X.std(axis=0, ddof=1), rtn_ms)


def by_range(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=0), np.ptp(X, axis=0), rtn_ms)


def min_max(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.min(axis=0), np.ptp(X, axis=0), rtn_ms)


def axis_one(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return _by(X, X.mean(axis=1), X.std(axis=1), rtn_ms)


def into_same_type(X: Matrix) -> Scaled:
    X_norm = np.empty_like(X)
    X_norm[:], mu, sigma = zscore_normalize_features(X, True)
    return X_norm, mu, sigma


def no_statistics(X: Matrix, rtn_ms: bool = False) -> Scaled:
    return zscore_normalize_features(X)
