import numpy as np


def predict(X, w, b):
    return (X * w).sum(axis=1) + b


def compute_cost(X, y, w, b):
    gap = predict(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def compute_gradient(X, y, w, b):
    N, D = X.shape
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(X[k][j] * w[j] for j in range(D)) + b - y[k]
        for j in range(D):
            dw[j] = dw[j] + delta * X[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = iterations
    while left > 0:
        grads = gradient_function(X, y, w_in, b_in)
        for j in range(len(w)):
            w[j] = w[j] - learning_rate * grads[0][j]
        b = b - learning_rate * grads[1]
        log.append(cost_function(X, y, w, b))
        left -= 1
    return w, b, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.sum(X, axis=0) / len(X)
    shifted = X - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(X))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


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
