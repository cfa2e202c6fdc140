import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    m, n = np.shape(X)
    e = X.dot(np.reshape(w, (n, 1))) + b - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradient_descent(X, y, w_init, b_init, lr, epochs):
    """Batch gradient descent."""
    w, b = w_init, b_init
    m = len(y)
    costs = np.zeros(epochs)
    for k in range(epochs):
        e = X.dot(w) + b - y
        w = w - (lr / m) * e.dot(X)
        b = b - (lr / m) * e.sum()
        costs[k] = compute_cost(X, y, w, b)
    return w, b, costs


def featureNormalize(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / (m - 1)) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normalEqn(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    Z, centre, spread = featureNormalize(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, lr, epochs)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
