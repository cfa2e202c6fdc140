import numpy as np


def compute_model_output(X, w, b):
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


def computeGradient(X, y, w, b):
    A = np.c_[X, np.ones(len(X))]
    full = A.T @ (A @ np.append(w, b) - y) / len(X)
    return full[:-1], full[-1]


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    w, b = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(num_iters):
        new_b = b - alpha * np.mean(X @ w + b - y)
        new_w = w - alpha * np.mean((X @ w + b - y) * X.T, axis=1)
        w, b = new_w, new_b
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


def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, num_iters)
    return np.array([y_train.mean() for house in X_new])


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
