"""The `check` command, on handouts and on learners' own files."""

import json
import subprocess
import time

import pytest

from grader.selfcheck import Checker
from tests.kit import GRADER, RIGHT, SUBMISSIONS, changed, faults, right_without, rows, run, write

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


@pytest.fixture(scope="module")
def checker():
    with Checker() as checker:
        yield checker


@pytest.fixture
def check(checker, tmp_path):
    return lambda code, **helpers: checker.check_file(write(tmp_path, {"mine.py": code, **helpers}) / "mine.py")


@pytest.mark.parametrize(
    ("code", "status"), [(RIGHT, 0), (changed("X @ w + b", "X @ w"), 1), ("x = 1", 1), ("%PDF-1.4", 2)], ids=range(4)
)
def test_exit_status(tmp_path, code, status):
    result = json.loads(run("check", "lab.py", "--json", cwd=write(tmp_path, {"lab.py": code}), status=status).stdout)
    assert result["format"] == 1
    assert not (tmp_path / ".grader").exists()


def test_terminal_text_and_page(tmp_path):
    code = changed("X @ w + b", "X @ w") + "def normal_equation(X, y): raise Exception('\\x1b[2J')"
    text = run("check", "lab.py", "--html", "page.html", cwd=write(tmp_path, {"lab.py": code}), status=1).stdout
    assert "Expected: predictions = [3, 5, 7]\n    Yours: predictions = [2, 4, 6]" in text
    assert "[2J" in text
    assert "\x1b" not in text
    assert "is left out of the model" in (tmp_path / "page.html").read_text()
    assert "漏掉了" in run("check", "lab.py", "--lang", "zh", cwd=tmp_path, status=1).stdout
    assert "overwrite" in run("check", "lab.py", "--html", "lab.py", cwd=tmp_path, status=2).stderr


def test_watch_checks_again_on_saving(tmp_path):
    write(tmp_path, {"lab.py": changed("X @ w + b", "X @ w")})
    with subprocess.Popen(
        [GRADER, "check", "lab.py", "--watch", "--json"], cwd=tmp_path, stdout=subprocess.PIPE
    ) as watch:
        try:
            assert json.loads(watch.stdout.readline())["score"] == 95
            time.sleep(0.05)
            write(tmp_path, {"lab.py": RIGHT})
            assert json.loads(watch.stdout.readline())["score"] == 100
        finally:
            watch.terminate()


def test_without_an_assignment_the_samples_get_the_verdicts_of_grading(checker, judge):
    for row in rows(SUBMISSIONS / "samples/expected.tsv", delimiter="\t"):
        if row["file"].startswith(("right", "mistakes")):
            path = SUBMISSIONS / "samples" / row["file"]
            checked, graded = checker.check_file(path), faults(judge(path, row["assignment"]))
            assert checked.assignment == row["assignment"], path
            assert faults(checked) == {
                name: graded[name] for each in checked.exercises if (name := each.name) in graded
            }, path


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
    assert cost.notes == ["`computeCost` was judged, not `computeCostMulti`."]


def test_a_function_that_only_shares_a_name_is_not_held_against_the_learner(check):
    result = check(ONE + "def predict(km, data=None):\n    return data.price(km)\ndef plot_gradient(x, y, w, b): 1 / 0")
    assert faults(result) == {}
    assert "do not fit this convention: `predict`" in " ".join(result.notes)


def test_a_helper_module_beside_the_file_is_found(check):
    code = "from tools import model\n" + COST.format("model(X, theta)")
    assert faults(check(code, **{"tools.py": "def model(X, t): return X @ t"})) == {}
