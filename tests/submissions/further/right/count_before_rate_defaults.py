import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], w) + b
        total += (guess - y[i]) ** 2
        i += 1
    return total / (2 * m)


def compute_gradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_in, b_in, num_iters=1000, alpha=0.01, show=False):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(w) + b - y
        w = w - (alpha / m) * e.dot(X)
        b = b - (alpha / m) * e.sum()
        costs[k] = compute_cost(X, y, w, b)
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
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, num_iters, alpha)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
