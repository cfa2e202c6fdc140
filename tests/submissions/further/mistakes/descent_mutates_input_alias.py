import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w = w_in
    b = b_in
    costs = []
    step = 0
    while step < iterations:
        gw, gb = gradient_function(X, y, w, b)
        w -= learning_rate * gw
        b -= learning_rate * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
    return w, b, costs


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
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(iterations):
        e = Z @ w + b - y_train
        w, b = w - learning_rate * (e @ Z) / len(e), b - learning_rate * e.mean()
    return scale(X_new) @ w + b
