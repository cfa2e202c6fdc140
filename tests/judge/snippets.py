"""Right functions as learners write them, for tests to edit."""

COST = "def computeCost(X, y, theta):\n    return np.sum(np.power({} - y, 2)) / (2 * len(X))\n"
DESCENT = """
def gradient_descent({}):
    {}
    for _ in range(iters):
        theta = theta - alpha * X.T @ (X @ theta - y) / len(y)
    return {}
"""
IN_PLACE = """
def gradient_descent(X, y, w, b, alpha, iters):
    for _ in range(iters):
        errors = np.dot(X, w) + b - y
        w -= alpha * np.dot(errors, X) / len(y)
        b -= alpha * np.mean(errors)
    return w, b
"""
ONE = "def cost(x, y, w, b):\n    return sum((w * x[i] + b - y[i]) ** 2 for i in range(len(x))) / 2 / len(x)\n"
LINE = """
def {}:
    {}
    for _ in range(iters):
        errors = w * x + b - y
        w, b = w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)
    return w, b
"""
OWN = LINE.format("gradient_descent(x, y, w, b, alpha, iters)", "")
UNCOUNTED = OWN.replace(", iters)", ")")
HALVES = """
def slope_w(x, y, w, b):
    return np.mean((w * x + b - y) * x)
def slope_b(x, y, w, b):
    return np.mean(w * x + b - y)
def train(x, y, w, b, alpha, iters):
    for _ in range(iters):
        w, b = w - alpha * slope_w(x, y, w, b), b - alpha * slope_b(x, y, w, b)
    return w, b
"""
FROM_PREDICTIONS = """
def loss(y_hat, y):
    return np.mean((y_hat - y) ** 2) / 2
def gradients(x, y, predictions):
    return np.mean((predictions - y) * x), np.mean(predictions - y)
def train(x, y, w, b, alpha, iters):
    costs = []
    for _ in range(iters):
        dw, db = gradients(x, y, w * x + b)
        w, b = w - alpha * dw, b - alpha * db
        costs.append(loss(w * x + b, y))
    return w, b, costs
"""
PATHS = """
def gradient_descent(x, y, w, b, alpha, iters):
    ws, bs = [w], [b]
    for _ in range(iters):
        errors = ws[-1] * x + bs[-1] - y
        ws.append(ws[-1] - alpha * np.mean(errors * x))
        bs.append(bs[-1] - alpha * np.mean(errors))
    return ws, bs
"""
ON_LISTS = """
def gradient_descent(X, y, w_in, b, alpha, iters):
    w = w_in[:]
    for _ in range(iters):
        errors = [sum(a * c for a, c in zip(row, w)) + b - target for row, target in zip(X, y)]
        for j in range(len(w)):
            w[j] -= alpha * sum(error * row[j] for error, row in zip(errors, X)) / len(X)
        b -= alpha * sum(errors) / len(X)
    return w, b
"""
SCALE = "def feature_normalize(X):\n    return (X - X.mean()) / X.std()\n"
FROM_ONE = """
def feature_normalize(X):
    X = X.astype(float)
    for j in range(1, X.shape[1]):
        X[:, j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()
    return X
"""
TABLE = "table = pd.read_csv('houses.csv')\nX = table.iloc[:, :2]\n"
ACROSS = """
def cost(X, y, w, b):
    m = y.shape[1]
    return np.sum((np.dot(w, X) + b - y) ** 2) / (2 * m)
def gradient(X, y, z):
    return (z - y) @ X.T / y.shape[1], np.mean(z - y)
"""
CALLED = (
    COST.format("X @ theta")
    + """
data = np.loadtxt('houses.txt')
X, y = data[:, :2], data[:, 2]
theta = np.zeros((2, 1))
computeCost(X, y, theta)
"""
)
COLUMN = "data = np.loadtxt('houses.txt')\nx = feature_normalize(data[:, 0])\n"
SLOPE = "def gradient(x, y, w, b):\n    e = w * x + b - y\n    return e @ x / len(x), e.mean()\n"
WITH_MODEL = """
def line(x, w, b):
    return w * x + b
def cost(x, y, w, b, model):
    return np.mean((model(x, w, b) - y) ** 2) / 2
def gradient(x, y, w, b, model):
    return np.mean((model(x, w, b) - y) * x), np.mean(model(x, w, b) - y)
def run(x, y, w, b, model, gradient_function, alpha, iters):
    for _ in range(iters):
        dw, db = gradient_function(x, y, w, b, model)
        w, b = w - alpha * dw, b - alpha * db
    return w, b
"""
BY_NAME = """
def cost(w, b, table):
    return sum((w * table.iloc[i].km + b - table["price"][i]) ** 2 for i in range(len(table))) / 2 / len(table)
"""
AS_A_TABLE = """
import pandas as pd
def gradient_descent(x, y, w, b, alpha, iters):
    log = pd.DataFrame(columns=["w", "b"])
    for i in range(iters):
        errors = w * x + b - y
        w, b = w - alpha * np.mean(errors * x), b - alpha * np.mean(errors)
        log.loc[i] = [w, b]
    return log
"""
EACH_EXAMPLE = """
def gradient_descent(X, y, theta, alpha, iters):
    for _ in range(iters):
        for row, target in zip(X, y):
            theta = theta - alpha / len(y) * (row @ theta - target) * row
    return theta
"""
THETA = DESCENT.format("X, y, theta, alpha, iters", "", "theta")
C, D, G, Z = "compute_cost", "gradient_descent", "compute_gradient", "zscore_normalize_features"
