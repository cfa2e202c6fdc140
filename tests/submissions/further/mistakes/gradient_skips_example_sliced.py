import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, w, b), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X[1:], y[1:]):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < iterations:
        gw, gb = gradient_function(X, y, w, b)
        w -= learning_rate * gw
        b -= learning_rate * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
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
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(iterations):
        e = Z @ w + b - y_train
        w, b = w - learning_rate * (e @ Z) / len(e), b - learning_rate * e.mean()
    return scale(X_new) @ w + b
