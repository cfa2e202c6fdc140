import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from grader.course.folder import Course
from grader.imports import IMPORTS
from grader.intake.documents import read_bytes
from grader.judge.grade import grade
from grader.sandbox.host import Sandbox
from grader.sandbox.protocol import Settings
from grader.selfcheck import Checker
from tests.kit import write

settings.register_profile(
    "quick", derandomize=True, max_examples=60, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As a grading worker does. Each garbage collection would otherwise go through Dask, Jupyter and Playwright."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("course"))


@pytest.fixture(scope="session")
def sandbox(course):
    with Sandbox(Settings(IMPORTS)) as sandbox:
        sandbox.prove(course.private_files())
        yield sandbox


@pytest.fixture(scope="session")
def judge(course, sandbox):
    """Grades text, bytes, a file, or several files by name, in the real sandbox."""

    def judge(files, assignment="many-features", student="s1", secret=b"test", lang="en"):
        files = {files.name: files.read_bytes()} if isinstance(files, Path) else files
        files = files if isinstance(files, dict) else {"lab.py": files}

        def read():
            return [read_bytes(name, data.encode() if isinstance(data, str) else data) for name, data in files.items()]

        return grade(
            student,
            read,
            course.assignment(assignment),
            sandbox,
            secret + b"\0" + student.encode(errors="replace"),
            lang,
        )

    return judge


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import Error, sync_playwright

    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    with sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=path)
        except Error:
            if os.environ.get("CI"):
                raise
            pytest.skip("Chromium is not installed")
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def checker():
    with Checker() as checker:
        yield checker


@pytest.fixture
def check(checker, tmp_path):
    """Self-checks text as a learner's own file."""
    return lambda code, **helpers: checker.check_file(write(tmp_path, {"mine.py": code, **helpers}) / "mine.py")
