import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    r = np.einsum("ij,j->i", X, w) + b - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, w, b):
    m, n = np.shape(X)
    e = X.dot(np.reshape(w, (n, 1))) + b - y.reshape(m, 1)
    gw = (e * X).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < num_iters:
        gw, gb = gradient_function(X, y, w, b)
        w -= alpha * gw
        b -= alpha * gb
        costs.append(cost_function(X, y, w_in, b_in))
        step += 1
    return w, b, costs


def zscore_normalize_features(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, alpha, num_iters, compute_cost, compute_gradient)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
