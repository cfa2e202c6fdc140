import numpy as np


def predict(features, w, b):
    return np.array([np.dot(row, w) + b for row in features])


def compute_cost(features, targets, w, b):
    d = np.matrix(features) * np.matrix(w).reshape(-1, 1) + b - np.matrix(targets).T
    return np.sum(np.power(d, 2)) / (2 * len(features))


def compute_gradient(features, targets, w, b):
    m, n = np.shape(features)
    e = features.dot(np.reshape(w, (n, 1))) + b - targets.reshape(m, 1)
    gw = (e * features).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(targets)
    costs = np.zeros(n_iters)
    for k in range(n_iters):
        e = features.dot(w) + b - targets
        w = w - (alpha / m) * e.dot(features)
        b = b - (alpha / m) * e.sum()
        costs[k] = compute_cost(features, targets, w, b)
    return w, b, costs


def zscore_normalize_features(features, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = features.mean()
    sd = features.var()
    Z = np.divide(np.subtract(features, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(features, targets):
    A = np.matrix([list(row) + [1.0] for row in features])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(targets).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, n_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
