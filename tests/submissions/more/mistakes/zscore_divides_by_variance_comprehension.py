import numpy as np


def predict(X, w, b):
    return (X * w).sum(axis=1) + b


def compute_cost(X, y, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(X, w) + b
    return np.square(y_hat - y).mean() / 2


def compute_gradient(X, y, w, b):
    A = np.c_[X, np.ones(len(X))]
    full = A.T @ (A @ np.append(w, b) - y) / len(X)
    return full[:-1], full[-1]


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = num_iters
    while left > 0:
        grads = gradient_function(X, y, w, b)
        for j in range(len(w)):
            w[j] = w[j] - alpha * grads[0][j]
        b = b - alpha * grads[1]
        log.append(cost_function(X, y, w, b))
        left -= 1
    return w, b, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.var(c) for c in X.T])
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


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, num_iters, compute_cost, compute_gradient)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])
