"""The handout, as a student gets it."""

import json
import re
import sys
import zipfile
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from grader.course.recording import play_back, recording_in
from grader.handout.folder import write_handout
from grader.intake.documents import read_file
from grader.judge.grade import grade
from tests.kit import RIGHT, ROOT, SUBMISSIONS, changed, faults, marks, rows, run, write

NAMES = ["many-features", "one-feature", "theta", "in-practice"]


@pytest.fixture(scope="module")
def handouts(course, tmp_path_factory):
    folder = tmp_path_factory.mktemp("handouts")
    for name, lang in zip(NAMES, ["en", "zh", "en", "zh"], strict=True):
        write_handout(course, course.assignment(name), folder / name, lang)
    return folder


def lesson(handouts, name):
    return nbformat.read(handouts / name / f"{name.replace('-', '_')}.ipynb", 4)


def executed(notebook, folder, **environment):
    NotebookClient(notebook, resources={"metadata": {"path": folder}}).execute(**environment)
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def text_of(outputs):
    return "\n".join(output.get("text") or output["data"].get("text/plain", "") for output in outputs)


@pytest.mark.parametrize("name", NAMES)
def test_an_untouched_lesson_runs_and_earns_nothing(handouts, judge, name):
    notebook = lesson(handouts, name)
    nbformat.validate(notebook)
    assert " 0 / 100" in text_of(executed(notebook, handouts / name))
    for path in (handouts / name).glob(f"{name[:2]}*"):
        assert set(faults(judge(path, name)).values()) == {"missing"}


@pytest.mark.parametrize("name", NAMES)
def test_a_filled_lesson_draws_every_plot_and_passes(handouts, judge, tmp_path, name):
    notebook = lesson(handouts, name)
    stubs = [cell for cell in notebook.cells if "raise NotImplementedError" in cell.source and cell.cell_type == "code"]
    for cell in stubs:
        cell.source = "# Answered above."
    stubs[0].source = (SUBMISSIONS / "lessons" / f"{name}.py").read_text()
    outputs = executed(notebook, tmp_path)
    assert not re.search("does not work yet|还不能工作", text_of(outputs))
    assert "100 / 100" in text_of(outputs)
    plots = sum(cell.source.count("plt.show()") for cell in notebook.cells)
    assert sum("image/png" in output.get("data", {}) for output in outputs) == plots
    assert judge({"lab.ipynb": nbformat.writes(notebook)}, name).score == 100


def test_a_notebook_is_warned_when_its_saved_file_differs(tmp_path):
    def made(*cells):
        return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])

    nbformat.write(made(RIGHT), tmp_path / "lab.ipynb")
    wrong = "def predict(X, w, b):\n    return X @ w"
    outputs = executed(
        made("%matplotlib inline", RIGHT, "import grader; grader.check()", wrong, "grader.check()"), tmp_path
    )
    before, after = (output["data"]["text/html"] for output in outputs)
    assert "judged differently" not in before
    assert "judged differently on <code>predict</code>" in after
    assert "cell 4, line 1" in after


def test_work_is_never_overwritten(course, tmp_path):
    write(tmp_path, {"one_feature.py": "mine"})
    written = write_handout(course, course.assignment("one-feature"), tmp_path, "en")
    assert [name for name, is_new in written.items() if not is_new] == ["one_feature.py"]
    assert (tmp_path / "one_feature.py").read_text() == "mine"


def test_a_handout_holds_no_solution_and_no_secret(course, handouts):
    folder = handouts / "many-features"
    (wheel,) = folder.glob("*.whl")
    archive = zipfile.ZipFile(wheel)
    assert not [name for name in archive.namelist() if re.search("reference|exercises", name)]
    everything = b"".join([*map(archive.read, archive.namelist()), *map(Path.read_bytes, handouts.glob("*/*.*[!l]"))])
    lines = [line.strip() for path in ROOT.glob("reference/*.py") for line in path.read_text().splitlines()]
    code = [line for line in lines if line.startswith(("return ", "errors =", "w, b =", "theta =")) and len(line) > 28]
    assert len(code) > 20
    assert not [line for line in code if line.encode() in everything]
    assert course.secret() not in everything
    assert wheel.stat().st_size < 1_500_000


@pytest.mark.parametrize("name", NAMES)
def test_a_recording_gives_the_verdicts_of_grading(handouts, judge, sandbox, name):
    recorded = play_back(recording_in(handouts / name, name)[0])
    for table in SUBMISSIONS.glob("*/expected.tsv"):
        for row in rows(table, delimiter="\t"):
            if row["assignment"] == name and row["file"].startswith(("right", "mistakes")):
                path = table.parent / row["file"]
                checked = grade("s", lambda path=path: [read_file(path)], recorded, sandbox, None)
                for ours, graded in zip(checked.exercises, judge(path, name).exercises, strict=True):
                    # A handout cannot stand in for a broken helper, and says so.
                    if ours.waiting:
                        assert graded.notes, path
                    else:
                        assert (ours.status, ours.mistakes, ours.score) == (
                            graded.status,
                            graded.mistakes,
                            graded.score,
                        ), path


def test_the_handout_alone_sets_a_student_up(tmp_path):
    write(tmp_path, {"work/README.md": "mine"})
    assert "Kept" in run("start", "--to", "work", cwd=tmp_path).stdout
    work, uv = tmp_path / "work", [Path(sys.executable).with_name("uv"), "--quiet"]
    python = tmp_path / "env/bin/python"
    run("venv", "--python", sys.executable, "env", cwd=tmp_path, command=uv)
    with_wheels = {11: "1.26.4", 12: "1.26.4", 13: "2.1.3", 14: "2.3.2"}
    old = f"numpy=={with_wheels.get(sys.version_info.minor, np.__version__)}"
    run("pip", "install", "--python", python, old, "pytest", "matplotlib", cwd=tmp_path, command=uv)
    script = work / "many_features.py"
    answers = changed("X.std(axis=0)", "X.var(axis=0)")
    script.write_text(changed("# %%\ngrader.check()", f"{answers}\ngrader.check()", script.read_text()))

    printed = run(script.name, cwd=work, command=[python], env={"MPLBACKEND": "agg"}).stdout
    assert "You divide by the variance" in printed
    assert run("-c", "import numpy; print(numpy.__version__)", cwd=work, command=[python]).stdout.strip() in old
    for route in ("fork", "portable"):
        command = [python.with_name("grader")]
        result = json.loads(
            run("check", script, "--json", cwd=tmp_path, command=command, status=1, env={"GRADER_ROUTE": route}).stdout
        )
        assert result["exercises"][4]["mistakes"] == ["divides-by-variance"]
    tested = run("-m", "pytest", "-q", cwd=work, command=[python], status=1).stdout
    assert "2 failed, 5 passed" in tested
    assert "Fix that one first" in " ".join(tested.split())
    assert "handout" in run("grade", script, cwd=tmp_path, command=command, status=2).stderr

    run("grade", work.parent / "work/many_features.py", cwd=tmp_path)
    assert marks(tmp_path / "graded") == {"many_features": "95"}


def test_a_class_is_held_to_the_assignment_that_most_handouts_record(handouts, tmp_path):
    files = [handouts / "theta/theta.py", handouts / "theta/theta.ipynb", handouts / "one-feature/one_feature.py"]
    (tmp_path / "class").mkdir()
    for name, path in zip("abc", files, strict=True):
        (tmp_path / "class" / f"{name}{path.suffix}").write_bytes(path.read_bytes())
    run("grade", "class", cwd=tmp_path)
    assert marks(tmp_path / "graded") == {"a": "0", "b": "0", "c": ""}
