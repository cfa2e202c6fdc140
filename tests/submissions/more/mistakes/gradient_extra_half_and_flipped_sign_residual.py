import numpy as np


def compute_model_output(X, w, b):
    answers = []
    for house in X:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(X, y, w, b):
    gap = compute_model_output(X, w, b)[:, None] - y[:, None]
    return (1 / (2 * len(y)) * (gap.T @ gap)).item()


def computeGradient(X, y, w, b):
    resid = y - compute_model_output(X, w, b)
    dw = 0.5 * np.average(X.T * resid, axis=1)
    db = 0.5 * np.average(resid)
    return dw, db


def gradient_descent(X, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w = w_in + 0.0
    b = b_in
    log = []
    left = iterations
    while left > 0:
        grads = gradient_function(X, y, w, b)
        for j in range(len(w)):
            w[j] = w[j] - learning_rate * grads[0][j]
        b = b - learning_rate * grads[1]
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


def fit_and_predict(X_train, y_train, X_new, learning_rate, iterations):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., learning_rate, iterations, compute_cost, computeGradient)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
