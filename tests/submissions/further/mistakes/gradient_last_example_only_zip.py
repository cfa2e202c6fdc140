import numpy as np


def compute_model_output(features, w, b):
    return np.einsum("ij,j->i", features, w) + b


def compute_cost(features, targets, w, b):
    r = np.einsum("ij,j->i", features, w) + b - targets
    return np.einsum("i,i->", r, r) / (2 * r.size)


def computeGradient(features, targets, w, b):
    m = len(features)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(features, targets):
        miss = row.dot(w) + b - target
        gw = miss * row
        gb = miss
    return gw / m, gb / m


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < n_iters:
        gw, gb = gradient_function(features, targets, w, b)
        w -= alpha * gw
        b -= alpha * gb
        costs.append(cost_function(features, targets, w, b))
        step += 1
    return w, b, costs


def zscore_normalize_features(features, rtn_ms=False):
    m, n = features.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(features.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(features, targets):
    A = np.matrix([list(row) + [1.0] for row in features])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(targets).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, n_iters, compute_cost, computeGradient)
    Z_new = (X_new - centre) / spread
    return compute_model_output(Z_new, result[0], result[1])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
