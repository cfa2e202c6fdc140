import numpy as np


def predict(x, w, b):
    return np.array([b + w * xi for xi in x])


def compute_cost(x, y, w, b):
    n = len(x)
    s, i = 0, 0
    while i < n:
        s += pow(w * x[i] + b - y[i], 2)
        i += 1
    return s / (2 * n)


def compute_gradient(x, y, w, b):
    gaps = [w * xi + b - yi for xi, yi in zip(x, y)]
    dw = np.mean(gaps) * np.mean(x)
    db = sum(gaps) / len(x)
    return dw, db


def gradient_descent(x, y, w_in, b_in, learning_rate, iterations, cost_function, gradient_function):
    w, b = w_in, b_in
    js, ps = [], []
    while len(ps) < iterations:
        dw, db = gradient_function(x, y, w, b)
        w, b = w - learning_rate * dw, b - learning_rate * db
        js.append(cost_function(x, y, w, b))
        ps.append([w, b])
    return w, b, js, ps


if __name__ == "__main__":
    raw = np.genfromtxt("ex1data2.txt", delimiter=",")
    print(raw.mean(axis=0))
