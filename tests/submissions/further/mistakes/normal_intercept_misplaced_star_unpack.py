import numpy as np


def predict(X, weights, bias):
    return np.einsum("ij,j->i", X, weights) + bias


def compute_cost(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    return np.einsum("i,i->", r, r) / (2 * r.size)


def compute_gradient(X, y, weights, bias):
    """One partial derivative per column, then the one for the intercept."""
    diff = predict(X, weights, bias) - y
    gw = np.array([np.mean(diff * X[:, j]) for j in range(X.shape[1])])
    gb = np.mean(diff)
    return gw, gb


def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters):
    weights, bias, costs = w_in, b_in, []
    for epoch in range(1, num_iters + 1):
        gw, gb = gradient_function(X, y, weights, bias)
        weights = np.array([wj - alpha * gj for wj, gj in zip(weights, gw)])
        bias = bias - alpha * gb
        costs += [cost_function(X, y, weights, bias)]
        if epoch % 200 == 0:
            print("epoch", epoch, "bias =", bias)
    return weights, bias, costs


def zscore_normalize_features(X, rtn_ms=False):
    """Give each feature mean 0 and spread 1."""
    avg = X.mean(0)
    sd = np.sqrt(X.var(0))
    Z = np.divide(np.subtract(X, avg), sd)
    if not rtn_ms:
        return Z
    return Z, avg, sd


def normal_equation(X, y):
    A = np.matrix([list(row) + [1.0] for row in X])
    t = np.linalg.pinv(A.T * A) * A.T * np.matrix(y).T
    bias, *weights = t.A1
    return np.array(weights), bias


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    centre, spread = X_train.mean(axis=0), X_train.std(axis=0)

    def scale(rows):
        return (rows - centre) / spread

    Z = scale(X_train)
    weights, bias = np.zeros(len(Z[0])), 0
    for _ in range(num_iters):
        e = Z @ weights + bias - y_train
        weights, bias = weights - alpha * (e @ Z) / len(e), bias - alpha * e.mean()
    return scale(X_new) @ weights + bias


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
