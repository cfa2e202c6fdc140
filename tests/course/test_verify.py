import json
import shutil
import zipfile

import pytest

from tests.kit import RIGHT, ROOT, marks, run, write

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


def test_a_new_course_is_proved(tmp_path):
    run("new", "mine", cwd=tmp_path)
    assert run("verify", cwd=tmp_path / "mine").stdout.endswith(": 0 wrong.\n")
    assert "exists already" in run("new", "mine", cwd=tmp_path, status=2).stderr


def test_an_authors_own_error_is_shown_by_its_line(tmp_path):
    said = run("verify", cwd=own_course(tmp_path, data="rng.nromal()"), status=2).stderr
    assert "rng.nromal()" in said
    assert "Traceback" not in said


def test_the_logistic_example_from_handout_to_mark(tmp_path):
    course = shutil.copytree(ROOT / "examples/logistic", tmp_path / "course")
    assert run("verify", cwd=course).stdout.count("\n") == 1
    run("start", "--to", tmp_path / "work", cwd=course)
    assert (tmp_path / "work/exams.csv").exists()
    script = tmp_path / "work/logistic.py"
    answer = "def sigmoid(z): return 1 / (1 + np.exp(-z))\n"
    answer += (
        "def compute_cost(X, y, w, b):\n    f = sigmoid(X @ w + b)\n    return y @ np.log(f) + (1 - y) @ np.log(1 - f)"
    )
    script.write_text(script.read_text() + answer)
    assert not any(
        b"np.log(1 - f)" in zipfile.ZipFile(wheel).read(name)
        for wheel in script.parent.glob("*.whl")
        for name in zipfile.ZipFile(wheel).namelist()
    )
    checked = json.loads(run("check", script, "--json", cwd=tmp_path, status=1).stdout)
    assert checked["exercises"][1]["mistakes"] == ["sum-not-mean", "missing-minus"]
    run("grade", script, cwd=course)
    assert float(marks(course / "graded")["logistic"]) == checked["score"] == 39.6
