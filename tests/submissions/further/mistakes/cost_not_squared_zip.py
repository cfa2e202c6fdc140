import numpy as np


def compute_model_output(features, w, b):
    """Model output for every row."""
    out = np.zeros(len(features))
    i = 0
    while i < len(features):
        out[i] = sum(wj * xj for wj, xj in zip(w, features[i])) + b
        i += 1
    return out


def compute_cost(features, targets, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) for p, t in zip(compute_model_output(features, w, b), targets)]
    return 0.5 * sum(squares) / len(squares)


def computeGradient(features, targets, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = compute_model_output(features, w, b) - targets
    gw = np.array([np.mean(diff * features[:, j]) for j in range(features.shape[1])])
    gb = np.mean(diff)
    return gw, gb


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
