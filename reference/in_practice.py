"""The solutions of `in-practice`."""

import numpy as np

from reference import many_features
from reference.shapes import Gradient, Matrix, Vector

LADDER = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0]


def compute_gradient(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    """The gradient without a loop

    X is (m, n), y is (m,), w is (n,) and b is a number. Return dj_dw, of shape (n,), and dj_db, a number.
    Use no Python loop or comprehension over the examples or the features.
    zh: 不用循环的梯度

    X 的形状是 (m, n)，y 是 (m,)，w 是 (n,)，b 是一个数。返回 dj_dw（形状为 (n,)）和 dj_db（一个数）。
    不要对样本或特征使用 Python 循环或推导式。
    """
    return many_features.compute_gradient(X, y, w, b)


def judge_learning_rate(J_history: Vector) -> str:
    """Reading a learning curve

    Return "too large" if the cost ever rises, or is NaN or infinite.
    Otherwise return "too small" if the last cost is more than half of the first, and "good" if it is not.
    zh: 读懂学习曲线

    只要代价上升过，或出现 NaN 或无穷大，就返回 "too large"。
    否则，若最后的代价大于第一个代价的一半，返回 "too small"；不然返回 "good"。
    """
    if not np.isfinite(J_history).all() or (np.diff(J_history) > 0).any():
        return "too large"
    return "too small" if J_history[-1] > J_history[0] / 2 else "good"


def final_costs(X: Matrix, y: Vector, num_iters: int) -> Vector:
    """All rungs descend side by side, one in each column."""
    A = many_features.with_ones(X)
    thetas = np.zeros((A.shape[1], len(LADDER)))
    for _ in range(num_iters):
        thetas -= LADDER * (A.T @ (A @ thetas - y[:, None])) / len(y)
    return np.mean((A @ thetas - y[:, None]) ** 2, axis=0) / 2


def choose_learning_rate(X: Matrix, y: Vector, num_iters: int) -> float:
    """Choosing a learning rate

    For each of 0.001, 0.003, 0.01, 0.03, 0.1, 0.3 and 1, descend from zeros on X as it is, for num_iters steps.
    Return the rate with the lowest final cost. A run that overflows loses.
    zh: 选择学习率

    分别用 0.001、0.003、0.01、0.03、0.1、0.3 和 1，在原样的 X 上从全零出发走 num_iters 步。
    返回最终代价最低的学习率。溢出的那一次算输。
    """
    return LADDER[np.nanargmin(final_costs(X, y, num_iters))]


def polynomial_features(x: Vector, degree: int) -> Matrix:
    """Polynomial features

    x has shape (m,). Return an array of shape (m, degree), whose columns are x, x², and so on.
    zh: 多项式特征

    x 的形状是 (m,)。返回形状为 (m, degree) 的数组，各列依次是 x、x² 等等。
    """
    return x[:, None] ** np.arange(1.0, degree + 1)


def line_through(x: Vector, y: Vector) -> tuple[float, float]:
    (slope,), intercept = many_features.normal_equation(x[:, None], y)
    return slope, intercept


def fit_logarithmic(x: Vector, y: Vector) -> tuple[float, float]:
    """A logarithmic curve

    Return a and c of the least-squares fit y = a·ln x + c.
    zh: 对数曲线

    返回最小二乘拟合 y = a·ln x + c 中的 a 和 c。
    """
    return line_through(np.log(x), y)


def fit_exponential(x: Vector, y: Vector) -> tuple[float, float]:
    """An exponential curve

    Return a and k of y = a·e^(kx), fitted by least squares on ln y.
    zh: 指数曲线

    对 ln y 做最小二乘拟合，返回 y = a·e^(kx) 中的 a 和 k。
    """
    k, log_a = line_through(x, np.log(y))
    return np.exp(log_a), k


def choose_solver(n_features: int) -> str:
    """Choosing a solver

    Return "normal equation" for up to 10,000 features, and "gradient descent" for more.
    zh: 选择求解方法

    特征不超过 10,000 个时返回 "normal equation"，更多时返回 "gradient descent"。
    """
    return "normal equation" if n_features <= 10_000 else "gradient descent"
