"""Files that are no handouts: which convention is assumed, and what is checked."""

import pytest

from grader.report.terminal import feedback_text
from tests.judge.snippets import (
    COST,
    DESCENT,
    IN_PLACE,
    ONE,
    OWN,
    THETA,
    UNCOUNTED,
    D,
)
from tests.kit import changed, exercise, faults, right_without


@pytest.mark.parametrize(
    ("code", "convention"),
    [
        (COST.format("X @ theta"), "theta"),
        (COST.format("X * theta.T") + "theta = np.matrix([0, 0])", "theta"),
        (COST.format("X @ theta.T") + "theta = np.zeros((1, 2))", "theta"),
        (COST.format("theta @ X").replace("len(X)", "len(y)"), "theta"),
        (COST.format("theta[0] + theta[1] * X"), "theta"),
        (COST.format("np.c_[np.ones(len(X)), X] @ theta"), "theta"),
        (DESCENT.format("X, y, theta, alpha, iters", "", "theta") + "theta = np.zeros((2, 1))", "theta"),
        (DESCENT.format("X, y, iters=100, alpha=0.1", "theta = np.zeros(X.shape[1])", "theta, 0.5"), "theta"),
        ("def norml_eqn(X, y):\n    return np.linalg.pinv(X.T @ X) @ X.T @ y", "theta"),
        ("def featureNormalize(X):\n    return (X - X.mean(0)) / X.std(0, ddof=1)", "theta"),
        (COST.format("X * theta.T").replace("return", "y = np.matrix(y)\n    return"), "theta"),
        (ONE, "one-feature"),
        (IN_PLACE + "w, b = gradient_descent(x, y, 0, 0, 0.1, 100)", "one-feature"),
        (IN_PLACE + "initial_w = 0.", "one-feature"),
        (ONE + "def normalize(x):\n    return (x - np.mean(x)) / np.std(x)", "one-feature"),
        (ONE + "def make_prediction(X, Y, w, b):\n    return w * X + b", "one-feature"),
        (ONE.replace("(x, y, w, b)", "(w, b, x=x_train, y=y_train)") + "x_train, y_train = load()", "one-feature"),
        (right_without("predict") + "def predict(x, w, b):\n    return np.dot(w, x.T) + b", "many-features"),
        ("def predict(x, w, b):\n    return sum(x[j] * w[j] for j in range(len(w))) + b", "many-features"),
    ],
    ids=range(19),
)
def test_a_learners_right_functions_pass(check, code, convention):
    result = check(code)
    assert (result.assignment, faults(result)) == (convention, {})
    assert len(result.exercises) == code.count("def ")
    assert result.score == result.max_score


@pytest.mark.parametrize(
    ("code", "found"),
    [
        (COST.format("X * theta") + "theta = np.zeros(2)", "elementwise-product"),
        (COST.format("(X @ theta).reshape(-1, 1)") + "theta = np.zeros(2)", "broadcast-column"),
        (COST.format("X * theta.T").replace("2 * len", "len") + "theta = np.matrix([0, 0])", "missing-half"),
        (COST.format("theta[0] * X[:, 0] + theta[1] * X[:, 1]").replace("2 * len", "len"), "fixed-size+missing-half"),
        (DESCENT.format("X, y, theta, alpha, iters", "", "theta, []"), "wrong-history"),
        (DESCENT.format("X, y, theta, alpha, iters", "theta = 0 * theta", "theta"), "ignores-start"),
        (DESCENT.format("X, y, theta, alpha, iters", "costs = np.arange(iters)", "theta, costs"), "wrong-history"),
        (DESCENT.format("X, y, theta, alpha", "", "theta") + "iters = 10**8", "uses-global"),
        (ONE.replace("len(x)", "m") + "m = len(open('data').readlines())", "uses-global"),
        (
            "def gradient(X, y, w, b):\n    e = X @ w + b - y\n    return np.sum(X.T * e) / len(y), e.mean()",
            "same-for-all-features",
        ),
        (IN_PLACE + "initial_w = np.zeros(3)", "mutates-input"),
    ],
    ids=range(11),
)
def test_leniency_turns_no_mistake_into_a_pass(check, code, found):
    assert list(faults(check(code)).values()) == [found]


def test_a_lone_function_that_names_an_axis_gets_a_matrix(check):
    result = check("def normalize(X):\n    return (X - X.mean(axis=0)) / X.std(ddof=1)")
    assert [each.status for each in result.exercises] == ["failed"]


def test_it_says_what_it_assumed_and_what_it_could_not_check(check):
    notes = " ".join(check(right_without("fit_and_predict", "normal_equation")).notes)
    assert "convention of many-features" in notes
    assert "no such function was found: `normal_equation`, `fit_and_predict`" in notes
    assert "def fit_and_predict(X_train, y_train, X_new, alpha, num_iters)" in notes


def test_it_says_which_of_two_functions_was_judged(check):
    (cost,) = check(COST.format("X @ theta") + COST.format("X @ theta").replace("Cost", "CostMulti")).exercises
    assert cost.notes == ["The points go by `computeCost`, not `computeCostMulti`."]


def test_second_functions_are_checked_and_do_not_count(check):
    second = COST.format("X @ theta").replace("Cost", "CostMulti").replace("2 * len", "len")
    descent = changed("len(y)", "len(y)\n        J.append(computeCost(X, y, theta))", DESCENT)
    descent = descent.format("X, y, theta, alpha, iters", "J = []", "theta, J")
    multi = descent.replace("descent", "descent_multi").replace("Cost", "CostMulti")
    result = check(COST.format("X @ theta") + descent + second + multi)
    assert (faults(result), result.score) == ({}, result.max_score)
    assert [(each.function, each.status, each.mistakes) for each in result.others] == [
        ("computeCostMulti", "failed", ["missing-half"]),
        ("gradient_descent_multi", "passed", []),
    ]
    assert "Look also at `computeCostMulti`" in feedback_text(result)


@pytest.mark.parametrize(
    "code",
    [
        "import scipy.linalg\ndef normal_eqn(X, y):\n    return scipy.linalg.lstsq(X, y, cond=None)[0]",
        changed(
            "len(y)", "len(y)\n        alpha *= decay", DESCENT.format("X, y, theta, alpha, iters, decay", "", "theta")
        ),
    ],
)
def test_what_fails_on_a_stand_in_or_a_guess_gets_no_mark(check, code):
    assert [each.name for each in check(COST.format("X @ theta") + code).exercises] == ["compute_cost"]


def test_a_wrapper_is_no_second_function(check):
    result = check(ONE + OWN + "def cost_at(w, b): return cost(x, y, w, b)\nw = 0\n")
    assert (faults(result), result.others) == ({}, [])


def test_a_file_may_go_on_from_one_feature_to_many(check):
    multi = "def compute_cost_multi(X, y, w, b): return np.mean((X @ w + b - y) ** 2)\n"
    result = check(
        ONE + OWN + "w = 0\n" + multi + "def gradient_descent_2(settings, table): return table.fit(settings)"
    )
    assert (result.assignment, faults(result)) == ("one-feature", {})
    (cost,) = result.others
    assert (cost.function, cost.mistakes) == ("compute_cost_multi", ["missing-half"])
    assert "convention of many-features" in cost.notes[0]
    assert result.notes[-1].startswith("`gradient_descent_2` was not checked, since its parameters or results")


@pytest.mark.parametrize("name", ["gradient_descent_momentum", "decaying_gradient_descent", "sweep"])
def test_a_variant_beside_the_right_descent_is_no_mistake(check, name):
    variant = changed("len(y)", "len(y)\n        alpha *= 0.9", THETA).replace("gradient_descent", name)
    result = check(THETA + variant)
    assert (faults(result), result.others) == ({}, [])


@pytest.mark.parametrize(
    "code",
    [
        "import pandas as pd\ndef normalize(X):\n    X = pd.DataFrame(X)\n    return X.agg(lambda c: (c - c.mean()) / c.std())",
        "import pandas as pd\ndef normalize(X):\n    X = pd.DataFrame(X)\n"
        "    for c in range(X.shape[1]): X[c] = (X[c] - X[c].mean()) / X[c].std()\n    return X",
        "def gradient(X, y, params):\n    return X.T @ (X @ params['w'] + params['b'] - y) / len(y)",
        "def predict(theta, x):\n    return theta * x",
        "def statistics(X):\n    mu, sigma = X.mean(0), X.std(0)\n    return X, mu, sigma",
    ],
    ids=range(5),
)
def test_what_may_be_right_in_its_own_way_is_not_accused(check, code):
    assert [each.name for each in check(COST.format("X @ theta") + code).exercises] == ["compute_cost"]


def test_the_case_for_pencil_and_paper_has_what_the_function_takes_from_globals(check):
    (cost,) = check(changed("x, y, w, b", "w, b", ONE) + "x, y = np.ones(3), np.ones(3)").exercises
    assert [name for name, _ in cost.proof.inputs] == ["w", "b", "x", "y"]


def test_a_caret_is_explained(check):
    (cost,) = check(changed("** 2", "^ 2", ONE)).exercises
    assert "`^ 2` does not square" in cost.findings[0].detail


def test_a_single_step_is_checked_beside_the_loop_that_repeats_it(check):
    step = "def update(X, y, theta, alpha):\n    return theta - alpha * X.T @ (X @ theta - y) / len(y)\n"
    result = check(
        step + changed("theta - alpha * X.T @ (X @ theta - y) / len(y)", "update(X, y, theta, alpha)", THETA)
    )
    assert [(each.function, each.status) for each in result.others] == [("update", "passed")]


def test_another_scaling_or_measure_beside_the_right_one_is_no_mistake(check):
    code = COST.format("X @ theta") + COST.format("X @ theta").replace("computeCost", "mse").replace("2 * len", "len")
    code += "def zscore(X): return (X - X.mean(0)) / X.std(0)\n"
    result = check(code + "def mean_normalize(X): return (X - X.mean(0)) / np.ptp(X, axis=0)")
    assert (faults(result), result.others) == ({}, [])


def test_results_that_hold_no_numbers_get_no_mark(check):
    result = check(ONE + changed("return w, b", "return [Step(w, b)]", OWN) + "class Step:\n    def __init__(*_): pass")
    assert [each.name for each in result.exercises] == ["compute_cost"]


def test_a_function_that_only_shares_a_name_is_not_held_against_the_learner(check):
    result = check(ONE + "def predict(km, data=None):\n    return data.price(km)\ndef plot_gradient(x, y, w, b): 1 / 0")
    assert faults(result) == {}
    assert "`predict` was not checked, since its parameters" in " ".join(result.notes)


def test_a_helper_module_beside_the_file_is_found(check):
    code = "from tools import model\n" + COST.format("model(X, theta)")
    assert faults(check(code, **{"tools.py": "def model(X, t): return X @ t"})) == {}


def test_a_function_for_one_example_is_shown_one_example(check):
    code = "def predict(x, w, b):\n    return sum(x[j] * w[j] for j in range(len(w)))\nw = np.zeros(3)"
    (predict,) = check(code).exercises
    assert (predict.mistakes, predict.proof.expected, predict.proof.got) == (
        ["missing-bias"], [("predictions", "3")], [("predictions", "2")]
    )  # fmt: skip


def test_another_measure_of_error_is_not_taken_for_the_cost(check):
    result = check(OWN + "def mae(y_true, y_pred):\n    return np.mean(abs(y_true - y_pred))")
    assert [each.name for each in result.exercises] == [D]


def test_parameters_that_fit_nothing_get_no_mark(check):
    result = check("def compute_cost(houses, model, settings):\n    return model.score(houses)")
    assert result.score is None
    assert "do not fit this convention: `compute_cost(X, y" in result.problem


def test_a_function_that_needs_another_library_gets_no_mark(check):
    result = check(ONE + "import scipy.stats\ndef normalize(x):\n    return scipy.stats.zscore(x)")
    assert [each.name for each in result.exercises] == ["compute_cost"]
    assert "`normalize` was not checked, since it imports" in " ".join(result.notes)


def test_an_update_from_given_slopes_is_not_judged_as_a_descent(check):
    result = check(
        ONE + "def gradient_descent(w, b, dj_dw, dj_db, alpha):\n    return w - alpha * dj_dw, b - alpha * dj_db"
    )
    assert faults(result) == {}


@pytest.mark.parametrize(
    "code",
    [
        ONE + "def predict(x, w, b, mean, std):\n    return w * ({}) + b\nw = 0",
        right_without("predict", "fit_and_predict", "compute_cost", "compute_gradient")
        + "def price(x, w, b, mean, std):\n    return np.dot({}, w) + b",
        THETA + "def predict(x, theta, mean, std):\n    return np.append(1, {}) @ theta",
    ],
    ids=["one-feature", "many-features", "theta"],
)
@pytest.mark.parametrize(
    ("scaled", "found"),
    [
        ("(x - mean) / std", ""),
        ("x", "raw-input-at-prediction"),
        ("x - mean / std", "missing-parentheses"),
        ("x - mean", "not-scaled"),
        ("x / std", "not-centered"),
        ("(x - mean) / std ** 2", "divides-by-variance"),
    ],
)
def test_a_prediction_that_takes_the_statistics_has_the_rule_checked(check, code, scaled, found):
    result = check(code.format(scaled) + "\nsigma = np.std(data)")
    assert exercise(result, "predict_with_statistics").mistakes == found.split()
    assert list(faults(result).values()) == found.split()
    assert "fit_and_predict(X_train" not in " ".join(result.notes)


def test_new_rows_must_not_bring_their_own_statistics(check):
    result = check("def predict(X, w, b, mu, sigma):\n    return (X - X.mean(axis=0)) / X.std(axis=0) @ w + b")
    assert list(faults(result).values()) == ["new-statistics-at-prediction"]
    assert "`predict`" not in " ".join(result.notes)


def test_a_function_that_only_shows_the_result_has_not_forgotten_to_return_it(check):
    result = check(OWN + f"def graph(x, y, w, b, alpha, iters):\n    plt.plot({D}(x, y, w, b, alpha, iters))")
    assert (faults(result), result.others) == ({}, [])


def test_paths_that_we_cut_short_are_no_mistake(check):
    code = changed("for _ in range(iters):", "while True:\n        ws.append(w)\n        bs.append(b)", UNCOUNTED)
    code = changed("    return w, b", "        if abs(w - ws[-1]) < 1e-9: break\n    return ws, bs, len(ws)", code)
    code = changed("    \n", "    ws, bs = [], []\n", code)
    assert exercise(check(code), D).status == "passed"
    assert exercise(check(changed("b - alpha", "b + alpha", code)), D).status == "failed"


def test_the_amount_by_which_to_move_is_no_step_uphill(check):
    result = check(THETA + "def descent_step(X, y, theta, alpha):\n    return alpha * X.T @ (X @ theta - y) / len(y)")
    assert [each.mistakes for each in result.exercises + result.others if each.mistakes] == []


def test_a_pylab_of_ones_own_comes_before_the_stand_in(check):
    code = "from pylab import half\ndef compute_cost(X, y, theta):\n    return half(np.mean((X @ theta - y) ** 2))\n"
    assert faults(check(code, **{"pylab.py": "def half(value):\n    return value / 2\n"})) == {}
