import numpy as np


def predict(X, weights, bias):
    f = np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], weights) + bias
        total += (guess - y[i]) ** 2
        i += 1
    return total / (2 * m)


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
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
