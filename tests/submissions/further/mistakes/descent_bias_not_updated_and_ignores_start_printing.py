import numpy as np


def predict(features, w, b):
    return np.array([np.dot(row, w) + b for row in features])


def compute_cost(features, targets, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(features, w, b), targets)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(features, targets, w, b):
    m, n = np.shape(features)
    e = features.dot(np.reshape(w, (n, 1))) + b - targets.reshape(m, 1)
    gw = (e * features).sum(axis=0) / m
    gb = e.sum() / m
    return gw, gb


def gradient_descent(features, targets, w_in, b_in, cost_function, gradient_function, alpha, n_iters):
    w, b, costs = np.zeros(len(w_in)), 0.0, []
    for epoch in range(1, n_iters + 1):
        gw, gb = gradient_function(features, targets, w, b)
        w = np.array([wj - alpha * gj for wj, gj in zip(w, gw)])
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
    A = np.matrix([list(row) + [1.0] for row in features])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(targets).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, n_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
