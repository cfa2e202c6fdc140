import numpy as np


def predict(x, w, b):
    line = np.zeros(len(x))
    for i, xi in enumerate(x):
        line[i] = w * xi + b
    return line


def compute_cost(x, y, w, b):
    gap = predict(x, w, b) - y
    return gap.dot(gap) / (2 * gap.size)


def compute_gradient(x, y, w, b):
    gaps = [w * xi + b - yi for xi, yi in zip(x, y)]
    dw = sum(g * xi for g, xi in zip(gaps, x)) / len(x)
    db = sum(gaps) / len(x)
    return dw, db


def gradient_descent(x, y, w_in, b_in, num_iters, alpha=0.01):
    w, b = w_in, b_in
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
