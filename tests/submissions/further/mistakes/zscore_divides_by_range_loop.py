import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_init, b_init, cost_function, gradient_function, lr, epochs):
    w, b, costs = w_init, b_init, []
    for epoch in range(1, epochs + 1):
        gw, gb = gradient_function(X, y, w, b)
        w = np.array([wj - lr * gj for wj, gj in zip(w, gw)])
        b = b - lr * gb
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
        stds[j] = max(col) - min(col)
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, lr, epochs)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
