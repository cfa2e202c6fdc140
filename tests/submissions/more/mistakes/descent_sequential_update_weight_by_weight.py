import numpy as np


def predict(X, weights, bias):
    answers = []
    for house in X:
        answers.append(bias + np.inner(house, weights))
    return np.asarray(answers)


def compute_cost(X, y, weights, bias):
    '''J(weights, bias) for the whole training set'''
    y_hat = np.matmul(X, weights) + bias
    return np.square(y_hat - y).mean() / 2


def compute_gradient(X, y, weights, bias):
    N, D = X.shape
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(X[k][j] * weights[j] for j in range(D)) + bias - y[k]
        for j in range(D):
            dw[j] = dw[j] + delta * X[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    weights = w_in + 0.0
    bias = b_in
    log = []
    left = num_iters
    while left > 0:
        grads = gradient_function(X, y, weights, bias)
        for j in range(len(weights)):
            grads = gradient_function(X, y, weights, bias)
            weights[j] = weights[j] - alpha * grads[0][j]
        grads = gradient_function(X, y, weights, bias)
        bias = bias - alpha * grads[1]
        log.append(cost_function(X, y, weights, bias))
        left -= 1
    return weights, bias, log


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
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    weights, bias, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, num_iters, compute_cost, compute_gradient)
    return np.array([np.dot((house - mean) / dev, weights) + bias for house in X_new])


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
