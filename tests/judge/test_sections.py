"""A notebook that follows the whole course holds functions of several conventions, and other work too."""

import pytest

from tests.judge.snippets import IN_PLACE, ONE, OWN, SLOPE, THETA, D, G
from tests.kit import HALF, RIGHT, changed, exercise, faults, verdicts

LINE = "def compute_model_output(x, w, b):\n    return w * x + b\n"
TABLE = "X_train = np.array([[2.0, 5.0], [1.0, 3.0]])\n"
COST = "def compute_cost(X, y, w, b):\n    return np.mean((X @ w + b - y) ** 2) / 2\n"
GRADIENT = """
def compute_gradient(X, y, w, b):
    m, n = X.shape
    errors = X @ w + b - y
    return errors @ X / m, errors.mean()
"""
WITH_THETA = "def computeCost(X, y, theta):\n    return np.mean((X @ theta - y) ** 2) / 2\n" + THETA
NORMAL = "def normalEqn(X, y):\n    return np.linalg.pinv(X) @ y\n"
PARTS = {
    "one feature, then many": (LINE + TABLE + COST + GRADIENT, " + b\nX_", "\nX_", "compute_model_output", "missing-bias"),
    "many features at the end": (LINE + ONE + OWN + "w = 0\n" + GRADIENT, " / m", "", G, "sum-not-mean"),
    "a small x throughout": (ONE + SLOPE + (COST + GRADIENT).replace("X", "x"), " / m", "", G, "sum-not-mean"),
    "both editions": (COST + GRADIENT + WITH_THETA + NORMAL, " / m", "", G, "sum-not-mean"),
}  # fmt: skip


@pytest.mark.parametrize("part", PARTS)
def test_each_part_is_read_in_its_own_convention(check, part):
    code, old, new, function, mistake = PARTS[part]
    right = verdicts(check(code))
    assert list(right.values()) == ["passed"] * code.count("def ")
    assert verdicts(check(changed(old, new, code))) == right | {function: [mistake]}


@pytest.mark.parametrize(
    "start",
    [
        LINE.replace("x", "X") + TABLE,
        TABLE + LINE,
        LINE,
        LINE.replace("compute_model_output", "predict") + TABLE,
        LINE + TABLE + "compute_model_output(X_train, np.zeros(2), 0.0)\n",
    ],
    ids=[
        "named as the rest",
        "below its table",
        "with no second sign",
        "under the exercise's name",
        "called with a table",
    ],
)
def test_a_star_for_a_dot_is_not_taken_for_the_first_week(check, start):
    assert faults(check(start + COST + GRADIENT)) == {"predict": "elementwise-product"}


def test_a_later_week_is_tested_on_many_features_with_its_own_helpers(check):
    later = """
def cost_multi(X, y, w, b):
    return np.mean(((X * w + b).sum(axis=1) - y) ** 2) / 2
def gradient_multi(X, y, w, b):
    errors = X @ w + b - y
    return errors.mean(), errors @ X / len(y)
def gradient_descent_multi(X, y, w, b, gradient_function, alpha, iters):
    for _ in range(iters):
        dj_db, dj_dw = gradient_function(X, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
    return w, b
def run_gradient_descent(X, y, iters, alpha):
    return gradient_descent_multi(X, y, np.zeros(X.shape[1]), 0, gradient_multi, alpha, iters)
def gradient_with_a_penalty(X, y, w, b, lambda_):
    errors = X @ w + b - y
    return errors.mean(), errors @ X / len(y) + lambda_ / len(y) * w
"""
    for old, new, found in (
        ("", "", {}),
        ("dj_db, dj_dw =", "dj_dw, dj_db =", {"gradient_descent_multi": ["swapped-gradients"]}),
    ):
        got = verdicts(check(ONE + SLOPE + OWN + TABLE + changed(old, new, later)))
        assert {name: each for name, each in got.items() if each != "passed"} == {
            "cost_multi": ["repeated-bias"]
        } | found
        assert got.keys() >= {"cost", "gradient", D, "gradient_descent_multi"}


def test_a_change_in_place_is_not_excused_by_a_small_x(check):
    assert faults(check(IN_PLACE.replace("X", "x") + COST + GRADIENT)) == {D: "mutates-input"}


def test_a_first_week_that_is_used_at_the_end_is_not_told_to_use_a_dot_product(check):
    first = LINE + ONE + SLOPE + "w = 0\n"
    result = check(first + COST.replace("cost", "cost_multi") + "print(compute_model_output(1.2, 200, 100))")
    assert set(verdicts(result).values()) == {"passed"}


def test_logistic_regression_is_not_held_to_a_line(check):
    logistic = "def sigmoid(z):\n    return 1 / (1 + np.exp(-z))\n"
    logistic += "def predict(X, w, b):\n    return sigmoid(X @ w + b) >= 0.5\n"
    result = check(COST + GRADIENT + logistic)
    assert (faults(result), result.unchecked) == ({}, ["predict"])
    assert "No function here looks like `predict`, `compute_cost`, `compute_gradient`" in check(logistic).problem


def test_nor_is_the_regularized_cost(check):
    penalized = changed("cost(X, y, w, b)", "cost_linear_reg(X, y, w, b, lambda_=1)", COST)
    result = check(ONE + SLOPE + TABLE + changed(" / 2", " / 2 + lambda_ * w @ w", penalized))
    assert verdicts(result) == {"cost": "passed", "gradient": "passed"}


def test_the_first_lectures_line_is_not_told_to_use_a_dot_product(check):
    assert "was not checked" in check("def cost(x, y, w):\n    return np.mean((w * x - y) ** 2) / 2").problem


def test_what_was_not_looked_at_is_named(check):
    more = "class Model:\n    def fit(self, X, y): ...\ndef house_price(area, rooms, age):\n    return 0\n"
    helper = "def half(value):\n    return value / 2\n"
    result = check(
        helper + changed("np.mean((X @ w + b - y) ** 2) / 2", "half(np.mean((X @ w + b - y) ** 2))", COST) + more
    )
    assert result.notes[-1].startswith(
        "Not checked, since they were not recognized as exercises of this convention: `house_price`, `Model`."
    )
    assert result.unchecked == ["Model"]


def test_a_function_that_is_defined_again_says_which_counts(judge):
    assert "defined 2 times" in exercise(judge(RIGHT + HALF), "compute_cost").notes[0]
    assert exercise(judge(RIGHT + RIGHT), "compute_cost").notes == []


def test_a_proof_uses_the_learners_names_and_asks_for_no_path(check):
    code = changed("w, b, alpha", "theta1, theta0, alpha", OWN).replace(
        "    for _", "    w, b = theta1, theta0\n    for _"
    )
    proof = exercise(check(changed("- alpha", "+ alpha", code)), D).proof
    assert [name for name, _ in proof.expected] == [name for name, _ in proof.got] == ["w (theta1)", "b (theta0)"]
    constant = changed("return w, b", "J_history = [7.0] * iters\n    return w, b, J_history", OWN)
    assert [name for name, _ in exercise(check(constant), D).proof.expected] == ["w", "b", "J_history"]


def test_values_that_the_call_does_not_pass_are_pointed_out(check):
    result = check(SLOPE + changed("(x, y, w, b)", "(w, b)", ONE) + "x, y = load()")
    assert "It has no parameter for `x`, `y`." in " ".join(exercise(result, "compute_cost").notes)


SOLVED = "def normal_equation(X, y):\n    A = {}\n    return np.linalg.pinv(A.T @ A) @ A.T @ y\n"
FIRST, LAST = "np.c_[np.ones(len(X)), X]", "np.c_[X, np.ones(len(X))]"


@pytest.mark.parametrize(
    ("design", "call"), [(FIRST, "X_train"), (LAST, "X_train"), ("X", "np.c_[np.ones(2), X_train]")]
)
def test_beside_w_and_b_a_normal_equation_may_return_one_array(check, design, call):
    code = TABLE + COST + GRADIENT + SOLVED.format(design) + f"theta = normal_equation({call}, y)\n"
    assert verdicts(check(code))["normal_equation"] == "passed"
    assert faults(check(changed("pinv", "inv", code))) == {"normal_equation": "plain-inverse"}


def test_a_function_that_gets_an_earlier_weeks_data_belongs_to_that_week(check):
    first = TABLE + COST + GRADIENT + "compute_cost(X_train, y, np.zeros(2), 0)\n"
    code = first + WITH_THETA + SOLVED.format("X")
    assert verdicts(check(code + "normal_equation(X_train, y)"))["normal_equation"] == ["no-intercept"]
    assert verdicts(check(code + "normal_equation(X_with_ones, y)"))["normal_equation"] == "passed"


def test_a_last_cell_may_run_both_editions_to_compare_them(check):
    data = "x = np.array([1.0, 2.0])\nX = np.c_[np.ones(2), x]\n"
    code = data + ONE + SLOPE + WITH_THETA + "print(cost(x, y, 0, 0), computeCost(X, y, np.zeros(2)))"
    assert list(verdicts(check(code)).values()) == ["passed"] * 4
