"""The same notebooks through Otter, nbgrader and plain pytest, each on its fastest route without Docker.

They get only the cells that define functions, and one assertion for each exercise, which flatters them.
"""

import json
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.classroom import EXPLORING
from benchmarks.timing import seconds
from grader.workers import cores

DATA = "import numpy as np; X = np.array([[1.0], [2.0], [3.0]]); y = np.array([4.0, 3.0, 5.0]); w = np.array([2.0])"
TESTS = {
    "predict": "predict(X, w, 1.0), [3, 5, 7]",
    "cost": "compute_cost(X, y, w, 1.0), 1.5",
    "gradient": "compute_gradient(X, y, w, 1.0)[0], 3",
    "descent": "gradient_descent(X, y, w, 1.0, 0.1, 1, compute_cost, compute_gradient)[0], 1.7",
    "zscore": "zscore_normalize_features(X).std(), 1",
    "normal": "normal_equation(X, y)[1], 3",
    "prediction": "fit_and_predict(X, y, X, 1.0, 10), [3.5, 4, 4.5]",
}
OTTER = """
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from otter.api import grade_submission
def score(path):
    try:
        return grade_submission(path, "autograder.zip", quiet=True).total
    except RuntimeError:  # Kernels that start together sometimes pick the same port.
        return grade_submission(path, "autograder.zip", quiet=True).total
with ProcessPoolExecutor(int(sys.argv[1])) as pool:
    assert max(pool.map(score, sys.argv[2:])) == 7
"""
PYTEST = f"""
import json, os, pytest
import numpy as np
@pytest.fixture(scope="module")
def scope():
    scope = {{}}
    for cell in json.load(open(os.environ["NOTEBOOK"]))["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), scope)
    exec({DATA!r}, scope)
    return scope
@pytest.mark.parametrize("test", {list(TESTS.values())!r})
def test_exercise(scope, test):
    assert np.allclose(*eval(test, scope))
"""


class Peers:
    """Each method gives the seconds that one submission takes in a batch."""

    def __init__(self, python: Path, notebooks: list[Path], folder: Path) -> None:
        self.python, self.folder = python, folder
        self.notebooks = [folder / path.name for path in notebooks]
        folder.mkdir()
        for source, target in zip(notebooks, self.notebooks, strict=True):
            notebook = json.loads(source.read_text())
            for cell in notebook["cells"]:
                cell["source"] = [] if "".join(cell["source"]) in EXPLORING else cell["source"]
            target.write_text(json.dumps(notebook))
        (folder / "test_lab.py").write_text(PYTEST)

    def pytest(self, notebooks: list[Path] | None = None) -> float:
        def one(path: Path) -> None:
            command = [self.python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=line", "test_lab.py"]
            self._run(command, fine=(0, 1), NOTEBOOK=str(path), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")

        return _each(one, notebooks or self.notebooks)

    def otter(self) -> float:
        (self.folder / "tests").mkdir()
        for name, test in TESTS.items():
            case = {"code": f">>> {DATA}\n>>> bool(np.allclose({test}))\nTrue"}
            described = {"name": name, "points": 1, "suites": [{"type": "doctest", "cases": [case]}]}
            (self.folder / "tests" / f"{name}.py").write_text(f"OK_FORMAT = True\ntest = {described!r}\n")
        self._run([self.python.with_name("otter"), "generate", "--output-path", "autograder.zip"])
        start = time.perf_counter()
        self._run([self.python, "-c", OTTER, str(2 * cores()), *self.notebooks])
        return (time.perf_counter() - start) / len(self.notebooks)

    def nbgrader(self) -> float:
        """One process for each core, each with a course and a gradebook of its own."""
        nbgrader, courses = (
            self.python.with_name("nbgrader"),
            [self.folder / f"course{each}" for each in range(cores())],
        )
        for index, course in enumerate(courses):
            _with_tests(self.notebooks[0], course / "source/lab/lab.ipynb")
            self._run([nbgrader, "generate_assignment", "lab"], course)
            for path in self.notebooks[index :: len(courses)]:
                _with_tests(path, course / "submitted" / path.stem / "lab/lab.ipynb")

        def one(course: Path) -> None:
            for step in ("autograde", "generate_feedback"):
                self._run([nbgrader, step, "lab"], course)

        took = _each(one, courses) * len(courses) / len(self.notebooks)
        assert len(list(self.folder.glob("course*/feedback/*/lab/lab.html"))) == len(self.notebooks)
        return took

    def _run(self, command: list[Any], cwd: Path | None = None, fine: tuple[int, ...] = (0,), **more: str) -> None:
        path = f"{self.python.parent}{os.pathsep}{os.environ['PATH']}"
        seconds(
            list(map(str, command)),
            cwd or self.folder,
            fine=fine,
            env=os.environ | more | {"PATH": path, "OPENBLAS_NUM_THREADS": "1"},
        )


def _each(work: Callable[[Path], None], paths: list[Path]) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(cores()) as pool:
        list(pool.map(work, paths))
    return (time.perf_counter() - start) / len(paths)


def _with_tests(source: Path, target: Path) -> None:
    notebook = json.loads(source.read_text())
    for name, test in TESTS.items():
        marks = {"grade": True, "grade_id": name, "locked": True, "points": 1, "schema_version": 3, "solution": False}
        cell: dict[str, Any] = {
            "cell_type": "code",
            "id": name,
            "execution_count": None,
            "outputs": [],
            "metadata": {"nbgrader": marks},
        }
        notebook["cells"].append(cell | {"source": f"{DATA}\nassert np.allclose({test})"})
    target.parent.mkdir(parents=True)
    target.write_text(json.dumps(notebook))
