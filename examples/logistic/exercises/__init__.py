"""Logistic regression, written with the public API alone."""

from pathlib import Path

import numpy as np
from reference.logistic import compute_cost, compute_gradient, sigmoid

from grader import Assignment, Exercise, Mistake, Sign

EXAMS = Path(__file__).parent.parent / "data" / "exams.csv"

squash = Exercise(sigmoid, points=20, returns=["g"])
squash.example(z=[0, np.log(3)])


@squash.check
def both_signs(rng):
    """positive and negative values"""
    return (rng.normal(0, 3, 9),)


@squash.check
def matrix(rng):
    """a matrix"""
    return (rng.normal(1, 2, (3, 4)),)


@squash.mistake("mirrored", credit=0.5)
def mirrored(z):
    """Your curve falls instead of rising. The exponent has a minus sign."""
    return 1 / (1 + np.exp(z))


@squash.mistake("missing-parentheses", credit=0.5)
def missing_parentheses(z):
    """Only the 1 is under the line. The whole sum is the denominator, so it needs parentheses."""
    return 1 + np.exp(-z)


@squash.variant
def by_tanh(z):
    return (1 + np.tanh(z / 2)) / 2


def three_features(rng):
    """three features"""
    return rng.normal(0.5, 1, (12, 3)), np.resize([0.0, 1, 1], 12), rng.uniform(0.3, 1, 3), rng.uniform(-2, -1)


def exam_scores(rng):
    """some rows of exams.csv"""
    rows = rng.permutation(np.loadtxt(EXAMS, delimiter=",", skiprows=1))[:15]
    return rows[:, :2], rows[:, 2], rng.uniform(0.01, 0.03, 2), rng.uniform(-1.5, -1)


cost = Exercise(compute_cost, points=40, returns=["cost"], builds_on=[squash])
gradient = Exercise(compute_gradient, points=40, returns=["dj_dw", "dj_db"], builds_on=[squash])
uses_global = Mistake("uses-global", 0.6, {"en": "It reads a global"}, {"en": "Use the arguments alone."})
for exercise in (cost, gradient):
    exercise.check(three_features)
    exercise.check(exam_scores)
    exercise.example(X=[[0], [1], [1]], y=[0, 1, 1], w=[np.log(3)], b=0.0)
    exercise.mistake(uses_global, by=Sign("global"))


@cost.mistake("sum-not-mean", credit=0.7)
def summed(X, y, w, b):
    """The sum is never divided by m. The cost should not grow with the number of examples."""
    return len(y) * compute_cost(X, y, w, b)


@cost.mistake("missing-minus", credit=0.7)
def negative(X, y, w, b):
    """Your cost is negative. The logarithm of a probability is below zero, so the formula starts with a minus."""
    return -compute_cost(X, y, w, b)


@cost.mistake("squared-error", credit=0.2)
def squared(X, y, w, b):
    """This is the cost of linear regression. Behind a sigmoid it is not convex; use the logarithms."""
    return np.mean((sigmoid(X @ w + b) - y) ** 2) / 2


@gradient.mistake("flipped-sign", credit=0.6)
def flipped(X, y, w, b):
    """The sign is the wrong way round. An error is the prediction minus the target."""
    dj_dw, dj_db = compute_gradient(X, y, w, b)
    return -dj_dw, -dj_db


@gradient.mistake("missing-sigmoid", credit=0.4)
def linear(X, y, w, b):
    """The prediction does not go through the sigmoid. The formula looks like linear regression's, but f differs."""
    errors = X @ w + b - y
    return errors @ X / len(y), errors.mean()


ASSIGNMENTS = [Assignment("logistic", {"en": "Logistic regression"}, [squash, cost, gradient], files=[EXAMS])]
