import numpy as np


def predict(features, w, b):
    return (features * w).sum(axis=1) + b


def compute_cost(features, targets, w, b):
    N = features.shape[0]
    J = 0.
    for idx, house in enumerate(features):
        delta = targets[idx] - (b + house @ w)
        J = J + delta * delta
    J = J / N / 2
    return J


def compute_gradient(features, targets, w, b):
    A = np.c_[features, np.ones(len(features))]
    full = A.T @ (A @ np.append(w, b) - targets) / (2 * len(features))
    return full[:-1], full[-1]


def gradient_descent(features, targets, w_in, b_in, alpha, n_iters):
    w, b = np.asarray(w_in).astype(float), float(b_in)
    log = []
    for t in range(n_iters):
        new_b = b - alpha * np.mean(features @ w + b - targets)
        new_w = w - alpha * np.mean((features @ w + b - targets) * features.T, axis=1)
        w, b = new_w, new_b
        log.append(np.mean((features @ w + b - targets) ** 2) / 2)
    print("finished, b =", b)
    return w, b, log


def zscore_normalize_features(features, rtn_ms=False):
    mean = np.array([np.mean(c) for c in features.T])
    dev = np.array([np.std(c) for c in features.T])
    scaled = features.astype(float)
    for i in range(len(features)):
        scaled[i] = (features[i] - mean) / dev
    return [scaled, mean, dev] if rtn_ms else scaled


def normal_equation(features, targets):
    Xb = np.concatenate((np.ones((len(features), 1)), features), axis=1)
    gram = np.einsum("ij,ik->jk", Xb, Xb)
    beta = np.linalg.pinv(gram) @ (targets @ Xb)
    intercept, slopes = beta[0], beta[1:]
    return slopes, intercept


def fit_and_predict(X_train, y_train, X_new, alpha, n_iters):
    train, mean, dev = zscore_normalize_features(X_train, rtn_ms=True)
    w, b, log = gradient_descent(train, y_train, np.zeros(len(mean)), 0., alpha, n_iters)
    return np.array([np.dot((house - mean) / dev, w) + b for house in X_new])


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
