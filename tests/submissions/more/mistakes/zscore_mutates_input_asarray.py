import numpy as np


def predict(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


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
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.std(c) for c in X.T])
    scaled = np.asarray(X, dtype=float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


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


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
