import numpy as np


def predict(X, w, b):
    return (X * w).sum(axis=1) + b


def compute_cost(X, y, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(X, w) + b
    return np.square(y_hat - y).mean() / 2


def compute_gradient(X, y, w, b):
    resid = y - predict(X, w, b)
    dw = -2 * np.average(X.T * resid, axis=1)
    db = -2 * np.average(resid)
    return dw, db


def gradient_descent(X, y, w_init, b_init, lr, epochs):
    w, b = np.asarray(w_init).astype(float), float(b_init)
    log = []
    for t in range(epochs):
        new_b = b - lr * np.mean(X @ w + b - y)
        new_w = w - lr * np.mean((X @ w + b - y) * X.T, axis=1)
        w, b = new_w, new_b
        log.append(np.mean((X @ w + b - y) ** 2) / 2)
    print("finished, b =", b)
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


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., lr, epochs)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])
