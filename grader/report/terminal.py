"""Results as terminal text."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from click import style

from grader.report.wording import number

if TYPE_CHECKING:
    from grader.report.overview import Overview

LISTED = 10


def inert(text: str) -> str:
    """Students' text cannot move the cursor or change the colours."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "�", text)


def class_summary(overview: "Overview", out: Path) -> str:
    count, unmarked = len(overview.rows), overview.unmarked
    lines = [style(f"{overview.title}: {count:,} submission{'s' * (count != 1)}", bold=True)]
    if scores := overview.scores:
        full = sum(score == overview.max_score for score in scores)
        lines.append(f"Median {number(overview.median)} out of {number(overview.max_score)}; full marks for {full:,}.")
    if overview.mistakes:
        lines.append("Commonest mistakes:")
        lines += [f"{times:6,}  {exercise}: {title}" for (exercise, title), times in overview.mistakes[:3]]
    if unmarked:
        lines.append(style(f"No mark, for a person to look at ({len(unmarked):,}):", fg="yellow"))
        lines += [inert(f"  {row.student}: {row.problem}") for row in unmarked[:LISTED]]
        lines += ["  and more on the class page."] * (len(unmarked) > LISTED)
    return "\n".join([*lines, f"Open {out.resolve() / 'index.html'}"])
