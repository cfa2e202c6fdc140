"""Wrong descents. `cost` and `slope` are the functions that a descent is handed."""

import numpy as np

from reference.many_features import compute_cost, compute_gradient, gradient_descent
from reference.shapes import Descent, Function, Matrix, Vector


def uphill(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, w, b, -alpha, n, *helpers)


def without_rate(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, w, b, 1.0, n, *helpers)


def one_step_short(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n - 1, *helpers)


def one_step_over(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n + 1, *helpers)


def one_step_only(
    X: Matrix,
    y: Vector,
    w: Vector,
    b: float,
    alpha: float,
    num_iters: int,
    cost_function: Function,
    gradient_function: Function,
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, 1, cost_function, gradient_function)


def first_step_again_and_again(
    X: Matrix,
    y: Vector,
    w: Vector,
    b: float,
    alpha: float,
    num_iters: int,
    cost_function: Function,
    gradient_function: Function,
) -> Descent:
    dj_dw, dj_db = gradient_function(X, y, w, b)
    w, b = w - alpha * dj_dw, b - alpha * dj_db
    return w, b, [cost_function(X, y, w, b)] * num_iters


def from_zeros(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, 0 * w, 0.0, alpha, n, *helpers)


def w_from_zeros(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, 0 * w, b, alpha, n, *helpers)


def b_from_zero(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return gradient_descent(X, y, w, 0.0, alpha, n, *helpers)


def first_step_from_zeros(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function
) -> Descent:
    """The slope is taken at the start, but subtracted from a scratch array that holds zeros."""
    next_w, next_b, first = gradient_descent(X, y, w, b, alpha, min(n, 1), *helpers)
    w, b, rest = gradient_descent(X, y, next_w - w, next_b - b, alpha, n - 1, *helpers)
    return w, b, first + rest


def only_b_keeps_its_start(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function
) -> Descent:
    """That scratch array replaces the parameters as soon as its first entry is filled."""
    next_w, b, first = gradient_descent(X, y, w, b, alpha, min(n, 1), *helpers)
    w, b, rest = gradient_descent(X, y, next_w - w, b, alpha, n - 1, *helpers)
    return w, b, first + rest


def b_uphill(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *at: (slope(*at)[0], -slope(*at)[1]))


def w_uphill(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *at: (-slope(*at)[0], slope(*at)[1]))


def b_without_rate(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *at: (slope(*at)[0], slope(*at)[1] / alpha))


def w_without_rate(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *at: (slope(*at)[0] / alpha, slope(*at)[1]))


def b_stays(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *at: (slope(*at)[0], 0.0))


def slope_of_the_start(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda *_: slope(X, y, w, b))


def slope_at_first_b(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda X, y, now, _: slope(X, y, now, b))


def slope_at_first_w(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    return gradient_descent(X, y, w, b, alpha, n, cost, lambda X, y, _, now: slope(X, y, w, now))


def _in_turns(
    turns: list[list[int]], X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function
) -> Descent:
    """Each turn moves some parameters, from the values that the turns before it left. Index -1 is b."""
    cost, slope = helpers
    both, J_history = np.concatenate((w, b), axis=None), []
    for _ in range(n):
        for turn in turns:
            both[turn] -= alpha * np.concatenate(slope(X, y, both[:-1], both[-1]), axis=None)[turn]
        J_history.append(cost(X, y, both[:-1], both[-1]))
    return both[:-1], both[-1], J_history


def w_then_b(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([list(range(len(w))), [-1]], X, y, w, b, alpha, n, *helpers)


def b_then_w(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([[-1], list(range(len(w)))], X, y, w, b, alpha, n, *helpers)


def each_then_b(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([[j] for j in (*range(len(w)), -1)], X, y, w, b, alpha, n, *helpers)


def b_then_each(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([[j] for j in range(-1, len(w))], X, y, w, b, alpha, n, *helpers)


def b_with_first(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([[-1, 0], *([j] for j in range(1, len(w)))], X, y, w, b, alpha, n, *helpers)


def b_with_last(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    return _in_turns([*([j] for j in range(len(w) - 1)), [len(w) - 1, -1]], X, y, w, b, alpha, n, *helpers)


def aliased_b_first(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    """`theta = temp` makes the two one array, so only the first step is simultaneous."""
    w, b, first = gradient_descent(X, y, w, b, alpha, min(n, 1), *helpers)
    w, b, rest = b_then_each(X, y, w, b, alpha, n - 1, *helpers)
    return w, b, first + rest


def aliased_b_last(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function) -> Descent:
    w, b, first = gradient_descent(X, y, w, b, alpha, min(n, 1), *helpers)
    w, b, rest = each_then_b(X, y, w, b, alpha, n - 1, *helpers)
    return w, b, first + rest


def after_each_example(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    J_history = []
    for _ in range(n):
        for row, target in zip(X, y, strict=True):
            error = row @ w + b - target
            w, b = w - alpha * error * row, b - alpha * error
        J_history.append(cost(X, y, w, b))
    return w, b, J_history


def a_share_after_each_example(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, *helpers: Function
) -> Descent:
    return after_each_example(X, y, w, b, alpha / len(y), n, *helpers)


def sums_so_far_after_each_example(
    X: Matrix, y: Vector, w: Vector, b: float, alpha: float, n: int, cost: Function, slope: Function
) -> Descent:
    J_history = []
    for _ in range(n):
        dj_dw, dj_db = 0 * w, 0.0
        for row, target in zip(X, y, strict=True):
            error = row @ w + b - target
            dj_dw, dj_db = dj_dw + error * row, dj_db + error
            w, b = w - alpha * dj_dw / len(y), b - alpha * dj_db / len(y)
        J_history.append(cost(X, y, w, b))
    return w, b, J_history


def fixed_rate(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    return gradient_descent(X, y, w, b, 0.01, num_iters, compute_cost, compute_gradient)


def fixed_count(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    return gradient_descent(X, y, w, b, alpha, 100, compute_cost, compute_gradient)


def unpacked_backwards(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    J_history = []
    for _ in range(num_iters):
        dj_db, dj_dw = compute_gradient(X, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db  # type: ignore[assignment]
        J_history.append(compute_cost(X, y, w, b))
    return w, b, J_history


def sums_never_reset(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    sum_w, sum_b, J_history = np.zeros(len(w)), 0.0, []
    for _ in range(num_iters):
        for i in range(len(y)):
            error = X[i] @ w + b - y[i]
            sum_w += error * X[i]
            sum_b += error
        w, b = w - alpha * sum_w / len(y), b - alpha * sum_b / len(y)
        J_history.append(compute_cost(X, y, w, b))
    return w, b, J_history


def in_place(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    w[:], b, J_history = gradient_descent(X, y, w, b, alpha, num_iters, compute_cost, compute_gradient)
    return w, b, J_history


def empty_history(X: Matrix, y: Vector, w: Vector, b: float, alpha: float, num_iters: int) -> Descent:
    return *gradient_descent(X, y, w, b, alpha, num_iters, compute_cost, compute_gradient)[:2], []
