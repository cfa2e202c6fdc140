"""Puts handed-in files into the gradebook, before anything is graded."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from grader.course.folder import Course
from grader.gradebook import attempts
from grader.gradebook.database import Book, writing
from grader.intake.documents import recorded_assignment
from grader.intake.entries import load
from grader.intake.students import find_students

AT_A_TIME = 200


def collect(
    course: Course, book: Book, paths: Sequence[Path], assignment: str | None, out: Path, received: str | None
) -> tuple[str, set[str]]:
    """The assignment that they were filed under, and the students."""
    settings = course.settings
    stated = settings.moment(received) if received else None
    hand_ins = find_students(paths, course.platforms, out)
    kept, recorded = [], {}
    for start in range(0, len(hand_ins), AT_A_TIME):
        with writing(book):
            for hand_in in hand_ins[start : start + AT_A_TIME]:
                files = load(hand_in.entries)
                kept.append(attempts.keep(book, files))
                recorded[hand_in.student] = None if assignment else recorded_assignment(files)
    votes = Counter(recorded.values())
    name = course.assignment(assignment or max(course.assignments, key=votes.__getitem__)).name
    # A student who has changed their name on the platform is still the same student.
    known = {
        (each.origin.platform, each.origin.key): each.student for each in attempts.latest(book, name) if each.origin.key
    }
    students = set()
    with writing(book):
        for hand_in, listed in zip(hand_ins, kept, strict=True):
            student = known.get((hand_in.origin.platform, hand_in.origin.key), hand_in.student)
            when = settings.moment(hand_in.received) if hand_in.received else stated
            attempts.add(book, name, student, listed, hand_in.origin, when)
            students.add(student)
    return name, students
