"""Decimals that are lost in a learner's own integers."""

import numpy as np
import pytest

from tests.judge.snippets import THETA, D, Z
from tests.kit import changed, exercise, faults

STORES = """
def gradient_descent(X, y, theta, alpha, iters):
    theta = theta.copy()
    for _ in range(iters):
        theta[:] = theta - alpha * X.T @ (X @ theta - y) / len(y)
    return theta
"""
CALL = "start = {}\ngradient_descent(X, y, start, 0.01, 1500)"
IN_PLACE = """
def zscore_normalize_features(X, rtn_ms=False):
    mu, sigma = X.mean(axis=0), X.std(axis=0)
    X[:] = (X - mu) / sigma
    return X, mu, sigma
"""


@pytest.mark.parametrize("start", ["np.array([0, 0])", "np.array([0] * X.shape[1])", "np.zeros(2, dtype=int)"])
def test_a_start_of_integers_fails_only_where_steps_are_stored_in_it(check, start):
    assert faults(check(STORES + CALL.format(start))) == {D: "integer-truncation"}
    assert faults(check(THETA + CALL.format(start))) == {}


@pytest.mark.parametrize("start", ["np.array([0.0, 0])", "np.array([0] * 2, dtype=float)", "np.array([0] * n) * 1.0",
                                   "np.array([0, 0])\nstart = start.astype(float)", "np.array([0] * 2).astype(float)",
                                   "np.array([0] * 2) + np.random.rand(2)", "[0, 0]"])  # fmt: skip
def test_a_start_of_floats_loses_nothing(check, start):
    assert faults(check(STORES + CALL.format(start))) == {}


def test_the_call_that_is_shown_loses_them_too(check, capsys):
    proof = exercise(check(STORES + CALL.format("np.array([0, 0])")), D).proof
    exec(STORES + proof.call, {"np": np})
    assert (proof.expected, proof.got, capsys.readouterr().out) == (
        [("theta", "[0.4, 0.65]")], [("theta", "[0, 0]")], "[0 0]\n"
    )  # fmt: skip


def test_it_is_named_beside_another_mistake(check):
    code = changed("    theta = theta.copy()\n", "", STORES) + CALL.format("np.array([0, 0])")
    assert faults(check(code)) == {D: "integer-truncation+mutates-input"}


def test_a_helper_gets_the_floats_that_its_caller_makes(check):
    helper = "def gradient(X, y, theta):\n    g = np.zeros_like(theta)\n    g[:] = X.T @ (X @ theta - y) / len(y)\n    return g\n"
    code = (
        helper
        + changed("X.T @ (X @ theta - y) / len(y)", "gradient(X, y, theta)", STORES)
        + CALL.format("np.array([0, 0])")
    )
    assert faults(check(changed("theta.copy()", "theta.astype(float)", code))) == {}


def test_random_steps_are_not_taken_for_it(check):
    code = changed("- alpha", "+ np.random.rand() - alpha", THETA) + CALL.format("np.array([0, 0])")
    assert faults(check(code)) == {D: "failed"}


def test_scaling_in_place_is_two_faults_to_a_learner_and_costs_once_in_a_class(check, judge):
    assert faults(check(IN_PLACE)) == {Z: "integer-truncation+mutates-input"}
    assert exercise(judge(IN_PLACE), Z).mistakes == ["mutates-input"]
