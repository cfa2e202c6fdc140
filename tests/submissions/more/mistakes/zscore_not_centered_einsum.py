import numpy as np


def predict(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(X, y, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(X, w) + b
    return np.square(y_hat - y).mean() / 2


def compute_gradient(X, y, w, b):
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
    scaled = X / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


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
    w, b = gradient_descent(train, y_train, w0, 0.0, alpha, num_iters)[:2]
    return predict(test, w, b)


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
