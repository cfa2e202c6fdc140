import numpy as np


def predict(X, weights, bias):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 1
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(weights, X[i])) + bias
        i += 1
    return out


def compute_cost(X, y, weights, bias):
    d = np.matrix(X) * np.matrix(weights).reshape(-1, 1) + bias - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, weights, bias):
    m, n = np.shape(X)
    e = X.dot(np.reshape(weights, (n, 1))) + bias - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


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
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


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
