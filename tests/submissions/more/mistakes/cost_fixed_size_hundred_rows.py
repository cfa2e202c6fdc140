import numpy as np


def compute_model_output(X, weights, bias):
    answers = []
    for house in X:
        answers.append(bias + np.inner(house, weights))
    return np.asarray(answers)


def compute_cost(X, y, weights, bias):
    N = 100
    J = 0.
    for idx, house in enumerate(X):
        delta = y[idx] - (bias + house @ weights)
        J = J + delta * delta
    J = J / N / 2
    return J


def computeGradient(X, y, weights, bias):
    resid = y - compute_model_output(X, weights, bias)
    dw = -np.average(X.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(X, y, w_in, b_in, alpha, num_iters):
    weights, bias = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(num_iters):
        new_b = bias - alpha * np.mean(X @ weights + bias - y)
        new_w = weights - alpha * np.mean((X @ weights + bias - y) * X.T, axis=1)
        weights, bias = new_w, new_b
        log.append(np.mean((X @ weights + bias - y) ** 2) / 2)
    print("finished, bias =", bias)
    return weights, bias, log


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
    weights, bias = gradient_descent(train, y_train, w0, 0.0, alpha, num_iters)[:2]
    return compute_model_output(test, weights, bias)


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
