import numpy as np


def predict(x, w, b):
    line = np.zeros(len(x))
    for i, xi in enumerate(x):
        line[i] = w * xi + b
    return line


def compute_cost(x, y, w, b):
    n = len(x)
    s, i = 0, 0
    while i < n:
        s += pow(w * x[i] + b - y[i], 2)
        i += 1
    return s / (2 * n)


def compute_gradient(x, y, w, b):
    gaps = [w * xi + b - yi for xi, yi in zip(x, y)]
    dw = sum(g * xi for g, xi in zip(gaps, x)) / len(x)
    db = sum(gaps) / len(x)
    return dw, db


def gradient_descent(x, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w, b = w_in, b_in
    js, ps = [], []
    while len(ps) < num_iters:
        dw, db = gradient_function(x, y, w, b)
        w, b = w - alpha * dw, b - alpha * db
        js.append(cost_function(x, y, w, b))
        ps.append([w, b])
    return w, b, js, ps
