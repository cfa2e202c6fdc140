import numpy as np


def predict(features, w, b):
    prices = np.full(features.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * features[:, j]
    return prices


def compute_cost(features, targets, w, b):
    N = features.shape[0]
    J = 0.
    for idx, house in enumerate(features):
        delta = targets[idx] - (b + house @ w)
        J = J + abs(delta)
    J = J / N / 2
    return J


def compute_gradient(features, targets, w, b):
    N, D = features.shape
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(features[k][j] * w[j] for j in range(D)) + b - targets[k]
        for j in range(D):
            dw[j] = dw[j] + delta * features[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = n_iters
    while left > 0:
        grads = gradient_function(features, targets, w, b)
        for j in range(len(w)):
            w[j] = w[j] - alpha * grads[0][j]
        b = b - alpha * grads[1]
        log.append(cost_function(features, targets, w, b))
        left -= 1
    return w, b, log


def zscore_normalize_features(features, rtn_ms=False):
    mean = np.array([np.mean(c) for c in features.T])
    dev = np.array([np.std(c) for c in features.T])
    scaled = features.astype(float)
    for i in range(len(features)):
        scaled[i] = (features[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(features, targets):
    Xb = np.concatenate((np.ones((len(features), 1)), features), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (targets @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, alpha, n_iters, compute_cost, compute_gradient)[:2]
    return predict(test, w, b)
