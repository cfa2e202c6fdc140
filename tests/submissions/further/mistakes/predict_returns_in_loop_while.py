import numpy as np


def predict(X, weights, bias):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(weights, X[i])) + bias
        i += 1
        return out


def computeCost(X, y, weights, bias):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], weights) + bias
        total += (guess - y[i]) ** 2
        i += 1
    return total / (2 * m)


def compute_gradient(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    gw = np.einsum("i,ij->j", r, X) / len(r)
    gb = r.mean()
    return gw, gb


def gradientDescent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    weights, bias = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(weights) + bias - y
        weights = weights - (alpha / m) * e.dot(X)
        bias = bias - (alpha / m) * e.sum()
        costs[k] = computeCost(X, y, weights, bias)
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


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
