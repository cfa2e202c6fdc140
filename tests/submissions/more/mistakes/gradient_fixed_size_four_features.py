import numpy as np


def predict(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(X, y, w, b):
    gap = predict(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def compute_gradient(X, y, w, b):
    N, D = len(X), 4
    dw = [0.0] * D
    db = 0.0
    k = 0
    while k < N:
        delta = sum(X[k][j] * w[j] for j in range(D)) + b - y[k]
        for j in range(D):
            dw[j] = dw[j] + delta * X[k][j]
        db = db + delta
        k = k + 1
    return np.array(dw) / N, db / N


def gradient_descent(X, y, w_in, b_in, iterations, learning_rate, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(iterations):
        dw, db = compute_gradient(X, y, params["w"], params["b"])
        params["w"] = params["w"] - dw * learning_rate
        params["b"] = params["b"] - db * learning_rate
        log.append(compute_cost(X, y, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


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
    design = np.ones((X.shape[0], X.shape[1] + 1))
    design[:, :-1] = X
    beta, *_ = np.linalg.lstsq(design, y, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, iterations, learning_rate)[:2]
    return predict(test, w, b)
