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
    return np.array([[float(v) ** p for p in range(1, degree + 1)] for v in x])


def fit_logarithmic(x, y):
    a, c = np.polyfit(np.log(x), y, 1)
    return a, c


def fit_exponential(x, y):
    k, start = np.polyfit(x, np.log(y), deg=1)
    return np.exp(start), k


def choose_solver(n_features):
    if n_features <= 1e3:
        return "normal equation"
    return "gradient descent"


def compute_gradient(X, y, w, b):
    e = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("ij,i->j", X, e) / e.size, e.mean()


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
