import numpy as np


calls = 0
HALF = 0.5


def square(v):
    return v * v


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    """Half of the mean squared error."""
    global calls
    calls += 1
    squares = [square(p - t) for p, t in zip(predict(X, w, b), y)]
    return HALF * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    gw = np.einsum("i,ij->j", r, X) / len(r)
    gb = r.mean()
    return gw, gb


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(y)
    costs = np.zeros(num_iters)
    for k in range(num_iters):
        e = X.dot(w) + b - y
        w = w - (alpha / m) * e.dot(X)
        b = b - (alpha / m) * e.sum()
        costs[k] = compute_cost(X, y, w, b)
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
