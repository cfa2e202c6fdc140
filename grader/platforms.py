"""A learning platform is a row of data: how it names files in its zip, and the columns of its sheet."""

import re
import tomllib
from functools import cache

import msgspec
from msgspec import Struct

from grader.places import PACKAGE


class Platform(Struct, frozen=True, forbid_unknown_fields=True):
    member: str
    title_in_id: bool = False
    time_format: str = ""
    version: str = ""
    ignore: str = ""
    metadata: str = ""
    feedback: str = ""
    id_columns: list[str] = []
    id_position: int | None = None
    id_cell: str = "(.+)"
    name_columns: list[str] = []
    grade_column: str = ""
    calculated: str = ""
    maximum_column: str = ""
    maximum_row: bool = False
    left_of_maximum: bool = False

    def __post_init__(self) -> None:
        try:
            for pattern in (self.version, self.ignore, self.grade_column, self.calculated, self.maximum_column):
                re.compile(pattern)
            if "id" not in re.compile(self.member).groupindex or not re.compile(self.id_cell).groups:
                raise ValueError("member needs a group (?P<id>...), and id_cell needs a group")
        except re.error as error:
            raise ValueError(f"a pattern is not a regular expression: {error}") from None


@cache
def built_in() -> dict[str, Platform]:
    return msgspec.convert(tomllib.loads((PACKAGE / "platforms.toml").read_text(encoding="utf-8")), dict[str, Platform])
