import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, w, b):
    m = len(X)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(X, y):
        miss = target - (row.dot(w) + b)
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < num_iters:
        gw, gb = gradient_function(X, y, w, b)
        w -= alpha * gw
        b -= alpha * gb
        costs.append(cost_function(X, y, w, b))
        step += 1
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
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters, compute_cost, compute_gradient)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
