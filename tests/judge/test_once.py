"""One mistake costs once, whatever way a student's functions have of working together."""

import pytest

from tests.kit import RIGHT, changed, exercise, faults

NAMED_GRADIENT = [
    ("import numpy as np", "import numpy as np, collections\nSlope = collections.namedtuple('Slope', 'dw db')"),
    ("return errors @ X / len(y), errors.mean()", "return Slope(errors @ X / len(y), errors.mean())"),
    ("dj_dw, dj_db = gradient_function(X, y, w, b)", "g = gradient_function(X, y, w, b); dj_dw, dj_db = g.dw, g.db"),
]
GIVEN_STATISTICS = [
    ("(X, rtn_ms=False):\n    mu,", "(X, rtn_ms=False, mu=None, sigma=None):\n    if mu is None: mu,"),
    ("predict((X_new - mu) / sigma,", "predict(zscore_normalize_features(X_new, mu=mu, sigma=sigma),"),
]
HALVES = [
    ("errors @ X / len(y), errors.mean()", "slope_w(X, y, w, b), slope_b(X, y, w, b)"),
    ("    errors = predict(X, w, b) - y\n", ""),
    ("gradient_function(X, y, w, b)", "slope_w(X, y, w, b), slope_b(X, y, w, b)"),
    ("def predict", "def slope_w(X, y, w, b): return (predict(X, w, b) - y) @ X / len(y)\ndef predict"),
    ("def predict", "def slope_b(X, y, w, b): return np.mean(predict(X, w, b) - y)\ndef predict"),
]
STYLES = {
    "a named tuple": NAMED_GRADIENT,
    "statistics handed back in": GIVEN_STATISTICS,
    "halves that descent calls too": HALVES,
    "a pair inside the result": [("return w, b, J_history", "return (w, b), J_history"), ("w, b, _ =", "(w, b), _ =")],
    "a history in a dict": [("return w, b, J_history", "return w, b, {'cost': J_history, 'steps': num_iters}")],
    "a gradient with the cost": [
        ("errors.mean()", "errors.mean(), errors @ errors / 2 / len(y)"),
        ("dj_dw, dj_db =", "dj_dw, dj_db, cost ="),
        ("append(cost_function(X, y, w, b))", "append(cost)"),
    ],
    "a gradient in one array": [
        ("errors @ X / len(y), errors.mean()", "np.append(errors @ X / len(y), errors.mean())"),
        ("dj_dw, dj_db = gradient_function(X, y, w, b)", "g = gradient_function(X, y, w, b); dj_dw, dj_db = g[:-1], g[-1]"),
    ],
    "b added by the callers": [
        ("def predict(X, w, b):\n    return X @ w + b", "def predict(X, w, b=0):\n    return X @ w + b"),
        ("predict(X, w, b) - y\n", "predict(X, w) + b - y\n"),
    ],
    "b from the leftovers": [("theta[1:], theta[0]", "theta[1:], np.mean(y - predict(X, theta[1:], 0))")],
}  # fmt: skip
SLIPS = [
    ("return X @ w + b", "return X @ w + b * len(w)", {"predict": "repeated-bias"}),
    (" @ X / len(y)", ".mean() * X.mean(0)", {"compute_gradient": "product-of-means"}),
    ("X.std(axis=0)", "X.var(axis=0)", {"zscore_normalize_features": "divides-by-variance"}),
]


def written(edits, code=RIGHT):
    for old, new in edits:
        code = changed(old, new, code)
    return code


@pytest.mark.parametrize("style", STYLES)
def test_a_slip_costs_only_where_it_is_made(judge, style):
    code = written(STYLES[style])
    assert judge(code).score == 100
    for old, new, found in SLIPS:
        assert faults(judge(changed(old, new, code))) == found


def test_the_feedback_says_why_a_caller_passes(judge):
    result = judge(changed(*SLIPS[2][:2], written(GIVEN_STATISTICS)))
    assert "the mistake in `zscore_normalize_features`" in exercise(result, "fit_and_predict").notes[0]


def test_a_mistake_that_the_caller_makes_again_is_its_own(judge):
    edits = [
        ("np.mean((predict", "np.sum((predict"),
        ("gradient_function(X, y, w, b)", "(X @ w + b - y) @ X, np.sum(X @ w + b - y)"),
    ]
    assert faults(judge(written(edits))) == {"compute_cost": "sum-not-mean", "gradient_descent": "sum-not-mean"}


def test_a_wrong_helper_does_not_hide_its_callers_mistake(judge):
    """On centered data this gradient leaves w at zero, so it does not matter how the new rows are scaled."""
    found = faults(judge(written([SLIPS[1][:2], ("(X_new - mu) / sigma", "X_new")])))
    assert found == {"compute_gradient": "product-of-means", "fit_and_predict": "raw-input-at-prediction"}


def test_a_further_mistake_in_the_caller_is_not_forgiven(judge):
    code = written([*HALVES, SLIPS[1][:2], ("range(num_iters)", "range(num_iters + 1)")])
    assert list(faults(judge(code))) == ["compute_gradient", "gradient_descent"]


@pytest.mark.parametrize(
    ("style", "old", "new", "mistake"),
    [
        ("halves that descent calls too", "b - alpha", "b + alpha", "flipped-sign"),
        ("halves that descent calls too", "        J_history.append", "    J_history.append", "wrong-history"),
        ("a gradient with the cost", "append(cost)", "append(dj_db)", "wrong-history"),
    ],
)
def test_nor_is_one_in_its_history_or_one_of_the_same_kind(judge, style, old, new, mistake):
    code = written([*STYLES[style], (" @ X / len(y)", " @ -X / len(y)"), (old, new)])
    assert faults(judge(code)) == {"compute_gradient": "flipped-sign", "gradient_descent": mistake}


def test_a_gradient_with_an_entry_too_many_is_not_read_as_one_array(judge):
    code = changed("errors @ X / len(y),", "errors @ np.c_[X, np.ones(len(y))] / len(y),")
    assert list(faults(judge(code))) == ["compute_gradient"]


def test_a_model_without_b_is_replaced_for_callers_that_add_it(judge):
    code = changed("(X, w, b):\n    return X @ w + b", "(X, w):\n    return w @ X").replace(
        "sigma, w, b)", "sigma, w) + b"
    )
    assert list(faults(judge(code.replace("predict(X, w, b)", "predict(X, w) + b")))) == ["predict"]
