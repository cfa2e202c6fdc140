"""The solutions of `many-features`. Their docstrings are what students read in the stubs."""

import numpy as np

from reference.shapes import Descent, Function, Gradient, Line, Matrix, Scaled, Vector


def predict(X: Matrix, w: Vector, b: float) -> Vector:
    """The model's prediction for each example

    X is (m, n), w is (n,) and b is a number. Return an array of shape (m,).
    zh: 模型对每个样本的预测

    X 的形状是 (m, n)，w 是 (n,)，b 是一个数。返回形状为 (m,) 的数组。
    """
    return X @ w + b


def compute_cost(X: Matrix, y: Vector, w: Vector, b: float) -> float:
    """The cost J

    X is (m, n), y is (m,), w is (n,) and b is a number.
    Return one number: the sum of the squared errors, divided by 2m.
    zh: 代价 J

    X 的形状是 (m, n)，y 是 (m,)，w 是 (n,)，b 是一个数。
    返回一个数：误差的平方和除以 2m。
    """
    errors = predict(X, w, b) - y
    return errors @ errors / (2 * len(y))


def compute_gradient(X: Matrix, y: Vector, w: Vector, b: float) -> Gradient:
    """The gradient of the cost

    Return dj_dw, of shape (n,), and dj_db, a number.
    zh: 代价的梯度

    返回 dj_dw（形状为 (n,)）和 dj_db（一个数）。
    """
    errors = predict(X, w, b) - y
    return errors @ X / len(y), errors.sum() / len(y)


def gradient_descent(
    X: Matrix,
    y: Vector,
    w_in: Vector,
    b_in: float,
    alpha: float,
    num_iters: int,
    cost_function: Function,
    gradient_function: Function,
) -> Descent:
    """Gradient descent

    Start from w_in and b_in, and take num_iters steps at the rate alpha. Leave w_in as it is.
    Call cost_function and gradient_function with (X, y, w, b).
    Return w, b and J_history, a list of the cost after each step.
    zh: 梯度下降

    从 w_in 和 b_in 出发，以学习率 alpha 走 num_iters 步。不要改动 w_in。
    用 (X, y, w, b) 调用 cost_function 和 gradient_function。
    返回 w、b 和 J_history（每一步之后的代价组成的列表）。
    """
    w, b, J_history = w_in, b_in, []
    for _ in range(num_iters):
        dj_dw, dj_db = gradient_function(X, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        J_history.append(cost_function(X, y, w, b))
    return w, b, J_history


def zscore_normalize_features(X: Matrix, rtn_ms: bool = False) -> Scaled:
    """Z-score scaling

    Give each column of X mean 0 and standard deviation 1, taking the deviation over m. Leave X as it is.
    Return X_norm, or when rtn_ms is true, X_norm, mu and sigma.
    zh: Z 分数缩放

    让 X 的每一列均值为 0、标准差为 1（标准差按 m 计算）。不要改动 X。
    返回 X_norm；当 rtn_ms 为真时，返回 X_norm、mu 和 sigma。
    """
    mu = X.sum(axis=0) / len(X)
    sigma = np.sqrt(((X - mu) ** 2).sum(axis=0) / len(X))
    X_norm = (X - mu) / sigma
    return (X_norm, mu, sigma) if rtn_ms else X_norm


def normal_equation(X: Matrix, y: Vector) -> Line:
    """The normal equation

    Return the w and b of least cost, without descending. X has no column of ones.
    It must also work when a feature is repeated or always zero.
    zh: 正规方程

    不用梯度下降，直接返回使代价最小的 w 和 b。X 中没有全 1 的列。
    某个特征重复或恒为零时也必须能算出结果。
    """
    theta = np.linalg.lstsq(with_ones(X), y, rcond=None)[0]
    return theta[1:], theta[0]


def fit_and_predict(X_train: Matrix, y_train: Vector, X_new: Matrix, alpha: float, num_iters: int) -> Vector:
    """From raw data to predictions

    Z-score X_train, descend from zeros, and predict for the k raw rows of X_new. Return an array of shape (k,).
    zh: 从原始数据到预测

    对 X_train 做 Z 分数缩放，从全零出发做梯度下降，再对 X_new 的 k 行原始数据做预测。返回形状为 (k,) 的数组。
    """
    X_norm, mu, sigma = zscore_normalize_features(X_train, True)
    start = np.zeros(X_train.shape[1])
    w, b, _ = gradient_descent(X_norm, y_train, start, 0.0, alpha, num_iters, compute_cost, compute_gradient)
    return predict((X_new - mu) / sigma, w, b)


def with_ones(X: Matrix) -> Matrix:
    return np.column_stack([np.ones(len(X)), X])


def one_slope(X: Matrix, y: Vector, w: Vector, b: float, j: int) -> float:
    """The derivative of the cost by one weight
    zh: 代价对一个权重的偏导数
    """
    return as_one_slope(compute_gradient, X, y, w, b, j)


def as_one_slope(function: Function, X: Matrix, y: Vector, w: Vector, b: float, j: int) -> float:
    return float(function(X, y, w, b)[0][j])
