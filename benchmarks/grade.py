"""Times `grader grade` on a class of notebooks, in a new course."""

import sys
import tempfile
from pathlib import Path

from benchmarks.classroom import write_class
from benchmarks.timing import GRADER, seconds, yardstick

if __name__ == "__main__":
    students = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as scratch:
        write_class(Path(scratch, "class"), students)
        unit, each = yardstick(), seconds([GRADER, "grade", "class"], Path(scratch)) / students
    print(f"{students} notebooks: {1000 * each:.1f} ms each, or {each / unit:.3f} yardsticks of {1000 * unit:.0f} ms")
