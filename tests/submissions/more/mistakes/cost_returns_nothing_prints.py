import numpy as np


def predict(X, w, b):
    prices = np.full(X.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * X[:, j]
    return prices


def compute_cost(X, y, w, b):
    N = X.shape[0]
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    print("cost:", J)


def compute_gradient(X, y, w, b):
    resid = y - predict(X, w, b)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = num_iters
    while left > 0:
        grads = gradient_function(X, y, w, b)
        for j in range(len(w)):
            w[j] = w[j] - alpha * grads[0][j]
        b = b - alpha * grads[1]
        log.append(cost_function(X, y, w, b))
        left -= 1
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
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, alpha, num_iters, compute_cost, compute_gradient)[:2]
    return predict(test, w, b)


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
