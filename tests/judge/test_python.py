"""Students who know more Python than the lesson needs."""

import pytest

from tests.kit import RIGHT, changed, exercise, faults, right_with

LINE = "from dataclasses import dataclass\n@dataclass\nclass Line:\n    w: np.ndarray\n    b: float\n"


@pytest.mark.parametrize(
    "code",
    [
        changed("return X @ w + b", "line = Line(w, b)\n    return X @ line.w + line.b") + LINE,
        "from collections import deque\n" + changed("b_in, []", "b_in, deque()"),
        "import bisect, contextlib\n" + changed("return X @ w + b", "with contextlib.suppress(): return X @ w + b + bisect.bisect([], 0)"),
        changed("def predict(X, w, b):", "def predict(X, w, b, options={}):"),
    ],
    ids=["a dataclass", "a deque", "small standard modules", "a default that stays empty"],
)  # fmt: skip
def test_full_marks(judge, code):
    assert judge(code).score == 100


def test_a_file_may_be_named_like_something_that_it_imports(checker, tmp_path):
    (tmp_path / "deque.py").write_text("from collections import deque\n" + changed("b_in, []", "b_in, deque()"))
    assert checker.check_file(tmp_path / "deque.py").score == 100


def test_a_history_in_a_default_is_right_only_once(judge):
    code = changed("b_in, []", "b_in, kept", changed("gradient_function):", "gradient_function, kept=[]):"))
    result = judge(code)
    assert faults(result) == {"gradient_descent": "mutable-default"}
    assert "`kept`" in exercise(result, "gradient_descent").findings[0].detail


def test_a_total_in_a_default_costs_once(judge):
    code = right_with("""
        def compute_cost(X, y, w, b, squares=[]):
            squares.extend((X @ w + b - y) ** 2)
            return sum(squares) / 2 / len(y)
    """)
    assert faults(judge(code)) == {"compute_cost": "mutable-default"}


def test_a_result_that_is_made_from_the_other_does_not_turn_the_order_round(judge):
    code = changed(
        "return errors @ X / len(y), errors.mean()", "db = errors.mean()\n    return db * X.mean(0), db", RIGHT
    )
    assert faults(judge(code)) == {"compute_gradient": "product-of-means"}


CAREFUL = """
import warnings
{setting}
def choose_learning_rate(X, y, num_iters):
    rates, costs = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1], []
    A = np.c_[X, np.ones(len(y))]
    for rate in rates:
        theta = np.zeros(A.shape[1])
        try:
            for _ in range(num_iters):
                theta = theta - rate * A.T @ (A @ theta - y) / len(y)
            costs.append(np.mean((A @ theta - y) ** 2))
        except {error}:
            costs.append(np.inf)
    return rates[np.argmin(costs)]
"""


@pytest.mark.parametrize(
    ("setting", "error", "mistakes"),
    [
        ("np.seterr(all='raise')", "FloatingPointError", []),
        ("warnings.filterwarnings('error')", "RuntimeWarning", []),
        ("", "RuntimeWarning", ["overflow-wins"]),
    ],
)
def test_an_overflow_may_be_made_to_raise(judge, setting, error, mistakes):
    found = exercise(judge(CAREFUL.format(setting=setting, error=error), "in-practice"), "choose_learning_rate")
    assert (found.mistakes, found.status == "passed") == (mistakes, not mistakes)


def test_the_old_cutoff_of_lstsq_is_no_lottery(judge):
    code = "def normal_equation(X, y):\n    return np.linalg.lstsq(X, y, rcond=-1)[0]\n"
    assert {exercise(judge(code, "theta", f"s{each}"), "normal_equation").status for each in range(60)} == {"passed"}
