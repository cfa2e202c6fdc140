import numpy as np


def predict(X, w, b):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(w, X[i])) + b
        i += 1
    return out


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


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(y)
    costs = np.zeros(iterations)
    for k in range(iterations):
        e = X.dot(w) + b - y
        w = w - (learning_rate / m) * e.dot(X)
        b = b - (learning_rate / m) * e.sum()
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
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A) + 0.1 * np.eye(A.shape[1])).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, learning_rate, iterations)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
