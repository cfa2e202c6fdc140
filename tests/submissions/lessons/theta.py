import numpy as np


def compute_cost(X, y, theta):
    errors = X @ theta - y
    return errors @ errors / (2 * len(y))


def compute_gradient(X, y, theta):
    return X.T @ (X @ theta - y) / len(y)


def gradient_descent(X, y, theta, alpha, num_iters):
    J_history = []
    for _ in range(num_iters):
        theta = theta - alpha * compute_gradient(X, y, theta)
        J_history.append(compute_cost(X, y, theta))
    return theta, J_history


def zscore_normalize_features(X, rtn_ms=False):
    mu = np.mean(X, axis=0)
    sigma = np.std(X, axis=0)
    X_norm = (X - mu) / sigma
    if rtn_ms:
        return X_norm, mu, sigma
    return X_norm


def normal_equation(X, y):
    return np.linalg.pinv(X) @ y


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, mu, sigma = zscore_normalize_features(X_train, True)
    theta, _ = gradient_descent(np.c_[np.ones(len(Z)), Z], y_train, np.zeros(len(mu) + 1), alpha, num_iters)
    return theta[0] + (X_new - mu) / sigma @ theta[1:]
