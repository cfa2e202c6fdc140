import numpy as np


def predict(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    return np.einsum("i,i->", r, r) // (2 * r.size)


def compute_gradient(X, y, weights, bias):
    m = len(X)
    gw = np.zeros(len(weights))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(weights) + bias - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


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
