import numpy as np


def judge_learning_rate(J_history):
    J = np.asarray(J_history, dtype=float)
    if not np.isfinite(J).all() or (np.diff(J) > 1e-9 * J[0]).any() or J[-1] >= J[0]:
        return "too large"
    if J[-2] - J[-1] > 0.05 * (J[0] - J[1]):
        return "too small"
    return "good"


def choose_learning_rate(X, y, num_iters):
    ladder = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0]
    A = np.c_[np.ones(len(X)), X]
    ends = []
    for a in ladder:
        t = np.zeros(A.shape[1])
        k = 0
        while k < num_iters:
            t = t - a * A.T.dot(A.dot(t) - y) / len(A)
            k += 1
        ends.append(np.sum((A.dot(t) - y) ** 2) / (2 * len(A)))
    return ladder[np.argmin(np.where(np.isfinite(ends), ends, np.inf))]


def polynomial_features(x, degree):
    return np.array([[float(v) ** p for p in range(degree)] for v in x])


def fit_logarithmic(x, y):
    u = np.log(x)
    a = np.sum((u - u.mean()) * (y - y.mean())) / np.sum((u - u.mean()) ** 2)
    return a, y.mean() - a * u.mean()


def fit_exponential(x, y):
    k, start = np.polyfit(x, np.log(y), deg=1)
    return np.exp(start), k


def choose_solver(n_features):
    return "gradient descent" if n_features > 10_000 else "normal equation"


def compute_gradient(X, y, w, b):
    e = np.inner(X, w) + b - y
    return np.mean(e[:, np.newaxis] * X, axis=0), np.mean(e)


import pandas as pd
import matplotlib.pyplot as plt

table = pd.read_csv("housing.csv")
plt.scatter(table["size"], table["price"])
plt.show()
