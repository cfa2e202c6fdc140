"""The solutions of `theta`, and how a many-features function is called in its convention."""

from typing import Any

import numpy as np

from reference.many_features import with_ones, zscore_normalize_features
from reference.shapes import Function, Matrix, Vector


def predict(X: Matrix, theta: Vector) -> Vector:
    """The model's prediction for each example
    zh: 模型对每个样本的预测
    """
    return X @ theta


def compute_cost(X: Matrix, y: Vector, theta: Vector) -> float:
    """The cost J

    X is (m, n + 1) and starts with a column of ones, y is (m,) and theta is (n + 1,).
    Return one number: the sum of the squared errors, divided by 2m.
    zh: 代价 J

    X 的形状是 (m, n + 1)，第一列全为 1；y 是 (m,)，theta 是 (n + 1,)。
    返回一个数：误差的平方和除以 2m。
    """
    errors = X @ theta - y
    return errors @ errors / (2 * len(y))


def compute_gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:
    """The gradient of the cost

    Return an array of shape (n + 1,).
    zh: 代价的梯度

    返回形状为 (n + 1,) 的数组。
    """
    return (X @ theta - y) @ X / len(y)


def gradient_descent(X: Matrix, y: Vector, theta: Vector, alpha: float, num_iters: int) -> tuple[Vector, list[float]]:
    """Gradient descent

    Start from theta, and take num_iters steps at the rate alpha. Leave the caller's theta as it is.
    Return the new theta, and J_history, a list of the cost after each step.
    zh: 梯度下降

    从 theta 出发，以学习率 alpha 走 num_iters 步。不要改动调用者的 theta。
    返回新的 theta 和 J_history（每一步之后的代价组成的列表）。
    """
    J_history = []
    for _ in range(num_iters):
        theta = theta - alpha * compute_gradient(X, y, theta)
        J_history.append(compute_cost(X, y, theta))
    return theta, J_history


def normal_equation(X: Matrix, y: Vector) -> Vector:
    """The normal equation

    X already starts with a column of ones. Return the theta of least cost, without descending.
    It must also work when a feature is repeated or always zero.
    zh: 正规方程

    X 的第一列已经全为 1。不用梯度下降，直接返回使代价最小的 theta。
    某个特征重复或恒为零时也必须能算出结果。
    """
    return np.linalg.lstsq(X, y, rcond=None)[0]


def fit_and_predict(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    """From raw data to predictions

    X_train and X_new have no column of ones. Z-score X_train, descend from zeros,
    and predict for the k raw rows of X_new. Return an array of shape (k,).
    zh: 从原始数据到预测

    X_train 和 X_new 都没有全 1 的列。对 X_train 做 Z 分数缩放，从全零出发做梯度下降，
    再对 X_new 的 k 行原始数据做预测。返回形状为 (k,) 的数组。
    """
    X_norm, mu, sigma = zscore_normalize_features(X_train, True)
    theta, _ = gradient_descent(with_ones(X_norm), y_train, np.zeros(len(mu) + 1), alpha, num_iters)
    return with_ones((X_new - mu) / sigma) @ theta


def history_with_start(X: Matrix, y: Vector, theta: Vector, alpha: float, num_iters: int) -> tuple[Vector, list[float]]:
    last, J_history = gradient_descent(X, y, theta, alpha, num_iters)
    return last, [compute_cost(X, y, theta), *J_history]


def history_before(X: Matrix, y: Vector, theta: Vector, alpha: float, num_iters: int) -> tuple[Vector, list[float]]:
    last, J_history = history_with_start(X, y, theta, alpha, num_iters)
    return last, J_history[:-1]


def unchanged(function: Function, *arguments: Any) -> Any:
    return function(*arguments)


def as_predict(function: Function, X: Matrix, theta: Vector) -> Any:
    return function(X[..., 1:], theta[1:], theta[0])


def as_cost(function: Function, X: Matrix, y: Vector, theta: Vector) -> Any:
    return function(X[:, 1:], y, theta[1:], theta[0])


def as_gradient(function: Function, X: Matrix, y: Vector, theta: Vector) -> Any:
    """The column of ones is one more feature, so a mistake that mixes features mixes it in too."""
    return function(X, y, theta, 0.0)[0]


def one_slope(X: Matrix, y: Vector, theta: Vector, j: int) -> float:
    """The derivative of the cost by one parameter
    zh: 代价对一个参数的偏导数
    """
    return as_one_slope(compute_gradient, X, y, theta, j)


def as_one_slope(function: Function, X: Matrix, y: Vector, theta: Vector, j: int) -> Any:
    return function(X, y, theta)[j]


def as_descent(function: Function, X: Matrix, y: Vector, theta: Vector, alpha: float, num_iters: int) -> Any:
    w, b, J_history = function(X[:, 1:], y, theta[1:], theta[0], alpha, num_iters)
    return np.append(b, w), J_history


def as_normal_equation(function: Function, X: Matrix, y: Vector) -> Any:
    w, b = function(X[:, 1:], y)
    return np.append(b, w)


def predict_with_statistics(X: Matrix, theta: Vector, mu: Vector, sigma: Vector) -> Vector:
    """A prediction for raw inputs, scaled by the training set's μ and σ
    zh: 用训练集的 μ 和 σ 缩放原始输入后的预测
    """
    return (X - mu) / sigma @ theta[1:] + theta[0]


def as_scaled(function: Function, X: Matrix, theta: Vector, mu: Vector, sigma: Vector) -> Any:
    return function(X, theta[1:], theta[0], mu, sigma)
