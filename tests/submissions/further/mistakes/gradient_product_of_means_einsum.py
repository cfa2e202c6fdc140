import numpy as np


def predict(X, w, b):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(w, X[i])) + b
        i += 1
    return out


def compute_cost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    gw = r.mean() * X.mean(axis=0)
    gb = r.mean()
    return gw, gb


def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    w, b, costs = w_in, b_in, []
    for epoch in range(1, num_iters + 1):
        gw, gb = gradient_function(X, y, w, b)
        w = np.array([wj - alpha * gj for wj, gj in zip(w, gw)])
        b = b - alpha * gb
        costs += [cost_function(X, y, w, b)]
        if epoch % 200 == 0:
            print("epoch", epoch, "b =", b)
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
