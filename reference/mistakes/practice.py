"""Wrong answers to `in-practice`."""

import numpy as np

from reference.in_practice import (
    LADDER,
    choose_solver,
    final_costs,
    fit_exponential,
    fit_logarithmic,
    judge_learning_rate,
    line_through,
    polynomial_features,
)
from reference.many_features import compute_cost, compute_gradient, gradient_descent
from reference.shapes import Gradient, Matrix, Vector

Pair = tuple[float, float]


def loop_over_examples(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = np.array([row @ w + b for row in X]) - y
    return errors @ X / len(y), errors.mean()


def loop_over_features(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = X @ w + b - y
    return np.array([errors @ column for column in X.T]) / len(y), errors.mean()


def labels_swapped(J_history: Vector) -> str:
    verdict = judge_learning_rate(J_history)
    return {"too large": "too small", "too small": "too large"}.get(verdict, verdict)


def ends_only(J_history: Vector) -> str:
    return judge_learning_rate(J_history[[0, -1]])


def _unless(rises: bool | np.bool_, J_history: Vector) -> str:
    return "too large" if rises else ends_only(J_history)


def skips_first_step(J_history: Vector) -> str:
    return _unless(any(np.diff(J_history[1:]) > 0), J_history)


def skips_last_step(J_history: Vector) -> str:
    return _unless(any(np.diff(J_history[:-1]) > 0), J_history)


def last_against_lowest(J_history: Vector) -> str:
    return _unless(J_history[-1] > J_history.min(), J_history)


def highest_against_first(J_history: Vector) -> str:
    return _unless(J_history.max() > J_history[0], J_history)


def blind_to_nan(J_history: Vector) -> str:
    return judge_learning_rate(np.nan_to_num(J_history, nan=0, posinf=np.inf))


def never_too_small(J_history: Vector) -> str:
    return judge_learning_rate(J_history).replace("too small", "good")


def nan_wins(X: Matrix, y: Vector, num_iters: int) -> float:
    return LADDER[np.argmin(final_costs(X, y, num_iters))]


def from_the_last_stop(X: Matrix, y: Vector, num_iters: int) -> float:
    w, b, costs = np.zeros(X.shape[1]), 0.0, []
    for rate in LADDER:
        w, b, history = gradient_descent(X, y, w, b, rate, num_iters, compute_cost, compute_gradient)
        costs.append(history[-1])
    return LADDER[np.nanargmin(costs)]


def the_index(X: Matrix, y: Vector, num_iters: int) -> float:
    return int(np.nanargmin(final_costs(X, y, num_iters)))


def the_cost_itself(X: Matrix, y: Vector, num_iters: int) -> float:
    return np.nanmin(final_costs(X, y, num_iters))


def the_squared_error(X: Matrix, y: Vector, num_iters: int) -> float:
    return 2 * the_cost_itself(X, y, num_iters)


def from_power_zero(x: Vector, degree: int) -> Matrix:
    return np.vander(x, degree, increasing=True)


def with_power_zero(x: Vector, degree: int) -> Matrix:
    return np.vander(x, degree + 1, increasing=True)


def one_power_short(x: Vector, degree: int) -> Matrix:
    return polynomial_features(x, degree - 1)


def highest_first(x: Vector, degree: int) -> Matrix:
    return polynomial_features(x, degree)[:, ::-1]


def down_to_power_zero(x: Vector, degree: int) -> Matrix:
    return np.vander(x, degree)


def last_column_left_at_zero(x: Vector, degree: int) -> Matrix:
    return np.column_stack([one_power_short(x, degree), 0 * x])


def highest_throughout(x: Vector, degree: int) -> Matrix:
    return np.column_stack([x**degree] * degree)


def powers_in_rows(x: Vector, degree: int) -> Matrix:
    return polynomial_features(x, degree).T


def multiples(x: Vector, degree: int) -> Matrix:
    return x[:, None] * np.arange(1, degree + 1)


def c_then_a(x: Vector, y: Vector) -> Pair:
    return fit_logarithmic(x, y)[::-1]


def base_ten(x: Vector, y: Vector) -> Pair:
    return line_through(np.log10(x), y)


def base_two(x: Vector, y: Vector) -> Pair:
    return line_through(np.log2(x), y)


def straight_line(x: Vector, y: Vector) -> Pair:
    return line_through(x, y)


def log_of_y(x: Vector, y: Vector) -> Pair:
    return line_through(x, np.log(y))


def log_of_both(x: Vector, y: Vector) -> Pair:
    return line_through(np.log(x), np.log(y))


def k_then_a(x: Vector, y: Vector) -> Pair:
    return fit_exponential(x, y)[::-1]


def slope_taken_for_log_a(x: Vector, y: Vector) -> Pair:
    k, log_a = line_through(x, np.log(y))
    return np.exp(k), log_a


def log_a_for_a(x: Vector, y: Vector) -> Pair:
    a, k = fit_exponential(x, y)
    return np.log(a), k


def exponent_in_base_ten(x: Vector, y: Vector) -> Pair:
    a, k = fit_exponential(x, y)
    return a, k / np.log(10)


def both_in_base_ten(x: Vector, y: Vector) -> Pair:
    return fit_exponential(x, y ** (1 / np.log(10)))


def undone_in_base_ten(x: Vector, y: Vector) -> Pair:
    a, k = fit_exponential(x, y)
    return 10 ** np.log(a), k


def log_of_x_too(x: Vector, y: Vector) -> Pair:
    return fit_exponential(np.log(x), y)


def line_for_the_curve(x: Vector, y: Vector) -> Pair:
    return line_through(x, y)[::-1]


def strictly_below(n_features: int) -> str:
    return choose_solver(n_features + 1)


def solvers_swapped(n_features: int) -> str:
    return "gradient descent" if choose_solver(n_features) == "normal equation" else "normal equation"
