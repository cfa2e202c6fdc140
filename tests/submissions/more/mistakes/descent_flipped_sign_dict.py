import numpy as np


def compute_model_output(features, w, b):
    answers = []
    for house in features:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(features, targets, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(features, w) + b
    return np.square(y_hat - targets).mean() / 2


def computeGradient(features, targets, w, b):
    resid = targets - compute_model_output(features, w, b)
    dw = -np.average(features.T * resid, axis=1)
    db = -np.average(resid)
    return dw, db


def gradient_descent(features, targets, w_in, b_in, n_iters, alpha, verbose=False):
    params = {"w": np.copy(w_in), "b": b_in}
    log = []
    for t in range(n_iters):
        dw, db = computeGradient(features, targets, params["w"], params["b"])
        params["w"] = params["w"] + dw * alpha
        params["b"] = params["b"] + db * alpha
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
    design = np.ones((features.shape[0], features.shape[1] + 1))
    design[:, :-1] = features
    beta, *_ = np.linalg.lstsq(design, targets, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., n_iters, alpha)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])
