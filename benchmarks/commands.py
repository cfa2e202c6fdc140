"""Every other command, and classes of other kinds and sizes.

usage: python -m benchmarks.commands [STUDENTS], where the default is 10,000
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.classroom import SUBMISSIONS, write_class
from benchmarks.timing import GRADER


def timed(label: str, folder: Path, *arguments: str, each: int = 0) -> None:
    start = time.perf_counter()
    process = subprocess.Popen([GRADER, *arguments], cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    took, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    assert process.returncode in (0, 1), label
    share = f", {1000 * took / each:.1f} ms each" if each else ""
    print(f"{label}: {took:.2f} s{share}, {usage.ru_maxrss / 1024:.0f} MB in the largest process", flush=True)


def scripts(folder: Path, names: list[str]) -> None:
    (folder / "class").mkdir(parents=True)
    for number, name in enumerate(names):
        (folder / f"class/{number}.py").write_text((SUBMISSIONS / "samples" / name).read_text() + f"# {number}")


with tempfile.TemporaryDirectory() as scratch:
    root, most = Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 10_000
    scripts(root / "loops", ["right/all_loops.py"] * 400)
    timed("400 right answers in loops", root / "loops", "grade", "class", each=400)
    scripts(root / "endless", (["runaway/cost_endless_loop.py"] + ["right/in_place_on_copy.py"] * 19) * 10)
    timed("200 of which one in twenty loops forever", root / "endless", "grade", "class", each=200)
    write_class(root / "large/class", 200, kilobytes=1000)
    timed("200 notebooks of 1 MB", root / "large", "grade", "class", each=200)
    timed("check, 1 MB", root / "large", "check", "class/s00001.ipynb")
    timed("check --html", root / "large", "check", "class/s00001.ipynb", "--html", "page.html")
    timed("start", root / "large", "start")
    timed("verify", root / "large", "verify")
    timed("gradescope", root / "large", "gradescope")
    for students in (most // 10, most):
        folder = root / str(students)
        write_class(folder / "class", students)
        rows = "".join(f"s{number:05},Student {number},\n" for number in range(students))
        (folder / "sheet.csv").write_text(f"Username,Name,Lab [Total Pts: 10] |1\n{rows}")
        timed(f"{students}: grade", folder, "grade", "class", each=students)
        timed(f"{students}: grade again, nothing changed", folder, "grade", "class", each=students)
        for command in ("roster sheet.csv", "grade", "export sheet.csv", "similar", "mark s00001 --score 1"):
            timed(f"{students}: {command}", folder, *command.split())
        for command in ("mark --group missing-half --comment Half", "appeal s00001", "view s00001", "links"):
            timed(f"{students}: {command}", folder, *command.split())
