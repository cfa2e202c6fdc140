import numpy as np


def compute_cost(X, y, theta):
    return sum((row @ theta - t) ** 2 for row, t in zip(X, y)) / (2 * len(y))


def computeGradient(X, y, theta):
    h = np.einsum("ij,j->i", X, theta)
    return np.einsum("i,ij->j", h - y, X) / y.size


def gradient_descent(X, y, theta, alpha, num_iters):
    theta = theta.copy()
    J = np.empty(num_iters)
    for it in range(num_iters):
        err = X @ theta - y
        for j in range(2):
            theta[j] -= alpha / len(y) * np.sum(err * X[:, j])
        J[it] = compute_cost(X, y, theta)
    return theta, J


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.sum(X, axis=0) / len(X)
    shifted = X - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(X))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normal_equation(X, y):
    return np.linalg.pinv(X.T @ X) @ (X.T @ y)


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, mean, dev = zscore_normalize_features(X_train, True)
    Z = np.insert(Z, 0, 1, axis=1)
    theta, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), alpha, num_iters)
    Q = (X_new - mean) / dev
    return theta[0] + Q @ theta[1:]


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
