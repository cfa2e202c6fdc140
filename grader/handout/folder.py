"""The files of a handout."""

from pathlib import Path

from grader.course.assignment import Assignment
from grader.course.folder import Course
from grader.handout.lesson import as_notebook, as_script, lesson_cells
from grader.handout.wheel import build_wheel
from grader.places import HOME, TEMPLATES

TESTS = '''\
"""Run `pytest` in this folder to check your work."""

from grader import exercise_tests

test_exercise = exercise_tests(__file__, {files!r}, {name!r}, {exercises!r})
'''


def handout_files(course: Course, assignment: Assignment, lang: str) -> dict[str, bytes]:
    """The notebook comes first. An instructor's handout tells nothing about the course's other assignments."""
    built_in = course.source == HOME
    wheel, engine = build_wheel(list(course.assignments.values()) if built_in else [assignment], built_in)
    cells = lesson_cells(assignment, lang, wheel)
    stem = assignment.name.replace("-", "_")
    texts = {f"{stem}.ipynb": as_notebook(cells), f"{stem}.py": as_script(cells)}
    names = [key.rules.name for key in assignment.exercises]
    texts[f"test_{stem}.py"] = TESTS.format(files=list(texts), name=assignment.name, exercises=names)
    texts["README.md"] = (TEMPLATES / "handout" / f"guide.{lang}.md").read_text(encoding="utf-8")
    data = {path.name: path.read_bytes() for path in assignment.files}
    return {name: text.encode() for name, text in texts.items()} | data | {wheel: engine}


def write_handout(course: Course, assignment: Assignment, folder: Path, lang: str) -> dict[str, bool]:
    """For each file, whether it was written. One that exists is never touched."""
    files = handout_files(course, assignment, lang)
    folder.mkdir(parents=True, exist_ok=True)
    written = dict.fromkeys(files, True)
    for name, data in files.items():
        try:
            with (folder / name).open("xb") as file:
                file.write(data)
        except FileExistsError:
            written[name] = False
    return written
