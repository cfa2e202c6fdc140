"""A learner is accused of no mistake that they did not make, and is quoted in their own words."""

import pytest

from grader.report.terminal import feedback_text
from tests.judge.snippets import DESCENT, FROM_ONE, HALVES, LINE, ONE, OWN, THETA, C, D, G, Z
from tests.kit import changed, exercise, faults

LEAVES_BY_ELSE = """
def gradient_descent(x, y, w, b, alpha):
    while True:
        errors = w * x + b - y
        dw, db = np.mean(errors * x), np.mean(errors)
        if abs(dw) + abs(db) > 1e-5:
            w, b = w - alpha * dw, b - alpha * db
        else:
            return w, b
"""
COUNTED_WHILE = changed("for _ in range(iters):", "done = 0\n    while done < iters:\n        done += 1", OWN)
ROWS_WITH_ONES = """
def cost(table, theta0, theta1):
    return sum((theta0 * row[0] + theta1 * row[1] - row[2]) ** 2 for row in table) / (2 * len(table))
"""
THREE_NUMBERS = """
def compute_cost(theta0, theta1, theta2, x, y):
    return sum((theta0 + theta1 * x[i][0] + theta2 * x[i][1] - y[i]) ** 2 for i in range(len(y))) / (2 * len(y))
"""
TWO_RATES = changed("alpha * np.mean(errors)", "lr_b * np.mean(errors)", changed("alpha,", "lr_w, lr_b,", OWN))
RIGHT = {
    "a loop that leaves by else": LEAVES_BY_ELSE,
    "a loop that counts": COUNTED_WHILE,
    "rows with their ones": ROWS_WITH_ONES,
    "a rate for each parameter": changed("alpha", "lr_w", TWO_RATES),
    "a figure's size": changed("iters):\n    \n", "iters, size=(8, 5)):\n    width = size[0]\n", OWN),
    "a large first change": changed("while True:", "change = 666\n    while change > 1e-5:", changed(
        LEAVES_BY_ELSE[LEAVES_BY_ELSE.index("        if abs"):],
        "        w, b, change = w - alpha * dw, b - alpha * db, abs(dw) + abs(db)\n    return w, b\n", LEAVES_BY_ELSE)),
    "math from NumPy 1": "from numpy import *\n" + changed("(w * x[i] + b - y[i]) ** 2", "math.pow(w * x[i] + b - y[i], 2)", ONE),
    "a grid of plots for a long run": "import matplotlib.pyplot as plt\n" + changed("):\n    \n", "):\n    _, axs = plt.subplots(iters // 500, 5)\n",
        changed("        errors =", "        axs[0][0].scatter(x, y)\n        errors =", OWN)),
    "one example with its 1": "def hypothesis(theta0, theta1, x):\n    return theta0 * x[0] + theta1 * x[1]\n" + ONE,
    "halves that count from 1": "def var1_derivative(t1, t2, x, y):\n    return np.mean(t1 + t2 * x - y)\n"
        "def var2_derivative(t1, t2, x, y):\n    return np.mean((t1 + t2 * x - y) * x)\n",
    "a lost model, on matrices": "import model\ndef gradient_descent(X, y, theta, alpha, iters):\n    for _ in range(iters):\n"
        "        theta = theta - alpha / len(y) * X.T * (model.hypothesis(X, theta) - y)\n    return theta\n",
    "a logger": "from loguru import logger\n" + changed("    return", "    logger.info(w)\n    return", ONE),
    "a model with a numbered pair": "def straight(t0, t1, x):\n    return t0 + t1 * x\n" + ONE,
}  # fmt: skip
OTHER_WORK = {
    "a part of the cost": "def loss(x, y, w, b):\n    return np.mean((w * x + b - y) ** 2)\n"
    "def cost(x, y, w, b):\n    return loss(x, y, w, b) / 2\n",
    "the errors": "def hypothesis(x, y, w, b):\n    return w * x + b - y\n" + ONE,
    "one example's square": "def J(theta0, theta1, xi, yi):\n    return (theta0 + theta1 * xi - yi) ** 2\n" + OWN,
    "the amount by which to move": THETA + "def grad(X, y, theta, alpha=0.01):\n"
    "    return alpha * X.T @ (X @ theta - y) / len(y)\n",
    "a line through the origin": THETA + "def gradient(x, y, theta=1):\n"
    "    return sum((theta * a - b) * a for a, b in zip(x, y)) / len(x)\n",
    "a gradient whose file passes one number": THETA + "def gradient(x, y, w):\n    return np.mean((w * x - y) * x)\n"
    "gradient(x, y, 0.5)\n",
    "mean normalization beside a z-score": "def mean_normalize_features(X):\n    return (X - X.mean(0)) / np.ptp(X, 0)\n"
    "def zscore_normalize_features(X):\n    return (X - X.mean(0)) / X.std(0)\n",
    "one feature by default": "def compute_cost(X, y, w, b):\n    return np.mean((X @ w + b - y) ** 2) / 2\n"
    "def predict(X, w, b):\n    return X @ w + b\n"
    "def cost_simple(x, y, w=1.0, b=0.0):\n    return np.mean((w * x + b - y) ** 2) / 2\n",
    "a result as text": ONE + changed("return w, b", "return f'w = {w}, b = {b}'", OWN),
    "columns that a caller hands on": THETA + "def normalize(X):\n    return (X - np.mean(X)) / np.std(X)\n"
    "def prepare(rooms, area):\n    return normalize(rooms), normalize(area)\nprepare([3, 2, 4], [80, 60, 95])\n",
    "one that loads its data": THETA + "def feature_normalization():\n    X = np.loadtxt('houses.txt')\n"
    "    return (X - X.mean(axis=0)) / X.std(axis=0)\n",
    "another measure": OWN + "def mean_absolute_error(x, y, w, b):\n    return np.mean(abs(w * x + b - y))\n",
    "one half of a gradient": ONE + "def bias_derivative(x, y, w, b):\n    return np.mean(w * x + b - y)\n",
    "a model on 1x1 arrays": ONE + "def predict(w, b, x):\n    return np.dot(w.T, x) + b\n",
    "a trained model": ONE + "x = np.loadtxt('years.txt')\nx_mean, x_std = x.mean(), x.std()\nw_opt, b_opt = fit(x)\n"
    "def predict_salary(years):\n    return w_opt * (years - x_mean) / x_std + b_opt\n",
}  # fmt: skip
FLAT_AND_FLIPPED = """
def gradient(x, y, theta):
    slopes = np.zeros(2)
    for i in range(x.shape[0]):
        slopes[0] += y[i] - theta[0] - theta[1] * x[i]
        slopes[1] += (y[i] - theta[0] - theta[1] * x[i]) * x[i]
    return slopes
def gradient_descent(x, y, alpha, iters):
    theta = np.zeros(2)
    for _ in range(iters):
        theta = theta + alpha * gradient(x, y, theta)
    return theta
"""


@pytest.mark.parametrize("way", RIGHT)
def test_a_right_function_passes(check, way):
    exercises = check(RIGHT[way]).exercises
    assert [each.status for each in exercises for _ in each.function.split(", ")] == ["passed"] * RIGHT[way].count(
        "def "
    )


@pytest.mark.parametrize("way", OTHER_WORK)
def test_other_work_is_not_held_against_the_learner(check, way):
    result = check(OTHER_WORK[way])
    assert {each.status for each in result.exercises + result.others} == {"passed"}


def test_a_descent_on_a_flat_x_may_make_up_for_a_flipped_gradient(check):
    assert faults(check(FLAT_AND_FLIPPED)) == {G: "flipped-sign+sum-not-mean"}


def test_a_number_that_is_indexed_is_a_slip_if_the_name_says_so(check):
    assert faults(check(changed("+ b", "+ b[i]", ONE))) == {C: "error"}


def test_a_first_column_that_is_skipped_is_not_excused_by_a_reciprocal(check):
    code = changed(
        "(X[:, j] - X[:, j].mean()) / X[:, j].std()", "1 / X[:, j].std() * (X[:, j] - X[:, j].mean())", FROM_ONE
    )
    assert list(faults(check(code))) == [Z]


def test_a_loop_that_counts_is_not_said_to_ignore_its_count(check):
    code = changed("done = 0\n", "done, spare = 0, 0\n", COUNTED_WHILE)
    code = changed("done < iters", "spare < iters", changed("done += 1", "spare = done = done + 1", code))
    assert faults(check(changed("np.mean(errors * x)", "np.mean(errors * x * x)", code))) == {D: "failed"}


def test_what_was_put_in_to_run_it_is_not_quoted(check):
    code = changed("for _ in range(iters):", "errors = 1\n    while abs(np.mean(errors)) > 1e-5:", OWN)
    text = feedback_text(check(code))
    assert "> 1e-05" in text
    assert "_grader" not in text


def test_the_two_of_the_formula_is_no_fixed_size(check):
    code = "def cost(X, y, theta):\n    m = len(theta)\n    return np.sum((X @ theta - y) ** 2) / (2 * m)"
    assert exercise(check(code), C).mistakes == ["wrong-size"]


def test_a_caret_fails_under_any_name(check):
    assert faults(check(changed("def cost", "def badness", changed("** 2", "^ 2", ONE)))) == {C: "not-squared"}


def test_parameters_that_we_cannot_fill_are_no_fault(check):
    result = check(THREE_NUMBERS)
    assert result.score is None
    assert "`compute_cost`" in result.problem


def test_a_step_that_barely_moves_has_not_miscounted(check):
    code = "def gradient_descent(x, y, w, b):\n    return w - 1e-9 * np.mean((w * x + b - y) * x), b - 1e-10 * np.mean(w * x + b - y)"
    assert "wrong-iteration-count" not in exercise(check(code), D).mistakes


def test_a_misspelled_parameter_is_no_global(check):
    assert faults(check(changed("alpha, iters)", "alpha, itters)", OWN))) == {D: "error"}


def test_a_numbered_pair_without_data_is_two_numbers(check):
    code = "x, y = np.arange(4.0), np.ones(4)\ndef J(theta_0, theta_1):\n    return np.mean((theta_0 + theta_1 * x - y) ** 2) / 2"
    assert faults(check(code)) == {C: "uses-global"}


KEPT = {
    "a half that is all it returns": ("def compute_gradient_linear(x, y, w, b):\n    return np.mean((w * x + b - y) * x)", {G: "failed"}),
    "a y that is only measured": ("def model(x, y, w, b):\n    return [w * x[i] for i in range(len(y))]", {"predict": "missing-bias"}),
    "zeros as defaults": ("def cost(X, y, w=0, b=0):\n    m, n = X.shape\n    return np.sum((np.dot(X, w) + b - y) ** 2) / m", {C: "missing-half"}),
    "a bias that is indexed": (changed("+ b", "+ bias[i]", changed("w, b)", "w, bias)", ONE)), {C: "error"}),
    "a first example that is skipped": ("def predict(x, w, b):\n    return w * x[1] + b\n" + ONE, {"predict": "failed"}),
    "vectors that are named as one example": ("def cost(x_i, y_i, w, b):\n    return np.average((w * x_i + b - y_i) ** 2)", {C: "missing-half"}),
    "a loop that settles, and cannot start": (changed("while True:", "while change > 1e-5:", LEAVES_BY_ELSE), {D: "error"}),
    "a loop that settles, with a global": ("m = len(table)\n" + changed("np.mean(errors * x)", "np.sum(errors * x) / m", LEAVES_BY_ELSE), {D: "uses-global"}),
    "a count in the history's length": (changed("for _ in range(iters)", "J = np.zeros(1500)\n    for _ in range(len(J))",
        DESCENT.format("X, y, alpha", "theta = np.zeros(X.shape[1])", "theta")), {D: "wrong-iteration-count"}),
    "a counter that is used twice": (changed("for _ in range(iters):", "J = np.zeros(iters)\n    for i in range(iters):\n"
        "        for i in range(len(theta)):\n            seen = X[:, i]\n        J[i] = 0", THETA), {D: "error"}),
    "imports that stay inside": ("from numpy import *\ndef rmse(e):\n    from math import sqrt\n    return sqrt(mean(e))\n"
        "def feature_normalize(X):\n    return (X - X.mean(axis=0)) / sqrt(X.var(axis=0))", {}),
    "a list of rates to fill": (changed("alpha, iters)", "alpha, iters, alphas)", changed("        errors =", "        alphas.append(alpha)\n        errors =", OWN)), {}),
}  # fmt: skip


@pytest.mark.parametrize("way", KEPT)
def test_what_only_resembles_other_work_keeps_its_verdict(check, way):
    code, found = KEPT[way]
    assert faults(check(code)) == found


def test_in_an_assignment_a_half_does_not_spoil_the_descent_that_calls_it(judge):
    code = changed("slope_", "gradient_", changed("def train", "def gradient_descent", HALVES))
    result = judge(code, "one-feature")
    assert (exercise(result, G).status, exercise(result, D).mistakes) == ("missing", ["wrong-history"])


def test_in_an_assignment_a_function_that_joins_the_halves_is_the_gradient(judge):
    both = "def both(x, y, w, b):\n    return gradient_w(x, y, w, b), gradient_b(x, y, w, b)\n"
    assert exercise(judge(changed("slope_", "gradient_", HALVES) + both, "one-feature"), G).status == "passed"


STARTS_FROM_THE_WIDTH = """
def gradient_descent(alpha, x, y, max_iter=1000):
    t0, t1 = np.random.random(x.shape[1]), np.random.random(x.shape[1])
    for _ in range(max_iter):
        errors = [t0 + t1 * x[i] - y[i] for i in range(len(y))]
        t0, t1 = t0 - alpha * sum(errors) / len(y), t1 - alpha * sum(e * v for e, v in zip(errors, x)) / len(y)
    return t0, t1
"""
ON_A_FLAT_X = """
def gradient_descent(x, y, theta, alpha, iters):
    for _ in range(iters):
        errors = theta[0] + theta[1] * x - y
        theta = theta - alpha * abs(np.array([errors.mean(), np.mean(errors * x)]))
    return theta
"""


@pytest.mark.parametrize(("sign", "found"), [("- alpha", {}), ("+ alpha", {D: "flipped-sign"})])
def test_one_feature_is_a_column_for_a_function_that_asks_for_its_width(check, sign, found):
    assert faults(check(changed("- alpha", sign, STARTS_FROM_THE_WIDTH))) == found


def test_a_slip_with_no_name_is_shown_on_the_shapes_that_suit_the_function(check):
    descent = exercise(check(ON_A_FLAT_X), D)
    assert (descent.status, descent.mistakes, descent.proof.got) == ("failed", [], [("theta", "[-0.4, -0.65]")])


@pytest.mark.parametrize(
    ("entry", "found"),
    [
        ("(X @ theta - y) ** 2 / 2", {D: "wrong-history"}),
        ("(X @ theta - y) ** 2 / 2 / len(y)", {D: "wrong-history"}),
        ("X @ theta", {}),
    ],
)
def test_a_history_of_costs_that_were_never_summed_is_wrong_and_one_of_predictions_is_not(check, entry, found):
    code = DESCENT.format("X, y, theta, alpha, iters", "history = []", "theta, history")
    assert faults(check(changed("    return", f"        history.append({entry})\n    return", code))) == found


def test_a_flat_x_of_its_own_has_no_width(check):
    code = STARTS_FROM_THE_WIDTH + "x = np.array([1.0, 2.0])\ny = np.array([3.0, 5.0])\ngradient_descent(0.1, x, y)"
    assert faults(check(code)) in ({D: "error"}, {D: "failed"})


def test_a_slice_of_one_column_is_no_size(check):
    code = """
def gradient_descent(X, y, theta, alpha, iters):
    theta = theta.copy()
    for _ in range(iters):
        errors = X @ theta - y
        theta[0:1, 0:1] -= alpha / 97 * errors.sum()
        theta[1:2, 0:1] -= alpha / 97 * (errors * X[:, 1:2]).sum()
    return theta
"""
    assert faults(check(code)) == {D: "fixed-size"}


def test_the_index_of_an_earlier_loop_is_no_missing_division(judge):
    code = """
def compute_gradient(x, y, w, b):
    dw = db = 0
    for i in range(len(x)):
        dw += (w * x[i] + b - y[i]) * x[i]
    for j in range(len(x)):
        db += w * x[i] + b - y[i]
    return dw / len(x), db / len(x)
"""
    assert exercise(judge(code, "one-feature"), G).mistakes == ["last-example-only"]


def test_a_bound_is_not_taken_for_a_start_that_is_ignored(check):
    code = """
def gradient_descent(alpha, most, epsilon, X, y):
    theta, done = np.zeros(X.shape[1]), 0
    while done <= most:
        theta, done = theta - alpha * X.T @ (X @ theta - y) / len(y), done + 1
    return theta
"""
    assert faults(check(code)) == {D: "wrong-iteration-count"}


def test_nor_is_an_unused_tolerance(check):
    code = """
def gradient_descent(X, y, iters, b=0, a=0.1, err=0.001):
    w = np.zeros(X.shape[1])
    for _ in range(iters):
        errors = X @ w + b - y
        w, b = w - a * a * errors @ X / len(y), b - a * errors.mean()
    return w, b
def cost(X, y, w, b):
    return np.mean((X @ w + b - y) ** 2) / 2
"""
    assert "ignores-start" not in faults(check(code)).values()


def test_a_wrong_cost_on_a_column_is_not_told_to_take_more_columns(check):
    code = "def cost(X, y, theta):\n    m, n = X.shape\n    return np.sum((theta[0] + theta[1] * X - y) ** 2) / m\n"
    assert faults(check(code + "cost(x.reshape(9, 1), y.reshape(9, 1), np.zeros(2))")) == {C: "missing-half"}


def test_min_max_scaling_is_a_mistake_only_where_the_name_promises_a_z_score(check):
    code = "def {}(X):\n    return (X - X.min(axis=0)) / (X.max(axis=0) - X.min(axis=0))\n" + THETA
    result = check(code.format("normalize"))
    assert not faults(result) and "`normalize`" in " ".join(result.notes)
    for name in ("zscore_normalize", "standard_scaler", "featureNormalize"):
        assert list(faults(check(code.format(name))).values()) == ["divides-by-range"]


def test_a_lone_scaling_may_take_the_sample_deviation_unless_it_is_named_as_in_the_later_edition(check):
    code = "def {}(X):\n    return (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)\n"
    assert check(code.format("normalize")).exercises[0].status == "passed"
    assert check(code.format("zscore_normalize_features")).exercises[0].mistakes == ["sample-std"]


@pytest.mark.parametrize(
    "code",
    [
        "def feature_scaling(X):\n    # mean normalization\n    return (X - X.mean(axis=0)) / np.ptp(X, axis=0)\n",
        "def scale_features(X):\n    return X / X.max(axis=0)\n",
        "def normalize(df, cols):\n    for c in cols:\n        df[c] = (df[c] - df[c].mean()) / df[c].std()\n    return df\n",
    ],
    ids=["said to be another", "by the largest", "columns by name"],
)  # fmt: skip
def test_other_scalings_go_unchecked(check, code):
    assert [each.function for each in check(THETA + code).exercises] == [D]


def test_a_model_that_reads_global_parameters_does_not_make_its_caller_lack_b(check):
    code = "w, b = 0.5, 1.0\ndef model(x):\n    return w * x + b\n"
    code += "def compute_gradient(x, y, w, b):\n    return np.mean((model(x) - y) * x), np.mean(model(x) - y)\n"
    assert faults(check(code)) == {"predict": "uses-global", G: "uses-global"}


def test_statistics_that_are_worked_out_in_the_return_must_be_right_too(check):
    code = "def feature_normalize(X):\n    Z = (X - X.mean(0)) / X.std(0)\n    return Z, {0}.mean(0), {0}.std(0)\n"
    assert [faults(check(code.format(name))) for name in "XZ"] == [{}, {Z: "wrong-statistics"}]


def test_a_descent_may_return_only_its_path_of_pairs(check):
    code = changed(
        "    return w, b",
        "        path.append([w, b])\n    return path",
        LINE.format("gd(x, y, w, b, alpha, iters)", "path = []"),
    )
    assert faults(check(code)) == {}
    assert faults(check(changed("b - alpha", "b + alpha", code))) == {D: "flipped-sign"}


def test_python_2_took_a_tab_for_eight_spaces(check):
    assert faults(check(changed("        theta =", "\ttheta =", THETA))) == {}


@pytest.mark.parametrize(
    "showing",
    ["print(np.mean((X_test @ theta - y_test) ** 2))", "for name, each in zip(features, theta): print(name, each)"],
)
@pytest.mark.parametrize(
    "data", ["X_test, y_test, features = load()\n", "X_test, y_test, features = np.eye(7), 0, 'ab'\n"]
)
def test_a_global_that_is_only_printed_does_no_harm(check, data, showing):
    assert faults(check(data + changed("    return", f"    {showing}\n    return", THETA))) == {}


def test_one_feature_does_not_hide_a_plain_inverse(check):
    code = "def normalEqn(X, y):\n    X = np.c_[np.ones(len(X)), X]\n    return np.linalg.inv(X.T @ X) @ X.T @ y\n"
    assert faults(check(THETA + code)) == {"normal_equation": "plain-inverse"}
