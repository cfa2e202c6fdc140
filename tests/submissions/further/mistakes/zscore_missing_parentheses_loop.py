import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def computeCost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradientDescent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(w) + b - y
        w = w - (alpha / m) * e.dot(X)
        b = b - (alpha / m) * e.sum()
        costs[k] = computeCost(X, y, w, b)
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = col - means[j] / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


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
