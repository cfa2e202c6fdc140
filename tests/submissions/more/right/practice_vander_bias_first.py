import numpy as np


def judge_learning_rate(J_history):
    J = np.asarray(J_history, dtype=float)
    if not np.isfinite(J).all() or (np.diff(J) > 1e-9 * J[0]).any() or J[-1] >= J[0]:
        return "too large"
    if J[-2] - J[-1] > 0.05 * (J[0] - J[1]):
        return "too small"
    return "good"


def choose_learning_rate(X, y, num_iters):
    finals = {}
    for rate in (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1):
        w, b = np.zeros(X.shape[1]), 0.0
        for _ in range(num_iters):
            e = X @ w + b - y
            w, b = w - rate * (e @ X) / len(y), b - rate * e.mean()
        J = np.mean((X @ w + b - y) ** 2) / 2
        finals[rate] = J if np.isfinite(J) else np.inf
    return min(finals, key=finals.get)


def polynomial_features(x, degree):
    return np.vander(np.asarray(x, float), degree + 1, increasing=True)[:, 1:]


def fit_logarithmic(x, y):
    a, c = np.polyfit(np.log(x), y, 1)
    return a, c


def fit_exponential(x, y):
    A = np.array([[1.0, v] for v in x])
    t = np.linalg.pinv(A).dot(np.log(y))
    return np.e ** t[0], t[1]


def choose_solver(n_features):
    if n_features <= 1e4:
        return "normal equation"
    return "gradient descent"


def compute_gradient(X, y, w, b):
    e = np.inner(X, w) + b - y
    return np.mean(e), e @ X / len(e)
