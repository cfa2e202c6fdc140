import numpy as np


def compute_model_output(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def computeGradient(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    gw = np.einsum("i,ij->j", r, X) / len(r)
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
    sol = (1 / A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ w + b - y_train
        w, b = w - alpha * (e @ Z) / len(e), b - alpha * e.mean()
    return scale(X_new) @ w + b


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
