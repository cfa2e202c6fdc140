"""An import inside a function serves that function, and changes no other mark."""

from tests.kit import HALF, changed, faults


def test_an_import_inside_a_function_does_not_replace_the_students_own(judge):
    mine = HALF + "def compare():\n    from solution import compute_cost\n"
    assert faults(judge({"lab.py": mine, "solution.py": "def compute_cost(X, y, w, b):\n    return 0"})) == {
        "compute_cost": "missing-half"
    }


def test_a_module_that_is_imported_inside_a_function_is_found(judge):
    mine = changed("return X @ w + b", "from tools import line\n    return line(X, w, b)")
    assert judge({"lab.py": mine, "tools.py": "def line(X, w, b):\n    return X @ w + b"}).score == 100


def test_an_import_in_a_plotting_helper_changes_no_mark(judge):
    code = changed("X @ w + b", "X @ w + max(b, b)") + "def show(J):\n    from pylab import plot, max\n"
    assert judge(code).score == 100
