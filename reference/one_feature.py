"""The solutions of `one-feature`, and how a many-features function is called in its convention."""

from typing import Any

import numpy as np

from reference.shapes import Function, Vector

Path = tuple[float, float, list[float], list[list[float]]]


def predict(x: Vector, w: float, b: float) -> Vector:
    """The model's prediction for each example

    x has shape (m,), and w and b are numbers. Return an array of shape (m,).
    zh: 模型对每个样本的预测

    x 的形状是 (m,)，w 和 b 是数。返回形状为 (m,) 的数组。
    """
    return w * x + b


def compute_cost(x: Vector, y: Vector, w: float, b: float) -> float:
    """The cost J

    x and y have shape (m,). Return one number: the sum of the squared errors, divided by 2m.
    zh: 代价 J

    x 和 y 的形状是 (m,)。返回一个数：误差的平方和除以 2m。
    """
    errors = predict(x, w, b) - y
    return errors @ errors / (2 * len(y))


def compute_gradient(x: Vector, y: Vector, w: float, b: float) -> tuple[float, float]:
    """The gradient of the cost

    Return two numbers, dj_dw and dj_db.
    zh: 代价的梯度

    返回两个数：dj_dw 和 dj_db。
    """
    errors = predict(x, w, b) - y
    return errors @ x / len(y), errors.sum() / len(y)


def gradient_descent(
    x: Vector,
    y: Vector,
    w_in: float,
    b_in: float,
    alpha: float,
    num_iters: int,
    cost_function: Function,
    gradient_function: Function,
) -> Path:
    """Gradient descent

    Start from w_in and b_in, and take num_iters steps at the rate alpha.
    Call cost_function and gradient_function with (x, y, w, b).
    Return w, b, J_history (the cost after each step) and p_history ([w, b] after each step).
    zh: 梯度下降

    从 w_in 和 b_in 出发，以学习率 alpha 走 num_iters 步。
    用 (x, y, w, b) 调用 cost_function 和 gradient_function。
    返回 w、b、J_history（每一步之后的代价）和 p_history（每一步之后的 [w, b]）。
    """
    w, b, J_history, p_history = w_in, b_in, [], []
    for _ in range(num_iters):
        dj_dw, dj_db = gradient_function(x, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        J_history.append(cost_function(x, y, w, b))
        p_history.append([w, b])
    return w, b, J_history, p_history


def histories_with_start(x: Vector, y: Vector, w_in: float, b_in: float, *rest: Any) -> Path:
    w, b, J_history, p_history = gradient_descent(x, y, w_in, b_in, *rest)
    return w, b, [compute_cost(x, y, w_in, b_in), *J_history], [[w_in, b_in], *p_history]


def histories_before_each_step(x: Vector, y: Vector, w_in: float, b_in: float, *rest: Any) -> Path:
    w, b, J_history, p_history = histories_with_start(x, y, w_in, b_in, *rest)
    return w, b, J_history[:-1], p_history[:-1]


def as_predict(function: Function, x: Vector, w: float, b: float) -> Any:
    return function(x[..., None], np.array([w]), b)


def as_cost(function: Function, x: Vector, y: Vector, w: float, b: float) -> Any:
    return function(x[:, None], y, np.array([w]), b)


def as_gradient(function: Function, x: Vector, y: Vector, w: float, b: float) -> Any:
    dj_dw, dj_db = function(x[:, None], y, np.array([w]), b)
    return np.sum(dj_dw), dj_db


def as_descent(function: Function, x: Vector, y: Vector, w: float, b: float, alpha: float, num_iters: int) -> Any:
    weights, b, J_history = function(x[:, None], y, np.array([w]), b, alpha, num_iters)
    return weights[0], b, J_history


def predict_with_statistics(x: Vector, w: float, b: float, mu: float, sigma: float) -> Vector:
    """A prediction for raw inputs, scaled by the training set's μ and σ
    zh: 用训练集的 μ 和 σ 缩放原始输入后的预测
    """
    return w * (x - mu) / sigma + b


def as_scaled(function: Function, x: Vector, w: float, b: float, mu: float, sigma: float) -> Any:
    return function(np.asarray(x)[..., None], np.array([w]), b, np.array([mu]), np.array([sigma]))
