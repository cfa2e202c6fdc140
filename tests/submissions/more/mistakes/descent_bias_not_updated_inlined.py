import numpy as np


def predict(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def computeCost(X, y, w, b):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    return J


def compute_gradient(X, y, w, b):
    resid = y - predict(X, w, b)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradientDescent(X, y, w_init, b_init, lr, epochs):
    w, b = np.asarray(w_init).astype(float), float(b_init)
    log = []
    for t in range(epochs):
        new_b = b - lr * np.mean(X @ w + b - y)
        new_w = w - lr * np.mean((X @ w + b - y) * X.T, axis=1)
        w = new_w
        log.append(np.mean((X @ w + b - y) ** 2) / 2)
    print("finished, b =", b)
    return w, b, log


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


def fit_and_predict(X_train, y_train, X_new, lr, epochs):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradientDescent(train, y_train, w0, 0.0, lr, epochs)[:2]
    return predict(test, w, b)
