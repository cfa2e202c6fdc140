import numpy as np


def compute_cost(X, y, theta):
    return sum((row @ theta - t) ** 2 for row, t in zip(X, y)) / 2 * len(y)


def compute_gradient(X, y, theta):
    h = np.einsum("ij,j->i", X, theta)
    return np.einsum("i,ij->j", h - y, X) / y.size


def gradient_descent(X, y, theta, lr, epochs):
    J = []
    done = 0
    while done < epochs:
        theta = theta - lr * compute_gradient(X, y, theta)
        J.append(compute_cost(X, y, theta))
        done += 1
    return theta, J


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.std(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    return np.linalg.pinv(X.T @ X) @ (X.T @ y)


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    Z, mean, dev = zscore_normalize_features(X_train, True)
    Z = np.insert(Z, 0, 1, axis=1)
    theta, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), lr, epochs)
    Q = (X_new - mean) / dev
    return theta[0] + Q @ theta[1:]
