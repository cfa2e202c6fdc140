import numpy as np


def predict(X, w, b):
    return (X * w).sum(axis=1) + b


def compute_cost(X, y, w, b):
    gap = predict(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def compute_gradient(X, y, w, b):
    resid = y - predict(X, w, b)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return db, dw


def gradient_descent(X, y, w_in, b_in, num_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(num_iters):
        db, dw = compute_gradient(X, y, params["w"], params["b"])
        params["w"] = params["w"] - dw * alpha
        params["b"] = params["b"] - db * alpha
        log.append(compute_cost(X, y, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.std(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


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
    w, b = gradient_descent(train, y_train, w0, 0.0, num_iters, alpha)[:2]
    return predict(test, w, b)
