import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], w) + b
        total += (guess - y[i]) ** 2
        i += 1
    return total / (2 * m)


def compute_gradient(X, y, w, b):
    m, n = np.shape(X)
    e = X.dot(np.reshape(w, (n, 1))) + b - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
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


def featureNormalize(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normalEqn(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    Z, centre, spread = featureNormalize(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(X_train, y_train, start, 0.0, lr, epochs)
    Z_new = (X_new - centre) / spread
    return predict(X_new, result[0], result[1])
