import numpy as np


def predict(X, w, b):
    prices = np.full(X.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, w, b):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    return J


def compute_gradient(X, y, w, b):
    A = np.c_[X, np.ones(len(X))]
    full = A.T @ (A @ np.append(w, b) - y) / len(X)
    return full[:-1], full[-1]


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = iterations
    while left > 0:
        grads = gradient_function(X, y, w, b)
        for j in range(len(w)):
            w[j] = w[j] - learning_rate * grads[0][j]
        b = b - learning_rate * grads[1]
        log.append(cost_function(X, y, w, b))
        left -= 1
    return w, b, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.ptp(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    Xb = np.concatenate((np.ones((len(X), 1)), X), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (y @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, learning_rate, iterations, compute_cost, compute_gradient)[:2]
    return predict(test, w, b)
