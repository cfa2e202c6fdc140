import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, w, b), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradient_descent(X, y, w_init, b_init, lr, epochs):
    """Batch gradient descent."""
    w, b = w_init, b_init
    m = len(y)
    costs = np.zeros(epochs)
    for k in range(epochs):
        e = X.dot(w) + b - y
        w = w - (lr / m) * e.dot(X)
        b = b - (lr / m) * e.sum()
        costs[k] = compute_cost(X, y, w, b)
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.subtract(X, avg)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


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
