import numpy as np


areas = [1.1, 1.9, 2.6]
n = len(areas)


def predict(x, w, b):
    line = np.zeros(len(x))
    for i, xi in enumerate(x):
        line[i] = w * xi + b
    return line


def compute_cost(x, y, w, b):
    s, i = 0, 0
    while i < n:
        s += pow(w * x[i] + b - y[i], 2)
        i += 1
    return s / (2 * n)


def compute_gradient(x, y, w, b):
    dw = db = 0
    for i, yi in enumerate(y):
        dw += (w * x[i] + b - yi) * x[i] / len(y)
        db += (w * x[i] + b - yi) / len(y)
    return dw, db


def gradient_descent(x, y, w_in, b_in, learning_rate, iterations):
    w, b = w_in, b_in
    js, ps = [], []
    for it in range(iterations):
        tmp_w = w - learning_rate * np.mean((w * x + b - y) * x)
        tmp_b = b - learning_rate * np.mean(w * x + b - y)
        w, b = tmp_w, tmp_b
        js.append(compute_cost(x, y, w, b))
        ps.append([w, b])
        if it % 500 == 0:
            print(f"{it:5d}: w={w:.3f} b={b:.3f}")
    return w, b, js, ps


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
