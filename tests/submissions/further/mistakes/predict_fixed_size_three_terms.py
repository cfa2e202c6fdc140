import numpy as np


def predict(X, w, b):
    return np.array([row[0] * w[0] + row[1] * w[1] + row[2] * w[2] + b for row in X])


def compute_cost(X, y, w, b):
    d = np.matrix(X) * np.matrix(w).reshape(-1, 1) + b - np.matrix(y).T
    return np.sum(np.power(d, 2)) / (2 * len(X))


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradient_descent(X, y, w_init, b_init, lr, epochs, cost_function, gradient_function):
    w = w_init.copy()
    b = b_init
    costs = []
    step = 0
    while step < epochs:
        gw, gb = gradient_function(X, y, w, b)
        w -= lr * gw
        b -= lr * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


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
