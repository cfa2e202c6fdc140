"""The `check` command, as a student runs it."""

import json
import subprocess
import time

import pytest

from tests.kit import GRADER, RIGHT, SUBMISSIONS, changed, faults, rows, run, write


@pytest.mark.parametrize(
    ("code", "status"), [(RIGHT, 0), (changed("X @ w + b", "X @ w"), 1), ("x = 1", 1), ("%PDF-1.4", 2)], ids=range(4)
)
def test_exit_status(tmp_path, code, status):
    result = json.loads(run("check", "lab.py", "--json", cwd=write(tmp_path, {"lab.py": code}), status=status).stdout)
    assert result["format"] == 1
    assert not (tmp_path / ".grader").exists()


def test_a_readable_file_that_cannot_be_checked_exits_with_1(tmp_path):
    code = "def compute_cost(houses, model, settings):\n    return model.score(houses)"
    result = json.loads(run("check", "lab.py", "--json", cwd=write(tmp_path, {"lab.py": code}), status=1).stdout)
    assert result["score"] is None
    assert "do not fit this convention" in result["problem"]
    assert {each["status"] for each in result["exercises"]} == {"missing"}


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


def test_a_wrong_second_function_exits_with_1(tmp_path):
    cost = "def {}(X, y, theta):\n    return ((X @ theta - y) ** 2).mean() / {}\n"
    code = cost.format("computeCost", 2) + cost.format("computeCostMulti", 1)
    result = json.loads(run("check", "lab.py", "--json", cwd=write(tmp_path, {"lab.py": code}), status=1).stdout)
    assert result["score"] == result["max_score"]
