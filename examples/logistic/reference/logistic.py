"""The solutions. Their docstrings are what students read in the stubs."""

import numpy as np


def sigmoid(z):
    """The sigmoid

    Return 1 / (1 + e^(−z)) for each entry of the array z.
    """
    return 1 / (1 + np.exp(-z))


def compute_cost(X, y, w, b):
    """The logistic cost

    X is (m, n), and y holds m zeros and ones. Return the mean of −y·ln f − (1 − y)·ln(1 − f).
    """
    f = sigmoid(X @ w + b)
    return -np.mean(y * np.log(f) + (1 - y) * np.log(1 - f))


def compute_gradient(X, y, w, b):
    """The gradient of the logistic cost

    Return dj_dw, of shape (n,), and dj_db, a number.
    """
    errors = sigmoid(X @ w + b) - y
    return errors @ X / len(y), errors.mean()
