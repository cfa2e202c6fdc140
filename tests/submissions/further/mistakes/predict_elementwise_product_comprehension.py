import numpy as np


def predict(features, w, b):
    return np.array([row * w + b for row in features])


def compute_cost(features, targets, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(features, w, b), targets)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(features, targets, w, b):
    m = len(features)
    gw = np.zeros(len(w))
    gb = 0
    for row, target in zip(features, targets):
        miss = row.dot(w) + b - target
        gw += miss * row
        gb += miss
    return gw / m, gb / m


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters):
    """Batch gradient descent."""
    w, b = w_in, b_in
    m = len(targets)
    costs = np.zeros(n_iters)
    for k in range(n_iters):
        e = features.dot(w) + b - targets
        w = w - (alpha / m) * e.dot(features)
        b = b - (alpha / m) * e.sum()
        costs[k] = compute_cost(features, targets, w, b)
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


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
