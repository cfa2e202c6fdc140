import numpy as np


def compute_model_output(X, weights, bias):
    return np.array([np.dot(row, weights) + bias for row in X])


def compute_cost(X, y, weights, bias):
    d = np.matrix(X) * np.matrix(weights).reshape(-1, 1) + bias - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def computeGradient(X, y, weights, bias):
    """One partial derivative per column, then the one for the intercept."""
    diff = compute_model_output(X, weights, bias) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *weights, bias = t.A1
    return np.array(weights), bias


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters, compute_cost, computeGradient)
    Z_new = (X_new - centre) / spread
    return compute_model_output(Z_new, result[0], result[1])
