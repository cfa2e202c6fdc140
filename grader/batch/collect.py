"""Puts handed-in files into the gradebook, before anything is graded."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from grader.course.folder import Course
from grader.gradebook import attempts
from grader.gradebook.attempts import Kept, Receipt
from grader.gradebook.database import Book, writing
from grader.intake.documents import recorded_assignment
from grader.intake.entries import load
from grader.intake.students import HandIn, find_students

AT_A_TIME = 200


def collect(
    course: Course, book: Book, paths: Sequence[Path], assignment: str | None, out: Path, received: str | None
) -> tuple[str, dict[str, int]]:
    """The assignment that they were filed under, and each student's attempt."""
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
    latest = {each.student: each for each in attempts.latest(book, name)}
    # A student who has changed their name on the platform is still the same student.
    known = {(each.origin.platform, each.origin.key): each.student for each in latest.values() if each.origin.key}
    handed = {}
    with writing(book):
        attempts.note_run(book, name)
        for hand_in, listed in zip(hand_ins, kept, strict=True):
            student = known.get((hand_in.origin.platform, hand_in.origin.key), hand_in.student)
            when = settings.moment(hand_in.received) if hand_in.received else stated
            handed[student] = _filed(book, name, student, listed, hand_in, when, latest.get(student))
    return name, handed


def _filed(
    book: Book,
    assignment: str,
    student: str,
    kept: list[Kept],
    hand_in: HandIn,
    when: float | None,
    latest: Receipt | None,
) -> int:
    """The attempt that this is. Grading the same zip or folder again adds nothing, and undoes nothing newer."""
    origin, same = hand_in.origin, attempts.with_files(book, assignment, student, kept)
    if origin.platform:
        same = [
            each
            for each in same
            if each.origin.prefix == origin.prefix and (not hand_in.received or each.received == when)
        ]
    elif latest and latest in same:
        if when:
            attempts.set_received(book, latest.id, when)
        return latest.id
    elif latest and not latest.origin.platform and not latest.received:
        same = []  # Plain files carry no time, so the one that is handed over is the one that is meant.
    if same:
        return same[0].id
    # A late file under a student's name keeps their place on the platform.
    origin = structs.replace(latest.origin, doubt="") if latest and not origin.platform else origin
    return attempts.add(book, assignment, student, kept, origin, when)
