import numpy as np


def compute_model_output(X, w, b):
    prices = np.full(X.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, w, b):
    gap = compute_model_output(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def computeGradient(X, y, w, b):
    A = np.c_[X, np.ones(len(X))]
    full = A.T @ (A @ np.append(w, b) - y) / len(X)
    return full[:-1], full[-1]


def gradient_descent(X, y, w_in, b_in, num_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(num_iters):
        dw, db = computeGradient(X, y, params["w"], params["b"])
        params["w"] = params["w"] - dw * alpha
        params["b"] = params["b"] - db * alpha
        log.append(compute_cost(X, y, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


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
    test = (X_new - np.mean(X_new, 0)) / np.std(X_new, 0)
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, num_iters, alpha)[:2]
    return compute_model_output(test, w, b)


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
