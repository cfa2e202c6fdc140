import numpy as np


def predict(features, w, b):
    return np.array([np.dot(row, w) + b for row in features])


def compute_cost(features, targets, w, b):
    targets -= b
    r = np.einsum("ij,j->i", features, w) - targets
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(features, targets, w, b):
    r = np.einsum("ij,j->i", features, w) + b - targets
    gw = np.einsum("i,ij->j", r, features) / len(r)
    gb = r.mean()
    return gw, gb


def gradient_descent(features, targets, w_in, b_in, cost_function, gradient_function, alpha, n_iters):
    w, b, costs = w_in, b_in, []
    for epoch in range(1, n_iters + 1):
        gw, gb = gradient_function(features, targets, w, b)
        w = np.array([wj - alpha * gj for wj, gj in zip(w, gw)])
        b = b - alpha * gb
        costs += [cost_function(features, targets, w, b)]
        if epoch % 200 == 0:
            print("epoch", epoch, "b =", b)
    return w, b, costs


def zscore_normalize_features(features, rtn_ms=False):
    m, n = features.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(features.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(features, targets):
    A = np.insert(features, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(targets))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, n_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
