"""The `grade` command and its output folder."""

import json
import os
import pty
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.kit import GRADER, HALF, LOOP, RIGHT, ROOT, marks, run, wait_for, write


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_contract(tmp_path):
    write(tmp_path, {"class/a.py": HALF.replace("compute_cost", "computeCost"), "class/b/lab.pdf": b"%PDF-1.4"})
    output = run("grade", "class", "--out", "out", cwd=tmp_path).stdout
    assert output.strip().endswith(str(tmp_path / "out/index.html"))
    assert marks(tmp_path / "out") == {"a": "97", "b": ""}
    a, b = (json.loads((tmp_path / f"out/results/{name}.json").read_text()) for name in "ab")
    header = {
        "format": 1,
        "student": "a",
        "assignment": "many-features",
        "score": 97,
        "max_score": 100,
        "problem": None,
    }
    assert header.items() <= a.items()
    cost = {"name": "compute_cost", "function": "computeCost", "status": "failed", "score": 12, "max_score": 15}
    assert (cost | {"mistakes": ["missing-half"]}).items() <= a["exercises"][1].items()
    assert b["score"] is None
    assert (tmp_path / "out/feedback/b.html").exists()


def test_the_example_class_grades_alike_with_one_job_or_many(tmp_path):
    for jobs in (1, 3):
        course = write(tmp_path / str(jobs), {".grader/secret": "the same for both runs" * 2})
        run("grade", ROOT / "examples/class", "--jobs", jobs, cwd=course)
    assert len(marks(tmp_path / "1/graded")) == 30
    assert contents(tmp_path / "1/graded") == contents(tmp_path / "3/graded")


def test_a_used_folder_keeps_what_is_not_ours_and_drops_what_is_stale(tmp_path):
    write(tmp_path, {"one/a.py": RIGHT, "one/b.py": RIGHT, "two/b.py": HALF})
    run("grade", "one", cwd=tmp_path)
    out = write(tmp_path / "graded", {"notes.txt": "mine", "results/mine.json": "mine", "grades.csv": "edited"})
    assert "grades.csv.edited-1" in run("grade", "two", cwd=tmp_path).stdout
    assert marks(out) == {"b": "97"}
    assert sorted(path.name for path in out.glob("*/*")) == ["b.html", "b.json", "mine.json"]
    assert [(out / name).read_text() for name in ("notes.txt", "grades.csv.edited-1")] == ["mine", "edited"]


def test_a_file_in_the_way_is_not_overwritten(tmp_path):
    write(tmp_path, {"class/a.py": RIGHT, "graded/index.html": "mine"})
    assert "not written by the grader" in run("grade", "class", cwd=tmp_path, status=2).stderr
    assert (tmp_path / "graded/index.html").read_text() == "mine"


def test_grading_the_current_folder_twice_finds_the_same_students(tmp_path):
    write(tmp_path, {"a.py": RIGHT, "copy.py": RIGHT})
    for _ in range(2):
        run("grade", ".", cwd=tmp_path)
        assert marks(tmp_path / "graded") == {"a": "100", "copy": "100"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["class", "--out", "."], "secret"),
        (["class", "--assignment", "many"], "many-features"),
        (["empty"], "no submissions"),
        (["nowhere"], "does not exist"),
    ],
)
def test_a_wrong_call_names_its_cause(tmp_path, arguments, cause):
    write(tmp_path, {"class/a.py": RIGHT, "empty/.DS_Store": ""})
    assert cause in run("grade", *arguments, cwd=tmp_path, status=2).stderr


def test_names_never_become_formulas(tmp_path):
    run("grade", "class", cwd=write(tmp_path, {"class/=1+1.py": RIGHT}))
    assert marks(tmp_path / "graded") == {"'=1+1": "100"}


def test_a_terminal_gets_a_progress_bar(tmp_path):
    ours, theirs = pty.openpty()
    write(tmp_path, {"class/a.py": RIGHT})
    subprocess.run(
        [GRADER, "grade", "class"], cwd=tmp_path, stderr=theirs, env=os.environ | {"TERM": "xterm"}, check=True
    )
    assert b"%" in os.read(ours, 10_000)


def descendants(pid):
    found = [int(child) for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()]
    return found + [each for child in found for each in descendants(child)]


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize(("jobs", "how"), [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGKILL)])
def test_an_interrupted_run_leaves_no_process_and_no_half_results(tmp_path, jobs, how):
    write(tmp_path, {"first/a.py": RIGHT} | {f"second/{number}.py": LOOP for number in range(40)})
    run("grade", "first", cwd=tmp_path)
    before = contents(tmp_path / "graded")
    process = subprocess.Popen(
        [GRADER, "grade", "second", "--jobs", str(jobs)],
        cwd=tmp_path,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    time.sleep(1.5)
    wait_for(lambda: len(descendants(process.pid)) >= (2 if jobs == 1 else 6))
    family = descendants(process.pid)
    process.send_signal(how)
    assert process.wait() == (130 if how == signal.SIGINT else -how)
    wait_for(lambda: not any(map(running, family)))
    if how == signal.SIGKILL:
        run("grade", "first", cwd=tmp_path)
    assert contents(tmp_path / "graded") == before
