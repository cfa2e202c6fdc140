"""Wrong costs."""

import numpy as np

from reference.many_features import compute_cost, predict
from reference.shapes import Matrix, Vector

prices = np.array([240.0, 355.0, 410.0, 560.0, 170.0])
m = len(prices)


def missing_half(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return 2 * compute_cost(X, y, w, b)


def times_m(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return len(y) ** 2 * compute_cost(X, y, w, b)


def times_2m(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return (2 * len(y)) ** 2 * compute_cost(X, y, w, b)


def half_the_sum(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return len(y) * compute_cost(X, y, w, b)


def bare_sum(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return 2 * len(y) * compute_cost(X, y, w, b)


def skips_first(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X[1:], y[1:], w, b) * (len(y) - 1) / len(y)


def skips_last(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X[:-1], y[:-1], w, b) * (len(y) - 1) / len(y)


def slices_off_first(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X[1:], y[1:], w, b)


def slices_off_last(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X[:-1], y[:-1], w, b)


def last_example_only(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X[-1:], y[-1:], w, b) / len(y)


def without_bias(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X, y, w, 0.0)


def b_outside_the_parentheses(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return compute_cost(X, y, w, -b)


def divides_by_2m_in_loop(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    total = 0.0
    for error in predict(X, w, b) - y:
        total = (total + error**2) / (2 * len(y))
    return total


def divides_by_m_in_loop(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    total = 0.0
    for error in predict(X, w, b) - y:
        total = (total + error**2) / len(y)
    return total / 2


def not_squared(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum(predict(X, w, b) - y) / (2 * len(y))


def not_squared_backwards(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum(y - predict(X, w, b)) / (2 * len(y))


def absolute_error(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum(abs(predict(X, w, b) - y)) / (2 * len(y))


def square_of_sum(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum(predict(X, w, b) - y) ** 2 / (2 * len(y))


def square_of_mean(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.mean(predict(X, w, b) - y) ** 2 / 2


def every_pair_summed(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((predict(X, w, b) - y[:, None]) ** 2) / (2 * len(y))


def every_pair_averaged(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.mean((predict(X, w, b) - y[:, None]) ** 2) / 2


def doubled_for_squared(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((X @ w + b - y) * 2) / (2 * len(y))


def global_m(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((X @ w + b - y) ** 2) / (2 * m)


def five_examples(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((X @ w + b - y) ** 2) / (2 * 5)


def counts_columns(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((X @ w + b - y) ** 2) / (2 * X.shape[1])


def floor_division(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return np.sum((X @ w + b - y) ** 2) // (2 * len(y))


def star_for_dot(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    return sum((X[i] * w + b - y[i]) ** 2 for i in range(len(y))) / (2 * len(y))


def returns_in_loop(X: Matrix, y: Vector, w: Vector, b: float) -> float | None:
    total = 0.0
    for i in range(len(y)):
        total += (X[i] @ w + b - y[i]) ** 2
        return total / (2 * len(y))
    return None


def forgets_return(X: Matrix, y: Vector, w: Vector, b: float) -> None:
    print(np.sum((X @ w + b - y) ** 2) / (2 * len(y)))
