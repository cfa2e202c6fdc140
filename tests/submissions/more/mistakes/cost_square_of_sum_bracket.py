import numpy as np


def predict(features, w, b):
    answers = []
    for house in features:
        answers.append(b + np.inner(house, w))
    return np.asarray(answers)


def compute_cost(features, targets, w, b):
    '''J(w, b) for the whole training set'''
    y_hat = np.matmul(features, w) + b
    return np.square((y_hat - targets).sum()) / (2 * len(targets))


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
    mean = np.array([np.mean(c) for c in features.T])
    dev = np.array([np.std(c) for c in features.T])
    scaled = features.astype(float)
    for i in range(len(features)):
        scaled[i] = (features[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(features, targets):
    design = np.ones((features.shape[0], features.shape[1] + 1))
    design[:, :-1] = features
    beta, *_ = np.linalg.lstsq(design, targets, rcond=None)
    return beta[:-1], beta[-1]


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., n_iters, alpha)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
