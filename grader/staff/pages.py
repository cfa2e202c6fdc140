"""Pages for staff alone: the similarity report, and a student's file as they saved it."""

import inspect
from html import escape

from grader.course.exercise import Exercise
from grader.gradebook import attempts
from grader.gradebook.attempts import Receipt
from grader.handout.lesson import lesson_cells
from grader.intake.documents import CODE_SUFFIX, File, decoded
from grader.report.pages import render
from grader.staff.desk import Desk
from grader.staff.similarity import MOST_SHOWN, Prints, code_of, marked_lines, prints_of, similar_pairs
from grader.workers import cores, spread

NOTEBOOK_STYLE = (
    "body{font:15px/1.5 system-ui,sans-serif;margin:1rem}img{max-width:100%}.prompt,.anchor-link{display:none}"
    "pre{white-space:pre-wrap;margin:.4rem 0;padding:.5rem}.input_area{background:#f1f3f7;border-radius:6px}"
)


def similarity_page(desk: Desk) -> tuple[str, int]:
    """Also how many pairs it found."""
    receipts = desk.receipts
    jobs = ((index, attempts.files(desk.book, each.id)) for index, each in enumerate(receipts))
    with spread(_prints, jobs, len(receipts), cores()) as results:
        prints = [each for _, each in sorted(results, key=lambda pair: pair[0])]
    given = [cell.text for lang in ("en", "zh") for cell in lesson_cells(desk.assignment, lang, "")]
    given += [inspect.getsource(key.solution) for key in desk.assignment.exercises if isinstance(key, Exercise)]
    pairs = similar_pairs(prints, prints_of("\n".join(given)))

    def side(index: int, shared: Prints) -> tuple[str, object]:
        return receipts[index].student, marked_lines(code_of(attempts.files(desk.book, receipts[index].id)), shared)

    shown = [(pair, [side(pair.one, pair.shared), side(pair.other, pair.shared)]) for pair in pairs[:MOST_SHOWN]]
    rest = [(receipts[pair.one].student, receipts[pair.other].student) for pair in pairs[MOST_SHOWN:]]
    values = {"title": desk.assignment.title["en"], "students": len(receipts), "pairs": shown, "rest": rest}
    return render("similarity.html", lang="en", **values), len(pairs)


def _prints(job: tuple[int, list[File]]) -> tuple[int, Prints]:
    return job[0], prints_of(code_of(job[1]))


def files_page(desk: Desk, receipt: Receipt) -> str:
    """Nothing is run. Each file is sanitized, and then shown in a frame that may neither run scripts nor fetch."""
    files = attempts.files(desk.book, receipt.id)
    shown = [(file.name, _as_html(file)) for file in files if CODE_SUFFIX.search(file.name)]
    others = [file.name for file in files if not CODE_SUFFIX.search(file.name)]
    return render("files.html", lang="en", student=receipt.student, files=shown, others=others)


def _as_html(file: File) -> str:
    import nbformat
    import nh3
    from nbconvert import HTMLExporter
    from traitlets.config import Config

    text = decoded(file.data)
    try:
        notebook = nbformat.reads(text.replace("{", '{"metadata": {}, ', 1), as_version=4)
        # Scripts and widgets are left out.
        kinds = ["image/png", "image/jpeg", "text/html", "text/plain"]
        config = {"NbConvertBase": {"display_data_priority": kinds}}
        exporter = HTMLExporter(config=Config(config), template_name="basic", exclude_raw=True)
        allowed = {"*": {"class"}, "img": {"src", "alt"}}
        body = nh3.clean(exporter.from_notebook_node(notebook)[0], attributes=allowed, url_schemes={"data"})
    except Exception:  # A script, or a notebook that nbconvert cannot read.
        body = f"<pre>{escape(code_of([file]) or text[:100_000])}</pre>"
    return f"<style>{NOTEBOOK_STYLE}</style>{body}"
