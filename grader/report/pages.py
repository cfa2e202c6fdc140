"""Fills the HTML templates. Each page is one file that needs no network."""

from functools import cache
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from grader.places import TEMPLATES
from grader.report import wording
from grader.report.highlight import code_lines, prose
from grader.report.plots import HEIGHT, WIDTH, lay_out
from grader.result import Result
from grader.words import say


def feedback_page(result: Result) -> str:
    return render("feedback.html", result=result, lang=result.lang)


def render(name: str, **values: Any) -> str:
    return template(name).render(values)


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
    environment.filters.update(prose=prose, number=wording.number, quoted=lambda name: quote(name, safe=""))
    environment.globals.update(say=say, wording=wording, code_lines=code_lines, lay_out=lay_out, size=(WIDTH, HEIGHT))
    return environment
