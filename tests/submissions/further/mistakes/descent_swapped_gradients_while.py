import numpy as np


def compute_model_output(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def computeGradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_init, b_init, lr, epochs, cost_function, gradient_function):
    w = w_init.copy()
    b = b_init
    costs = []
    step = 0
    while step < epochs:
        gb, gw = gradient_function(X, y, w, b)
        w -= lr * gw
        b -= lr * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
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


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(epochs):
        e = Z @ w + b - y_train
        w, b = w - lr * (e @ Z) / len(e), b - lr * e.mean()
    return scale(X_new) @ w + b
