"""Each layout of a learner's own functions passes when it is right, and keeps the name of a mistake when it is not."""

import pytest

from tests.judge.snippets import DESCENT, LINE, ONE, OWN, THETA, C, D, G, Z
from tests.kit import changed, faults

BIAS_LAST = """
def cost(X, y, theta):
    return np.mean((X @ theta[:-1] + theta[-1] - y) ** 2) / 2
def gradient(X, y, theta):
    errors = X @ theta[:-1] + theta[-1] - y
    return np.append(errors @ X, errors.sum()) / len(y)
""" + changed("X.T @ (X @ theta - y) / len(y)", "gradient(X, y, theta)", THETA)
STEP_ON_A_FLAT_X = """
def gradient_descent(x, y, m, theta, alpha):
    errors = theta @ np.vstack([np.ones(m), x]) - y
    return np.array([theta[0] - alpha / m * errors.sum(), theta[1] - alpha / m * errors @ x])
"""
ONES_BY_NAME = """
def feature_normalize(X):
    Z = np.ones(X.shape)
    for j in range(X.shape[1] - 1):
        Z[:, j + 1] = (X[:, j + 1] - X[:, j + 1].mean()) / X[:, j + 1].std()
    return Z
first = np.ones(len(table))
feature_normalize(np.column_stack([first, table]))
"""
ROWS = """
def cost(table, m, theta0, theta1):
    return sum((theta0 + theta1 * table[i][0] - table[i][1]) ** 2 for i in range(m)) * 0.5 * m ** -1
"""
SETTLING = """
def gradient_descent(x, y, w, b, alpha, enough):
    done = False
    while not done:
        errors = w * x + b - y
        w, b = w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)
        done = abs(np.mean(errors)) < enough
    return w, b
"""
ONE_STEP = """
def gradient_descent(w, b, x, y, cases, alpha):
    dw = db = 0
    for i in range(cases):
        dw, db = dw + (w * x[i] + b - y[i]) * x[i], db + w * x[i] + b - y[i]
    dw /= cases
    db /= cases
    return w - alpha * dw, b - alpha * db
"""
SIZE_HANDED_ON = """
def gradient(x, y, m, w, b):
    return (w * x + b - y) @ x / m, np.sum(w * x + b - y) / m
def gradient_descent(w, b, m, x, y, alpha):
    while True:
        dw, db = gradient(x, y, m, w, b)
        if abs(dw) + abs(db) < 1e-9:
            return w, b
        w, b = w - alpha * dw, b - alpha * db
m = len(x_train)
gradient_descent(0, 0, m, x_train, y_train, 0.1)
"""
ON_SERIES = "import pandas as pd\n" + changed("(X @ theta - y)", "pd.Series(X @ theta).subtract(y)", THETA)
LAYOUTS = {
    "a size that it divides by in place": (ONE_STEP, "- alpha", "+ alpha", {D: "flipped-sign"}),
    "a size that it only hands on": (SIZE_HANDED_ON, "- alpha", "- 2 * alpha", {D: "extra-two"}),
    "the bias last": (BIAS_LAST, " / len(y)", "", {G: "sum-not-mean"}),
    "the bias last, in the descent": (BIAS_LAST, "- alpha", "+ alpha", {D: "flipped-sign"}),
    "the bias last, after a history": (changed("return theta", "J = cost(X, y, theta)\n    return J, theta", BIAS_LAST),
        "- alpha", "+ alpha", {D: "flipped-sign"}),
    "the bias last, at the wrong end": (BIAS_LAST, "errors @ X, errors.sum()", "errors.sum(), errors @ X", {G: "failed"}),
    "one step on a flat x": (STEP_ON_A_FLAT_X, "- alpha", "+ alpha", {D: "flipped-sign"}),
    "ones under another name": (ONES_BY_NAME, "std()", "var()", {Z: "divides-by-variance"}),
    "a size that only ends a range": (ROWS, "m ** -1", "m", {"compute_cost": "times-m"}),
    "a tolerance of any name": (SETTLING, "- alpha", "- 2 * alpha", {D: "extra-two"}),
    "pandas' own arithmetic": (ON_SERIES, " / len(y)", "", {D: "sum-not-mean"}),
    "matrices, and its own ones": ("def cost(X, y, theta):\n    X = np.c_[np.ones(len(X)), X]\n"
        "    return np.sum(np.power(X * theta - y, 2)) / 2 / len(X)\nX = np.matrix(table)", " / 2", "",
        {"compute_cost": "missing-half"}),
    "a test set too": (changed("iters)", "iters, X_test, y_test)", THETA).replace("(iters, X_test, y_test):\n",
        "(iters):\n        seen = X_test @ theta - y_test\n"), "- alpha", "+ alpha", {D: "flipped-sign"}),
    "a start under another name": (DESCENT.format("X, y, alpha, iters", "first = np.ones(X.shape[1]); theta = first",
        "theta"), "- alpha", "+ alpha", {D: "flipped-sign"}),
    "progress on a web page": ("import streamlit as st\n" + changed("    return", "        st.write(theta)\n    return", THETA),
        "- alpha", "+ alpha", {D: "flipped-sign"}),
    "scaled inside": (LINE.format("descent(x, y, w, b, alpha, iters)", "x = (x - x.mean()) / x.std()"), "- alpha",
        "+ alpha", {D: "flipped-sign"}),
    "one number for x": (THETA + "def predict(theta, x):\n    return np.array([1, x]) @ theta", " / len(y)", "",
        {D: "sum-not-mean"}),
    "x as a column": ("def cost(X, y, theta):\n    return np.mean((theta[0] + theta[1] * X[:, 0] - y) ** 2) / 2", " / 2", "",
        {"compute_cost": "missing-half"}),
    "a list that a slice copies": (changed("    for _", "    new = theta[:]\n    for _", changed(
        "theta = theta - alpha * X.T @ (X @ theta - y) / len(y)", "for j in range(len(new)):\n"
        "            new[j] = theta[j] - alpha * np.mean([(np.dot(x, theta) - t) * x[j] for x, t in zip(X, y)])\n"
        "        theta = new[:]", THETA)) + "\ngradient_descent(X, y, [0] * n, 0.1, 9)", "- alpha", "+ alpha", {D: "flipped-sign"}),
    "a lost model for one example without its 1": ("from model import hypothesis\n" + changed("X.T @ (X @ theta - y)",
        "sum((hypothesis(X[i], theta) - y[i]) * np.array([1, *X[i]]) for i in range(len(y)))", THETA),
        "- alpha", "+ alpha", {D: "flipped-sign"}),
    "ones last": (THETA + "def normalize(X):\n    return np.c_[(X - X.mean(0)) / X.std(0), np.ones(len(X))]", "std(0)", "std()",
        {Z: "whole-matrix-statistics"}),
    "targets in the last row": (THETA + "table = np.loadtxt(name, unpack=True)\ny = table[-1, :]\ndef normalize(X):\n    return (X.T - X.mean(-1)) / X.std(-1)",
        "std", "var", {Z: "divides-by-variance"}),
    "sums that only a matrix turns": (changed("X.T @ (X @ theta - y)", "np.sum(np.multiply(X @ theta - y, X), axis=0).T", THETA),
        "- alpha", "+ alpha", {D: "flipped-sign"}),
    "pinv from pylab": ("from matplotlib.pylab import pinv\ndef normalEqn(X, y):\n    return pinv(X.T @ X) @ X.T @ y",
        "pinv(X.T @ X)", "(X.T @ X) ** -1.0", {"normal_equation": "elementwise-inverse"}),
    "a normal equation on a flat x": (THETA + "def normal_equation(x, y):\n    X = np.array([np.ones(len(x)), x]).T\n"
        "    return np.linalg.inv(X.T @ X) @ X.T @ y", "np.linalg.inv(X.T @ X)", "(X.T @ X) ** -1.0",
        {"normal_equation": "elementwise-inverse"}),
}  # fmt: skip


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(check, layout):
    code, old, new, found = LAYOUTS[layout]
    assert [each.status for each in check(code).exercises] == ["passed"] * code.count("def ")
    assert faults(check(changed(old, new, code))) == found


@pytest.mark.parametrize(("name", "found"), [("totals", {}), ("gradient", {G: "sum-not-mean"})])
def test_a_helper_whose_caller_divides_is_a_gradient_only_by_its_name(check, name, found):
    steps = changed("np.mean(errors * x)", "p / len(x)", changed("np.mean(errors)", "q / len(x)", OWN))
    code = changed("errors = w * x + b - y", f"p, q = {name}(x, y, w, b)", steps)
    assert faults(check(code + f"def {name}(x, y, w, b):\n    e = w * x + b - y\n    return e @ x, e.sum()")) == found


def test_a_function_that_is_checked_in_another_convention_is_not_called_unchecked(check):
    packed = changed(
        "gradient(X, y, theta)", "slopes(X, y, theta[:-1], theta[-1])", BIAS_LAST[BIAS_LAST.index("\ndef gradient_d") :]
    )
    result = check(
        ONE.replace("w * x[i]", "np.dot(w, x[i])")
        + "def slopes(X, y, w, b):\n    e = X @ w + b - y\n    return np.append(e @ X, e.sum()) / len(y)\n"
        + "def predict(X, w, b):\n    return X @ w + b\n"
        + packed.replace("theta", "both")
    )
    assert [(each.function, each.status) for each in result.others] == [(D, "passed")]
    assert (result.unchecked, [note for note in result.notes if "was not checked" in note]) == ([], [])


def test_an_unused_b_is_no_sign_of_theta(check):
    result = check(
        BIAS_LAST.replace("def cost", "def mse")
        + "def compute_cost(X, y, w, b):\n    return np.mean((X @ w - y) ** 2) / 2"
    )
    assert [each.mistakes for each in result.exercises + result.others if each.function == "compute_cost"] == [
        ["missing-bias"]
    ]


@pytest.mark.parametrize(("name", "half"), [("cost_function", "@ e"), ("cost_and_gradient", "@ X")])
def test_a_right_half_does_not_excuse_a_wrong_one(check, name, half):
    code = f"def {name}(X, y, theta):\n    e = X @ theta - y\n    return e @ e / 2 / len(y), e @ X / len(y)"
    assert faults(check(code)) == {}
    assert list(faults(check(changed(half, f"** 3 {half}", code))).values()) == ["failed"]


def test_a_loop_over_a_right_model_is_checked_too(check):
    code = "def predict(x, w, b):\n    return w * x + b\ndef model_output(x, w, b):\n    out = np.zeros(len(x))\n"
    result = check(
        code + "    for i in range(1, len(x)):\n        out[i] = predict(x[i], w, b)\n    return out\n" + ONE
    )
    assert [each.mistakes for each in result.exercises + result.others if each.function == "model_output"] == [
        ["skips-example"]
    ]


def test_a_broken_gradient_still_shows_that_w_is_one_number(check):
    code = "def gradient(x, y, w, b):\n    for i in range(x.shape(0)):\n        f = w * x[i] + b\n    return f, f\n"
    steps = (
        "def descent(x, y, w, b, alpha, iters):\n    for _ in range(iters):\n        dw, db = gradient(x, y, w, b)\n"
    )
    assert faults(check(code + steps + "        w -= alpha * dw\n        b -= alpha * db\n    return w, b")) == {
        G: "error"
    }


def test_a_long_word_in_the_file_does_not_stall_the_search_for_its_layout(check):
    assert faults(check(THETA + f"picture = '{'a' * 200_000}'")) == {}


def test_a_cost_of_any_name_that_takes_its_data_from_globals(check):
    cost = "def badness(theta0, theta1):\n    return np.sum((theta0 + theta1 * x - y) ** 2) / (2 * len(x))"
    assert faults(check("x, y = np.arange(5.0), np.ones(5)\n" + cost)) == {"compute_cost": "uses-global"}


def test_halves_that_take_their_data_from_globals(check):
    halves = "def dJ_0(t0, t1):\n    return np.mean(t0 + t1 * x - y)\ndef dJ_1(t0, t1):\n    return np.mean((t0 + t1 * x - y) * x)\n"
    assert faults(check("x, y = np.arange(5.0), np.ones(5)\n" + halves)) == {G: "uses-global"}


def test_a_function_may_import_a_helper_that_is_not_there(check):
    code = DESCENT.format("X, y, theta, alpha, iters", "import costs; J = []", "theta, J")
    code = changed("    return", "        J.append(costs.computeCost(X, y, theta))\n    return", code)
    assert faults(check(code)) == {}
    assert faults(check(changed("- alpha", "+ alpha", code))) == {D: "flipped-sign"}


def test_one_that_adds_ones_is_not_excused_by_a_single_column(check):
    code = "def cost(X, y, theta):\n    X = np.hstack([np.ones((len(X), 1)), X])\n"
    assert faults(check(code + "    return np.mean((X @ theta.reshape(2) - y) ** 2) / 2")) == {
        "compute_cost": "fixed-size"
    }


TABLE = "\nX = np.c_[np.ones(9), sizes]\n"
WRONG_FOR_ITS_FILE = {
    "the ones for a feature": "def cost(X, y, theta):\n    return np.mean((theta[0] + theta[1] * X[:, 0] - y) ** 2) / 2" + TABLE,
    "a flat x where a table comes": THETA + "def normal_equation(X, y):\n    X = np.vstack([np.ones(len(X)), X]).T\n"
        "    return np.linalg.pinv(X) @ y" + TABLE + "normal_equation(X, y)",
    "a warm-up on one number": changed("- alpha", "+ alpha", THETA) + "def J(theta):\n    return theta ** 2\nJ(2.0)\n"
        "def cost(X, y, theta):\n    return np.mean((X @ theta - y) ** 2) / 2",
    "a last row that is no target": THETA + "y = path[-1, :]\ndef normalize(X):\n    return ((X.T - X.mean(1)) / X.std(1)).T",
    "a star, and sums that are turned": "def gradient(X, y, theta):\n    return np.sum((X @ theta - y).T * X, axis=0).T / len(y)",
}  # fmt: skip


@pytest.mark.parametrize("way", WRONG_FOR_ITS_FILE)
def test_a_layout_that_its_file_does_not_have_excuses_nothing(check, way):
    assert len(faults(check(WRONG_FOR_ITS_FILE[way]))) == 1


def test_a_gradient_that_only_raises_does_not_make_its_caller_broadcast(check):
    gradient = "def gradient(X, y, theta):\n    return X.T @ (X @ theta - y) / m\n"
    descent = changed("X.T @ (X @ theta - y) / len(y)", "gradient(X, y, theta)", THETA)
    call = "m = len(table)\ngradient_descent(table[:, :2], table[:, 2:3], np.zeros((2, 1)), 0.1, 9)"
    assert faults(check(gradient + descent + call)) == {G: "uses-global"}


def test_the_last_column_by_its_width_is_a_column(check):
    code = "def compute_cost(X, y, theta):\n    return np.mean((X @ theta - y) ** 2) / 2\n"
    call = "compute_cost(table[:, :2], table[:, cols - 1 : cols], np.zeros(2))"
    assert faults(check(code + call)) == {"compute_cost": "broadcast-column"}


@pytest.mark.parametrize(
    ("x", "y", "found"),
    [
        ("df.iloc[:, :-1].values", "df.iloc[:, -1].values", {C: "broadcast-column"}),
        ("np.array([1.0, 2.0])", "np.array([[1.0], [2.0]])", {C: "broadcast-column"}),
        ("df.iloc[:, :-1].values", "df.iloc[:, -1:].values", {}),
        ("df.iloc[:, 0].values", "df.iloc[:, -1].values", {}),
    ],
)
def test_with_one_feature_a_column_may_meet_a_flat_array(check, x, y, found):
    code = "def compute_cost(x, y, w, b):\n    return np.sum((w * x + b - y) ** 2) / (2 * len(x))\n"
    assert faults(check(f"{code}df = pd.read_csv('pay.csv')\nx = {x}\ny = {y}\ncompute_cost(x, y, 2, 0)")) == found


def test_a_descent_that_spreads_into_a_matrix_is_not_hidden_by_a_cost_that_does(check):
    code = """
def compute_cost(X, y, theta):
    return np.sum((X @ theta - y) ** 2) / (2 * len(y))
def gradient_descent(X, y, theta, alpha, iters):
    J = []
    for _ in range(iters):
        theta = theta - alpha / len(y) * X.T @ (X @ theta - y)
        J.append(compute_cost(X, y, theta))
    return theta, J
y, theta = np.array([2.0, 4.0]), np.zeros((2, 1))
compute_cost(X, y, theta), gradient_descent(X, y, theta, 0.1, 100)
"""
    result = check(code)
    assert faults(result) == {C: "broadcast-column", D: "broadcast-column"}
    assert not result.exercises[1].proof.error
