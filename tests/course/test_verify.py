import pytest

from tests.kit import RIGHT, marks, run, write

COURSE = '''
import numpy as np
from grader import Assignment, Exercise

def spread(x):
    """The standard deviation"""
    return np.std(x)

exercise = Exercise(spread, points=10)
exercise.example(x=[1, 5])

@exercise.check
def values(rng):
    """ten values"""
    return ({data},)

@exercise.mistake("variance", credit=0.25)
def variance(x):
    """You return the variance. Take its root."""
    return spread(x) ** 2

{more}

ASSIGNMENTS = [Assignment("spread", {{"en": "Spread"}}, [exercise])]
'''


def own_course(folder, data="rng.normal(3, 4, 10)", more=""):
    return write(folder, {"exercises/__init__.py": COURSE.format(data=data, more=more)})


def test_the_built_in_course_is_proved(tmp_path):
    output = run("verify", "--seeds", 4, cwd=tmp_path).stdout
    assert output.endswith(": 0 wrong.\n")
    assert "Note:" not in output


def test_an_own_course_verifies_and_grades(tmp_path):
    files = {
        "class/a.py": "def spread(v): return v.std()",
        "class/b.py": "def spread(v): return v.var()",
        "class/c.py": RIGHT,
    }
    write(own_course(tmp_path), files)
    assert "0 wrong" in run("verify", cwd=tmp_path).stdout
    run("grade", "class", cwd=tmp_path)
    assert marks(tmp_path / "graded") == {"a": "10", "b": "2.5", "c": ""}
    assert "Take its root." in (tmp_path / "graded/feedback/b.html").read_text()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"data": "np.array([1.0, 3.0])"}, "too weak: variance, which has variance, passes values"),
        (
            {"more": "@exercise.variant\ndef rough(x):\n    return round(x.std(), 2)"},
            "values is too strict: it fails rough",
        ),
        ({"more": "@exercise.mistake('twin')\ndef twin(x):\n    return x.var()"}, "do not single out twin"),
    ],
)
def test_a_bad_check_is_named(tmp_path, change, complaint):
    assert complaint in run("verify", cwd=own_course(tmp_path, **change), status=1).stdout
