import numpy as np


def predict(X, weights, bias):
    """Model output for every row."""
    out = np.zeros(len(X))
    i = 0
    while i < len(X):
        out[i] = sum(wj * xj for wj, xj in zip(weights, X[i])) + bias
        i += 1
    return out


def compute_cost(X, y, weights, bias):
    """Half of the mean squared error."""
    squares = [(p - t) ** 2 for p, t in zip(predict(X, weights, bias), y)]
    return 0.5 * sum(squares)


def compute_gradient(X, y, weights, bias):
    r = np.einsum("ij,j->i", X, weights) + bias - y
    gw = np.einsum("i,ij->j", r, X) / len(r)
    gb = r.mean()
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
    m, n = X.shape
    Z = np.zeros((m, n))
    means, stds = np.zeros(n), np.zeros(n)
    for j, col in enumerate(X.T):
        means[j] = sum(col) / m
        stds[j] = (sum((col - means[j]) ** 2) / m) ** 0.5
        Z[:, j] = (col - means[j]) / stds[j]
    return (Z, means, stds) if rtn_ms else Z


def normal_equation(X, y):
    A = np.insert(X, 0, 1, axis=1)
    sol = np.linalg.pinv(A.T.dot(A)).dot(A.T.dot(y))
    return sol[1:], sol[0]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, centre, spread = zscore_normalize_features(X_train, True)
    start = np.zeros(Z.shape[1])
    result = gradient_descent(Z, y_train, start, 0.0, compute_cost, compute_gradient, alpha, num_iters)
    Z_new = (X_new - centre) / spread
    return predict(Z_new, result[0], result[1])


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
