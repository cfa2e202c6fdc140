import numpy as np


def predict(features, w, b):
    """Model output for every row."""
    out = np.zeros(len(features))
    i = 0
    while i < len(features):
        out[i] = sum(wj * xj for wj, xj in zip(w, features[i])) + b
        i += 1
    return out


def compute_cost(features, targets, w, b):
    r = np.einsum("ij,j->i", features, w) + b - targets
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(features, targets, w, b):
    m = len(features)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(features, targets):
        miss = row * w + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w = w_in.copy()
    b = b_in
    costs = []
    step = 0
    while step < n_iters:
        gw, gb = gradient_function(features, targets, w, b)
        w -= alpha * gw
        b -= alpha * gb
        costs.append(cost_function(features, targets, w, b))
        step += 1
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
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(n_iters):
        e = Z @ w + b - y_train
        w, b = w - alpha * (e @ Z) / len(e), b - alpha * e.mean()
    return scale(X_new) @ w + b


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
