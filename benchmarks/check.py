"""Times one `grader check`, as a student calls it."""

import random
import tempfile
from pathlib import Path

from benchmarks.classroom import SUBMISSIONS, notebook
from benchmarks.timing import GRADER, seconds, yardstick

FILES = {
    "right": "right/all_loops.py",
    "one mistake": "mistakes/descent_sequential_update_w_then_b.py",
    "no known mistake": "mistakes/uncatalogued_formula.py",
}

if __name__ == "__main__":
    unit = yardstick()
    with tempfile.TemporaryDirectory() as scratch:
        for label, name in FILES.items():
            for kind, marker in (("handout", "# grader assignment: many-features\n"), ("own file", "")):
                text = notebook(marker + (SUBMISSIONS / "samples" / name).read_text(), random.Random(0))
                Path(scratch, "lab.ipynb").write_text(text)
                took = seconds([GRADER, "check", "lab.ipynb"], Path(scratch), repeats=11, fine=(0, 1))
                print(f"{kind}, {label}: {1000 * took:.0f} ms, or {took / unit:.2f} yardsticks of {1000 * unit:.0f} ms")
