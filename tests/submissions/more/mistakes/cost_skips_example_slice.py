import numpy as np


def predict(features, w, b):
    answers = []
    for house in features:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(features, targets, w, b):
    N = features.shape[0]
    J = 0.
    for idx, house in enumerate(features[:-1]):
        delta = targets[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    return J


def compute_gradient(features, targets, w, b):
    N, D = features.shape
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(features[k][j] * w[j] for j in range(D)) + b - targets[k]
        for j in range(D):
            dw[j] = dw[j] + delta * features[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w = w_in + 0.0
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
    mean = np.sum(features, axis=0) / len(features)
    shifted = features - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(features))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normal_equation(features, targets):
    Xb = np.concatenate((np.ones((len(features), 1)), features), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (targets @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, n_iters, compute_cost, compute_gradient)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
