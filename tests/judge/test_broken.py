"""In a learner's own file, a broken function is found and failed, and its callers are not blamed for it."""

import pytest

from grader.report.wording import summary
from tests.judge.snippets import COST, DESCENT, LINE, ONE, OWN, SCALE, SLOPE, THETA, D, G, Z
from tests.kit import changed, exercise, faults

C = "compute_cost"
BY_SLOPE = """
def train(x, y, w, b, alpha, iters):
    for _ in range(iters):
        dw, db = gradient(x, y, w, b)
        w, b = w - alpha * dw, b - alpha * db
    return w, b
"""
STEP = "def move(X, y, theta, alpha):\n    return theta - alpha * X.T @ (X @ theta - y) / len(y)\n"
BY_COLUMN = "def tidy(X):\n    return (X - X.mean(axis=0)) / X.std(axis=0)\n"
CLOSED = "def best(X, y):\n    return np.linalg.pinv(X.T @ X) @ X.T @ y\n"
RECORDING = """
def gradient_descent(X, y, theta, alpha, iters):
    costs = []
    for _ in range(iters):
        theta = theta - alpha * X @ (theta @ X - y) / len(y)
        costs.append({})
    return theta, costs
"""


@pytest.mark.parametrize(
    ("code", "old", "new", "name", "status"),
    [
        (ONE.replace("def cost", "def c"), "range(len(x))", "len(x)", C, "error"),
        (STEP, "len(y)", "lenn(y)", D, "error"),
        (BY_COLUMN, "(X - X", "(Z - X", Z, "error"),
        (CLOSED + THETA, "X.T @ y", "X.t @ y", "normal_equation", "error"),
        (OWN.replace("alpha", "a"), "range(iters)", "iters", D, "error"),
        (OWN.replace("alpha", "a"), "np.mean(errors)", "np.means(errors)", D, "error"),
        (OWN.replace("alpha", "a"), "np.mean(errors)", "np.mean[errors]", D, "error"),
        (
            DESCENT.format("X, y, alpha, iters", "theta = np.zeros(X.shape[1])", "theta").replace(D, "go"),
            "X.T",
            "X.t",
            D,
            "error",
        ),
        (SLOPE.replace("gradient", "delta") + BY_SLOPE.replace("gradient", "delta"), "b - y", "b + y", G, "failed"),
        (SCALE.replace("X", "matriz").replace("()", "(0)"), "matriz -", "matriz +", Z, "failed"),
    ],
    ids=range(10),
)
def test_a_slip_does_not_make_a_function_vanish(check, code, old, new, name, status):
    assert faults(check(code)) == {}
    assert faults(check(changed(old, new, code))) == {name: status}


@pytest.mark.parametrize(
    "code",
    [
        "def rmse(x, y, w, b):\n    return np.mean((w * x + b - y) ** 2) ** 0.5",
        "def line(x, y, n):\n    w = (n * x @ y - sum(x) * sum(y)) / (n * sum(x ** 2) - sum(x) ** 2)\n    return w, 0",
        "def fit_standardizer(X):\n    return X.mean(axis=0), X.std(axis=0)",
        "from tools import *\ndef normalize(x):\n    mean, spread = describe(x)\n    return (x - mean) / spread",
    ],
    ids=range(4),
)
def test_other_work_is_not_failed(check, code):
    result = check(ONE + code)
    assert (faults(result), result.others) == ({}, [])


def test_a_misspelled_variable_is_no_global(check):
    code = LINE.format("gradient_descent(x, y, w, b, alpha, iters)", "w_now = w").replace("w * x", "w_noww * x")
    assert faults(check(code)) == {D: "error"}


def test_a_gradient_that_is_called_the_cost(check):
    result = check(SLOPE.replace("def gradient", "def cost_function").replace("e.mean()", "np.mean(e)"))
    assert [(each.name, each.status) for each in result.exercises] == [(G, "passed")]


@pytest.mark.parametrize(
    "code",
    [
        "import helpers\nm = 0\n" + RECORDING.format("helpers.compute_cost(m, theta, X, y)"),
        "from model import h\n" + COST.format("h(theta, X)"),
        "from model import line\n" + ONE.replace("w * x[i] + b", "line(w, b, x[i])"),
        COST.format("h(X, theta)").replace("(X, y, theta)", "(h, X, y, theta)"),
    ],
    ids=range(4),
)
def test_a_helper_that_is_not_there_is_read_by_its_call(check, code):
    result = check(code)
    assert [each.status for each in result.exercises] == ["passed"]
    assert [each.status for each in check(changed(" - y", " + y", code)).exercises] == ["failed"]


def test_a_helper_that_raises_is_served_in_its_callers_layout(check):
    cost = COST.format("theta @ X").replace("len(X)", "len(yy)")
    result = check(cost + RECORDING.format("computeCost(X, y, theta)"))
    assert (faults(result), exercise(result, D).status) == ({C: "error"}, "passed")


SELF_CONTAINED = LINE.format("gradient_descent(x, y)", "w = b = 0\n    alpha = 0.01\n    iters = 5000")


@pytest.mark.parametrize(
    ("code", "found"),
    [
        (SELF_CONTAINED, "ignores-alpha+wrong-iteration-count"),
        (
            SELF_CONTAINED.replace("np.mean", "2 * np.mean").replace("return w, b", "print(w, b)"),
            "extra-two+ignores-alpha+returns-nothing+wrong-iteration-count",
        ),
        ("def normalEqn(X, y):\n    theta = np.linalg.inv(X.T @ X) @ X.T @ y\n", "plain-inverse+returns-nothing"),
        (ONE.replace("return", "cost =").replace(" / 2 / len(x)", "\n    print(cost / 2 / len(x))"), "returns-nothing"),
        (LINE.format("gradient_descent(x, y, w, b_in, alpha, iters)", "b = w"), "ignores-start"),
        (
            ONE.replace("(x, y, w, b)", "(w, b)")
            .replace("x[i]", "rows[0][i]")
            .replace("y[i]", "rows[1][i]")
            .replace("len(x)", "k")
            + "rows, k = [[], []], 0",
            "uses-global",
        ),
        (
            changed(
                "theta = theta - alpha * X.T @ (X @ theta - y) / len(y)",
                "e = X @ theta - y\n        theta[0] -= alpha * e.mean()\n        theta[1] -= alpha * (e @ X).sum()",
                THETA,
            ),
            "fixed-size+mutates-input",
        ),
        (
            changed(
                "theta = theta - alpha * X.T @ (X @ theta - y) / len(y)",
                "theta = np.round_(theta - alpha * X.T @ (X @ theta - y) / len(y), 2)",
                THETA,
            ),
            "failed",
        ),
    ],
    ids=range(8),
)
def test_one_fault_does_not_hide_the_next(check, code, found):
    assert list(faults(check(code)).values()) == [found]


@pytest.mark.parametrize(
    "code",
    [
        "def cost(km, price, total, w, b):\n    s = 0\n    for i in range(total):\n        s += (w * km[i] + b - price[i]) ** 2\n    return s / 2 / total",
        "def cost(hx, hy, hm, theta):\n    return sum((theta[0] + theta[1] * hx - hy) ** 2) / (2 * hm)",
        DESCENT.format(
            "X, y, random_theta, alpha, iters", "theta = np.ones(9) if random_theta else np.zeros(X.shape[1])", "theta"
        ),
        OWN.replace("iters):", "iters, hook=None):", 1).replace(
            "    return", "    if hook:\n        hook(w)\n    return"
        ),
        LINE.format("gradient_descent(x, y, alpha, iters)", "w, b, x = 0, 0, (x - x.mean()) / x.std()"),
        "def predict(house, theta):\n    return np.append(1, house) @ theta\n" + THETA,
        SCALE.replace("X", "column") + THETA,
    ],
    ids=range(7),
)
def test_what_a_function_does_with_a_parameter_tells_what_it_is(check, code):
    result = check(code)
    assert (faults(result), len(result.exercises)) == ({}, code.count("def "))


@pytest.mark.parametrize(
    "call",
    [
        "table = fetch()\ny = table.iloc[:, -1].values\ncomputeCost(X, y, np.zeros((2, 1)))",
        "y = fetch().ravel()\ncomputeCost(X, y)",
    ],
    ids=range(2),
)
def test_its_own_call_broadcasts(check, call):
    code = COST.format("X @ theta").replace("theta)", "theta=[[0], [0]])", 1) + call
    assert faults(check(code)) == {C: "broadcast-column"}
    assert faults(check(code.replace(", -1]", ", -1:]").replace("ravel()", "reshape(-1, 1)"))) == {}


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("inliers", "def inliers(X):\n    return X[(abs(X - X.mean(0)) / X.std(0) < 3).all(1)]"),
        (
            "go",
            DESCENT.format("X, y, alpha, iters", "theta = np.zeros(X.shape[1])", "theta")
            .replace(D, "go")
            .replace("(X @ theta - y)", "(np.sign(X @ theta) - y)"),
        ),
    ],
)
def test_what_only_looks_like_an_exercise_is_named_as_unchecked(check, name, code):
    result = check(COST.format("X @ theta") + code)
    assert (faults(result), result.unchecked) == ({}, [name])
    assert summary(result) == f"All that was checked passes. Not checked: `{name}`."


def test_a_descent_that_takes_the_errors_for_the_gradient_is_at_fault(check):
    code = changed("X.T @ (X @ theta - y) / len(y)", "errors(X, y, theta)", THETA)
    assert faults(check(code + "def errors(X, y, theta):\n    return X @ theta - y")) == {D: "error"}


def test_a_typo_is_not_put_down_to_a_missing_module(check):
    assert faults(check("from tools import *\n" + ONE.replace("/ len", "/ lenn"))) == {C: "error"}


RUNNER = """
def step(c, m, points, rate):
    errors = m * points[:, 0] + c - points[:, 1]
    return c - rate * 2 * errors.mean(), m - rate * 2 * np.mean(errors * points[:, 0])
def run(points, c, m, rate, count):
    for _ in range(count):
        c, m = step(c, m, points, rate)
    return c, m
"""


def test_a_wrong_step_is_not_held_against_the_loop_that_repeats_it(check):
    result = check(RUNNER)
    assert (faults(result), exercise(result, D).function) == ({D: "extra-two"}, "step")
    assert [(each.function, each.status) for each in result.others] == [("run", "passed")]
    assert "a right version of `step`" in result.others[0].notes[0]
    result = check(changed("range(count)", "range(1, count)", RUNNER))
    assert "run" in [each.function for each in result.exercises + result.others if each.status == "failed"]


def test_a_normal_equation_beside_one_feature_is_checked(check):
    result = check(OWN + ONE + SLOPE + CLOSED.replace("best", "normalEqn").replace("pinv", "inv") + "w = 0")
    assert [(each.function, each.mistakes) for each in result.others] == [("normalEqn", ["plain-inverse"])]


def test_a_step_that_keeps_everything_in_globals(check):
    code = "def gradient_descent():\n    global w\n    w = w - alpha * np.mean((w * x - y) * x)\nx, y, w = load()"
    assert "uses-global" in exercise(check(ONE + code), D).mistakes


def test_a_history_that_is_two_wide(check):
    code = changed("    return", "    path[0] = theta\n    return", DESCENT).format(
        "X, y, theta, alpha, iters", "path = np.zeros((iters, 2))", "theta"
    )
    assert faults(check(code)) == {D: "fixed-size"}


def test_a_gradient_of_the_errors_is_no_model(check):
    code = changed("X.T @ (X @ theta - y) / len(y)", "compute_gradient(X, X @ theta - y)", THETA)
    result = check(code + "def compute_gradient(X, errors):\n    return X.T @ errors")
    assert "passed" not in [each.status for each in result.exercises]


def test_a_count_with_a_strange_name_still_has_to_be_used(check):
    assert faults(check(STEP.replace("move", D).replace("alpha)", "alpha, run_length)"))) == {
        D: "wrong-iteration-count"
    }


def test_two_entries_beside_a_flat_x_are_no_fixed_size(check):
    code = "def cost(x, y, theta):\n    return np.mean(abs(theta[0] + np.dot(theta[1], x) - y) ** 3)"
    assert faults(check(code)) == {C: "failed"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("c, m = step", "m, c = step"),
        ("return c - rate * 2 * errors.mean(), m - rate * 2 *", "return rate * errors.mean(), rate *"),
    ],
    ids=["unpacks the other way", "takes the amount for the result"],
)
def test_a_loop_does_not_hide_behind_its_step(check, old, new):
    result = check(changed(old, new, RUNNER).replace("def run", f"def {D}"))
    assert (exercise(result, D).function, exercise(result, D).status) == (D, "failed")


def test_a_wrong_step_keeps_the_place_of_its_loop(check):
    result = check(RUNNER.replace("def run", f"def {D}") + OWN.replace(D, "train"))
    assert (faults(result), exercise(result, D).function) == ({D: "extra-two"}, "step")


def test_a_step_with_an_unknown_fault_is_not_held_against_its_loop(check):
    result = check(RUNNER.replace("rate", "alpha").replace("* 2 *", "* 7 *").replace("def run", f"def {D}"))
    assert (faults(result), exercise(result, D).function) == ({D: "failed"}, "step")
    assert [(each.function, each.status) for each in result.others] == [(D, "passed")]


def test_a_return_under_the_progress_report_is_in_the_loop(check):
    code = changed("    return", "        if _ % 100 == 0:\n            print(theta)\n            return", THETA)
    assert faults(check(code)) == {D: "returns-in-loop"}


def test_a_missing_return_does_not_hide_a_fault_in_a_variable_of_any_name(check):
    assert faults(check(changed("return", "answer =", ONE).replace("/ 2 /", "/"))) == {
        C: "missing-half+returns-nothing"
    }


@pytest.mark.parametrize(("half", "found"), [("/ 2", {}), ("", {C: "missing-half"})])
@pytest.mark.parametrize(
    "code",
    [
        "def cost(X, y, theta, k):\n    return np.sum((X @ theta - y) ** 2) * k ** -1 {}\ncost(X, y, theta, len(y))",
        "def cost(q, r, p):\n    return np.mean((p @ q - r) ** 2) {}\ncost(theta, y, X)",
    ],
    ids=["a size that its call measures", "variables that its call names"],
)
def test_a_cost_with_other_parameters(check, code, half, found):
    assert faults(check(code.format(half))) == found


def test_a_model_that_only_looks_wrong_in_another_convention_is_not_failed(check):
    result = check(THETA + "def predict(x, theta):\n    print(x @ theta * 10000)\n")
    assert [each.function for each in result.exercises + result.others if each.status != "passed"] == []


def test_a_model_that_asks_for_its_input_is_not_failed(check):
    result = check(ONE + "def predict(w, b):\n    return w * float(input('size?')) + b")
    assert (faults(result), result.unchecked) == ({}, ["predict"])


def test_a_total_that_is_divided_elsewhere_is_not_taken_for_the_result(check):
    code = (
        "def cost(x, y, w, b):\n    cost = 0\n    for i in range(len(x)):\n        cost += (w * x[i] + b - y[i]) ** 2\n"
    )
    assert faults(check(code + "        result = cost / (2 * len(x))")) == {C: "returns-nothing"}


@pytest.mark.parametrize(
    "code",
    [
        "def predict(x, p, q):\n    return q + p * x\npredict(x, b, a)",
        THETA.replace("iters", "k") + "gradient_descent(X, y, theta, 0.1, len(X))",
        "def normalize(X):\n    return [tuple(row) for row in (X - X.mean(0)) / X.std(0)]",
    ],
    ids=["b is the slope in its call", "as many steps as examples", "rows as tuples"],
)
def test_a_call_or_a_container_does_not_mislead(check, code):
    assert [each.status for each in check(code).exercises] == ["passed"]


def test_a_guard_against_divergence_is_no_wrong_count(check):
    code = changed(
        "        theta = ", "        if np.linalg.norm(X @ theta - y) > most: break\n        theta = ", DESCENT
    )
    assert check(COST.format("X @ theta") + code.format("X, y, theta, alpha, iters, most", "", "theta")).unchecked == [
        D
    ]


def test_a_tolerance_may_be_called_the_error(check):
    code = changed("    return", "        if np.abs(X @ theta - y).max() < error: break\n    return", DESCENT)
    assert faults(check(code.format("X, y, theta, alpha, iters, error", "", "theta"))) == {}
