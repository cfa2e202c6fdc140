import numpy as np


def predict(X, w, b):
    return np.array([np.dot(row, w) + b for row in X])


def compute_cost(X, y, w, b):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, w, b), y)]
    return 0.5 * sum(squares) / len(squares)


def compute_gradient(X, y, w, b):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, w, b) - y
    gw = np.array([2 * np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = 2 * np.mean(diff)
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


def featureNormalize(X, rtn_ms=False):
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normalEqn(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    *w, b = t.A1
    return np.array(w), b


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    Z, centre, spread = featureNormalize(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, lr, epochs)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])
