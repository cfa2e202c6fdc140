import numpy as np


def compute_model_output(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], weights) + bias
        total += (guess - y[i]) ** 2
        i += 1
    return total / 2 * m


def computeGradient(X, y, weights, bias):
    m, n = np.shape(X)
    e = X.dot(np.reshape(weights, (n, 1))) + bias - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    weights, bias, costs = w_in, b_in, []
    for epoch in range(1, num_iters + 1):
        gw, gb = gradient_function(X, y, weights, bias)
        weights = np.array([wj - alpha * gj for wj, gj in zip(weights, gw)])
        bias = bias - alpha * gb
        costs += [cost_function(X, y, weights, bias)]
        if epoch % 200 == 0:
            print("epoch", epoch, "bias =", bias)
    return weights, bias, costs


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
    weights, bias = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ weights + bias - y_train
        weights, bias = weights - alpha * (e @ Z) / len(e), bias - alpha * e.mean()
    return scale(X_new) @ weights + bias
