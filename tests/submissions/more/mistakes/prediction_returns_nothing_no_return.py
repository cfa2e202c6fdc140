import numpy as np


def predict(features, w, b):
    answers = []
    for house in features:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(features, targets, w, b):
    gap = predict(features, w, b)[:, None] - targets[:, None]
    return (1 / (2 * len(targets)) * (gap.T @ gap)).item()


def compute_gradient(features, targets, w, b):
    resid = targets - predict(features, w, b)
    dw = -np.average(features.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters):
    w, b = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(n_iters):
        new_b = b - alpha * np.mean(features @ w + b - targets)
        new_w = w - alpha * np.mean((features @ w + b - targets) * features.T, axis=1)
        w, b = new_w, new_b
        log.append(np.mean((features @ w + b - targets) ** 2) / 2)
    print("finished, b =", b)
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
    w, b = gradient_descent(train, y_train, w0, 0.0, alpha, n_iters)[:2]
    prices = predict(test, w, b)
