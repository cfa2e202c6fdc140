"""Files as people save them."""

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import Unreadable
from grader.intake.documents import MAX_BYTES, read_bytes, read_files
from grader.intake.entries import in_folder, load
from grader.intake.students import distinct, find_students
from tests.kit import RIGHT, changed, exercise, faults, notebook, right_with, right_without, write

NORMAL = RIGHT[RIGHT.index("def normal_equation") : RIGHT.index("def fit_and")]


@pytest.mark.parametrize(
    ("comment", "encoding"),
    [
        ("计算代价函数", "gbk"),
        ("coût élevé", "cp1252"),
        ("стоимость", "cp1251"),
        ("コスト関数", "shift_jis"),
        ("θ α 🎉", "utf-8-sig"),
        ("θ", "utf-16"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(judge, comment, encoding, newline):
    assert faults(judge(f"# {comment}\n{RIGHT}".replace("\n", newline).encode(encoding))) == {}


@given(
    st.lists(
        st.sampled_from(["θ = 1\n", "# ∂J/∂w ≈ Σ²\n", "# ┌──┐🎉\n", "# 代价\n", "x=1+1+1+1\n"]), min_size=1, max_size=60
    )
)
def test_utf_8_is_never_taken_for_something_else(lines):
    assert read_bytes("lab.py", "".join(lines).encode()).cells[0].text == "".join(lines)


def test_chinese_comments_survive_gbk():
    assert "计算代价" in read_bytes("lab.py", f"{RIGHT}# 计算代价".encode("gbk")).cells[0].text


@pytest.mark.parametrize(
    "mess",
    [
        "print 'Python 2'",
        "x = (1,\n",
        "s = '''never closed",
        "for i in range(3)\n    print(i)",
        "    stray = 'indented'",
        "!pip install numpy\n%matplotlib inline\nnp.dot?",
        "while True: pass",
        "import sys; sys.exit(1)",
        "from turtle import *\nfrom tkinter import Y",
        "predict = predict(np.ones((2, 2)), np.ones(2), 0)",
        "len = 5",
        "b = 1\n" * 4000 + "a = b\n" * 4000,
        "if x: pass\n" + "elif x: a = 1\n" * 1000,
        "np = None if False else np",
        "x = " + "(" * 500 + ")" * 500,
        "x = " + "1+" * 50_000 + "1",
    ],
    ids=lambda mess: mess[:20],
)
def test_other_text_costs_nothing(judge, mess):
    assert faults(judge(changed("def normal_equation", f"{mess}\n\ndef normal_equation"))) == {}


@pytest.mark.parametrize(
    "wrapped",
    [
        "    " + NORMAL.replace("\n", "\n    "),
        "%%time\n" + NORMAL,
        "if __name__ == '__main__':\n    " + NORMAL.replace("\n", "\n    ") + "input()",
        "try:\n    " + NORMAL.replace("\n", "\n    ") + "\nexcept Exception: pass",
        NORMAL.replace("    theta =", "    %time theta ="),
        "import numba\n@numba.njit\n" + NORMAL,
    ],
)
def test_a_definition_is_found_however_it_is_wrapped(judge, wrapped):
    assert faults(judge({"lab.ipynb": notebook(right_without("normal_equation"), wrapped)})) == {}


def test_a_notebook_exported_as_a_script(judge):
    from nbconvert import PythonExporter

    cells = notebook("%matplotlib inline", right_without("normal_equation"), "%%time\n" + NORMAL)
    script, _ = PythonExporter().from_notebook_node(nbformat.reads(cells, 4))
    assert faults(judge(script)) == {}


@pytest.mark.parametrize(
    ("old", "new"),
    [("theta[0]\n", "theta[0\n"), ("    return theta", "return theta"), ("equation(X, y):", "equation(X, y)")],
)
def test_a_syntax_error_costs_its_own_function(judge, old, new):
    code = changed(old, new)
    result = judge(code)
    assert faults(result) == {"normal_equation": "error"}
    proof = exercise(result, "normal_equation").proof
    assert proof.error.startswith("SyntaxError")
    assert proof.place.line == RIGHT[: RIGHT.index(old)].count("\n") + 1


def test_a_default_may_name_a_function_that_is_redefined_later(judge):
    code = changed("cost_function, gradient_function):", "cost_function=compute_cost, gradient_function=None):")
    assert faults(judge(code + "def compute_cost(X, y, w, b):\n    return np.mean((X @ w + b - y) ** 2) / 2")) == {}


def test_a_counter_does_no_harm(judge):
    code = changed(
        "    return X @ w + b", "    global calls\n    calls += 1\n    predict.seen += 1\n    return X @ w + b"
    )
    assert faults(judge(code + "calls = 0\npredict.seen = 0\n")) == {}


@pytest.mark.parametrize(
    ("imports", "call"),
    [
        ("import tools", "tools.solve"),
        ("import lib.tools as t", "t.solve"),
        ("from lib import tools", "tools.solve"),
        ("from tools import *", "solve"),
        ("from tools import solve as go", "go"),
    ],
)
def test_a_helper_module_keeps_its_own_names(judge, imports, call):
    tools = "import numpy as np\nimport missing\ndef predict(A): return np.linalg.pinv(A)\n"
    tools += "def solve(X, y): return predict(np.c_[np.ones(len(y)), X]) @ y\nwhile True: pass"
    main = changed("np.linalg.pinv(np.c_[np.ones(len(y)), X]) @ y", f"{call}(X, y)")
    assert faults(judge({"lab.py": f"{imports}\n{main}", "tools.py": tools})) == {}


def test_each_function_may_have_a_file_of_its_own(judge):
    assert faults(judge({"lab.py": right_without("normal_equation"), "normalEqn.py": NORMAL})) == {}


def test_an_untouched_script_yields_to_the_notebook(judge):
    stubs = "def predict(X, w, b):\n    raise NotImplementedError\n"
    assert faults(judge({"lab.py": stubs, "lab.ipynb": notebook(RIGHT)})) == {}


def test_two_different_answers_go_to_a_person(judge):
    assert faults(judge({"lab.py": RIGHT, "lab (1).py": "# again\n" + RIGHT})) == {}
    result = judge({"lab.py": RIGHT, "lab (1).py": right_with("def predict(X, w, b): return X @ w")})
    assert result.score is None
    assert "different answers" in result.problem


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n...", "is a PDF"),
        (b"PK\x03\x04....word/document.xml", "office document"),
        (b"PK\x03\x04....lab.py", "an archive"),
        (b"<!DOCTYPE html>\n<pre>\ndef predict(X, w, b): pass</pre>", "HTML export"),
        (b"function J = computeCost(X, y, theta)\nJ = 0;\nend", "Octave"),
        (notebook(RIGHT)[:200].encode(), "not a whole notebook"),
        (b'{"cells": ' + b"[" * 100_000, "not a whole notebook"),
        (bytes(range(256)) * 9, "not text"),
        (b" \n", "is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_its_cause_and_has_no_mark(judge, data, cause):
    result = judge(data)
    assert result.score is None
    assert cause in result.problem


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "lab.ipynb").open("wb") as file:
        file.truncate(MAX_BYTES * 10)
    with pytest.raises(Unreadable, match="too-large"):
        read_files(load(in_folder(tmp_path)))


def test_students_are_files_or_subfolders(tmp_path):
    names = [
        "a.py",
        "a.pdf",
        "j.doe.ipynb",
        "b/x/lab.py",
        "b/.ipynb_checkpoints/lab.py",
        "c.ipynb.txt",
        ".DS_Store",
        "__MACOSX/a",
    ]
    write(tmp_path, dict.fromkeys(names, RIGHT))
    (tmp_path / "b" / "theirs.py").symlink_to(tmp_path / "a.py")
    found = {each.student: [file.name for file in each.entries] for each in find_students([tmp_path], {})}
    assert found == {"a": ["a.pdf", "a.py"], "b": ["lab.py"], "c": ["c.ipynb.txt"], "j.doe": ["j.doe.ipynb"]}


@given(st.lists(st.text("aA/ (2)", min_size=1, max_size=5)))
def test_names_stay_apart(names):
    made = distinct(names)
    assert len({name.casefold() for name in made}) == len(names)
    assert not any("/" in name for name in made)


@given(st.binary(max_size=300))
def test_any_bytes_are_read_or_refused(data):
    try:
        assert read_bytes("lab.py", data).name == "lab.py"
    except Unreadable as problem:
        assert problem.values == {"file": "lab.py"}


DEBRIS = st.sampled_from([*"()[]:'\"\\\n\t @%!=,#\x0c", "def ", "lambda ", "return ", '"""', "\n    ", "import ", "é"])


@given(st.lists(st.tuples(st.integers(0, len(RIGHT)), st.integers(0, 6), DEBRIS), min_size=1, max_size=4))
def test_damaged_code_always_gets_a_result_of_its_own(judge, damage):
    code = RIGHT
    for position, length, text in damage:
        code = code[:position] + text + code[position + length :]
    assert "grader itself" not in (judge(code).problem or "")


@pytest.mark.parametrize(
    "cells",
    [
        ["eps = 1e-9", "for eps in (1, 10): print(eps)"],
        ["eps, data = 1e-9, np.loadtxt('absent')"],
        ["eps = 1e-9", "%%bash\ndef predict(X, w, b): return 0"],
    ],
)
def test_a_constant_survives_the_cells_around_it(judge, cells):
    assert faults(judge({"lab.ipynb": notebook(changed("X @ w + b", "X @ w + b + eps"), *cells)})) == {}


def test_an_unclosed_docstring_costs_its_own_function(judge):
    code = changed("def normal_equation(X, y):", 'def normal_equation(X, y):\n    """Closed."""')
    code = changed("def compute_cost(X, y, w, b):", 'def compute_cost(X, y, w, b):\n    """Open.', code)
    assert faults(judge(code)) == {"compute_cost": "error"}


def test_code_that_is_too_intricate_goes_to_a_person(judge, monkeypatch):
    monkeypatch.setattr("grader.judge.grade.OWN_SECONDS", 0.05)
    result = judge(RIGHT + 'x = "' + '\\"' * 50_000)
    assert result.score is None
    assert "too intricate" in result.problem
