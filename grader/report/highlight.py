"""Marks up code and prose. Every piece of text is escaped before any tag is added."""

import keyword
import re
from html import escape

from markupsafe import Markup

# Pygments would take longer than grading does.
TOKENS = re.compile(
    r"""(?P<c>\#[^\n]*)"""
    r"""|(?P<s>\"\"\".*?\"\"\"|'''.*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
    rf"""|\b(?:(?P<k>{"|".join(keyword.kwlist)})\b|(?P<n>\d[\d_]*\.?\d*(?:e-?\d+)?))""",
    re.DOTALL,
)
MAX_LINES = 300
MAX_WIDTH = 400


def code_lines(text: str) -> list[Markup]:
    text = "\n".join(line[:MAX_WIDTH] for line in text.split("\n")[:MAX_LINES])
    return [Markup(line) for line in TOKENS.sub(_span, escape(text, quote=False)).split("\n")]


def prose(text: str) -> Markup:
    """Backticks become code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


def _span(token: re.Match[str]) -> str:
    opening = f'<span class="{token.lastgroup}">'
    return opening + token[0].replace("\n", f"</span>\n{opening}") + "</span>"
