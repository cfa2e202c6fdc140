import numpy as np


def predict(X, w, b):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(w, X[i])) + b
        i += 1
    return out


def compute_cost(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


A = np.random.rand(400, 3)
t = A @ [1, 2, 3]
w, b = np.zeros(3), 0.0
for i in range(50_000_000):
    dw, db = compute_gradient(A, t, w, b)
    w, b = w - 0.01 * dw, b - 0.01 * db


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(w) + b - y
        w = w - (alpha / m) * e.dot(X)
        b = b - (alpha / m) * e.sum()
        costs[k] = compute_cost(X, y, w, b)
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ w + b - y_train
        w, b = w - alpha * (e @ Z) / len(e), b - alpha * e.mean()
    return scale(X_new) @ w + b
