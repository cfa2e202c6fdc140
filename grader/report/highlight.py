"""Marks up code and prose. Every piece of text is escaped before any tag is added."""

import keyword
import re
from collections.abc import Collection
from html import escape

from markupsafe import Markup

# Pygments would take longer than grading does.
TOKENS = re.compile(
    r"""(?P<c>\#[^\n]*)"""
    r"""|(?P<s>\"\"\".*?\"\"\"|'''.*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
    rf"""|\b(?:(?P<k>{"|".join(keyword.kwlist)})\b|(?P<n>\d[\d_]*\.?\d*(?:e-?\d+)?))""",
    re.DOTALL,
)
HERE = ' class="here"'
MAX_LINES = 300
MAX_WIDTH = 400


def numbered_code(text: str, first: int, marked: Collection[int]) -> Markup:
    text = "\n".join(line[:MAX_WIDTH] for line in text.split("\n")[:MAX_LINES])
    lines = enumerate(TOKENS.sub(_span, escape(text, quote=False)).split("\n"), first)
    return Markup("".join(f'<span data-line="{at}"{HERE * (at in marked)}>{line}\n</span>' for at, line in lines))


def prose(text: str) -> Markup:
    """Backticks become code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text)))


def _span(token: re.Match[str]) -> str:
    opening = f'<span class="{token.lastgroup}">'
    return opening + token[0].replace("\n", f"</span>\n{opening}") + "</span>"
