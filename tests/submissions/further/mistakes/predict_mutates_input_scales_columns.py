import numpy as np


def predict(features, w, b):
    features *= w
    return features.sum(axis=1) + b


def compute_cost(features, targets, w, b):
    d = np.matrix(features) * np.matrix(w).reshape(-1, 1) + b - np.matrix(targets).T
    return np.sum(np.power(d, 2)) / (2 * len(features))


def compute_gradient(features, targets, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(features, w, b) - targets
    gw = np.array([np.mean(diff * features[:, j]) for j in range(features.shape[1])])
    gb = np.mean(diff)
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


def featureNormalize(features, rtn_ms=False):
    m, n = features.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(features.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normalEqn(features, targets):
    A = np.insert(features, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(targets))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, centre, spread = featureNormalize(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, n_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
