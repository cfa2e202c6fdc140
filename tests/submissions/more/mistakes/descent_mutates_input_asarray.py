import numpy as np


def compute_model_output(features, w, b):
    prices = np.full(features.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * features[:, j]
    return prices


def compute_cost(features, targets, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(features, w) + b
    return np.square(y_hat - targets).mean() / 2


def computeGradient(features, targets, w, b):
    resid = targets - compute_model_output(features, w, b)
    dw = -np.average(features.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w = np.asarray(w_in)
    b = b_in
    log = []
    left = n_iters
    while left > 0:
        grads = gradient_function(features, targets, w, b)
        for j in range(len(w)):
            w[j] = w[j] - alpha * grads[0][j]
        b = b - alpha * grads[1]
        log.append(cost_function(features, targets, w, b))
        left -= 1
    return w, b, log


def zscore_normalize_features(features, rtn_ms=False):
    mean = np.array([np.mean(c) for c in features.T])
    dev = np.array([np.std(c) for c in features.T])
    scaled = features.astype(float)
    for i in range(len(features)):
        scaled[i] = (features[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(features, targets):
    Xb = np.concatenate((np.ones((len(features), 1)), features), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (targets @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, n_iters, compute_cost, computeGradient)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])
