"""A learner's own function may hand back other things than its exercise does, and share its data through globals."""

import pytest

from tests.judge.snippets import THETA, D
from tests.kit import changed, exercise, faults

ONLY_THE_CURVE = """
def gradient_descent(X, y, theta, alpha, iters):
    costs = []
    for _ in range(iters):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
        costs.append(np.mean((X @ theta - y) ** 2) / 2)
    return costs
"""
ERRORS = "def loss(X, y, theta):\n    return X @ theta - y\n"
GLOBAL_TARGETS = """
def cost(x, w, b):
    return np.mean((w * x + b - y_train) ** 2) / 2
def gradient_descent(x, y, w, b, alpha, iters):
    costs = []
    for _ in range(iters):
        errors = w * x + b - y
        w, b = w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)
        costs.append(cost(x, w, b))
    return w, b, costs
y_train = np.array([1.0, 2.0, 4.0])
"""


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("costs", "costs", {}),
        (" / len(y)", "", {D: "sum-not-mean"}),
        (" / 2", "", {D: "missing-half"}),
        ("np.mean((X @ theta - y) ** 2) / 2", "(X @ theta - y) ** 2 / 2", {D: "wrong-history"}),
    ],
    ids=["right", "a wrong step", "a wrong cost", "no sum in the cost"],
)
def test_a_descent_may_return_only_its_curve(check, old, new, found):
    assert faults(check(changed(old, new, ONLY_THE_CURVE))) == found


@pytest.mark.parametrize("call", ["theta, costs = {}", "theta = {}", "both = {}; both[1]"])
def test_unless_a_call_awaits_its_parameters(check, call):
    assert faults(check(ONLY_THE_CURVE + call.format("gradient_descent(X, y, start, 0.1, 9)"))) == {D: "failed"}


def test_the_errors_are_no_cost_where_a_descent_uses_them(check):
    assert faults(check(ERRORS + changed("(X @ theta - y)", "loss(X, y, theta)", THETA))) == {}
    logged = changed("    return", "        print(loss(X, y, theta))\n    return", THETA)
    assert list(faults(check(ERRORS + logged))) == ["compute_cost"]


@pytest.mark.parametrize(("sign", "found"), [("-", []), ("+", ["flipped-sign"])])
def test_a_global_in_its_helper_is_not_held_against_a_descent(check, sign, found):
    result = check(changed("- alpha", f"{sign} alpha", GLOBAL_TARGETS))
    assert exercise(result, "compute_cost").mistakes == ["uses-global"]
    assert (exercise(result, D).mistakes, exercise(result, D).status == "passed") == (found, not found)


def test_a_table_that_we_cannot_lay_out_is_not_held_against_it(check):
    code = """
def gradient_descent(data, theta, alpha, iters):
    X, y = np.matrix(data.iloc[:, :-1].values), np.matrix(data.iloc[:, -1].values)
    for _ in range(iters):
        theta = theta - alpha * (theta * X.T - y) * X / len(X)
    return theta
"""
    assert "was not checked" in check(code).problem


@pytest.mark.parametrize(("half", "found"), [(" / 2", {}), ("", {"compute_cost": "missing-half"})])
def test_a_parameter_may_have_the_name_of_something_else(check, half, found):
    code = f"def my_cost(X, y, sigma):\n    return np.mean((X @ sigma - y) ** 2){half}\n"
    result = check(code + THETA)
    assert (exercise(result, "compute_cost").function, faults(result)) == ("my_cost", found)


def test_a_descent_gets_the_frames_that_its_callback_needs(check):
    code = """
def compute_gradient(X, y, w, b):
    errors = np.array([np.dot(X.iloc[i], w) + b - y.iloc[i] for i in range(len(y))])
    return errors @ X.values / len(y), errors.mean()
def gradient_descent(X, y, w, b, gradient_function, alpha, iters):
    for _ in range(iters):
        dw, db = gradient_function(X, y, w, b)
        w, b = w - alpha * dw, b - alpha * db
    return w, b
"""
    assert faults(check(code)) == {}
    assert faults(check(changed("- alpha", "+ alpha", code))) == {D: "flipped-sign"}


def test_it_may_make_a_folder_for_its_plots(check):
    assert faults(check("import os\n" + changed("    return", "    os.makedirs('plots')\n    return", THETA))) == {}
