"""The pages, in Chromium."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.report.highlight import numbered_code
from tests.kit import changed, run, write

MARKUP = "<img src=x onerror=alert(1)>"
NAME = MARKUP + " #&é"
CODE = changed(
    "def normal_equation(X, y):\n",
    f"def normal_equation(X, y):\n    print('</pre><script>alert(2)</script>')  # {MARKUP}\n    raise Exception('`{MARKUP}`')\n",
    changed("b - alpha * dj_db", "b"),
)


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("pages"), {f"class/{NAME}.py": CODE, f"class/{MARKUP}.pdf": "%PDF-"})
    run("grade", "class", cwd=folder)
    return folder / "graded"


def opened(browser, out, **options):
    page = browser.new_page(**options)
    page.goto((out / "index.html").as_uri())
    assert not page.locator("img").count()
    page.get_by_role("link", name=NAME, exact=True).click()
    page.wait_for_selector("footer")
    return page


def test_markup_stays_text(browser, out):
    page = opened(browser, out)
    assert not page.locator("img, script, link, [src]").count()
    assert page.title() == f"Feedback for {NAME}"
    card = page.locator("#normal_equation").text_content()
    for text in (f"Exception: `{MARKUP}`", "</pre><script>alert(2)</script>", f"# {MARKUP}"):
        assert text in card


def test_the_page_leads_with_the_mark_and_the_first_thing_to_fix(browser, out):
    page = opened(browser, out, java_script_enabled=False)
    assert page.locator(".mark").inner_text() == "80 out of 100"
    assert page.get_by_role("heading", level=2).first.inner_text() == "gradient_descent: b never moves"
    assert "20 × 50% = 10" in page.locator("#gradient_descent").inner_text()
    assert page.get_by_role("img", name="The path over the cost's contours").is_visible()
    assert "raise Exception" in page.locator("#normal_equation .here").inner_text()


def test_a_phone_does_not_scroll_sideways(browser, out):
    page = opened(browser, out, viewport={"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340


def test_dark_on_the_screen_is_light_in_print(browser, out):
    page = opened(browser, out, color_scheme="dark")
    brightness = "Number(getComputedStyle(document.querySelector('.card')).backgroundColor.match(/\\d+/)[0])"
    assert page.evaluate(brightness) < 60
    page.emulate_media(media="print")
    assert page.evaluate(brightness) > 240


@given(st.text("<>&'\"#\\\n if1", max_size=40))
def test_highlighting_keeps_the_text(text):
    bare = re.sub(r'<span( data-line="\d+")?( class="\w+")?>|</span>', "", numbered_code(text, 1, [2]))
    assert "<" not in bare
    assert html.unescape(bare) == text + "\n"
