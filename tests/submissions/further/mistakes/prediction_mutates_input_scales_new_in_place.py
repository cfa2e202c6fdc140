import numpy as np


def predict(features, w, b):
    return np.array([np.dot(row, w) + b for row in features])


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
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(features, w, b) - targets
    gw = np.array([np.mean(diff * features[:, j]) for j in range(features.shape[1])])
    gb = np.mean(diff)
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
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, n_iters)
    X_new -= centre
    Z_new = X_new / spread
    return predict(Z_new, result[0], result[1])
