import numpy as np


def predict(features, w, b):
    """Model output for every row."""
    out = np.zeros(len(features))
    i = 0
    while i < len(features):
        out[i] = sum(wj * xj for wj, xj in zip(w, features[i])) + b
        i += 1
    return out


def compute_cost(features, targets, w, b):
    m = len(targets)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(features[i], w) + b
        total += (guess - targets[i]) ** 2
        i += 1
    return total / (2 * m)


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
        w = w - (1 / m) * e.dot(features)
        b = b - (1 / m) * e.sum()
        costs[k] = compute_cost(features, targets, w, b)
    return w, b, costs


def zscore_normalize_features(features, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = features.mean(0)
    sd = np.sqrt(features.var(0))
    Z = np.divide(np.subtract(features, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(features, targets):
    A = np.insert(features, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(targets))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(n_iters):
        e = Z @ w + b - y_train
        w, b = w - alpha * (e @ Z) / len(e), b - alpha * e.mean()
    return scale(X_new) @ w + b
