import numpy as np


def predict(X, weights, bias):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(weights, X[i]))
        i += 1
    return out


def computeCost(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, weights, bias):
    m, n = np.shape(X)
    e = X.dot(np.reshape(weights, (n, 1))) + bias - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradientDescent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    weights = w_in.copy()
    bias = b_in
    costs = []
    step = 0
    while step < num_iters:
        gw, gb = gradient_function(X, y, weights, bias)
        weights -= alpha * gw
        bias -= alpha * gb
        costs.append(cost_function(X, y, weights, bias))
        step += 1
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
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    weights, bias = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ weights + bias - y_train
        weights, bias = weights - alpha * (e @ Z) / len(e), bias - alpha * e.mean()
    return scale(X_new) @ weights + bias


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
