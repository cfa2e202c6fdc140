import numpy as np


def predict(X, weights, bias):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(weights, X[i])) + bias
        i += 1
    return out


def compute_cost(X, y, weights, bias):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, weights, bias), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, weights, bias):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, weights, bias) - y
    gw = np.array([np.mean(diff) for j in range(X.shape[1])])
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
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    weights, bias = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ weights + bias - y_train
        weights, bias = weights - alpha * (e @ Z) / len(e), bias - alpha * e.mean()
    return scale(X_new) @ weights + bias
