import numpy as np


def compute_gradient(X, y, w, b):
    errors = X @ w + b - y
    return errors @ X / len(y), errors.mean()


def judge_learning_rate(J_history):
    if not all(later <= earlier for earlier, later in zip(J_history, J_history[1:])):
        return "too large"
    return "too small" if J_history[-1] > J_history[0] / 2 else "good"


def choose_learning_rate(X, y, num_iters):
    best, lowest = None, np.inf
    for alpha in (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1):
        w, b = np.zeros(X.shape[1]), 0
        for _ in range(num_iters):
            dj_dw, dj_db = compute_gradient(X, y, w, b)
            w, b = w - alpha * dj_dw, b - alpha * dj_db
        if (cost := np.mean((X @ w + b - y) ** 2)) < lowest:
            best, lowest = alpha, cost
    return best


def polynomial_features(x, degree):
    return np.column_stack([x**power for power in range(1, degree + 1)])


def fit_logarithmic(x, y):
    return np.polyfit(np.log(x), y, 1)


def fit_exponential(x, y):
    k, log_a = np.polyfit(x, np.log(y), 1)
    return np.exp(log_a), k


def choose_solver(n_features):
    return "gradient descent" if n_features > 10000 else "normal equation"
