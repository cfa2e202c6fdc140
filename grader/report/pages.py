"""Fills the HTML templates. Each page is one file that needs no network."""

import base64
import hashlib
import io
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from grader.places import TEMPLATES
from grader.report import wording
from grader.report.highlight import numbered_code, prose
from grader.report.plots import HEIGHT, WIDTH, lay_out
from grader.result import Result
from grader.words import say


@cache
def table_script() -> Markup:
    return Markup((TEMPLATES / "table.js").read_text(encoding="utf-8"))


@cache
def policy(forms: bool = False) -> str:
    """Nothing is fetched, and only our one script may run."""
    digest = base64.b64encode(hashlib.sha256(table_script().encode()).digest()).decode()
    allowed = f"script-src 'sha256-{digest}'; style-src 'unsafe-inline'; img-src data:"
    return f"default-src 'none'; {allowed}; base-uri 'none'; form-action '{'self' if forms else 'none'}'"


def feedback_page(result: Result) -> str:
    return render("feedback.html", result=result, lang=result.lang)


def render(name: str, **values: Any) -> str:
    page = io.StringIO()  # Template.render would hold every piece of a large class's table at once.
    page.writelines(template(name).generate(values))
    return page.getvalue()


@cache
def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(prose=prose, number=wording.number)
    environment.globals.update(say=say, wording=wording, numbered_code=numbered_code, lay_out=lay_out)
    environment.globals.update(size=(WIDTH, HEIGHT), policy=policy, script=table_script())
    return environment
