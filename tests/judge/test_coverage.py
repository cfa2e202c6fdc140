"""Wrong code that tame data would let through, for every student or for some."""

import pytest

from tests.kit import changed, exercise, faults, right_with

CURVE = """
def judge_learning_rate(J):
    if not np.isfinite(J).all() or (np.diff(J) > 0).any():
        return "too large"
    return "too small" if J[-1] > J[0] / 2 else "good"
"""
FINITE, RISES = "not np.isfinite(J).all() or ", "(np.diff(J) > 0).any()"


@pytest.mark.parametrize(
    ("old", "new", "mistakes"),
    [
        (FINITE, "", ["misses-overflow"]),
        (FINITE, "(J == np.nan).any() or ", ["misses-overflow"]),
        (RISES, "(np.diff(J[1:]) > 0).any()", ["misses-bouncing"]),
        (RISES, "(np.diff(J[:-1]) > 0).any()", ["misses-bouncing"]),
        (RISES, "max(J) > J[0]", ["misses-bouncing"]),
        (RISES, "min(J) < J[-1]", ["misses-bouncing"]),
        (FINITE + RISES, "J[-1] > J[0]", ["misses-overflow", "misses-bouncing"]),
        ("J[0] / 2", "J[1] / 2", []),
        ("J[0] / 2", "J[0] // 2", []),
    ],
)
def test_each_part_of_the_rule_for_curves_is_tried(judge, old, new, mistakes):
    found = exercise(judge(changed(old, new, CURVE), assignment="in-practice"), "judge_learning_rate")
    assert (found.status, found.mistakes) == ("failed", mistakes)


def test_an_exponential_may_decay(judge):
    code = "def fit_exponential(x, y):\n    k, a = np.polyfit(x, np.log(y), 1)\n    return np.exp(a), {}\n"
    marks = [
        exercise(judge(code.format(k), assignment="in-practice"), "fit_exponential").score for k in ("k", "abs(k)")
    ]
    assert marks == [15, 0]


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("return X @ w + b", "return np.abs(X @ w + b)", "predict"),
        ("return predict((X_new - mu) / sigma, w, b)", "return predict((X_new - mu) / sigma, w, b).clip(0)", "fit_and_predict"),
    ],
)  # fmt: skip
def test_a_prediction_may_be_negative(judge, old, new, name):
    assert list(faults(judge(changed(old, new)))) == [name]


def test_an_example_may_repeat_for_every_student(judge):
    code = right_with("""
        def compute_cost(X, y, w, b):
            rows = X.tolist()
            return sum((row @ w + b - y[rows.index(row)]) ** 2 for row in rows) / 2 / len(y)
    """)
    for student in "abcd":
        found = exercise(judge(code, student=student), "compute_cost")
        assert (found.status, found.score, found.mistakes) == ("failed", 0, [])


@pytest.mark.parametrize(
    ("sigma", "mistake"),
    [
        ("X.var(axis=0) ** 1/2", "divides-by-variance"),
        ("np.sqrt(np.sum((X - X.mean(axis=0)) ** 2) / len(X))", "whole-matrix-statistics"),
    ],
)
def test_a_deviation_that_is_worked_out_by_hand_may_slip(judge, sigma, mistake):
    assert faults(judge(changed("X.std(axis=0)", sigma))) == {"zscore_normalize_features": mistake}


def test_one_power_too_few_keeps_its_name_although_degree_1_would_raise(judge):
    code = "def polynomial_features(x, degree):\n    return np.column_stack([x**k for k in range(1, degree)])\n"
    assert exercise(judge(code, assignment="in-practice"), "polynomial_features").mistakes == ["wrong-powers"]
