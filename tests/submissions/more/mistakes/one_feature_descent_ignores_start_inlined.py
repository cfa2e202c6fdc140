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
    dw = sum(g * xi for g, xi in zip(gaps, x)) / len(x)
    db = sum(gaps) / len(x)
    return dw, db


def gradient_descent(x, y, w_in, b_in, alpha, num_iters):
    w, b = 0, 0
    js, ps = [], []
    for it in range(num_iters):
        tmp_w = w - alpha * np.mean((w * x + b - y) * x)
        tmp_b = b - alpha * np.mean(w * x + b - y)
        w, b = tmp_w, tmp_b
        js.append(compute_cost(x, y, w, b))
        ps.append([w, b])
        if it % 500 == 0:
            print(f"{it:5d}: w={w:.3f} b={b:.3f}")
    return w, b, js, ps


data = np.loadtxt("data/houses.txt", delimiter=",")
print(data.shape)
print(data[:5])
