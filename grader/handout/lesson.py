"""Makes a notebook and a script from one lesson text.

In the text, a line that starts with `%%` opens a cell: `%% en` and `%% zh` are prose in that language, `%% code` is
code, `%% try` is code that uses the student's functions, and `%% stub NAME` is an exercise with its self-check.
"""

import inspect
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from grader.course.assignment import Assignment
from grader.course.exercise import Exercise
from grader.errors import Refusal
from grader.places import TEMPLATES
from grader.words import bilingual, pick


class Cell(NamedTuple):
    is_code: bool
    text: str


def lesson_cells(assignment: Assignment, lang: str, wheel: str) -> list[Cell]:
    exercises = {each.name: each for each in assignment.exercises if isinstance(each, Exercise)}
    body = assignment.lesson.read_text(encoding="utf-8") if assignment.lesson else ""
    placed = re.findall(r"^%% stub (\w+)", body, re.MULTILINE)
    if unknown := set(placed) - exercises.keys():
        raise Refusal(f"{assignment.lesson} has a stub for {', '.join(unknown)}, which is not an exercise.")
    if lang != "en" and "\n%% zh" not in body:
        body = body.replace("%% en", f"%% {lang}")
    body += "".join(f"\n%% stub {name}" for name in exercises if name not in placed)
    frame = (TEMPLATES / "handout" / "frame.md").read_text(encoding="utf-8")
    values = {
        "NAME": assignment.name,
        "TITLE": pick(assignment.title, lang),
        "LANG": lang,
        "WHEEL": wheel,
        "BODY": body,
    }
    text = re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], frame)
    return list(_cells(text, exercises, lang))


def _cells(text: str, exercises: dict[str, Exercise], lang: str) -> Iterator[Cell]:
    for piece in re.split(r"^%% ", text, flags=re.MULTILINE)[1:]:
        header, _, body = piece.partition("\n")
        match header.split():
            case ["code"]:
                yield Cell(True, body.strip())
            case ["try"]:
                yield Cell(True, f'with grader.trying("{lang}"):\n{textwrap.indent(body.strip(), "    ")}')
            case ["stub", name]:
                yield from (Cell(True, stub(exercises[name], lang)), Cell(True, f'grader.check("{name}")'))
            case ["en" | "zh" as written]:
                yield from [Cell(False, body.strip())] if written == lang else []
            case _:
                raise Refusal(f"A lesson has the line '%% {header}'. Use en, zh, code, try or stub NAME.")


def stub(exercise: Exercise, lang: str) -> str:
    """The solution's parameters and docstring, and nothing of its body."""
    parameters = inspect.signature(exercise.solution).parameters.values()
    listed = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters)
    docstring = pick(bilingual(exercise.solution.__doc__), lang).replace("\\", "\\\\").replace('"""', "'''")
    body = f'"""{docstring}\n"""\nraise NotImplementedError'
    return f"def {exercise.name}({listed}):\n{textwrap.indent(body, '    ')}"


def as_notebook(cells: list[Cell]) -> str:
    import nbformat

    make: dict[bool, Any] = {True: nbformat.v4.new_code_cell, False: nbformat.v4.new_markdown_cell}
    made = [make[cell.is_code](cell.text, id=f"cell-{number}") for number, cell in enumerate(cells, 1)]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return str(nbformat.writes(nbformat.v4.new_notebook(cells=made, metadata={"kernelspec": kernel})))


def as_script(cells: list[Cell]) -> str:
    """With the cell marks that VS Code, Spyder and PyCharm know."""
    texts = [
        f"# %%\n{cell.text}"
        if cell.is_code
        else "# %% [markdown]\n" + re.sub(r"(?m)^", "# ", cell.text).replace("# \n", "#\n")
        for cell in cells
    ]
    return "\n\n\n".join(texts) + "\n"
