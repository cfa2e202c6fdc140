import numpy as np


def predict(X, weights, bias):
    return np.array([np.dot(row, weights) + bias for row in X])


def compute_cost(X, y, weights, bias):
    d = np.matrix(X) * np.matrix(weights).reshape(-1, 1) + bias - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, weights, bias):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, weights, bias) - y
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
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = X
    Z -= avg
    Z /= sd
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
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters, compute_cost, compute_gradient)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
