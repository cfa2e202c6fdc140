import numpy as np


def predict(X, w, b):
    prices = np.full(X.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, w, b):
    gap = predict(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def compute_gradient(X, y, w, b):
    resid = y - predict(X, w, b)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(X, y, w_in, b_in, num_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(num_iters):
        dw, db = compute_gradient(X, y, params["w"], params["b"])
        params["w"] = params["w"] - dw * alpha
        params["b"] = params["b"] - db * alpha
        log.append(compute_cost(X, y, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X])
    dev = np.array([np.std(c) for c in X])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean[i]) / dev[i]
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    design = np.ones((X.shape[0], X.shape[1] + 1))
    design[:, :-1] = X
    beta, *_ = np.linalg.lstsq(design, y, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, num_iters, alpha)[:2]
    return predict(test, w, b)
