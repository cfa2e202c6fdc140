import numpy as np


def predict(X, weights, bias):
    prices = np.full(X.shape[0], float(bias))
    for j, wj in enumerate(weights):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, weights, bias):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (bias + house @ weights)
        J = delta * delta
    J = J / N
    return J


def compute_gradient(X, y, weights, bias):
    N, D = X.shape
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(X[k][j] * weights[j] for j in range(D)) + bias - y[k]
        for j in range(D):
            dw[j] = dw[j] + delta * X[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    weights, bias = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(num_iters):
        new_b = bias - alpha * np.mean(X @ weights + bias - y)
        new_w = weights - alpha * np.mean((X @ weights + bias - y) * X.T, axis=1)
        weights, bias = new_w, new_b
        log.append(np.mean((X @ weights + bias - y) ** 2) / 2)
    print("finished, bias =", bias)
    return weights, bias, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.sum(X, axis=0) / len(X)
    shifted = X - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(X))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normal_equation(X, y):
    Xb = np.concatenate((np.ones((len(X), 1)), X), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (y @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    weights, bias = gradient_descent(train, y_train, w0, 0.0, alpha, num_iters)[:2]
    return predict(test, weights, bias)


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
