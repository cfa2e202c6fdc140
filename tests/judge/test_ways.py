"""One small case for each way in which learners write a function, right and wrong."""

import pytest

from tests.judge.snippets import (
    ACROSS,
    AS_A_TABLE,
    BY_NAME,
    CALLED,
    COLUMN,
    COST,
    DESCENT,
    EACH_EXAMPLE,
    FROM_ONE,
    FROM_PREDICTIONS,
    HALVES,
    IN_PLACE,
    LINE,
    ON_LISTS,
    ONE,
    OWN,
    PATHS,
    SCALE,
    SLOPE,
    TABLE,
    THETA,
    UNCOUNTED,
    WITH_MODEL,
    D,
    G,
    Z,
)
from tests.kit import changed, exercise, faults

RIGHT_WAYS = {
    "its own ones, last": (COST.format("np.c_[X, np.ones(len(X))] @ theta") + "def normalEqn(X, y):\n"
        "    return np.linalg.pinv(np.c_[X, np.ones(len(X))]) @ y", ["compute_cost", "normal_equation"]),
    "x and y as the rows of one table": ("def cost(points, theta):\n    x, y = points\n"
        "    return np.mean((theta[0] + theta[1] * x - y) ** 2) / 2", ["compute_cost"]),
    "a size that defaults to a global": (COST.format("X @ theta").replace("theta)", "theta, m=m)", 1).replace("len(X)", "m"),
        ["compute_cost"]),
    "a step whose data has no telling name": ("def gradient_descent(setx, sety, t0, t1, alpha):\n"
        "    e = np.array([t0 + t1 * setx[i] - sety[i] for i in range(len(setx))])\n"
        "    return t0 - alpha * e.mean(), t1 - alpha * np.mean(e * setx)", [D]),
    "n counts the entries of one step": ("def gradient_descent(X, y, theta, alpha, n):\n    new = np.zeros(n)\n"
        "    for j in range(n):\n        new[j] = theta[j] - alpha * np.mean((X @ theta - y) * X[:, j])\n    return new", [D]),
    "random start": (LINE.format("descent(x, y, alpha, iters)", "w, b = np.random.rand(), 1"), [D]),
    "start at ones": (DESCENT.format("X, y, alpha, iters", "theta = np.ones(X.shape[1])", "theta, np.ones(1)"), [D]),
    "unknown name, no start": (LINE.format("lernen(x, y, iters, alpha)", "w = b = 0"), [D]),
    "named for the gradient": (OWN.replace("gradient_descent", "compute_gradient"), [D]),
    "named for the descent": ("def grad_desc(x, y, w, b):\n    e = w * x + b - y\n    return e @ x / len(x), e.mean()", [G]),
    "until settled": (changed("for _ in range(iters)", "old = None\n    while w != old", UNCOUNTED).replace(
        "errors = ", "old = w\n        errors = "), [D]),
    "returns once settled": (changed("for _ in range(iters)", "while True", UNCOUNTED).replace(
        "    return", "        if abs(np.mean(errors)) < 1e-9:\n            return"), [D]),
    "settled, with a cap": (changed("range(iters):", "range(5000):", UNCOUNTED).replace(
        "    return", "        if abs(np.mean(errors)) < 1e-9: break\n    return"), [D]),
    "theta and a callback": (changed("X.T @ (X @ theta - y) / len(y)", "grad(X, y, theta)", THETA).replace("(X, y, theta, a", "(grad, X, y, theta, a")
        + "def gradient(X, y, theta): return (X @ theta - y) @ X / len(y)", [G, D]),
    "theta and a model": ("def predict(X, theta): return X @ theta\n" + COST.format("predict(X, theta)"), ["compute_cost", "predict"]),
    "theta from zeros, flat x": (DESCENT.format("x, y, alpha, iters", "theta, X = np.zeros(2), np.array([x * 0 + 1, x]).T", "theta"), [D]),
    "one feature as a column": ("def gradient(X, y, w, b):\n    e = w * X + b - y\n    return X.T @ e / len(y), e.mean()\nw = 0", [G]),
    "a matrix made elsewhere": (COST.format("X * theta") + "def unused(a, b): return np.matrix(a)", ["compute_cost"]),
    "columns of a frame": (SCALE + "table = pd.read_csv('houses.csv')\nfeature_normalize(table[[0, 1]] / 2)", [Z]),
    "NumPy's size": ("from numpy import *\n" + COST.format("X @ theta.T").replace("len(X)", "size(X, 0)") + "theta = zeros((1, 2))", ["compute_cost"]),
    "sizes are no start": (DESCENT.format("X, y, alpha, iters", "n_params = X.shape[1]; theta = np.ones(n_params)", "theta"), [D]),
    "a flag for settling": (changed("for _ in range(iters)", "done = False\n    while not done", UNCOUNTED).replace(
        "    return", "        done = 1e-9 > abs(np.mean(errors))\n    return"), [D]),
    "returns once settled, with a cap": (changed("range(iters)", "range(9000)", UNCOUNTED).replace(
        "    return", "        if abs(np.mean(errors)) < 1e-9:\n            return"), [D]),
    "one step, example by example": ("def gradient_descent(x, y, w, b, alpha):\n    i = dw = db = 0\n    while i < x.size:\n"
        "        e = w * x[i] + b - y[i]\n        dw, db, i = dw + e * x[i], db + e, i + 1\n"
        "    return w - alpha * dw / i, b - alpha * db / i", [D]),
    "halves in two orders": (HALVES.replace("slope_b(x, y, w, b)", "slope_b(x, y, b, w)"), [D]),
    "a lost module": ("import costs\n" + changed("len(y)", "len(y)\n        J.append(costs.computeCost(X, y, theta))",
        DESCENT.format("X, y, theta, alpha, iters", "J = []", "theta, J")), [D]),
    "a lost model": ("from lab import *\ndef cost(x, y, w, b):\n    return np.mean((compute_model_ouput(x, w, b) - y) ** 2) / 2", ["compute_cost"]),
    "iloc in a helper": (HALVES.replace("w * x +", "w * x.iloc[:, 0] +").replace("- y) * x", "- y) * x.iloc[:, 0]").replace("- y)", "- y.iloc[:, 0])"), [G, D]),
    "ones are put in first": (FROM_ONE + "X = np.insert(data, 0, 1, axis=1)\nfeature_normalize(X)", [Z]),
    "two unused parameters": (COST.format("X @ theta").replace("theta):", "theta, alpha, iters):"), ["compute_cost"]),
    "a global log": (LINE.format("lernen(x, y, w, b, alpha, iters)", "all_w.append(w)").replace("alpha, iters)", "alpha)")
        .replace("for _ in range(iters)", "if True") + "all_w = []", [D]),
    "one step": (changed("for _ in range(iters)", "if True", UNCOUNTED), [D]),
    "saves its result": (changed("return", "open('model.txt', 'w').write(str(w))\n    return", OWN), [D]),
    "yields": (changed("return w, b", "yield w\n    yield b", OWN), [D]),
    "returns its path": (PATHS, [D]),
    "returns theta as a list": (changed("return theta", "return list(theta)", THETA), [D]),
    "a flag": (DESCENT.format("X, y, alpha, iters, quiet=False", "theta = np.zeros(X.shape[1]); assert not quiet", "theta"), [D]),
    "a period": (LINE.format("descent(x, y, w, b, alpha, step, p_iter=10)", "iters = step"), [D]),
    "a misspelled count": (LINE.format("descent(x, y, alpha=0.1, interations=9)", "w, b, iters = 0, 0, interations"), [D]),
    "an unused parameter": (changed("w, b)", "w, b, alpha)", ONE), ["compute_cost"]),
    "one table": (LINE.format("descent(points, w, b, alpha, iters)", "x, y = points[:, 0], points[:, 1]"), [D]),
    "two halves": (HALVES, [G, D]),
    "takes predictions": (FROM_PREDICTIONS, ["compute_cost", G, D]),
    "lists": (ON_LISTS + "rows = [[1, 2], [3, 4]]\nstart = [0, 0]\ngradient_descent(rows, [1, 2], start, 0, 0.1, 9)", [D]),
    "like Octave": (COST.format("X * theta.T"), ["compute_cost"]),
    "a frame is passed": (SCALE + TABLE + "X = feature_normalize(X)\nX = X.values", [Z]),
    "apply": ("def feature_normalize(df):\n    return df.apply(lambda c: (c - c.mean()) / c.std())", [Z]),
    "by column": ("def feature_normalize(df):\n    df = df.copy()\n    for c in df.columns:\n"
        "        df[c] = (df[c] - df[c].mean()) / df[c].std()\n    return df", [Z]),
    "keeps its ones": ("def feature_normalize(X):\n    F = X[:, 1:]\n    return np.c_[X[:, 0], (F - F.mean(0)) / F.std(0)]", [Z]),
    "scales y too": ("def normalize(x, y):\n    return (x - x.mean(axis=0)) / x.std(axis=0), y / y.std(axis=0)", [Z]),
    "predictions by another name": ("def cost(z, y):\n    return np.mean((z - y) ** 2) / 2", ["compute_cost"]),
    "examples in columns": (ACROSS, ["compute_cost", G]),
    "SciPy's old names": ("import scipy as sp\n" + COST.format("X @ theta").replace("np.", "sp."), ["compute_cost"]),
    "a rare record": (changed("len(y)", "len(y)\n        if (_ + 1) % 100 == 0: J.append(1.0)",
        DESCENT.format("X, y, theta, alpha, iters", "J = []", "theta, J")), [D]),
    "a limit of unknown name": (changed("    return", "        if abs(errors.mean()) < enough: break\n    return", OWN)
        .replace("iters):", "iters, enough):", 1), [D]),
    "Python 2": (changed("    return", "    print 'done: %f' % (w,\n        )\n    if b: print w, b\n    return", OWN), [D]),
    "n examples": (changed("b):", "b, n):", ONE).replace("len(x)", "n"), ["compute_cost"]),
    "a size of unknown name": (changed("b):", "b, wieviele):", ONE).replace("len(x)", "wieviele"), ["compute_cost"]),
    "a list to fill": (changed("    return", "        log.append(w)\n    return", OWN).replace("iters):", "iters, log):", 1), [D]),
    "a parameter that is written over": ("def normal_eq(theta, X, y):\n    theta = np.linalg.pinv(X) @ y\n    return theta",
        ["normal_equation"]),
    "test data": (ONE.replace("x", "x_test").replace("y", "y_test"), ["compute_cost"]),
    "linear regression, abridged": (ONE.replace("cost", "lin_reg_cost"), ["compute_cost"]),
    "y as a row": (COST.format("X * theta.T").replace("- y", "- y.T") + "theta = np.matrix([0, 0])", ["compute_cost"]),
    "loc and index": ("def cost(X, y, theta):\n    return sum((X.loc[i] @ theta - y.loc[i]) ** 2 for i in y.index) / 2 / len(y)",
        ["compute_cost"]),
    "shapes that fit": (CALLED.replace("data[:, 2]", "data[:, 2:3]"), ["compute_cost"]),
    "one call's shapes fit": (CALLED + "computeCost(X, y, np.zeros(2))", ["compute_cost"]),
    "a later call is in doubt": (CALLED + "computeCost(X, np.expand_dims(y, 1), theta)", ["compute_cost"]),
    "a call that never runs": (changed("\ncomputeCost(X, y, theta)", "\ndef old(): computeCost(X, y, theta)", CALLED), ["compute_cost"]),
    "a returned counter": (DESCENT.format("X, y, theta, alpha, iters", "global runs; runs += 1", "theta, runs") + "runs = 0", [D]),
    "Python 2, with brackets and more": (changed("errors = ", "print 'so far: (', w; errors = ", OWN), [D]),
    "one step on N examples": (changed("for _ in range(iters)", "if True", OWN).replace("iters", "N")
        .replace("np.mean(errors)", "sum(errors) / N"), [D]),
    "an argument too deep to write out": (ONE + "x = 1" + " + y" * 900 + "\ncost(x, x, 0, 0)", ["compute_cost"]),
    "shapes in doubt": (CALLED.replace("theta =", "y.shape = (47, 1)\ntheta ="), ["compute_cost"]),
    "one column at a time": (COST.format("X @ theta") + SCALE + COLUMN, ["compute_cost", Z]),
    "adds its ones": ("def feature_normalize(X):\n    return np.c_[np.ones(len(X)), (X - X.mean(0)) / X.std(0)]", [Z]),
    "a loader's frame": (SCALE + "def load(): return pd.read_csv('houses.csv')\ntable = load()\nfeature_normalize(table)", [Z]),
    "rows as lists": ("def normalize(X):\n    return ((X - X.mean(axis=0)) / X.std(axis=0)).tolist()", [Z]),
    "a gradient under the descent's own name": (SLOPE.replace("gradient", "gradient_descent"), [G]),
    "a closed form named normalize": ("def normalize(X, y):\n    return np.linalg.pinv(X) @ y\n"
        "def prepare(X):\n    return (X - X.mean(0)) / X.std(0)", [Z, "normal_equation"]),
    "a part for one example": ("def cost_func(x, y, w, b):\n    return (w * x + b - y) ** 2\ndef total_cost(x, y, w, b):\n"
        "    return sum(cost_func(x[i], y[i], w, b) for i in range(len(x))) / 2 / len(x)", ["compute_cost"]),
    "the model as a callback": (WITH_MODEL, ["predict", "compute_cost", G, D]),
    "named columns": (BY_NAME, ["compute_cost"]),
    "named columns, the target first": (changed('w * table.iloc[i].km + b - table["price"][i]', 'table["price"][i] - w * table.km[i] - b', BY_NAME),
        ["compute_cost"]),
    "a frame of one named column": (COST.format("theta[0] + theta[1] * X['km']").replace("- y", "- y['price']"), ["compute_cost"]),
    "a table of its steps": (AS_A_TABLE, [D]),
    "a series": ("import pandas as pd\n" + COST.format("pd.Series(X @ theta)"), ["compute_cost"]),
    "fills a frame": ("import pandas as pd\ndef feature_normalize(X):\n    Z = pd.DataFrame()\n    for j in range(X.shape[1]):\n"
        "        Z[j] = (X[:, j] - X[:, j].mean()) / X[:, j].std()\n    return Z", [Z]),
    "describe": ("def featureNormalize(X):\n    return (X - X.describe().loc['mean']) / X.describe().loc['std']", [Z]),
    "to_numpy in a helper": ("def arrays(a, c): return a.to_numpy(), c.to_numpy()\n"
        + DESCENT.format("X, y, theta, alpha, iters", "X, y = arrays(X, y)", "theta"), [D]),
    "both sizes, no start": (DESCENT.format("X, y, alpha, m, n, iters", "theta = np.zeros(n)", "theta").replace("len(y)", "m"), [D]),
    "a tolerance, no start": (DESCENT.format("X, y, alpha, iters, eps", "theta = np.zeros(X.shape[1]); assert eps < 1", "theta"), [D]),
    "a table only to plot": (DESCENT.format("X, y, theta, alpha, iters, df", "plt.plot(df['km'])", "theta"), [D]),
    "settings by keyword": (LINE.format("descent(x, y, w, b, **options)", "alpha, iters = options['lr'], options.get('epochs', 9)"), [D]),
    "one array for both slopes": ("def gradient(X, y, w, b):\n    e = X @ w + b - y\n    return np.append(e @ X, e.sum()) / len(y)", [G]),
    "scales examples in columns": (ACROSS + "def normalize(X):\n    return (X - X.mean(1, keepdims=True)) / X.std(1, keepdims=True)",
        ["compute_cost", G, Z]),
    "matrices and a flat y": ("def normalEqn(X, y):\n    return np.linalg.pinv(X.T * X) * X.T * np.matrix(y).T", ["normal_equation"]),
    "rows that start with 1": (ONE.replace("w * x[i] + b", "t0 + t1 * x[i][1]").replace("w, b", "t0, t1"), ["compute_cost"]),
    "equal to None": (changed("return", "if theta == None: theta = [0, 0]\n    return", COST.format("X @ theta")), ["compute_cost"]),
    "a breakpoint": (changed("return", "breakpoint()\n    return", ONE), ["compute_cost"]),
    "a prediction that trains first": (OWN + "def predict(km):\n    w, b = gradient_descent(x, y, 0, 0, 0.1, 9)\n    return w * km + b", [D]),
    "w0 is the intercept": (OWN.replace("w, b", "b, w", 1).replace(" b", " w0").replace(" w,", " w1,").replace(" w ", " w1 "), [D]),
    "k is the slope": (COST.format("X @ k + b").replace("theta", "k, b").replace("computeCost", "fehler"), ["compute_cost"]),
    "both in one array": (changed("return w, b", "return np.array([w, b])", OWN), [D]),
    "both in a list, and a last cost": (changed("return w, b", "return [w, b], 0.5", OWN), [D]),
    "an unused fifth parameter": (changed("w, b)", "m, b, K)", ONE).replace("w *", "m *"), ["compute_cost"]),
    "y only for its size": (ONE + "def predict(x, y, w, b):\n    return [w * x[i] + b for i in range(y.size)]", ["predict", "compute_cost"]),
    "one step, and an unused parameter": (changed("for _ in range(iters)", "if True", OWN).replace("iters", "spare"), [D]),
    "puts its ones back": ("def featureNormalize(X):\n    Z = (X - X.mean(0)) / X.std(0)\n    Z[:, 0] = 1\n    return Z", [Z]),
    "no familiar name at all": (COST.format("X @ theta").replace("theta", "ziel").replace("computeCost", "fehler"), ["compute_cost"]),
    "a rate named like a size": (THETA.replace("alpha", "step_length"), [D]),
    "numbered from 1": (ONE.replace("w * x[i] + b", "t1 + t2 * x[i]").replace("w, b", "t1, t2"), ["compute_cost"]),
    "theta0 is the slope": (ONE.replace("w * x[i] + b", "theta0 * x[i] + theta1").replace("w, b", "theta0, theta1"), ["compute_cost"]),
    "m is the slope, beside a size": ("def cost(x, y, m, b, size):\n    return np.sum((m * x + b - y) ** 2) / (2 * size)", ["compute_cost"]),
    "n steps on m examples": (OWN.replace("iters)", "n)").replace("alpha, n", "alpha, m, n").replace("np.mean(errors)", "sum(errors) / m"), [D]),
    "a pair, and then the history": (changed("return w, b", "return (w, b), 0.5", OWN), [D]),
    "a path as (b, w)": (changed("    return w, b", "        p_history.append((b, w))\n    return w, b, p_history",
        LINE.format("gradient_descent(x, y, w, b, alpha, iters)", "p_history = []")), [D]),
    "named columns in a helper": (BY_NAME + changed("    return w, b", "        J.append(cost(w, b, table))\n    return w, b, J",
        LINE.format("descent(table, w, b, alpha, iters)", "x, y, J = table['km'], table.price, []")), ["compute_cost", D]),
    "a script named predict": (ONE + "def predict():\n    plt.plot(x, w * x + b)", ["compute_cost"]),
}  # fmt: skip

WRONG_WAYS = {
    "random start, uphill": (RIGHT_WAYS["random start"][0].replace("- alpha", "+ alpha"), {D: "flipped-sign"}),
    "a fixed count": (changed("range(iters)", "range(20000)", UNCOUNTED), {D: "wrong-iteration-count"}),
    "a counted while": (changed("for _ in range(iters):", "i = 0\n    while i < 5:\n        i += 1", UNCOUNTED),
        {D: "wrong-iteration-count"}),
    "one step of a thousand": (changed("range(iters)", "range(1000)", UNCOUNTED).replace("    return", "        return"),
        {D: "returns-in-loop+wrong-iteration-count"}),
    "mostly globals": (LINE.format("descend(x, w, b)", "").replace("descend", "gradiant_descent")
        + "y, alpha, iters = load(), 0.1, 1500", {D: "uses-global"}),
    "a guard is no rule for stopping": (changed("range(iters):", "range(5000):", UNCOUNTED).replace(
        "    return", "        if np.isnan(w): break\n    return"), {D: "wrong-iteration-count"}),
    "a global size": (ONE.replace("len(x)", "size") + "size = 2", {"compute_cost": "uses-global"}),
    "47 beside another": (COST.format("X @ theta").replace("len(X)", "47").replace("np.power(", "abs(").replace(", 2))", "))"),
        {"compute_cost": "absolute-error+fixed-size"}),
    "a measure that the descent records": (FROM_PREDICTIONS.replace("loss", "mse").replace(") / 2", ")"),
        {"compute_cost": "missing-half"}),
    "never starts": (changed("for _ in range(iters)", "gap = 0\n    while gap > 1e-6", UNCOUNTED), {D: "wrong-iteration-count"}),
    "the loop around one step": (changed("for _ in range(iters)", "if True", UNCOUNTED) + "def train(x, y, w, b, alpha, iters):\n"
        "    for _ in range(iters - 1):\n        w, b = gradient_descent(x, y, w, b, alpha)\n    return w, b", {D: "wrong-iteration-count"}),
    "one array as a path": (changed("theta = theta -", "path.append(theta)\n        theta -=",
        DESCENT.format("X, y, theta, alpha, iters", "theta, path = theta.copy(), []", "path")), {D: "failed"}),
    "b stays, and is returned": (DESCENT.format("X, y, alpha, iters", "theta, b = np.zeros(X.shape[1]), 0", "theta, b").replace("theta", "w"),
        {D: "bias-not-updated"}),
    "df is an array": (SCALE.replace("X", "df") + "import pandas\nfeature_normalize(np.loadtxt('houses.txt'))", {Z: "whole-matrix-statistics"}),
    "a frame's deviation": (IN_PLACE.replace("w -=", "w = w -") + SCALE.replace("feature_normalize", "zscore") + TABLE + "zscore(X)\nw = np.zeros(2)",
        {Z: "sample-std"}),
    "halves that are stubs": (ONE + "def grad_w(x, y, w, b): pass\ndef grad_b(x, y, w, b): pass", {G: "missing"}),
    "no b, from zeros": (RIGHT_WAYS["random start"][0].replace("x + b - y", "x - y"), {D: "missing-bias"}),
    "ones are put in afterwards": (FROM_ONE + "X = feature_normalize(data[:, :2])\nX = np.c_[np.ones(47), X]", {Z: "failed"}),
    "a lost cell": (ONE.replace("len(x)", "m"), {"compute_cost": "uses-global"}),
    "one half": (changed("np.mean(w * x + b - y)", "np.sum(w * x + b - y)", HALVES), {G: "sum-not-mean"}),
    "predictions, twice over": (changed(") / 2", ")", FROM_PREDICTIONS).replace("return np.mean((predictions", "return 2 * np.mean((predictions"),
        {"compute_cost": "missing-half", G: "extra-two"}),
    "a path uphill": (PATHS.replace("- alpha", "+ alpha"), {D: "flipped-sign"}),
    "lists, but arrays are passed": (ON_LISTS + "w = np.zeros(2)", {D: "mutates-input"}),
    "no frame is passed": (SCALE + TABLE + "X = X.values\nX = feature_normalize(X)", {Z: "whole-matrix-statistics"}),
    "no axis, over m - 1": (changed("std()", "std(ddof=1)", SCALE), {Z: "whole-matrix-statistics"}),
    "a frame's range": (changed("X.std()", "(X.max() - X.min())", SCALE) + TABLE + "feature_normalize(X)", {Z: "divides-by-range"}),
    "y is scaled rightly": ("def normalize_train(X):\n    return X / X.std(axis=0)\n"
        "def normalize_y(y):\n    return (y - y.mean(axis=0)) / y.std(axis=0)", {Z: "not-centered"}),
    "a star among dots": (COST.format("X * theta.T") + "def h(X, theta): return X @ theta", {"compute_cost": "elementwise-product"}),
    "a star on many features": ("def cost(X, y, w, b):\n    return np.sum((X * w + b - y) ** 2) / 2 / len(y)\n"
        "X = np.array([[1, 2], [3, 4]])", {"compute_cost": "elementwise-product"}),
    "an unknown name": (LINE.format("lernen(x, y, w, b, alpha, iters)", "x = x / 7"), {D: "failed"}),
    "columns, no half": (changed("(2 * m)", "m", ACROSS), {"compute_cost": "missing-half"}),
    "SciPy's inverse": ("from scipy.linalg import inv\ndef normalEqn(X, y):\n    return inv(X.T @ X) @ X.T @ y",
        {"normal_equation": "plain-inverse"}),
    "prints, after 500 steps": (changed("range(iters)", "range(500)", UNCOUNTED).replace("return w, b", "print(w, b)"),
        {D: "returns-nothing+wrong-iteration-count"}),
    "a variable of main": (COST.format("X_norm @ theta") + "def main():\n    X_norm, mu = load()", {"compute_cost": "uses-global"}),
    "a history written over": (changed("len(y)", "len(y)\n        J_history = np.mean((X @ theta - y) ** 2) / 2",
        DESCENT.format("X, y, theta, alpha, iters", "", "theta, J_history")), {D: "wrong-history"}),
    "shapes that do not fit": (CALLED, {"compute_cost": "broadcast-column"}),
    "one column, then all": (COST.format("X @ theta") + SCALE + COLUMN + "feature_normalize(data)", {Z: "whole-matrix-statistics"}),
    "no data anywhere": ("def gradient(w, b):\n    e = w * x + b - y\n    return np.mean(e * x), e.mean()\n"
        "def gradient_descent(w, b, alpha, iters):\n    for _ in range(iters):\n        dw, db = gradient(w, b)\n"
        "        w, b = w - alpha * dw, b - alpha * db\n    return w, b\nx, y = np.ones(3), np.ones(3)",
        {G: "uses-global", D: "uses-global"}),
    "a global history": (changed("len(y)", "len(y)\n        J.append(np.mean((X @ theta - y) ** 2) / 2)",
        DESCENT.format("X, y, theta, alpha, iters", "", "theta, J")) + "J = []", {D: "uses-global"}),
    "gives up when singular": ("def normalEqn(X, y):\n    if np.linalg.det(X.T @ X) != 0:\n"
        "        return np.linalg.inv(X.T @ X) @ X.T @ y", {"normal_equation": "plain-inverse"}),
    "an unused b": ("def gradient(X, y, w, b):\n    e = X @ w - y\n    return e @ X / len(y), e.mean()", {G: "missing-bias"}),
    "a global count of features": (COST.format("sum(theta[j] * X[:, j] for j in range(wide + 1))") + "wide = len(data[0])",
        {"compute_cost": "uses-global"}),
    "examples in columns, and no half": (COST.format("theta @ X").replace("2 * len(X)", "len(y)") + changed("X.T @ (X @ theta - y) / len(y)",
        "X @ (theta @ X - y) / len(y)\n        J.append(computeCost(X, y, theta))", DESCENT.format("X, y, theta, alpha, iters", "J = []", "theta, J")),
        {"compute_cost": "missing-half"}),
    "a star, and no matrices": (COST.format("X * theta.T") + "y = data[:, k:]\ntheta = np.zeros((1, 2))\ncomputeCost(X, y, theta)",
        {"compute_cost": "elementwise-product"}),
    "a star, beside a loop over features": ("def f(x, w, b): return w * x + b\n" + ON_LISTS.replace("w_in[:]", "w_in.copy()"),
        {"predict": "elementwise-product"}),
    "prints 90,000 steps": (changed("range(iters):", "range(90000):\n        print('-' * 999)", OWN), {D: "wrong-iteration-count"}),
    "n steps, of which it makes one": (OWN.replace("iters", "n").replace("    return", "        return"), {D: "returns-in-loop"}),
    "no ones, 47 examples": ("def normal_eqn(X, y):\n    return np.linalg.pinv(X) @ y.reshape(47, 1)",
        {"normal_equation": "fixed-size"}),
    "an inverse named normalize": ("def normalize(X, y):\n    return np.linalg.inv(X.T @ X) @ X.T @ y", {"normal_equation": "plain-inverse"}),
    "known by what it returns": ("def work(x, y, w, b):\n    dj_dw, dj_db = np.mean(w * x * x), b + y[0]\n    return dj_dw, dj_db", {G: "failed"}),
    "known by its last noun": (SLOPE.replace("gradient", "cost_function_gradient").replace("e @ x", "7 + e @ x"), {G: "failed"}),
    "in Spanish": (COST.format("X @ theta + 7").replace("computeCost", "funcion_coste"), {"compute_cost": "failed"}),
    "named columns, no half": (changed(" / 2 ", " ", BY_NAME), {"compute_cost": "missing-half"}),
    "a table of steps uphill": (AS_A_TABLE.replace("- alpha", "+ alpha"), {D: "flipped-sign"}),
    "a wrong model as a callback": (changed("return w * x + b", "return w * x", WITH_MODEL).replace("line", "predict"), {"predict": "missing-bias"}),
    "one table, and no half": ("def cost(points, w, b):\n    return np.mean((w * points[:, 0] + b - points[:, 1]) ** 2)\n"
        + LINE.format("descent(points, w, b, alpha, iters)", "(x, y), costs = points.T, []")
        .replace("    return w, b", "        costs.append(cost(points, w, b))\n    return w, b, costs"), {"compute_cost": "missing-half"}),
    "a mistyped attribute": (COST.format("X.t @ theta"), {"compute_cost": "error"}),
    "columns x and y, swapped": ("def cost(w, b, data):\n    return np.mean((w * data['y'] + b - data['x']) ** 2) / 2", {"compute_cost": "failed"}),
    "called on each of two data sets": (changed(" / 2 ", " ", ONE) + "x, y = load()\nfor k in range(2): cost(x[k], y[k], 0, 0)",
        {"compute_cost": "missing-half"}),
    "a closed form that compares with descent": (THETA + "def normal_equation(X, y):\n    gradient_descent(X, y, X[0] * 0, 0.1, 2)\n"
        "    return np.linalg.inv(X.T @ X) @ X.T @ y", {"normal_equation": "plain-inverse"}),
    "a column that is only plotted": (changed("return", "size = X[:, 1]\n    return", COST.format("X @ theta + 7")), {"compute_cost": "failed"}),
    "no square, under a foreign name": (changed("np.power(X @ theta - y, 2)", "X @ theta - y", COST.format("X @ theta")).replace("computeCost", "funzione_costo"),
        {"compute_cost": "not-squared"}),
    "a model with theta that returns early": ("def predict(X, theta):\n    f = np.zeros(len(X))\n    for i in range(len(X)):\n"
        "        f[i] = X[i] @ theta\n        return f\n" + COST.format("X @ theta"), {"predict": "returns-in-loop"}),
    "both slopes in one array, summed": (changed("e @ x / len(x), e.mean()", "np.array([e @ x, e.sum()])", SLOPE)
        + "def descent(x, y, w, b, alpha, iters):\n    for _ in range(iters):\n"
        "        w, b = np.array([w, b]) - alpha * gradient(x, y, w, b)\n    return w, b", {G: "sum-not-mean"}),
    "two entries, and something unknown": (changed("theta - alpha * X.T @ (X @ theta - y) / len(y)",
        "[theta[0] - alpha * sum(X @ theta - y), theta[1] + 7]", THETA), {D: "fixed-size"}),
    "after each example": (EACH_EXAMPLE, {D: "updates-per-example"}),
    "two columns, by the range": ("def feature_scaling(X):\n    return (X - X.mean(0)) / np.array([np.ptp(X[:, [0]]), np.ptp(X[:, [1]])])",
        {Z: "divides-by-range+fixed-size"}),
    "two columns, and something unknown": (COST.format("theta[0] + theta[1] * X[:, 1] ** 3"), {"compute_cost": "fixed-size"}),
    "a path that stays at the start": (changed("    return w, b", "        p_history.append([w_in, b_in])\n    return w, b, p_history",
        LINE.format("gradient_descent(x, y, w_in, b_in, alpha, iters)", "w, b, p_history = w_in, b_in, []")), {D: "wrong-history"}),
    "a history that starts with 0": (changed("len(y)", "len(y)\n        J_history.append(np.mean((X @ theta - y) ** 2) / 2)",
        DESCENT.format("X, y, theta, alpha, iters", "J_history = [0]", "[theta, J_history]")), {D: "wrong-history"}),
    "a summed product of a column and a row": ("def gradient(X, y, theta):\n    e = (X @ theta - y)[:, None]\n"
        "    return np.array([np.sum(e * column) for column in X.T]) / len(y)", {G: "broadcast-column"}),
}  # fmt: skip


@pytest.mark.parametrize("way", RIGHT_WAYS)
def test_a_right_function_passes_however_it_is_called(check, way):
    code, names = RIGHT_WAYS[way]
    assert {each.name: each.status for each in check(code).exercises} == dict.fromkeys(names, "passed")


@pytest.mark.parametrize("way", WRONG_WAYS)
def test_a_mistake_is_named_however_it_is_called(check, way):
    code, found = WRONG_WAYS[way]
    assert faults(check(code)) == found


@pytest.mark.parametrize(
    ("way", "said"),
    [("random start", "started from zeros"), ("until settled", "went unchecked"), ("one step", "not the loop")],
)
def test_it_says_what_it_took_out(check, way, said):
    assert said in " ".join(exercise(check(RIGHT_WAYS[way][0]), D).notes)


@pytest.mark.parametrize("way", ["one half", "predictions, twice over", "a frame's range"])
def test_the_shown_call_uses_the_learners_own_names_and_kinds(check, way):
    calls = {"one half": "slope_b(np.array(", "a frame's range": "feature_normalize(pd.DataFrame("}
    proof = next(each.proof for each in check(WRONG_WAYS[way][0]).exercises if each.proof)
    assert proof.tiny
    assert proof.same_fault
    assert calls.get(way, "loss(np.array([3.0, 5.0, 7.0]), ") in proof.call


def test_no_call_is_offered_that_would_give_other_numbers(check):
    proof = exercise(check(WRONG_WAYS["random start, uphill"][0]), D).proof
    assert (proof.got, proof.call) == ([("w", "-0.65"), ("b", "-0.4")], "")


@pytest.mark.parametrize(
    "code",
    [
        "import pandas as pd\n" + COST.format("(X.values if isinstance(X, (pd.DataFrame, pd.Series)) else X) @ theta"),
        COST.format("theta @ np.vstack([np.ones(m), X])")
        .replace("    return", "    m = np.shape(X)[1]\n    return")
        .replace("len(X)", "m"),
        "def predict(x, w, b):\n    return sum(w[j] * x[j] for j in range(len(w))) + b\ndef predict_all(X, w, b):\n    return [predict(x, w, b) for x in X]",
        "def move(p, q, theta, alpha):\n    return theta - alpha * p.T @ (p @ theta - q) / len(q)",
    ],
    ids=["isinstance", "examples in columns, without ones", "one example, then all", "a step has no count"],
)
def test_further_layouts_pass(check, code):
    result = check(code)
    assert [each.status for each in result.exercises + result.others] == ["passed"] * code.count("def ")
