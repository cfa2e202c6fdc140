"""Everything that students read exists in English and Chinese."""

import inspect
import re
import tomllib
from functools import cache

from grader.places import TEMPLATES

Text = dict[str, str]
"""One text by language. English is always there."""


def pick(text: Text, lang: str) -> str:
    return text.get(lang) or text["en"]


def say(key: str, lang: str, /, **values: object) -> str:
    return pick(_phrases()[key], lang).format(**values)


def bilingual(docstring: str | None) -> Text:
    """Split an author's text at the line that starts with `zh:`."""
    english, *chinese = re.split(r"^zh:", inspect.cleandoc(docstring or ""), maxsplit=1, flags=re.MULTILINE)
    return {"en": english.strip(), "zh": "".join(chinese).strip()}


@cache
def _phrases() -> dict[str, Text]:
    return tomllib.loads((TEMPLATES / "words.toml").read_text(encoding="utf-8"))
