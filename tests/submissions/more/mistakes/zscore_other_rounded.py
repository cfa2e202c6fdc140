import numpy as np


def compute_model_output(X, weights, bias):
    prices = np.full(X.shape[0], float(bias))
    for j, wj in enumerate(weights):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, weights, bias):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (bias + house @ weights)
        J = J + delta * delta
    J = J / N / 2
    return J


def computeGradient(X, y, weights, bias):
    resid = y - compute_model_output(X, weights, bias)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    weights, bias = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(num_iters):
        new_b = bias - alpha * np.mean(X @ weights + bias - y)
        new_w = weights - alpha * np.mean((X @ weights + bias - y) * X.T, axis=1)
        weights, bias = new_w, new_b
        log.append(np.mean((X @ weights + bias - y) ** 2) / 2)
    print("finished, bias =", bias)
    return weights, bias, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.sum(X, axis=0) / len(X)
    shifted = X - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(X))
    scaled = (shifted / dev).round(2)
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


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    weights, bias, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, num_iters)
    return np.array([np.dot((house - mean) / dev, weights) + bias for house in X_new])
