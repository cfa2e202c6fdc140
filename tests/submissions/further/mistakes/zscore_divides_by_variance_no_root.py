import numpy as np


def predict(features, w, b):
    return np.einsum("ij,j->i", features, w) + b


def compute_cost(features, targets, w, b):
    m = len(targets)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(features[i], w) + b
        total += (guess - targets[i]) ** 2
        i += 1
    return total / (2 * m)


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
        stds[j] = (sum((col - means[j]) ** 2) / m)
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normalEqn(features, targets):
    A = np.matrix([list(row) + [1.0] for row in features])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(targets).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(n_iters):
        e = Z @ w + b - y_train
        w, b = w - alpha * (e @ Z) / len(e), b - alpha * e.mean()
    return scale(X_new) @ w + b


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
