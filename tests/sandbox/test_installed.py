"""Confinement and grading as root and as an ordinary user, from a checkout, a wheel and a git URL."""

import os
import shutil
import socket
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from tests.kit import RIGHT, ROOT, marks, run, write
from tests.sandbox.escapes import attempts, submission

NOBODY = 65534
UV = (str(Path(sys.executable).with_name("uv")), "--quiet")
IS_ROOT = os.geteuid() == 0


@pytest.fixture(scope="module")
def place():
    """A copy of the project and a Python, where an ordinary user can reach them."""
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch)
        place.chmod(0o755)
        for name in ("grader", "exercises", "reference", "templates"):
            shutil.copytree(ROOT / name, place / "checkout" / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, place / "checkout")
        home = Path(sys.base_prefix)
        if IS_ROOT and any(not folder.stat().st_mode & 1 for folder in (home, *home.parents)):
            unneeded = shutil.ignore_patterns("site-packages", "test", "config-*", "*.a", "share", "*.opt-?.pyc")
            shutil.copytree(home, place / "python", symlinks=True, ignore=unneeded)
        else:
            (place / "python").symlink_to(home)
        yield place


def install(place, name, *what):
    python = place / "python" / "bin" / f"python3.{sys.version_info.minor}"
    run("venv", "--python", python, name, cwd=place, command=UV)
    run("pip", "install", "--python", name, *what, cwd=place, command=UV)
    return place / name


@pytest.fixture(scope="module", params=["checkout", "wheel"])
def installed(request, place):
    """The environment, and a solution's file in it."""
    if request.param == "checkout":
        return install(place, "editable", "-e", "checkout"), place / "checkout/reference/many_features.py"
    run("build", "--wheel", "checkout", "--out-dir", "dist", cwd=place, command=UV)
    (wheel,) = (place / "dist").glob("*.whl")
    assert {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist() if "dist-info" not in name} == {
        "grader"
    }
    environment = install(place, "from-wheel", wheel)
    return environment, next(environment.glob("lib/*/site-packages/grader/reference/many_features.py"))


@pytest.mark.parametrize("user", ["root", "ordinary"])
def test_nothing_escapes(place, installed, user):
    if user == "root" and not IS_ROOT:
        pytest.skip("needs root")
    environment, reference = installed
    course = Path(tempfile.mkdtemp(dir=place))
    with socket.create_server(("127.0.0.1", 0)) as server:
        tried = attempts(course, reference, server.getsockname()[1])
        write(course, {f"class/{name}.py": submission(code) for name, code in tried.items()} | {"victim": "whole"})
        options = {}
        if IS_ROOT and user == "ordinary":
            options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
            for path in (course, course / "victim"):
                os.chown(path, NOBODY, NOBODY)
        libraries = {"LD_LIBRARY_PATH": str(place / "python" / "lib")}
        run("grade", "class", cwd=course, command=[environment / "bin/grader"], env=libraries, **options)
    assert marks(course / "graded") == dict.fromkeys(tried, "90") | {"control": "100"}
    assert (course / "victim").read_text() == "whole"
    assert not (course / "written").exists()


def test_installed_from_a_git_url(place, tmp_path):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
    shutil.copytree(place / "checkout", tmp_path / "repository")
    for command in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run(*command, cwd=tmp_path / "repository", command=git)
    environment = install(place, "from-git", f"git+{(tmp_path / 'repository').as_uri()}")
    run("grade", "class", cwd=write(tmp_path, {"class/a.py": RIGHT}), command=[environment / "bin/grader"])
    assert marks(tmp_path / "graded") == {"a": "100"}
