import numpy as np


def predict(x, weights, bias):
    return np.array([bias + weights * xi for xi in x])


def compute_cost(x, y, weights, bias):
    gap = predict(x, weights, bias) - y
    return gap.dot(gap) / (2 * gap.size)


def compute_gradient(x, y, weights, bias):
    gaps = [weights * xi + bias - yi for xi, yi in zip(x, y)]
    dw = sum(g for g, xi in zip(gaps, x)) / len(x)
    db = sum(gaps) / len(x)
    return dw, db


def gradient_descent(x, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    weights, bias = w_in, b_in
    js, ps = [], []
    while len(ps) < num_iters:
        dw, db = gradient_function(x, y, weights, bias)
        weights, bias = weights - alpha * dw, bias - alpha * db
        js.append(cost_function(x, y, weights, bias))
        ps.append([weights, bias])
    return weights, bias, js, ps
