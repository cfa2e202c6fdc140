import numpy as np


def compute_model_output(x, weights, bias):
    line = np.zeros(len(x))
    for i, xi in enumerate(x):
        line[i] = weights * xi + bias
    return line


def compute_cost(x, y, weights, bias):
    gap = compute_model_output(x, weights, bias) - y
    return gap.dot(gap) / (2 * gap.size)


def computeGradient(x, y, weights, bias):
    gaps = [yi - (weights * xi + bias) for xi, yi in zip(x, y)]
    dw = sum(g * xi for g, xi in zip(gaps, x))
    db = sum(gaps)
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


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
