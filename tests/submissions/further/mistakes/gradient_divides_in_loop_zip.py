import numpy as np


def predict(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    d = np.matrix(X) * np.matrix(weights).reshape(-1, 1) + bias - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, weights, bias):
    m = len(X)
    gw = np.zeros(len(weights))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(weights) + bias - target
        gw += miss * row
        gb += miss
        gw /= m
        gb /= m
    return gw, gb


def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    weights, bias, costs = w_in, b_in, []
    for epoch in range(1, num_iters + 1):
        gw, gb = gradient_function(X, y, weights, bias)
        weights = np.array([wj - alpha * gj for wj, gj in zip(weights, gw)])
        bias = bias - alpha * gb
        costs += [cost_function(X, y, weights, bias)]
        if epoch % 200 == 0:
            print("epoch", epoch, "bias =", bias)
    return weights, bias, costs


def featureNormalize(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normalEqn(X, y):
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
