"""A crash or an unknown slip does not hide a mistake that the source shows, and right code beside one is not accused."""

import pytest

from tests.judge.snippets import D
from tests.kit import changed, exercise, faults, right_with

C = "compute_cost"
COST = """
def compute_cost(X, y, w, b):
    m = len(y)
    total = 0
    for i in range(m):
        total += np.squared(X[i] @ w + b - y[i])
    return total / (2 * m)
"""
DESCENT = """
def gradient_descent(X, y, w_in, b, alpha, num_iters, cost_function, gradient_function):
    w, J_history = w_in.copy(), []
    for i in range(num_iters):
        errors = np.tanh(X @ w + b - y)
        for j in range(len(w)):
            w[j] = w[j] - alpha * errors @ X[:, j] / len(y)
        b = b - alpha * errors.mean()
        J_history.append(compute_cost(X, y, w, b))
    return w, b, J_history
"""
ERRORS = "        errors = np.tanh(X @ w + b - y)\n"
BUFFERED = changed("w[j] = w[j] - alpha * errors", "new[j] = w[j] - alpha * np.tanh(X @ w + b - y)", DESCENT)
BUFFERED = changed(
    "        b = b", "        w = new\n        b = b", changed("[]\n", "[]\n    new = 0 * w\n", BUFFERED)
)
CRASHING = changed("np.tanh", "np.errors", DESCENT)
HEAD = "def gradient_descent(X, y, w, b, alpha, num_iters, cost_function, gradient_function):"
TWICE = f"""{HEAD}
    for _ in range(num_iters):
        dw, db = 0, 0
        for row, target in zip(X, y):
            dw += alpha * (row @ w + b - target) * row / len(y)
            db += alpha * (row @ w + b - target) / len(y)
        w = w - alpha * dw
        b = b - alpha * db
    return w, b, history
"""
IN_ARRAYS = f"""{HEAD}
    ws, bs = np.tile(w, (num_iters, 1)), np.full(num_iters, b)
    for i in range(num_iters):
        ws[i + 1] = ws[i] - alpha * (X @ ws[i] + bs[i] - y) @ X / len(y)
        bs[i + 1] = bs[i] - alpha * np.mean(X @ ws[i] + bs[i] - y)
    return ws[-1], bs[-1], []
"""
SHOWN = {
    "times m": (changed("(2 * m)", "2 * m", COST), C, ["times-m"]),
    "from the second": (changed("range(m)", "range(1, m)", COST), C, ["skips-example"]),
    "a spelled-out count": (changed("range(m)", "range(97)", COST), C, ["fixed-size"]),
    "a spelled-out shape": (changed("@ w", "@ w.reshape(2, 1)", COST), C, ["fixed-size"]),
    "no b": (changed(" + b", "", COST), C, ["missing-bias"]),
    "a global": (changed("- y[i]", "- y_train[i]", changed("X[i]", "X[i, i, i]", COST)) + "y_train = [1]", C, ["uses-global"]),
    "all in the loop": (changed("    return total / (2 * m)", "        total /= 2 * m\n        return total", COST), C,
        ["returns-in-loop", "divides-in-loop"]),
    "a step short": (changed("range(num_iters)", "range(1, num_iters)", DESCENT), D, ["wrong-iteration-count"]),
    "w, then b": (changed("errors.mean()", "np.mean(X @ w + b - y)", DESCENT), D, ["sequential-update"]),
    "weight by weight": (changed("alpha * errors @", "alpha * np.tanh(X @ w + b - y) @", DESCENT), D, ["sequential-update"]),
    "one array from the second step on": (BUFFERED, D, ["sequential-update"]),
    "errors of the start": (changed("[]\n", "[]\n" + ERRORS[4:], changed(ERRORS, "", DESCENT)), D, ["stale-gradient"]),
    "in place, after a crash": (changed("w_in.copy()", "w_in", CRASHING), D, ["mutates-input"]),
}  # fmt: skip
SOUND = {
    "a crash alone": (COST, C),
    "a list that is summed in every pass": (changed("total = 0", "total = 0; squares = []", changed("        total += ",
        "        squares.append(y[i])\n        total = sum(squares) + 0 * ", COST)), C),
    "a copy that is divided in every pass": (changed("    return total", "        cost = total\n        cost /= m\n    return cost", COST), C),
    "the rate in the total too": (TWICE, D),
    "a path in arrays": (IN_ARRAYS, D),
    "an inner function": (changed("[]\n", "[]\n    def now():\n        return X @ w + b - y\n", changed("errors.mean()", "now().mean()",
        changed("errors @", "np.tanh(now()) @", changed(ERRORS, "", DESCENT)))), D),
    "a counter that takes the size's name": (changed("np.squared", "np.square", changed("[i]", "[m]", changed("for i", "for m", COST))), C),
    "the length of a size": (changed("np.squared", "np.square", changed("range(m)", "range(len(m))", COST)), C),
    "the length of a sum": (changed("np.squared", "np.square", changed("(2 * m)", "(2 * len(total))", COST)), C),
    "the length of an empty list": (changed("np.squared", "np.square", changed("range(m)", "range(len(seen))",
        changed("total = 0", "total = 0; seen = []", COST))), C),
    "a slip alone": (DESCENT, D),
    "a copy that is changed": (CRASHING, D),
    "counted from 1": (changed("[i]", "[i - 1]", changed("range(m)", "range(1, m + 1)", COST)), C),
    "the first one apart": (changed("total = 0", "total = (X[0] @ w + b - y[0]) ** 2", changed("(m)", "(1, m)", COST)), C),
    "half of the reciprocal": (changed("(2 * m)", "2 * m", changed("    return", "    m = 1 / m\n    return", COST)), C),
    "a global that is only printed": (changed("    return", "    print(n)\n    return", COST) + "n = 3", C),
    "a misspelled b": (changed("np.squared", "np.square", changed("+ b", "+ bb", COST)), C),
    "a while that counts": (changed("for i in range(num_iters):", "while len(J_history) < num_iters:", DESCENT), D),
    "a pass for the starting cost": (changed(ERRORS, "        if not i: continue\n" + ERRORS,
        changed("(num_iters)", "(num_iters + 1)", DESCENT)), D),
    "a buffer that is copied": (changed("w = new", "w = new.copy()", BUFFERED), D),
    "a buffer for each step": (changed(ERRORS, ERRORS + "        new = 0 * w\n", BUFFERED), D),
    "errors that are renewed in place": (changed("errors = np", "errors[:] = np", changed("[]\n", "[]\n    errors = 0.0 * y\n", DESCENT)), D),
}  # fmt: skip


@pytest.mark.parametrize("way", SHOWN)
def test_it_is_named_and_earns_nothing(judge, way):
    code, name, mistakes = SHOWN[way]
    found = exercise(judge(right_with(code)), name)
    assert (found.mistakes, found.score) == (mistakes, 0)
    assert all(each.place for each in found.findings)
    assert "read from your code" in " ".join(found.notes)


@pytest.mark.parametrize("way", SOUND)
def test_what_only_looks_so_is_not(judge, way):
    code, name = SOUND[way]
    result = judge(right_with(code))
    assert (list(faults(result)), exercise(result, name).mistakes) == ([name], [])


def test_the_source_fails_no_function_that_works(judge):
    code = changed("(2 * m)", "2 * m * m ** -2", changed("np.squared", "np.square", COST))
    assert faults(judge(right_with(code))) == {}


def test_the_crash_and_the_observations_are_still_shown(judge):
    assert "squared" in exercise(judge(right_with(SHOWN["times m"][0])), C).proof.error
    assert "first step" in " ".join(exercise(judge(right_with(SHOWN["w, then b"][0])), D).observations)


def test_a_rounding_inside_what_is_quoted(judge):
    result = judge(right_with("def predict(X, w, b):\n    return np.round(X @ w + b, 2).reshape(47, 1)"))
    assert faults(result) == {"predict": "fixed-size"}
    assert "np.round(X @ w + b, 2).reshape(47, 1)" in repr(exercise(result, "predict").findings)


def test_a_rate_and_a_count_of_its_own_show_behind_a_crash(check):
    code = """
def gradient_descent(x, y, w, b):
    alpha = 0.01
    steps = 700
    for _ in range(steps):
        errors = w * x + b - y
        w, b = w - alpha * np.means(errors * x), b - alpha * np.mean(errors)
    return w, b
"""
    assert faults(check(code)) == {D: "ignores-alpha+wrong-iteration-count"}


@pytest.mark.parametrize(
    ("before", "scaled"),
    [("lr = 0.01; title = str(lr); print(title)", "x"), ("pass", "x / 255")],
    ids=["printed", "a unit"],
)
def test_a_number_that_is_no_rate_and_no_size_is_not_named(check, before, scaled):
    code = f"""
def gradient_descent(x, y, w, b, alpha, iters):
    {before}
    for _ in range(iters):
        errors = w * {scaled} + b - y
        w, b = w - alpha * np.means(errors * x), b - alpha * np.means(errors)
    return w, b
"""
    assert faults(check(code)) == {D: "error"}
