import numpy as np


def compute_cost(features, targets, theta):
    return sum((row @ theta - t) ** 2 for row, t in zip(features, targets)) / (2 * len(targets))


def compute_gradient(features, targets, theta):
    h = np.einsum("ij,j->i", features, theta)
    return np.einsum("i,ij->j", h - targets, features) / targets.size


def gradient_descent(features, targets, theta, alpha, n_iters):
    J = []
    done = 0
    while done < n_iters:
        theta -= alpha * compute_gradient(features, targets, theta)
        J.append(compute_cost(features, targets, theta))
        done += 1
    return theta, J


def featureNormalize(features, rtn_ms=False):
    mean = np.sum(features, axis=0) / len(features)
    shifted = features - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(features))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normalEqn(features, targets):
    return np.linalg.pinv(features.T @ features) @ (features.T @ targets)


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, mean, dev = featureNormalize(X_train, True)
    Z = np.insert(Z, 0, 1, axis=1)
    theta, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), alpha, n_iters)
    Q = (X_new - mean) / dev
    return theta[0] + Q @ theta[1:]


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
