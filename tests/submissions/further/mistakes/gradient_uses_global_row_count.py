import numpy as np


sizes = [50, 80, 65, 120, 95, 70, 88, 102, 59]
m = len(sizes)


def predict(X, w, b):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(w, X[i])) + b
        i += 1
    return out


def compute_cost(X, y, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, w, b), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    w, b, costs = w_in, b_in, []
    for epoch in range(1, num_iters + 1):
        gw, gb = gradient_function(X, y, w, b)
        w = np.array([wj - alpha * gj for wj, gj in zip(w, gw)])
        b = b - alpha * gb
        costs += [cost_function(X, y, w, b)]
        if epoch % 200 == 0:
            print("epoch", epoch, "b =", b)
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = featureNormalize(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
