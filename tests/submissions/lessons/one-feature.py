import numpy as np


def predict(x, w, b):
    return w * x + b


def compute_cost(x, y, w, b):
    errors = predict(x, w, b) - y
    return np.mean(errors ** 2) / 2


def compute_gradient(x, y, w, b):
    errors = predict(x, w, b) - y
    return np.mean(errors * x), np.mean(errors)


def gradient_descent(x, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w, b = w_in, b_in
    J_history, p_history = [], []
    for _ in range(num_iters):
        dj_dw, dj_db = gradient_function(x, y, w, b)
        w -= alpha * dj_dw
        b -= alpha * dj_db
        J_history.append(cost_function(x, y, w, b))
        p_history.append([w, b])
    return w, b, J_history, p_history
