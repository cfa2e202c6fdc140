import numpy as np


def compute_cost(features, targets, theta):
    inner = np.power(np.matrix(features) * np.matrix(theta).T - np.matrix(targets).T, 2)
    return inner.sum() / (2 * features.shape[0])


def compute_gradient(features, targets, theta):
    slope = np.zeros(len(theta))
    for j, column in enumerate(features.T):
        slope[j] = np.mean((features.dot(theta) - targets) * column)
    return slope


def gradient_descent(features, targets, theta, alpha, n_iters):
    theta = theta.copy()
    J = np.empty(n_iters)
    for it in range(n_iters):
        err = features @ theta - targets
        for j in range(len(theta)):
            theta[j] -= alpha / len(targets) * np.sum(err * features[:, j])
        J[it] = compute_cost(features, targets, theta)
    return theta, J


def zscore_normalize_features(features, rtn_ms=False):
    mean = np.sum(features, axis=0) / len(features)
    shifted = features - mean
    dev = np.einsum("ij,ij->j", shifted, shifted) / len(features)
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normal_equation(features, targets):
    return np.linalg.pinv(features.T @ features) @ (features.T @ targets)


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, mean, dev = zscore_normalize_features(X_train, True)
    Z = np.insert(Z, 0, 1, axis=1)
    theta, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), alpha, n_iters)
    Q = (X_new - mean) / dev
    return theta[0] + Q @ theta[1:]


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
