import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def computeCost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    m, n = np.shape(X)
    e = X.dot(np.reshape(w, (n, 1))) + b - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradientDescent(X, y, w_in, b_in, cost_function, gradient_function, learning_rate, iterations):
    w, b, costs = w_in, b_in, []
    for epoch in range(1, 1001):
        gw, gb = gradient_function(X, y, w, b)
        w = np.array([wj - learning_rate * gj for wj, gj in zip(w, gw)])
        b = b - learning_rate * gb
        costs += [cost_function(X, y, w, b)]
        if epoch % 200 == 0:
            print("epoch", epoch, "b =", b)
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(iterations):
        e = Z @ w + b - y_train
        w, b = w - learning_rate * (e @ Z) / len(e), b - learning_rate * e.mean()
    return scale(X_new) @ w + b
