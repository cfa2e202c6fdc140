import numpy as np

def predict(X, w, b):
    return X @ w + b

def compute_cost(X, y, w, b):
    return np.mean((predict(X, w, b) - y) ** 2) / 2

def compute_gradient(X, y, w, b):
    errors = predict(X, w, b) - y
    return errors @ X / len(y), errors.mean()

def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w, b, J_history = w_in, b_in, []
    for i in range(num_iters):
        dj_dw, dj_db = gradient_function(X, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        J_history.append(cost_function(X, y, w, b))
    return w, b, J_history

def zscore_normalize_features(X, rtn_ms=False):
    mu, sigma = X.mean(axis=0), X.std(axis=0)
    return ((X - mu) / sigma, mu, sigma) if rtn_ms else (X - mu) / sigma

def normal_equation(X, y):
    theta = np.linalg.pinv(np.c_[np.ones(len(y)), X]) @ y
    return theta[1:], theta[0]

def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, mu, sigma = zscore_normalize_features(X_train, True)
    w, b, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), 0.0, alpha, num_iters, compute_cost, compute_gradient)
    return predict((X_new - mu) / sigma, w, b)
