import numpy as np


def predict(x, w, b):
    return np.array([b + w * xi for xi in x])


def compute_cost(x, targets, w, b):
    gap = predict(x, w, b) - targets
    return gap.sum() ** 2 / (2 * gap.size)


def compute_gradient(x, targets, w, b):
    dw = db = 0
    for i, yi in enumerate(targets):
        dw += (w * x[i] + b - yi) * x[i] / len(targets)
        db += (w * x[i] + b - yi) / len(targets)
    return dw, db


def gradient_descent(x, targets, w_in, b_in, alpha, n_iters, cost_function, gradient_function):
    w, b = w_in, b_in
    js, ps = [], []
    while len(ps) < n_iters:
        dw, db = gradient_function(x, targets, w, b)
        w, b = w - alpha * dw, b - alpha * db
        js.append(cost_function(x, targets, w, b))
        ps.append([w, b])
    return w, b, js, ps


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
