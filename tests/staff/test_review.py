"""The class page, the similarity report and the view of a notebook."""

import ast
import random
import re
from collections import defaultdict

from tests.kit import HALF, RIGHT, SUBMISSIONS, changed, notebook, run, write

ODD = changed(
    "    errors = predict(X, w, b) - y\n",
    "    errors = -(y - predict(X, w, b)) * 1.0 + 0 * len(X[0]) ** 7\n    spare = [None] * 42\n",
)


def honest_answers(count):
    """Each function is drawn from the right answers that were written in different styles."""
    styles = defaultdict(set)
    for path in sorted(SUBMISSIONS.glob("*/right/*.py")):
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.FunctionDef) and f"def {node.name}(" in RIGHT:
                styles[node.name].add(ast.unparse(node))
    rng = random.Random(0)
    return ["\n\n".join(rng.choice(sorted(each)) for each in styles.values()) for _ in range(count)]


def test_only_a_renamed_copy_is_flagged(tmp_path):
    write(tmp_path, {f"class/h{number}.py": code for number, code in enumerate([*honest_answers(25), *[RIGHT] * 5])})
    run("grade", "class", cwd=tmp_path)
    assert "Pairs to look at: 0." in run("similar", cwd=tmp_path).stdout
    copy = re.sub(r"\b(errors|spare|theta|J_history|Z)\b", r"my_\1", ODD)
    run("grade", "class", cwd=write(tmp_path, {"class/first.py": ODD, "class/second.ipynb": notebook("# Mine", copy)}))
    assert "Pairs to look at: 1." in run("similar", cwd=tmp_path).stdout
    page = (tmp_path / "review/similar-many-features.html").read_text()
    assert "<b>first</b> and <b>second</b>" in page
    assert 'class="here">    my_spare' in page


def test_the_table_sorts_and_searches(browser, tmp_path):
    run("grade", "class", cwd=write(tmp_path, {"class/s10.py": HALF, "class/s9.py": RIGHT, "class/s2.pdf": "%PDF-"}))
    page = browser.new_page()
    page.goto((tmp_path / "graded/index.html").as_uri())

    def shown():
        return page.locator("#marks tbody tr:visible a").all_inner_texts()

    page.get_by_role("button", name="Student").click()
    assert shown() == ["s2", "s9", "s10"]
    page.get_by_role("button", name="Mark").dblclick()
    assert shown() == ["s9", "s10", "s2"]
    page.get_by_role("searchbox").fill("missing-half")
    assert shown() == ["s10"]
    assert "is a PDF" in page.locator("#person").inner_text()
    assert "The ½ is missing" in page.locator("#mistakes").inner_text()


def test_a_notebook_is_shown_and_nothing_in_it_runs(browser, tmp_path):
    script = "<script>document.title = parent.document.title = 'ran'</script>"
    prose = {
        "cell_type": "markdown",
        "metadata": {},
        "source": f"# My heading\n{script}<meta http-equiv='refresh' content='0;url=about:blank'>",
    }
    output = {
        "output_type": "display_data",
        "metadata": {},
        "data": {"text/html": f"<b>bold output</b>{script}", "application/javascript": "alert(1)"},
    }
    code = {"cell_type": "code", "metadata": {}, "execution_count": 1, "source": RIGHT, "outputs": [output]}
    run("grade", "a.ipynb", cwd=write(tmp_path, {"a.ipynb": notebook(prose, code)}))
    run("view", "a", cwd=tmp_path)
    page = browser.new_page()
    page.goto((tmp_path / "review/attempt-1.html").as_uri())
    inside = page.frame_locator("iframe")
    assert inside.get_by_role("heading").inner_text() == "My heading"
    assert inside.locator("b").inner_text() == "bold output"
    assert not inside.locator("script, meta").count()
    assert page.title() == "a's files"
