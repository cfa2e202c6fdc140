"""Named mistakes, and the signs that can give one away."""

import tomllib
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from grader.words import Text


class Mistake(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    credit: float
    """The share of the exercise's points that a student with this mistake keeps."""
    title: Text
    explanation: Text

    def __post_init__(self) -> None:
        if not 0 <= self.credit <= 1:
            raise ValueError(f"the credit of {self.id} must be from 0 to 1")


class Sign(Struct, frozen=True):
    """How to recognize a mistake that no single wrong solution can imitate. docs/authoring.md explains each kind."""

    kind: Literal[
        # Seen in what the function does.
        "changes-argument",
        "returns-none",
        "kept-default",
        "fails-check",
        "wrong-detail",
        "dead-detail",
        "one-size",
        "ignores",
        "python-loop",
        # Proved by a small edit of the student's code that makes it right.
        "global",
        "constant",
        "constant-size",
        "other-size",
        "elementwise",
        "integers",
        "broadcast",
        "early-return",
        "early-division",
        "lost-total",
        "stale-total",
        "reversed-results",
        "other-axis",
        "square",
        "whole-array",
        # Read from the source, where the function fails and nothing accounts for that.
        "miscounted",
        "interleaved",
        "invariant",
        "short-range",
        "misgrouped",
    ]
    about: str = ""
    """The check, output or parameter that the sign concerns."""


def read_mistakes(path: Path) -> dict[str, Mistake]:
    """A TOML file with one table for each id."""
    tables = tomllib.loads(path.read_text(encoding="utf-8"))
    return {name: msgspec.convert(table | {"id": name}, Mistake) for name, table in tables.items()}
