import re
import stat

import msgspec
import numpy as np

from grader.course.folder import Course
from grader.report.pages import feedback_page
from tests.kit import exercise, right_with


def first_X(course, seed):
    return course.assignment(None).exercises[0].draw(seed, {})[0].arguments["X"]


def test_data_differs_by_seed_and_repeats(course):
    assert np.array_equal(first_X(course, b"a"), first_X(course, b"a"))
    assert not np.isin(first_X(course, b"a"), first_X(course, b"b")).any()


def test_an_answer_for_one_students_data_fails_for_another(course, judge):
    cases = course.assignment(None).exercises[1].draw(b"test\0s1", {})
    table = {len(case.arguments["y"]): case.expected["cost"].item() for case in cases}
    code = right_with(f"def compute_cost(X, y, w, b):\n    return {table}[len(y)]")
    assert exercise(judge(code, student="s1"), "compute_cost").status == "passed"
    assert exercise(judge(code, student="s2"), "compute_cost").score == 0
    assert exercise(judge(code, student="s1", secret=b"other"), "compute_cost").score == 0


def test_the_secret_is_private_and_stays(tmp_path):
    course = Course(tmp_path)
    assert course.secret() == Course(tmp_path).secret()
    assert stat.S_IMODE(course.state.stat().st_mode) == 0o700
    assert stat.S_IMODE((course.state / "secret").stat().st_mode) == 0o600
    assert (course.state / ".gitignore").read_text() == "*\n"


def test_hidden_data_never_shows(course, judge):
    result = judge(
        right_with("""
        def normal_equation(X, y):
            np.kept = getattr(np, "kept", []) + [y.tolist()]
            print(np.kept)
            raise type(str(y.tolist()), (Exception,), {})(np.kept)
        def compute_cost(X, y, w, b):
            np.kept = getattr(np, "kept", []) + [y.tolist()]
            return np.kept[0][0]
        """)
    )
    shown = msgspec.json.encode(result).decode() + feedback_page(result)
    assert "5.0, 7.0, 9.0" in shown
    hidden = [case.arguments["y"] for case in course.assignment(None).exercises[1].draw(b"test\0s1", {})[:3]]
    numbers = np.array(re.findall(r"\d+\.\d{4,}", shown), float)
    assert not np.isclose(numbers[:, None], abs(np.concatenate(hidden)), rtol=1e-5).any()
