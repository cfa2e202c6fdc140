import numpy as np


def predict(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    gw = np.einsum("i,ij->j", r, X) / len(r)
    gb = r.mean()
    return gw, gb


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    weights, bias = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    e = X.dot(weights) + bias - y
    for k in range(num_iters):
        weights = weights - (alpha / m) * e.dot(X)
        bias = bias - (alpha / m) * e.sum()
        costs[k] = compute_cost(X, y, weights, bias)
    return weights, bias, costs


def zscore_normalize_features(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *weights, bias = t.A1
    return np.array(weights), bias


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


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
