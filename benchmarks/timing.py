"""Times whole commands, against a yardstick that makes machines comparable."""

import compileall
import statistics
import subprocess
import sys
import time
from pathlib import Path

GRADER = str(Path(sys.executable).with_name("grader"))

# As an install does. With PYTHONDONTWRITEBYTECODE set, a clone would otherwise be compiled anew in every run.
for package in ("grader", "exercises", "reference"):
    compileall.compile_dir(Path(__file__).parent.parent / package, quiet=1)


def seconds(
    command: list[str],
    cwd: Path | None = None,
    repeats: int = 1,
    fine: tuple[int, ...] = (0,),
    env: dict[str, str] | None = None,
) -> float:
    """The median wall time."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        run = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
        times.append(time.perf_counter() - start)
        if run.returncode not in fine:
            raise SystemExit(f"{' '.join(command)} failed:\n{run.stdout[-2000:]}{run.stderr[-2000:]}")
    return statistics.median(times)


def yardstick() -> float:
    """One `python -c "import numpy"`."""
    return seconds([sys.executable, "-c", "import numpy"], repeats=15)
