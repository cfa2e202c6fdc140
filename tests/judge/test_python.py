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
