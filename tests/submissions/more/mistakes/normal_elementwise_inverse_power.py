import numpy as np


def predict(features, w, b):
    prices = np.full(features.shape[0], float(b))
    for j, wj in enumerate(w):
        prices += wj * features[:, j]
    return prices


def compute_cost(features, targets, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(features, w) + b
    return np.square(y_hat - targets).mean() / 2


def compute_gradient(features, targets, w, b):
    A = np.c_[features, np.ones(len(features))]
    full = A.T @ (A @ np.append(w, b) - targets) / len(features)
    return full[:-1], full[-1]


def gradient_descent(features, targets, w_in, b_in, n_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(n_iters):
        dw, db = compute_gradient(features, targets, params["w"], params["b"])
        params["w"] = params["w"] - dw * alpha
        params["b"] = params["b"] - db * alpha
        log.append(compute_cost(features, targets, params["w"], params["b"]))
        if verbose:
            print(t, log[-1])
    return params["w"], params["b"], log


def zscore_normalize_features(features, rtn_ms=False):
    mean = np.sum(features, axis=0) / len(features)
    shifted = features - mean
    dev = np.sqrt(np.einsum("ij,ij->j", shifted, shifted) / len(features))
    scaled = shifted / dev
    if rtn_ms == True:
        return scaled, mean, dev
    else:
        return scaled


def normal_equation(features, targets):
    Xb = np.concatenate((np.ones((len(features), 1)), features), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.power(gram, -1.0) @ (targets @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    """Scale, train, and price the new houses."""
    mean = np.mean(X_train, 0)
    dev = np.std(X_train, 0)
    train = (X_train - mean) / dev
    test = (X_new - mean) / dev
    w0 = np.zeros(X_train.shape[1])
    w, b = gradient_descent(train, y_train, w0, 0.0, n_iters, alpha)[:2]
    return predict(test, w, b)


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
