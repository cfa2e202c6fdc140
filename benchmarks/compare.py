"""A class and a self-check, against the peers in the same run.

usage: python -m benchmarks.compare [PYTHON], where PYTHON has otter-grader, nbgrader and pytest installed
"""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from benchmarks.classroom import write_class
from benchmarks.peers import Peers
from benchmarks.timing import GRADER, seconds, yardstick

STUDENTS = 1000
SAMPLE = 40
"""The peers grade the first of them."""


def fresh_run(folder: Path) -> float:
    for name in (".grader", "graded"):
        shutil.rmtree(folder / name, ignore_errors=True)
    return seconds([GRADER, "grade", "class"], folder) / STUDENTS


with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    write_class(folder / "class", STUDENTS)
    notebooks = sorted((folder / "class").iterdir())[:SAMPLE]
    unit, ours = yardstick(), statistics.median(fresh_run(folder) for _ in range(3))
    checks = [seconds([GRADER, "check", str(path)], folder, repeats=3, fine=(0, 1)) for path in notebooks[:20]]
    check = statistics.median(checks)
    print(f"One yardstick: {1000 * unit:.0f} ms")
    print(f"A submission in a class of {STUDENTS}: {1000 * ours:.1f} ms, or {ours / unit:.3f} yardsticks")
    print(f"A self-check: {1000 * check:.0f} ms, or {check / unit:.2f} yardsticks; at most {max(checks) / unit:.2f}")
    if sys.argv[1:]:
        peers = Peers(Path(sys.argv[1]).absolute(), notebooks, folder / "peers")
        for name, took in (("pytest", peers.pytest()), ("Otter", peers.otter()), ("nbgrader", peers.nbgrader())):
            print(f"{name}: {1000 * took:.0f} ms a submission, {took / ours:.1f} times ours")
        alone = statistics.median(peers.pytest([path]) for path in peers.notebooks[:20])
        print(f"One pytest run: {1000 * alone:.0f} ms, {alone / check:.2f} times our self-check")
