"""The gradebook through a term."""

import json
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.kit import GRADER, HALF, RIGHT, changed, marks, right_with, rows, run, wait_for, write, zipped

COST = "np.mean((predict(X, w, b) - y) ** 2) / 2"
CLOSE = changed(COST, f"1.0004 * {COST}")
COURSE = 'timezone = "Europe/Berlin"\n[assignments.many-features]\ndue = 2027-01-10\nlate.percent_per_day = 10\n'


def attempt(student, day):
    return f"Lab_{student}_attempt_2027-01-{day:02}-09-00-00_lab.py"


def stored(folder, table):
    with closing(sqlite3.connect(folder / ".grader/gradebook.sqlite")) as book:
        return book.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_term(tmp_path):
    first = {attempt("a", 9): HALF, attempt("b", 9): CLOSE, attempt("c", 9): "%PDF-", attempt("d", 9): HALF}
    sheet = "Username,Lab [Total Pts: 10] |1\na,\nb,\nc,\nd,\ne,\n"
    roster = "Username;Name\na;A\nb;B\nc;C\nd;D\ne;E\n"
    write(tmp_path, {"course.toml": COURSE, "first.zip": zipped(first), "sheet.csv": sheet, "roster.csv": roster})
    write(tmp_path, {"late.zip": zipped({attempt("a", 12): RIGHT, attempt("d", 11): RIGHT})})
    out = tmp_path / "graded"

    def grader(*arguments, **options):
        done = run(*arguments, cwd=tmp_path, **options)
        return done.stdout + done.stderr

    grader("roster", "roster.csv")
    assert "E (e)" in grader("grade", "first.zip")
    assert marks(out) == {"a": "97", "b": "85", "c": "", "d": "97"}
    assert "0 graded, and 4 unchanged" in grader("grade", "first.zip")

    grader("extend", "d", "2027-01-11")
    assert "a: 97 → 80 (a new attempt, lateness; compute_cost 12 → 15)" in grader("grade", "late.zip")
    assert marks(out) == {"a": "80", "d": "100"}
    assert "takes 20% off" in (out / "feedback/a.html").read_text()

    grader("mark", "c", "--score", "55,5", "--comment", "Seen <on> paper", "--by", "assistant 1")
    grader("mark", "b", "--exercise", "predict", "--score", 4)
    assert "Expected: cost = " in grader("appeal", "b", "compute_cost")

    write(tmp_path, {"course.toml": COURSE + "tolerance.compute_cost = 1e-3\ntolerance.gradient_descent = 1e-3\n"})
    assert "out of date" in grader("export", "sheet.csv", status=2)
    assert "b: 85 → 94 (course.toml changed, a mark by hand; predict 10 → 4; compute_cost 0 → 15)" in grader("grade")
    grader("grade", "first.zip")
    assert marks(out) == {"a": "80", "b": "94", "c": "55.5", "d": "100"}
    assert "Seen &lt;on&gt; paper" in (out / "feedback/c.html").read_text()

    grader("export", "sheet.csv")
    assert [row["Lab [Total Pts: 10] |1"] for row in rows(tmp_path / "upload/sheet.csv")] == [
        "8",
        "9.4",
        "5.55",
        "10",
        "",
    ]
    assert "assistant 1: c mark: 55.5" in grader("history")
    assert grader("history", "a").count("attempt") == 2
    grader("view", "a", "--attempt", 1)
    assert (tmp_path / "review/attempt-1/lab.py").read_text() == HALF


def test_a_mark_on_an_earlier_attempt_is_kept_and_pointed_out(tmp_path):
    run("grade", "a.py", cwd=write(tmp_path, {"a.py": HALF}))
    run("mark", "a", "--score", 50, cwd=tmp_path)
    assert "earlier attempt" in run("grade", "a.py", cwd=write(tmp_path, {"a.py": RIGHT})).stdout
    assert marks(tmp_path / "graded") == {"a": "50"}
    run("mark", "a", "--score", "-", cwd=tmp_path)
    run("grade", "a.py", cwd=write(tmp_path, {"a.py": HALF}))
    assert marks(tmp_path / "graded") == {"a": "97"}


def test_one_comment_serves_a_group_and_a_sheet_is_all_or_nothing(tmp_path):
    median = [
        "np.median((X @ w + b - y) ** 2)",
        "np.median([e * e for e in y - predict(X, w, b)])",
        "np.max(X @ w + b - y)",
    ]
    write(tmp_path, {f"class/0{number}.py": changed(COST, body) for number, body in enumerate(median)})

    def results():
        run("grade", "class", cwd=tmp_path)
        return [json.loads(path.read_text())["exercises"][1] for path in sorted(tmp_path.glob("graded/results/*"))]

    run("mark", "--group", results()[0]["group"], "--comment", "A median.", "--score", 3, cwd=tmp_path)
    assert [(each["comment"], each["score"]) for each in results()] == [("A median.", 3), ("A median.", 3), ("", 0)]
    sheet = "Week 2;;\n\nStudent;Exercise;Mark;Comment\n02;Compute_Cost;7,5;Très bien\n"
    write(tmp_path, {"bad.csv": sheet + "03;;1;\n00;predict;11;\n", "good.csv": sheet.encode("cp1252")})
    said = run("mark", "--sheet", "bad.csv", cwd=tmp_path, status=2).stderr
    assert "row 5" in said
    assert "row 6" in said
    assert results()[2]["score"] == 0
    run("mark", "--sheet", "good.csv", cwd=tmp_path)
    assert (results()[2]["score"], results()[2]["comment"]) == (7.5, "Très bien")


def test_course_toml_sets_points_credit_language_and_imports(tmp_path):
    settings = 'language = "zh"\nimports = ["json"]\n[points]\ncompute_cost = 65\n[credit]\nmissing-half = 0.2\n'
    code = HALF + "def predict(X, w, b):\n    import json\n    return json.loads(json.dumps(list(X @ w + b)))"
    run("grade", "a.py", cwd=write(tmp_path, {"course.toml": settings, "a.py": code}))
    (row,) = rows(tmp_path / "graded/grades.csv")
    assert (row["score"], row["max_score"]) == ("98", "150")
    assert "代价少了" in (tmp_path / "graded/feedback/a.html").read_text()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("langauge = 'en'", "langauge is not known. The nearest is language"),
        ("[assignments.theta.late]\npercent_a_day = 1", "nearest is assignments.theta.late.percent_per_day"),
        ("[assignments.many_features]", "nearest is assignments.many-features"),
        ("credit.missing_half = 1", "nearest is credit.missing-half"),
        ("credit.missing-half = 80", "<= 1"),
        ("due = '01/02/2027'", "not a date"),
        ("timezone = 'Berlin'", "not a time zone"),
        ("imports = ['grader']", "must not let students import grader"),
        ("seconds = ", "course.toml: Invalid value"),
    ],
)
def test_a_fault_in_course_toml_is_named(tmp_path, text, said):
    assert said in run("grade", "a.py", cwd=write(tmp_path, {"course.toml": text, "a.py": RIGHT}), status=2).stderr


def test_a_killed_run_loses_nothing_and_the_next_one_finishes(tmp_path):
    slow = right_with("def normal_equation(X, y):\n    sum(range(400_000))")
    run("grade", "a.py", cwd=write(tmp_path, {"a.py": HALF} | {f"class/{number}.py": slow for number in range(80)}))
    run("mark", "a", "--score", 1, cwd=tmp_path)
    with subprocess.Popen([GRADER, "grade", "class", "--jobs", "1"], cwd=tmp_path) as process:
        wait_for(lambda: stored(tmp_path, "results") > 1)
        process.send_signal(signal.SIGKILL)
    assert stored(tmp_path, "attempts") == 81
    assert "unchanged" in run("grade", cwd=tmp_path).stdout
    assert marks(tmp_path / "graded") == dict.fromkeys(map(str, range(80)), "90") | {"a": "1"}


def test_two_first_runs_at_once_corrupt_nothing(tmp_path):
    write(tmp_path, {f"class/{number}.py": HALF for number in range(20)})
    processes = [subprocess.Popen([GRADER, "grade", "class"], cwd=tmp_path) for _ in range(2)]
    assert [each.wait() for each in processes] == [0, 0]
    assert stored(tmp_path, "attempts") == stored(tmp_path, "results") == len(marks(tmp_path / "graded")) == 20


def test_a_full_disk_gives_a_clear_error_and_loses_nothing(tmp_path):
    """A limit on the size of files stands in for the disk, which an ordinary user cannot fill harmlessly."""
    import resource

    write(tmp_path, {"a.py": HALF} | {f"class/{number}.py": RIGHT + f"# {number}" * 50_000 for number in range(9)})
    run("grade", "a.py", cwd=tmp_path)
    limited = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))}
    said = run("grade", "class", cwd=tmp_path, status=2, **limited).stderr
    assert "Put that right, and run again" in said
    assert "Traceback" not in said
    assert marks(tmp_path / "graded") == {"a": "97"}
    run("grade", "class", cwd=tmp_path)
    assert stored(tmp_path, "results") == 10


def test_a_backup_restores_and_a_newer_gradebook_is_refused(tmp_path):
    run("grade", "a.py", cwd=write(tmp_path / "old", {"a.py": HALF}))
    run("backup", tmp_path / "new/.grader", cwd=tmp_path / "old")
    assert "1 unchanged" in run("grade", cwd=tmp_path / "new").stdout
    with closing(sqlite3.connect(tmp_path / "new/.grader/gradebook.sqlite")) as book:
        book.execute("PRAGMA user_version = 99")
    assert "newer grader" in run("grade", cwd=tmp_path / "new", status=2).stderr


def test_a_mark_above_the_new_points_goes_to_a_person(tmp_path):
    run("grade", "a.py", cwd=write(tmp_path, {"a.py": HALF}))
    run("mark", "a", "--exercise", "compute_cost", "--score", 15, cwd=tmp_path)
    assert "give it again" in run("grade", cwd=write(tmp_path, {"course.toml": "points.compute_cost = 5"})).stdout
    assert marks(tmp_path / "graded") == {"a": ""}
