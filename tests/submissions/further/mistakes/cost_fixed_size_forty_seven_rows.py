import numpy as np


def predict(X, weights, bias):
    return np.array([np.dot(row, weights) + bias for row in X])


def compute_cost(X, y, weights, bias):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, weights, bias), y)]
    return 0.5 * sum(squares) / 47


def compute_gradient(X, y, weights, bias):
    m = len(X)
    gw = np.zeros(len(weights))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(weights) + bias - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    weights, bias = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(weights) + bias - y
        weights = weights - (alpha / m) * e.dot(X)
        bias = bias - (alpha / m) * e.sum()
        costs[k] = compute_cost(X, y, weights, bias)
    return weights, bias, costs


def zscore_normalize_features(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *weights, bias = t.A1
    return np.array(weights), bias


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
