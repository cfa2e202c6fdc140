import numpy as np


def predict(X, w, b):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(w, X[i])) + b
        i += 1
    return out


def computeCost(X, y, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, w, b), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.zeros_like(X[0])
    for j in range(len(gw)):
        gw[j] = np.mean(diff * X[:, j])
    gb = np.mean(diff)
    return gw, gb


def gradientDescent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < num_iters:
        gw, gb = gradient_function(X, y, w, b)
        w -= alpha * gw
        b -= alpha * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradientDescent(Z, y_train, start, 0.0, alpha, num_iters, computeCost, compute_gradient)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
