import numpy as np


def predict(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(X, y, w, b):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    return J


def compute_gradient(X, y, w, b):
    N, D = X.shape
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


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    w, b = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(num_iters):
        log.append(np.mean((X @ w + b - y) ** 2) / 2)
        new_b = b - alpha * np.mean(X @ w + b - y)
        new_w = w - alpha * np.mean((X @ w + b - y) * X.T, axis=1)
        w, b = new_w, new_b
        if t % (num_iters // 10) == 0:
            print(t, log[-1])
    print("finished, b =", b)
    return w, b, log


def zscore_normalize_features(X, rtn_ms=False):
    mean = np.array([np.mean(c) for c in X.T])
    dev = np.array([np.std(c) for c in X.T])
    scaled = X.astype(float)
    for i in range(len(X)):
        scaled[i] = (X[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(X, y):
    design = np.ones((X.shape[0], X.shape[1] + 1))
    design[:, :-1] = X
    beta, *_ = np.linalg.lstsq(design, y, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, num_iters)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])
