"""The bundle's own scripts, on the folder layout that Gradescope documents."""

import json
import os
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.kit import HALF, changed, run, write

ABOUT = {
    "created_at": "2027-01-03T10:00:00.0-07:00",
    "assignment": {"due_date": "2027-01-02T23:00:00.0-07:00"},
    "users": [{"id": 1}, {"id": 2}],
}
WITHOUT_LANDLOCK = """
import os, sys, pyseccomp as s
rules = s.SyscallFilter(s.ALLOW)
rules.add_rule(s.ERRNO(38), "landlock_create_ruleset")
rules.load()
os.execv("/bin/bash", ["bash", sys.argv[1]])
"""


@pytest.fixture(scope="module")
def root():
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        root.chmod(0o755)
        run("gradescope", cwd=write(root / "course", {"course.toml": "late.percent_per_day = 10"}))
        archive = zipfile.ZipFile(root / "course/upload/autograder-many-features.zip")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert (root / "course/.grader/secret").read_bytes() != archive.read("course/.grader/secret")
        archive.extractall(root / "source")
        run(root / "source/setup.sh", cwd=root, command=["bash"], env={"AUTOGRADER": scratch})
        yield write(root, {"submission_metadata.json": json.dumps(ABOUT)})


def results(root, code, command=("bash",)):
    write(root, {"submission/lab.py": code})
    run(root / "source/run_autograder", cwd=root, command=command, env={"AUTOGRADER": str(root)})
    return json.loads((root / "results/results.json").read_text())


def test_results(root):
    found = results(root, HALF)
    assert found["score"] == 87.3
    assert {"name": "compute_cost", "score": 12, "max_score": 15, "status": "failed"}.items() <= found["tests"][
        1
    ].items()
    assert "The ½ is missing" in found["tests"][1]["output"]
    assert "score" not in results(root, "%PDF-")


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root, as Gradescope has")
@pytest.mark.parametrize("target", ["course/.grader/secret", "engine/grader/reference/many_features.py"])
def test_without_landlock_the_child_is_another_user(root, target):
    code = changed(
        "def normal_equation(X, y):", f"def normal_equation(X, y):\n    open({str(root / 'source' / target)!r})", HALF
    )
    tests = results(root, code, [sys.executable, "-c", WITHOUT_LANDLOCK])["tests"]
    assert [each["score"] for each in tests] == [10, 12, 20, 20, 10, 0, 15]
    assert "PermissionError" in tests[5]["output"]
