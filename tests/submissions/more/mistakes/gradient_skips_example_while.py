import numpy as np


def predict(X, w, b):
    prices = np.full(X.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * X[:, j]
    return prices


def computeCost(X, y, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(X, w) + b
    return np.square(y_hat - y).mean() / 2


def compute_gradient(X, y, w, b):
    N, D = X.shape
    dw = [0.0] * D
    db = 0.0
    k = 1
    while k < N:
        delta = sum(X[k][j] * w[j] for j in range(D)) + b - y[k]
        for j in range(D):
            dw[j] = dw[j] + delta * X[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradientDescent(X, y, w_in, b_in, num_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(num_iters):
        dw, db = compute_gradient(X, y, params["w"], params["b"])
        params["w"] = params["w"] - dw * alpha
        params["b"] = params["b"] - db * alpha
        log.append(computeCost(X, y, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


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


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradientDescent(train, y_train, np.zeros(len(mean)), 0., num_iters, alpha)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
