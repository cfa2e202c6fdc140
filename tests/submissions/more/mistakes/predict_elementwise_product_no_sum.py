import numpy as np


def predict(X, w, b):
    return X * w + b


def computeCost(X, y, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(X, w) + b
    return np.square(y_hat - y).mean() / 2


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


def gradientDescent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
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
    dev = np.array([np.std(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    design = np.ones((X.shape[0], X.shape[1] + 1))
    design[:, :-1] = X
    beta, *_ = np.linalg.lstsq(design, y, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradientDescent(train, y_train, w0, 0.0, alpha, num_iters, computeCost, compute_gradient)[:2]
    return predict(test, w, b)
