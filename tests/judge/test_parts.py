"""A learner's own file may hold a part of an exercise as a function: one derivative, or scaling by a given μ and σ."""

import pytest

from tests.judge.snippets import ONE, THETA
from tests.kit import changed, faults

BY_INDEX = """
def partial(X, y, theta, k):
    return sum((X[i] @ theta - y[i]) * X[i][k] for i in range(len(y))) / len(y)
def gradient_descent(X, y, theta, alpha, iters):
    for _ in range(iters):
        theta = np.array([theta[k] - alpha * partial(X, y, theta, k) for k in range(len(theta))])
    return theta
"""
ONE_WEIGHT = """
def compute_cost(X, y, w, b):
    return np.mean((X @ w + b - y) ** 2) / 2
def gradient_j(w, b, X, y, j):
    return np.mean((X @ w + b - y) * X[:, j])
"""
SCALE = "def standardize(X, mean, std):\n    return (X - mean) / std\n"
ONE_BY_ONE = """
def standardize(x, mean, std):
    scaled = np.zeros(len(x))
    for i in range(len(x)):
        scaled[i] = (x[i] - mean) / std
    return scaled
"""
FORECAST = "def forecast(X, theta, mean, std):\n    return standardize(X, mean, std) @ theta[1:] + theta[0]\n"
WHOLE = "def gradient(X, y, theta):\n    return np.array([partial(X, y, theta, k) for k in range(len(theta))])\n"
Z_SCORE = "def feature_normalize(X):\n    return standardize(X, X.mean(0), X.std(0))\n"
PARENTHESES = "mean) / std", "mean / std)", {"apply_statistics": "missing-parentheses"}
PARTS = {
    "a derivative by its index": (BY_INDEX, "(X[i] @ theta - y[i])", "(y[i] - X[i] @ theta)", {"one_slope": "flipped-sign"}),
    "named as the whole": (BY_INDEX.replace("partial", "gradient"), " / len(y)", "", {"one_slope": "sum-not-mean"}),
    "one weight's": (ONE_WEIGHT, " * X[:, j]", "", {"one_slope": "missing-x"}),
    "on a flat x": (changed("(X[i] @ theta - y[i]) * X[i][k]", "(theta[0] + theta[1] * X[i] - y[i]) * X[i] ** k", BY_INDEX),
        " / len(y)", "", {"one_slope": "sum-not-mean"}),
    "under a whole gradient": (BY_INDEX[: BY_INDEX.index("def gradient_d")] + WHOLE, " / len(y)", "", {"one_slope": "sum-not-mean"}),
    "under a z-score": (THETA + SCALE + Z_SCORE, *PARENTHESES),
    "given statistics": (THETA + SCALE, *PARENTHESES),
    "given statistics, on one feature": (ONE + ONE_BY_ONE, *PARENTHESES),
    "a prediction that builds on them": (THETA + SCALE + FORECAST, *PARENTHESES),
}  # fmt: skip


@pytest.mark.parametrize("part", PARTS)
def test_a_part_is_checked_and_its_mistake_costs_once(check, part):
    code, old, new, found = PARTS[part]
    result = check(code)
    assert [each.status for each in result.exercises] == ["passed"] * code.count("def ")
    assert (result.unchecked, [note for note in result.notes if "was not checked" in note]) == ([], [])
    assert faults(check(changed(old, new, code))) == found


@pytest.mark.parametrize(
    "other",
    [
        "def restore(X, mu, sigma):\n    return X * sigma + mu",
        "def bell(x, mu, sigma):\n    return np.exp(-((x - mu) / sigma) ** 2 / 2)",
        "def error_at(X, y, theta, i):\n    return X[i] @ theta - y[i]",
    ],
)
def test_other_work_with_such_parameters_is_not_mentioned(check, other):
    result = check(THETA + other)
    assert (len(result.exercises), faults(result), result.others, result.unchecked) == (1, {}, [], [])


@pytest.mark.parametrize(
    "code",
    [
        changed(" / len(y)", "", BY_INDEX[: BY_INDEX.index("def gradient_d")])
        + changed("))])", "))]) / len(y)", WHOLE),
        THETA + changed(" / std", "", SCALE) + changed("std(0))", "std(0)) / X.std(0)", Z_SCORE),
    ],
    ids=["a sum", "centering"],
)
def test_a_part_that_its_right_caller_finishes_is_not_failed(check, code):
    assert faults(check(code)) == {}


def test_a_gradient_that_fills_one_entry_is_not_taken_for_one_derivative(check):
    code = "def compute_gradient(X, y, w, b):\n    e = X @ w + b - y\n    return np.eye(len(w))[-1] * (e @ X) / len(y), e.mean()"
    assert faults(check(code)) == {"compute_gradient": "failed"}


@pytest.mark.parametrize("extra", ["n", "unused"])
def test_a_further_parameter_that_is_no_index_makes_no_part(check, extra):
    code = changed("k):\n", f"{extra}):\n", BY_INDEX[: BY_INDEX.index("def gradient_d")]).replace(
        "[k]", "[:n]" * (extra == "n")
    )
    assert [(each.name, each.status) for each in check(code.replace("partial", "grad_calc")).exercises] == [
        ("compute_gradient", "passed")
    ]


def test_a_z_score_that_may_be_given_its_statistics_is_still_a_z_score(check):
    code = "def normalize(X, mu=None, sigma=None):\n    if mu is None:\n        mu, sigma = X.sum(0), X.std(0)\n"
    assert faults(check(THETA + code + "    return (X - mu) / sigma")) == {"zscore_normalize_features": "failed"}


def test_a_prediction_that_scales_by_new_and_wrong_statistics_gets_both_names(check):
    code = ONE_WEIGHT + "def forecast(X, w, b, mu, sigma):\n    return (X - X.mean(axis=0)) / X.var(axis=0) @ w + b"
    assert faults(check(code)) == {"predict_with_statistics": "divides-by-variance+new-statistics-at-prediction"}
