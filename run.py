"""Sets the project up in .venv, with nothing but Python, and then does one of these:

python3 run.py example    grade the example class
python3 run.py test       run the tests; further arguments go to pytest
python3 run.py lint       run ruff, mypy and the import rules
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
BIN = "Scripts" if os.name == "nt" else "bin"


def call(folder: str, program: str, *arguments: str) -> None:
    if status := subprocess.call([str(ROOT / folder / BIN / program), *arguments], cwd=ROOT):
        sys.exit(status)


def set_up(*options: str) -> None:
    if not shutil.which("uv", path=ROOT / ".tools" / BIN):
        print("Setting up in .tools and .venv ...", flush=True)
        venv.create(ROOT / ".tools", with_pip=True, clear=True)
        call(".tools", "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    for name in ("VIRTUAL_ENV", "UV_PROJECT_ENVIRONMENT"):
        os.environ.pop(name, None)
    call(".tools", "uv", "sync", "--quiet", "--frozen", "--inexact", "--python", sys.executable, *options)


def set_up_browser() -> None:
    """The browser tests use the system's Chromium, or else Playwright's own."""
    if any(map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])):
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"], stdout=subprocess.DEVNULL)
    if not shutil.which("chromium"):
        subprocess.call([str(ROOT / ".venv" / BIN / "playwright"), "install", "chromium"])


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or later.")
    if task == "example":
        set_up("--no-dev")
        call(".venv", "grader", "grade", "examples/class", *arguments)
    elif task == "test":
        set_up()
        set_up_browser()
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start the command hundreds of times.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads spin in each process that imports NumPy.
        call(".venv", "pytest", "-q", "-n", "3", "--dist", "worksteal", *arguments)
    elif task == "lint":
        set_up()
        call(".venv", "ruff", "check")
        call(".venv", "ruff", "format", "--check")
        call(".venv", "mypy")
        call(".venv", "lint-imports")
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
