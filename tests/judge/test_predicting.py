"""Once the model is trained, a learner writes a function for new inputs. It often scales them, or converts units."""

import pytest

from tests.judge.snippets import ONE, THETA
from tests.kit import changed, faults, verdicts

COST = "def compute_cost(X, y, w, b):\n    return np.mean((X @ w + b - y) ** 2) / 2\n"
FITTED = "X_train = np.loadtxt('houses.csv')\nmu, sigma = X_train.mean(axis=0), X_train.std(axis=0)\n"
SCALE = "def normalize(X):\n    return (X - X.mean(axis=0)) / X.std(axis=0)\n"
WITH_ONES = "np.c_[np.ones(len({0})), {0}]"
WHOLE = f"""
def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    mu, sigma = X_train.mean(axis=0), X_train.std(axis=0)
    Z, Z_new = (X_train - mu) / sigma, (X_new - mu) / sigma
    theta = gradient_descent({WITH_ONES.format("Z")}, y_train, np.zeros(Z.shape[1] + 1), alpha, num_iters)
    return {WITH_ONES.format("Z_new")} @ theta
"""


@pytest.mark.parametrize(
    ("code", "name", "old", "new", "mistake"),
    [
        ("def predict(X, w, b):\n    return ((X - mu) / sigma) @ w + b\n", "predict", "@ w", "* w", "elementwise-product"),
        ("def normalize(X):\n    return (X - mu) / sigma\n", "normalize", "(X - mu)", "X - mu", "missing-parentheses"),
    ],
)  # fmt: skip
def test_the_training_statistics_may_be_globals(check, code, name, old, new, mistake):
    assert verdicts(check(FITTED + COST + code))[name] == "passed"
    assert verdicts(check(FITTED + COST + changed(old, new, code)))[name] == [mistake]


@pytest.mark.parametrize(
    "head", ["zscore_normalize_features(X):", "normalize(X):\n    mean, std = X.mean(0), X.std(0)"]
)
def test_the_z_score_itself_has_to_use_its_own(check, head):
    code = FITTED + COST + f"def {head}\n    return (X - mu) / sigma\n"
    assert list(faults(check(code))) == ["zscore_normalize_features"]


def test_functions_of_numpy_are_no_statistics(check):
    code = "from numpy import *\ndef featureNormalize(X):\n    return (X - mean(X, axis=0)) / std(X, axis=0)\n"
    assert [(each.name, each.status) for each in check(code).exercises] == [("zscore_normalize_features", "passed")]


@pytest.mark.parametrize(
    "code",
    [
        COST + "def predict(X, w, b):\n    return normalize(X) @ w + b\n",
        THETA + f"def predict(X_new, theta):\n    Z = normalize(X_new)\n    return {WITH_ONES.format('Z')} @ theta\n",
    ],
)
def test_scaling_new_inputs_by_themselves_is_named(check, code):
    assert verdicts(check(SCALE + code))["predict"] == ["new-statistics-at-prediction"]


@pytest.mark.parametrize(
    "code",
    [
        "w, b = 2.0, 1.0\ndef predict_salary(years):\n    return w * years + b\n",
        "def predict_price(x, w, b):\n    return (w * x / 1000 + b) * 1000\n",
        "scaler = StandardScaler()\ndef predict(x, w, b):\n    return w * scaler.transform(x) + b\n",
        "def powers(x):\n    return np.c_[x, x**2]\ndef predict(x, w, b):\n    return powers(x) @ w + b\n",
    ],
    ids=["trained", "other units", "a scaler", "a polynomial"],
)
def test_one_that_does_more_than_the_model_is_named_as_unchecked(check, code):
    result = check(ONE + code)
    assert verdicts(result) == {"cost": "passed"}
    assert "`predict" in " ".join(note for note in result.notes if "no such function" not in note)


def test_a_plain_mistake_under_such_a_name_still_counts(check):
    assert faults(check(ONE + "def predict_price(x, w, b):\n    return w * x\n")) == {"predict": "missing-bias"}


def test_beside_w_and_b_a_prediction_with_theta_has_not_left_b_out(check):
    code = COST + COST.replace("compute_cost", "cost2") + "def predict(X, theta):\n    return X @ theta\n"
    assert set(verdicts(check(code)).values()) == {"passed"}


def test_the_function_that_the_reminder_asks_for_is_checked_with_theta_too(check):
    assert verdicts(check(THETA + WHOLE)) == {"gradient_descent": "passed", "fit_and_predict": "passed"}
    wrong = changed("(X_new - mu) / sigma", "X_new", WHOLE)
    assert faults(check(THETA + wrong)) == {"fit_and_predict": "raw-input-at-prediction"}


def test_in_a_class_a_descent_with_no_history_is_replaced_by_one_with_none(judge):
    result = judge(changed("theta - alpha", "theta + alpha", THETA) + WHOLE, "theta")
    assert result.exercises[-1].status == "passed"


def test_a_z_score_that_sets_the_globals_itself_is_still_one(check):
    code = "def normalize(X):\n    global mu, sigma\n    mu, sigma = X.mean(0), X.var(0)\n    return (X - mu) / sigma\n"
    assert verdicts(check(COST + code))["normalize"] == ["divides-by-variance"]


@pytest.mark.parametrize(
    "code",
    [
        "def predict(X, w, b, scale=False):\n    return (normalize(X) if scale else X) @ w + b\n",
        "def predict(X, w, b):\n    print(np.std(X))\n    return X @ w + b\n",
        "def predict(X, w, b):\n    return (X - X_train.mean(0)) / X_train.std(0) @ w + b\n",
    ],
    ids=["on a switch", "only printed", "of the training set"],
)
def test_other_statistics_are_not_taken_for_the_new_inputs_own(check, code):
    assert verdicts(check(FITTED + SCALE + COST + code)).get("predict", "passed") == "passed"


def test_a_global_size_is_no_sign_that_it_does_more(check):
    code = "m = 3\ndef predict(x, w, b):\n    return [w + x[i] * b for i in range(m)]\n"
    assert verdicts(check(ONE + code))["predict"] == ["uses-global"]
