import numpy as np


def predict(x, w, b):
    line = np.zeros_like(x)
    for i, xi in enumerate(x):
        line[i] = w * xi + b
    return line


def compute_cost(x, y, w, b):
    gap = predict(x, w, b) - y
    return gap.dot(gap) / (2 * gap.size)


def compute_gradient(x, y, w, b):
    dw = db = 0
    for i, yi in enumerate(y):
        dw += (w * x[i] + b - yi) * x[i] / len(y)
        db += (w * x[i] + b - yi) / len(y)
    return dw, db


def gradient_descent(x, y, w_init, b_init, lr, epochs, cost_function, gradient_function):
    w, b = w_init, b_init
    js, ps = [], []
    while len(ps) < epochs:
        dw, db = gradient_function(x, y, w, b)
        w, b = w - lr * dw, b - lr * db
        js.append(cost_function(x, y, w, b))
        ps.append([w, b])
    return w, b, js, ps
