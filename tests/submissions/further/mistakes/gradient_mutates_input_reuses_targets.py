import numpy as np


def predict(X, w, b):
    return np.einsum("ij,j->i", X, w) + b


def compute_cost(X, y, w, b):
    m = len(y)
    total = 0
    i = 0
    while i < m:
        guess = np.dot(X[i], w) + b
        total += (guess - y[i]) ** 2
        i += 1
    return total / (2 * m)


def compute_gradient(X, y, w, b):
    y -= np.einsum("ij,j->i", X, w) + b
    r = -y
    gw = np.einsum("i,ij->j", r, X) / len(r)
    gb = r.mean()
    return gw, gb


def gradient_descent(X, y, w_init, b_init, cost_function, gradient_function, lr, epochs):
    w, b, costs = w_init, b_init, []
    for epoch in range(1, epochs + 1):
        gw, gb = gradient_function(X, y, w, b)
        w = np.array([wj - lr * gj for wj, gj in zip(w, gw)])
        b = b - lr * gb
        costs += [cost_function(X, y, w, b)]
        if epoch % 200 == 0:
            print("epoch", epoch, "b =", b)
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
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    w, b = np.zeros(len(Z[0])), 0
    for _ in range(epochs):
        e = Z @ w + b - y_train
        w, b = w - lr * (e @ Z) / len(e), b - lr * e.mean()
    return scale(X_new) @ w + b


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
