"""What earns full marks, what earns part, and what earns nothing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kit import COST, RIGHT, STEP, SUBMISSIONS, changed, exercise, faults, right_with, right_without

RECORD = "J_history.append(cost_function(X, y, w, b))"


@pytest.mark.parametrize(
    "body",
    [
        "pass",
        "return 0",
        "return 1 / 710",
        "m = len(y)",
        "return nothing_by_this_name",
        "return float('nan')",
        "return np.full(3, " + COST + ")",
        "return str(" + COST + ")",
        "return round(" + COST + ", 2)",
        "return round(" + COST + ", 6)",
        "return np.sum((predict(X, w, b) - y) ** 2) / (2 * (len(y) - 1))",
        "return " + COST + " + 0.1 * w @ w / (2 * len(y))",
        "return 4 * " + COST,
        "return np.sum((predict(X, w, b) - y) ** 2) / (len(y) * len(w))",
        "return type('Any', (float,), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})(7)",
    ],
)
def test_earns_nothing(judge, body):
    result = judge(right_with(f"def compute_cost(X, y, w, b):\n    {body}"))
    assert result.score == 85
    assert exercise(result, "compute_cost").mistakes in ([], ["returns-nothing"])


@pytest.mark.parametrize(
    "code",
    [
        "def zscore_normalize_features(X, rtn_ms=False):\n    return X",
        "def gradient_descent(X, y, w, b, alpha, num_iters, c, g):\n    return w, b, []",
        "def normal_equation(X, y):\n    return np.zeros(X.shape[1]), 0",
    ],
)
def test_doing_nothing_is_no_known_mistake(judge, code):
    (failed,) = [each for each in judge(right_with(code)).exercises if each.status != "passed"]
    assert (failed.score, failed.mistakes) == (0, [])


MEAN_SQUARE = "J_history.append(np.mean((X @ w + b - y) ** 2))"
BY_EXAMPLE = """
def compute_gradient(X, y, w, b):
    dj_dw, dj_db = np.zeros(len(w)), 0
    for i in range(len(y)):
        error = X[i] @ w + b - y[i]
        for j in range(len(w)):
            dj_dw[j] += error * X[i, j]
        dj_db += error
    return dj_dw / len(y), dj_db / len(y)
"""
BY_COLUMN = """
def zscore_normalize_features(X, rtn_ms=False):
    Z, mu, sigma = X * 1.0, np.zeros(X.shape[1]), np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        mu[j], sigma[j] = Z[j].mean(), Z[j].std()
        Z[j] = (Z[j] - mu[j]) / sigma[j]
    return Z, mu, sigma
"""
NAMED = {
    "no half in the history": (changed(RECORD, MEAN_SQUARE), "missing-half", True),
    "no half, before each step": (changed(STEP, f"{MEAN_SQUARE}; {STEP}", changed(RECORD, "")), "missing-half", True),
    "no half, and uphill": (changed(RECORD, MEAN_SQUARE).replace("- alpha", "+ alpha"), "flipped-sign+missing-half", True),
    "no b in the history": (changed(RECORD, "J_history.append(cost_function(X, y, w, 0))"), "missing-bias", True),
    "an unknown history": (changed(RECORD, "J_history.append(b)"), "wrong-history", True),
    "b in the inner loop": (right_with(changed("  dj_db +=", "      dj_db +=", BY_EXAMPLE)), "bias-per-feature", True),
    "no index": (right_with("def compute_cost(X, y, w, b):\n    total = 0\n    for i in range(len(y)):\n"
        "        total += (X[i] @ w + b - y) ** 2\n    return total / 2 / len(y)"), "missing-index", True),
    "the last prediction": (changed("return X @ w + b", "for x in X: f = x @ w + b\n    return f"), "last-example-only", True),
    "b with each feature": (changed("return X @ w + b", "return np.sum(X * w + b, axis=1)"), "repeated-bias", True),
    "a global history": (changed("w, b, J_history = w_in, b_in, []", "w, b = w_in, b_in") + "J_history = []", "uses-global", True),
    "the first step again": (changed(STEP, "w, b = w_in - alpha * dj_dw, b_in - alpha * dj_db").replace(
        "gradient_function(X, y, w, b)", "gradient_function(X, y, w_in, b_in)"), "stale-gradient", True),
    "rows for columns": (right_with(BY_COLUMN), "wrong-axis", True),
    "one output is known": (changed("errors @ X / len(y), errors.mean()", "errors @ X, errors[1]"), "sum-not-mean", False),
    "a schedule of its own": (changed(STEP, f"alpha = 1 / (99 + i); {STEP}"), "ignores-alpha", False),
    "integers, by their name": (right_with(changed("len(w)),", "len(w), 'int64'),", BY_EXAMPLE)), "integer-truncation", True),
    "behind a rounding": (changed(COST, f"round(2 * {COST}, 2)"), "missing-half", False),
    "a rounding alone": (changed(COST, f"round({COST}, 2)"), "", False),
    "behind a log that raises": (changed(RECORD, "J_history.append(w, b)").replace("- alpha", "+ alpha"), "flipped-sign", False),
    "no index in a call": (right_with("def compute_cost(X, y, w, b):\n    total = 0\n    for i in range(len(y)):\n"
        "        total += (np.dot(X, w) + b - y[i]) ** 2\n    return total / 2 / len(y)"), "missing-index", True),
    "no b, and more": (changed(COST, "np.mean((X @ w - y) ** 4)"), "missing-bias", False),
}  # fmt: skip


@pytest.mark.parametrize("way", NAMED)
def test_a_mistake_is_named_on_evidence_and_earns_only_if_it_explains_everything(judge, way):
    code, mistakes, earns = NAMED[way]
    (failed,) = [each for each in judge(code).exercises if each.status != "passed"]
    assert ("+".join(sorted(failed.mistakes)), failed.score > 0) == (mistakes, earns)


def test_a_factor_is_not_taken_for_a_count(judge):
    code = changed("w_in - alpha * dj_dw", "w_in + alpha * dj_dw * 3", NAMED["the first step again"][0])
    assert faults(judge(code)) == {"gradient_descent": "failed"}


def test_a_wrong_cost_in_the_history_costs_no_more_than_no_history(judge):
    assert judge(NAMED["no b in the history"][0]).score == judge(changed(RECORD, "")).score == 96


def test_an_unknown_parameter_costs_only_its_own_function(judge):
    code = changed("compute_cost(X, y, w, b):\n    return", "compute_cost(X, y, w, b, extra):\n    return extra +")
    assert faults(judge(code)) == {"compute_cost": "error"}


def test_two_mistakes_multiply_their_credit(judge):
    cost = exercise(judge(changed(COST, "np.mean((X @ w - y) ** 2)")), "compute_cost")
    assert (sorted(cost.mistakes), cost.score) == (["missing-bias", "missing-half"], 15 * 0.5 * 0.8)


@given(st.text(max_size=8))
def test_the_same_code_gets_the_same_mark(judge, student):
    code = changed("errors.mean()", "errors.sum()", changed("X.std(axis=0)", "X.std(axis=0, ddof=1)"))
    assert judge(code, student=student).score == 90


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (RECORD, RECORD + "\n        if i % (num_iters // 100) == 0: print(w[0], w[2], J_history[-20])"),
        (RECORD, RECORD + "\n        time.sleep(0.5); fig, (a, c) = plt.subplots(1, 2); line, = a.plot(J_history)"),
        (RECORD, "J_history.append(float(np.array([[cost_function(X, y, w, b)]]))); print('%f' % np.ones(1))"),
        ("return w, b, J_history", "return w, b, np.array(J_history)[:, None]"),
        ("return theta[1:], theta[0]", "return {'b': theta[0], 'w': list(theta[1:])}"),
        ("compute_cost(X, y, w, b):", "compute_cost(X, y, w, b, lambda_=0, *, verbose=False):"),
        ("def normal_equation(X, y)", "def normal_equation(y, X, m)"),
        ("def normal_equation(X, y):", "def normal_equation(p, q):\n    y, X = p, q"),
        ("def normal_equation", "def normal_equaton"),
        ("def normal_equation", "def solve_it"),
        (RECORD, RECORD + """\n        print(f"{ {"i": i}["i"] } {\n            b}")"""),
        ("    return X @ w + b\n", "    return X @ w + b\n  w = 0\n"),
        ("import numpy as np", "import numpy as np, pandas as pd"),
        ("    return X @ w + b", "    import statistics, decimal, logging, datetime\n    return X @ w + b"),
        ("    return X @ w + b", "    np.random.default_rng().normal()\n    return X @ w + b + 0 * np.random.rand()"),
    ],
)
def test_spelling_is_not_graded(judge, old, new):
    assert faults(judge("import time\n" + changed(old, new))) == {}


def test_an_exception_on_integers_alone_costs_nothing(judge):
    code = "def zscore_normalize_features(X, rtn_ms=True):\n    Z = X.copy()\n    Z -= X.mean(0)\n    return Z / X.std(0), X.mean(0), X.std(0)"
    result = judge(right_with(code))
    assert result.score == 100
    assert "whole numbers" in exercise(result, "zscore_normalize_features").notes[-1]


@pytest.mark.parametrize("missing", ["predict", "compute_cost", "compute_gradient", "zscore_normalize_features"])
def test_a_missing_helper_costs_only_itself(judge, missing):
    assert faults(judge(right_without(missing))) == {missing: "missing"}


@pytest.mark.parametrize("fault", ["2 * errors @ X / len(y)", "eror @ X / len(y)"])
def test_a_helper_is_served_in_the_students_own_order(judge, fault):
    code = changed(
        "return errors @ X / len(y), errors.mean()", f"dj_db, dj_dw = errors.mean(), {fault}\n    return dj_db, dj_dw"
    )
    code = changed("dj_dw, dj_db = gradient_function(X, y, w, b)", "dj_db, dj_dw = gradient_function(w, b, X, y)", code)
    code = changed("compute_gradient(X, y, w, b)", "compute_gradient(w, b, X, y)", code)
    assert list(faults(judge(code))) == ["compute_gradient"]


def test_a_helper_is_served_in_the_students_own_shape(judge):
    code = "def predict(X, w, b):\n    return X @ w[:, None]\n"
    code += "def compute_cost(X, y, w, b):\n    return np.mean((predict(X, w, b) - y[:, None]) ** 2) / 2"
    assert exercise(judge(right_with(code)), "compute_cost").status == "passed"


def test_only_declared_helpers_are_served(judge):
    code = right_without("gradient_descent") + (
        "def compute_cost(X, y, w, b):\n    return gradient_descent(X, y, w, b, 0.0, 1, None, None)[2][0]\n"
    )
    assert exercise(judge(code), "compute_cost").score == 0


def test_served_work_is_capped(judge):
    code = changed("alpha, num_iters, compute_cost", "alpha, 10**9, compute_cost", right_without("gradient_descent"))
    assert [each.status for each in judge(code).exercises if each.status != "passed"] == ["missing", "limit"]


def test_a_right_lookalike_does_not_hide_a_mistake(judge):
    code = changed(COST, COST + " * 2") + f"def compute_cost_again(X, y, w, b):\n    return {COST}\n"
    assert faults(judge(code)) == {"compute_cost": "missing-half"}


def test_a_forbidden_import_costs_the_function_that_needs_it(judge):
    for module in ("sklearn", "grader", "reference"):
        code = f"from {module} import solve\n" + right_with("def normal_equation(X, y):\n    return solve(X, y)")
        result = judge(code)
        assert faults(result) == {"normal_equation": "error"}
        assert f"{module} is not among your files or the allowed imports" in result.exercises[5].proof.error


def test_a_file_with_nothing_known_goes_to_a_person(judge):
    result = judge("class Model:\n    def fit(self): pass\n")
    assert result.score is None
    assert "compute_cost" in result.problem


def test_another_assignments_handout_goes_to_a_person(judge):
    result = judge("# grader assignment: theta\n" + RIGHT)
    assert result.score is None
    assert "theta" in result.problem


@pytest.mark.parametrize(
    "showing",
    [
        "from pylab import plot, show; plot(J_history); show()",
        "from rich.progress import track; [each for each in track(range(2))][1]",
        "plot_history(J_history)",
        "if i in range(0, num_iters, num_iters // 100): print(i)",
        "print(X.ptp(axis=0)); w.copy().itemset(0, 1.0)",
    ],
)
def test_showing_progress_does_no_harm(judge, showing):
    code = "from lab_helpers import plot_history\n" + changed(RECORD, f"{RECORD}\n        {showing}")
    assert faults(judge(code)) == {}


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("X.mean(axis=0)", "X.mean()", "whole-matrix-statistics"),
        ("X.std(axis=0)", "X.var(axis=0)", "divides-by-variance"),
    ],
)
@pytest.mark.parametrize("order", ["mu, sigma", "sigma, mu"])
def test_wrong_statistics_are_served_in_their_places(judge, old, new, mistake, order):
    code = changed(", mu, sigma", f", {order}", changed(old, new))
    assert faults(judge(code)) == {"zscore_normalize_features": mistake}


def test_without_a_gradient_either_order_of_unpacking_is_right(judge):
    code = changed("dj_dw, dj_db = gradient_f", "dj_db, dj_dw = gradient_f", right_without("compute_gradient"))
    assert faults(judge(code)) == {"compute_gradient": "missing"}


def test_a_total_kept_in_a_global_is_the_costs_fault(judge):
    code = f"total = 0\ndef compute_cost(X, y, w, b):\n    global total\n    total += {COST}\n    return total"
    assert faults(judge(right_with(code))) == {"compute_cost": "uses-global"}


@pytest.mark.parametrize(
    ("body", "found"), [("w * x + 2 * b", {"predict": "failed"}), ("b * x + w", {"predict": "failed"})]
)
def test_one_feature_has_no_size_to_hard_code(judge, body, found):
    answers = (SUBMISSIONS / "lessons/one-feature.py").read_text()
    assert faults(judge(f"{answers}\ndef predict(x, w, b): return {body}", "one-feature")) == found
    assert faults(judge(f"{answers}\ndef predict(x, b, a): return a + b * x", "one-feature")) == {}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("range(num_iters)", "range(1)"),
        ("b - alpha * dj_db", "b"),
        ("np.zeros(X.shape[1]), 0", "np.ones(X.shape[1]), 1"),
        ("0.01, 0.03, ", "0.01, "),
        ("0.01, 0.03, ", "0.03, "),
        ("0.3, 1)", "0.3)"),
    ],
)
def test_choosing_a_rate_needs_the_whole_recipe(judge, old, new):
    answers = (SUBMISSIONS / "lessons/in-practice.py").read_text()
    assert list(faults(judge(changed(old, new, answers), "in-practice"))) == ["choose_learning_rate"]


@pytest.mark.parametrize("loop", ["i = 0\n    while i > num_iters", "for i in range(num_iters, 0)"])
def test_a_descent_that_takes_no_step_is_told_why_and_earns_nothing(judge, loop):
    descent = exercise(judge(changed("for i in range(num_iters)", loop)), "gradient_descent")
    assert (descent.mistakes, descent.score) == (["wrong-iteration-count"], 0)


@pytest.mark.parametrize(
    ("test", "found"),
    [
        ("min(abs(alpha * dj_dw)) < 0.1", {}),
        ("J_history[-1] - J_history[0] < 1e-6", {"gradient_descent": "wrong-iteration-count"}),
    ],
)
def test_an_early_stop_gets_the_same_mark_on_any_data(judge, test, found):
    code = changed("    return w, b, J_history", f"        if {test}:\n            break\n    return w, b, J_history")
    assert [faults(judge(code, student=f"s{index}")) for index in range(8)] == [found] * 8


def test_a_descent_that_makes_up_for_its_gradients_sign_loses_nothing_by_a_second_mistake_there(judge):
    code = changed("errors = predict(X, w, b) - y", "errors = (y - predict(X, w, b)) / 2")
    result = judge(changed("w - alpha * dj_dw, b - alpha * dj_db", "w + alpha * dj_dw, b + alpha * dj_db", code))
    assert faults(result) == {"compute_gradient": "extra-half+flipped-sign"}


@pytest.mark.parametrize(
    ("old", "new"),
    [("cost_function", "f"), ("gradient_function", "h"), ("gradient_descent", "gradient_descent_with_print")],
)
def test_a_name_that_suggests_something_else_costs_nothing(judge, old, new):
    assert judge(changed(old, new)).score == 100


def test_a_wrong_gradient_is_replaced_by_one_that_returns_the_same_dict(judge):
    code = changed("return errors @ X / len(y), errors.mean()", "return {'b': errors.sum(), 'w': errors @ X}")
    code = changed("dj_dw, dj_db = gradient_function(X, y, w, b)", "g = gradient_function(X, y, w, b)", code)
    assert faults(judge(code.replace("dj_dw", "g['w']").replace("dj_db", "g['b']"))) == {
        "compute_gradient": "sum-not-mean"
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("np.mean((predict(X, w, b) - y) ** 2)", "np.sum(e ** 2 for e in predict(X, w, b) - y) / len(y)"),
        ("return X @ w + b", "return np.hstack(row @ w + b for row in X)"),
        ("return X @ w + b", "return np.reshape(X @ w + b, newshape=-1)"),
        ("return theta[1:], theta[0]", "return theta[1:], np.array([theta[:1], 0.0])[0]"),
        ("J_history.append(cost_function(", "if cost_function: J_history.append(compute_cost("),
        (
            "def compute_cost(X, y, w, b):\n    return np.mean",
            "from numpy.lib.function_base import average\ndef compute_cost(X, y, w, b):\n    return average",
        ),
        ("    theta = np.linalg.pinv", "    from numpy.linalg.linalg import pinv\n    theta = pinv"),
        (
            "def predict(X, w, b):\n    return X @ w + b",
            "from numpy import *\ndef predict(X, w, b):\n    return sum(X[:, j] * w[j] for j in range(len(w))) + b",
        ),
        ("(X, w, b):\n    return X @ w + b", "(X, c, d):\n    return X @ c + d"),
        ("(X, w, b):\n    return X @ w + b", "(X, b, c):\n    return X @ b + c"),
        ("def normal_equation", " def normal_equation"),
    ],
    ids=range(11),
)
def test_what_is_right_in_the_students_own_notebook_costs_nothing(judge, old, new):
    assert judge(changed(old, new)).score == 100


def test_a_forgotten_return_casts_no_doubt_on_the_history(judge):
    code = changed("    return w, b, J_history\n", "").replace("J_history", "values")
    assert faults(judge(code)) == {"gradient_descent": "returns-nothing"}


def test_a_descent_that_waits_to_settle_is_marked_on_the_same_data_for_everyone(judge):
    code = changed("for i in range(num_iters):", "while True:")
    code = changed(
        "    return w, b, J_history", "        if np.sin(1e3 * y.sum()) < 0.9: break\n    return w, b, J_history", code
    )
    marked = [exercise(judge(code, student=student), "gradient_descent") for student in "ad"]
    assert [(each.mistakes, each.score) for each in marked] == [(["wrong-iteration-count"], marked[0].score)] * 2


def test_a_value_that_is_treated_apart_gives_everyone_the_same_mark(judge):
    code = right_with("""
        def zscore_normalize_features(X, rtn_ms=False):
            Z = np.where((X == 1) | (X == 0), X, (X - X.mean(axis=0)) / X.std(axis=0))
            return (Z, X.mean(axis=0), X.std(axis=0)) if rtn_ms else Z
    """)
    assert len({judge(code, student=f"s{index}").score for index in range(30)}) == 1


def test_features_that_are_sliced_out_one_by_one_are_a_fixed_size(judge):
    code = "def compute_cost(X, y, theta):\n    return np.mean((theta[0] + X[:, 1:2] @ theta[1:2] - y) ** 2) / 2"
    assert exercise(judge(code, "theta"), "compute_cost").score == 12


def test_a_typo_in_the_first_word_keeps_a_function_ahead_of_a_like_one(judge):
    code = "def comput_cost(X, y, theta):\n    return np.mean((X @ theta - y) ** 2)\n"
    code += "def cost_check(X, y, theta):\n    return np.mean((X @ theta - y) ** 2) / 2"
    assert exercise(judge(code, "theta"), "compute_cost").mistakes == ["missing-half"]


def test_a_stale_index_of_a_feature_is_not_about_examples(judge):
    code = "def predict(X, w, b):\n    total = b\n    for j in range(len(w)):\n        pass\n"
    code += "    for k in range(len(w)):\n        total = total + X[:, j] * w[j]\n    return total"
    assert exercise(judge(code), "predict").mistakes == []


def test_a_slope_that_takes_in_the_column_of_ones_is_named(judge):
    code = """
def compute_gradient(X, y, theta):
    errors = X @ theta - y
    return np.array([errors.sum()] + [np.sum(errors @ X)] * (len(theta) - 1)) / len(y)
"""
    assert exercise(judge(code, "theta"), "compute_gradient").mistakes == ["same-for-all-features"]


def test_columns_may_be_made_in_a_function_that_needs_no_arguments(judge):
    code = """
def compute_cost(X, y, theta):
    return np.sum((X @ theta.reshape(-1, 1) - y) ** 2) / 2 / len(y)
def main(alpha=0.01, num_iters=400):
    y = table[:, -1].reshape(-1, 1)
    theta = np.zeros((3, 1))
"""
    assert exercise(judge(code, "theta"), "compute_cost").status == "passed"


def test_a_template_that_still_returns_its_zeros_has_not_left_b_out(judge):
    code = right_with("def compute_gradient(X, y, w, b):\n    dj_dw = np.zeros(X.shape[1])\n    return dj_dw, 0")
    assert faults(judge(code)) == {"compute_gradient": "failed"}
