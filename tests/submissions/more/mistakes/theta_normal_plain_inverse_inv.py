import numpy as np


def compute_cost(X, y, theta):
    return sum((row @ theta - t) ** 2 for row, t in zip(X, y)) / (2 * len(y))


def compute_gradient(X, y, theta):
    slope = np.zeros(len(theta))
    for j, column in enumerate(X.T):
        slope[j] = np.mean((X.dot(theta) - y) * column)
    return slope


def gradient_descent(X, y, theta, alpha, num_iters):
    theta = theta.copy()
    J = np.empty(num_iters)
    for it in range(num_iters):
        err = X @ theta - y
        for j in range(len(theta)):
            theta[j] -= alpha / len(y) * np.sum(err * X[:, j])
        J[it] = compute_cost(X, y, theta)
    return theta, J


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.std(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    return np.linalg.inv(X.T @ X) @ (X.T @ y)


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, mean, dev = zscore_normalize_features(X_train, True)
    Z = np.insert(Z, 0, 1, axis=1)
    theta, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), alpha, num_iters)
    Q = (X_new - mean) / dev
    return theta[0] + Q @ theta[1:]
