"""The solutions, against known values and against independent methods."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import many_features as solution

problems = st.tuples(st.integers(0, 2**32), st.integers(8, 30), st.integers(1, 5))


def problem(seed, m, n):
    rng = np.random.default_rng(seed)
    return rng.normal(1, 2, (m, n)), rng.normal(size=m), rng.normal(size=n), rng.normal()


def descend(X, y, alpha, steps):
    start = np.zeros(X.shape[1])
    return solution.gradient_descent(X, y, start, 0.0, alpha, steps, solution.compute_cost, solution.compute_gradient)


@pytest.mark.parametrize(("w", "cost"), [(1, 0), (0.5, 0.5833), (0, 2.3333)])
def test_known_costs(w, cost):
    x = np.array([1.0, 2, 3])
    assert solution.compute_cost(x[:, None], x, np.array([w]), 0) == pytest.approx(cost, abs=5e-5)


def test_known_descent():
    w, b, history = descend(np.array([[1.0], [2]]), np.array([300.0, 500]), 0.01, 10_000)
    assert (w[0], b) == pytest.approx((199.9929, 100.0116), abs=5e-5)
    assert len(history) == 10_000


@given(problems)
def test_gradient_matches_finite_differences(sizes):
    X, y, w, b = problem(*sizes)

    def cost(both):
        return solution.compute_cost(X, y, both[:-1], both[-1])

    both = np.append(w, b)
    slopes = [(cost(both + step) - cost(both - step)) / 2e-4 for step in 1e-4 * np.eye(len(both))]
    assert np.append(*solution.compute_gradient(X, y, w, b)) == pytest.approx(slopes, abs=1e-7)


@given(problems)
def test_normal_equation_solves_the_normal_equations(sizes):
    X, y, _, _ = problem(*sizes)
    A = np.c_[X, np.ones(len(y))]
    assert np.append(*solution.normal_equation(X, y)) == pytest.approx(np.linalg.solve(A.T @ A, A.T @ y), abs=1e-7)


@given(problems)
def test_zscore_matches_numpy(sizes):
    X = problem(*sizes)[0]
    Z, mu, sigma = solution.zscore_normalize_features(X, True)
    assert np.allclose([mu, sigma], [X.mean(axis=0), X.std(axis=0)])
    assert np.allclose(Z * sigma + mu, X)


def test_a_long_descent_predicts_as_least_squares_does():
    X, y, _, _ = problem(1, 30, 3)
    X *= [1000, 1, 0.01]
    theta = np.linalg.lstsq(np.c_[X, np.ones(30)], y, rcond=None)[0]
    new = X[:4] * 1.5
    assert solution.fit_and_predict(X, y, new, 0.3, 2000) == pytest.approx(np.c_[new, np.ones(4)] @ theta)


@pytest.mark.parametrize("name", ["many-features", "theta"])
def test_one_slope_is_asked_for_each_end_of_the_gradient(course, name):
    (slope,) = (key for key in course.assignment(name).optional if key.rules.name == "one_slope")
    asked = [(case.arguments["j"], case.shape[1]) for case in slope.showcase.public if case.shape[1] > 1]
    assert all(0 <= j < width for j, width in asked)
    assert {j == 0 for j, _ in asked} == {j == width - 1 for j, width in asked} == {True, False}
    assert name != "theta" or any(0 < j < width - 1 for j, width in asked)
