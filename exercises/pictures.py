"""The plots in feedback. They use one small public data set, so a student can redo them."""

import numpy as np

from grader import Picture, Series
from reference.many_features import compute_cost, normal_equation, with_ones

x = np.array([1, 1.7, 2, 2.5, 3, 3.2])
y = np.array([250.0, 300, 480, 430, 630, 730])
X = x[:, None]
houses = Series("data", x.tolist(), y.tolist(), joined=False, dots=True)
start = {"X": X, "y": y, "w_in": np.array([20.0]), "b_in": -150.0, "alpha": 0.12}

W, B, J = {"en": "w"}, {"en": "b"}, {"en": "cost J", "zh": "代价 J"}
SIZE, PRICE = {"en": "size", "zh": "面积"}, {"en": "price", "zh": "价格"}


def contours() -> list[Series]:
    """The cost is quadratic, so each contour is an ellipse around the best w and b. The first sets the frame."""
    (w,), b = normal_equation(X, y)
    curvature, axes = np.linalg.eigh(with_ones(X).T @ with_ones(X) / len(y))
    turn = np.linspace(0, 2 * np.pi, 49)
    ring = axes @ (np.array([np.cos(turn), np.sin(turn)]) / np.sqrt(curvature / 2)[:, None])
    highest = np.sqrt(compute_cost(X, y, np.array([20.0]), -150.0))
    rings = [ring * highest * share for share in (0.1, 0.04, 0.2, 0.35, 0.55, 0.78, 1)]
    return [Series("contour", (w + each[1]).round().tolist(), (b + each[0]).round().tolist()) for each in rings]


slopes = np.linspace(0, 400, 9).tolist()
at_each_slope = [{"X": X, "y": y, "w": np.array([w]), "b": 50.0} for w in slopes]

line = Picture(
    {"en": "The line for w = 180, b = 90", "zh": "w = 180、b = 90 时的直线"},
    SIZE,
    PRICE,
    [{"X": X, "w": np.array([180.0]), "b": 90.0}],
    x.tolist(),
    "predictions",
    [houses],
)
parabola = Picture(
    {"en": "The cost as w changes", "zh": "代价随 w 的变化"}, W, J, at_each_slope, slopes, "cost", dots=True
)
slope = Picture(
    {"en": "The slope of the cost as w changes", "zh": "代价的斜率随 w 的变化"},
    W,
    {"en": "dj_dw"},
    at_each_slope,
    slopes,
    "dj_dw",
    dots=True,
)
path = Picture(
    {"en": "The path over the cost's contours", "zh": "在代价等高线上走过的路径"},
    W,
    B,
    [start | {"num_iters": steps} for steps in range(5)],
    "w",
    "b",
    contours(),
    dots=True,
)
history = Picture(
    {"en": "The cost after each step", "zh": "每一步之后的代价"},
    {"en": "step", "zh": "步数"},
    J,
    [start | {"alpha": 0.03, "num_iters": 10}],
    None,
    "J_history",
    dots=True,
)
rooms = np.column_stack([2 * x + 1, [1.0, 3, 2, 4, 3, 6]])
scaling = Picture(
    {"en": "Two features before and after scaling", "zh": "缩放前后的两个特征"},
    {"en": "first feature", "zh": "第一个特征"},
    {"en": "second feature", "zh": "第二个特征"},
    [{"X": rooms}],
    "X_norm[0]",
    "X_norm[1]",
    [Series("data", rooms[:, 0].tolist(), rooms[:, 1].tolist(), joined=False, dots=True)],
    joined=False,
    dots=True,
)
fit = Picture(
    {"en": "The fitted line", "zh": "拟合出的直线"},
    SIZE,
    PRICE,
    [{"X": X, "y": y + 250}],
    x.tolist(),
    "*",
    [Series("data", x.tolist(), (y + 250).tolist(), joined=False, dots=True)],
)
forecast = Picture(
    {"en": "Predictions for three new houses", "zh": "对三套新房子的预测"},
    SIZE,
    PRICE,
    [{"X_train": X, "y_train": y, "X_new": np.array([[2.2], [2.8], [3.6]]), "alpha": 0.5, "num_iters": 10}],
    [2.2, 2.8, 3.6],
    "predictions",
    [houses],
    dots=True,
)
