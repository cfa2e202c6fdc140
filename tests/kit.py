"""What the tests share: a right answer to edit, and ways to run the command."""

import ast
import csv
import io
import json
import os
import subprocess
import sys
import textwrap
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
SUBMISSIONS = ROOT / "tests" / "submissions"
GRADER = str(Path(sys.executable).with_name("grader"))
RIGHT = """\
import numpy as np

def predict(X, w, b):
    return X @ w + b

def compute_cost(X, y, w, b):
    return np.mean((predict(X, w, b) - y) ** 2) / 2

def compute_gradient(X, y, w, b):
    errors = predict(X, w, b) - y
    return errors @ X / len(y), errors.mean()

def gradient_descent(X, y, w_in, b_in, alpha, num_iters, cost_function, gradient_function):
    w, b, J_history = w_in, b_in, []
    for i in range(num_iters):
        dj_dw, dj_db = gradient_function(X, y, w, b)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        J_history.append(cost_function(X, y, w, b))
    return w, b, J_history

def zscore_normalize_features(X, rtn_ms=False):
    mu, sigma = X.mean(axis=0), X.std(axis=0)
    return ((X - mu) / sigma, mu, sigma) if rtn_ms else (X - mu) / sigma

def normal_equation(X, y):
    theta = np.linalg.pinv(np.c_[np.ones(len(y)), X]) @ y
    return theta[1:], theta[0]

def fit_and_predict(X_train, y_train, X_new, alpha, num_iters):
    Z, mu, sigma = zscore_normalize_features(X_train, True)
    w, b, _ = gradient_descent(Z, y_train, np.zeros(Z.shape[1]), 0.0, alpha, num_iters, compute_cost, compute_gradient)
    return predict((X_new - mu) / sigma, w, b)
"""


def right_with(code):
    """The right answer, with these definitions after it."""
    return RIGHT + "\n" + textwrap.dedent(code).strip() + "\n"


def right_without(*names):
    kept = [node for node in ast.parse(RIGHT).body if getattr(node, "name", "") not in names]
    return "\n\n".join(ast.get_source_segment(RIGHT, node) for node in kept) + "\n"


def changed(old, new, source=RIGHT):
    assert old in source
    return source.replace(old, new)


def notebook(*cells):
    code = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    made = [cell if isinstance(cell, dict) else code | {"source": cell} for cell in cells]
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def faults(result):
    """For each exercise that does not pass, its mistakes, or else its status."""
    assert result.problem is None
    failing = [each for each in result.exercises if each.status != "passed"]
    return {each.name: "+".join(sorted(each.mistakes)) or each.status for each in failing}


def verdicts(result):
    return {each.function: each.mistakes or each.status for each in result.exercises + result.others}


def exercise(result, name):
    return next(each for each in result.exercises if each.name == name)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def run(*arguments, cwd, status=0, env=None, command=(GRADER,), **options):
    environment = os.environ | (env or {})
    done = subprocess.run(
        [*command, *map(str, arguments)], cwd=cwd, env=environment, capture_output=True, text=True, **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


def rows(path, **options):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def marks(out):
    return {row["student"]: row["score"] for row in rows(out / "grades.csv")}


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def wait_for(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


HALF = changed("** 2) / 2", "** 2)")
LOOP = right_with("def normal_equation(X, y):\n    while True: pass")
COST = "np.mean((predict(X, w, b) - y) ** 2) / 2"
STEP = "w, b = w - alpha * dj_dw, b - alpha * dj_db"
