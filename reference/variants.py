"""Other right answers. They lie at the edge of what must pass."""

from typing import Any

import numpy as np

from reference.many_features import compute_cost, compute_gradient, gradient_descent, predict, with_ones
from reference.shapes import Descent, Function, Gradient, Line, Matrix, Scaled, Vector


def predict_in_float32(X: Matrix, w: Vector, b: float) -> Vector:
    return X.astype(np.float32) @ w.astype(np.float32) + np.float32(b)


def predict_as_list(X: Matrix, w: Vector, b: float) -> list[float]:
    return [sum(weight * value for weight, value in zip(w, row, strict=True)) + b for row in X]


def cost_in_float32(X: Matrix, y: Vector, w: Vector, b: float) -> Any:
    return np.mean(np.square(predict_in_float32(X, w, b) - y.astype(np.float32))) / 2


def cost_as_matrix(X: Matrix, y: Vector, w: Vector, b: float) -> Any:
    errors = np.matrix(y - predict(X, w, b))
    return errors * errors.T / (2 * len(y))


def gradient_in_float32(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    errors = predict_in_float32(X, w, b) - y.astype(np.float32)
    return errors @ X.astype(np.float32) / len(y), errors.mean()


def gradient_bias_first(X: Matrix, y: Vector, w: Vector, b: float) -> tuple[float, Vector]:
    dj_dw, dj_db = compute_gradient(X, y, w, b)
    return dj_db, dj_dw


def descent_in_float32(X: Matrix, y: Vector, w: Vector, b: float, epochs: int, lr: float) -> Descent:
    return gradient_descent(X, y, w.astype(np.float32), b, lr, epochs, cost_in_float32, gradient_in_float32)


def history_with_start(
    X: Matrix, y: Vector, w_in: Vector, b_in: float, alpha: float, num_iters: int, cost: Function, gradient: Function
) -> Descent:
    w, b, J_history = gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost, gradient)
    return w, b, [compute_cost(X, y, w_in, b_in), *J_history]


def history_before_each_step(
    X: Matrix, y: Vector, w_in: Vector, b_in: float, alpha: float, num_iters: int, cost: Function, gradient: Function
) -> Descent:
    w, b, J_history = history_with_start(X, y, w_in, b_in, alpha, num_iters, cost, gradient)
    return w, b, J_history[:-1]


def zscore_with_epsilon(X: Matrix) -> Scaled:
    single = X.astype(np.float32)
    mu, sigma = single.mean(axis=0, keepdims=True), single.std(axis=0, keepdims=True) + 1e-8
    return (single - mu) / sigma, mu, sigma


def normal_by_pseudo_inverse(X: Matrix, y: Vector) -> Line:
    A = with_ones(X)
    theta = np.linalg.pinv(A.T @ A) @ A.T @ y
    return theta[1:], theta[0]


def normal_on_centered_data(X: Matrix, y: Vector) -> Line:
    w = np.linalg.lstsq(X - X.mean(axis=0), y - y.mean(), rcond=None)[0]
    return w, y.mean() - X.mean(axis=0) @ w


def normal_in_float32(X: Matrix, y: Vector) -> Line:
    theta = np.linalg.lstsq(with_ones(X).astype(np.float32), y.astype(np.float32), rcond=None)[0]
    return theta[1:], theta[0]


def prediction_in_float32(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    X_norm, mu, sigma = zscore_with_epsilon(X_train)
    w, b, _ = descent_in_float32(X_norm, y_train, np.zeros(X_train.shape[1]), 0.0, num_iters, alpha)
    return predict_in_float32((X_new - mu) / sigma, w, b)
