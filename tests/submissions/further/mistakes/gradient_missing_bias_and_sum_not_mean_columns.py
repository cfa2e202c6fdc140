import numpy as np


def compute_model_output(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def computeGradient(X, y, weights, bias):
    m, n = np.shape(X)
    e = X.dot(np.reshape(weights, (n, 1))) - y.reshape(m, 1)
    gw = (e * X).sum(axis=0)
    gb = e.sum()
    return gw, gb


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    weights = w_in.copy()
    bias = b_in
    costs = []
    step = 0
    while step < num_iters:
        gw, gb = gradient_function(X, y, weights, bias)
        weights -= alpha * gw
        bias -= alpha * gb
        costs.append(cost_function(X, y, weights, bias))
        step += 1
    return weights, bias, costs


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


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    weights, bias = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ weights + bias - y_train
        weights, bias = weights - alpha * (e @ Z) / len(e), bias - alpha * e.mean()
    return scale(X_new) @ weights + bias


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
