"""Every labelled submission gets its label."""

import pytest

from tests.kit import SUBMISSIONS, rows

LABELLED = [
    pytest.param(
        table.parent / row["file"], row["assignment"], row["expected"], id=f"{table.parent.name}/{row['file']}"
    )
    for table in sorted(SUBMISSIONS.glob("*/expected.tsv"))
    for row in rows(table, delimiter="\t")
]


def descriptions(exercise):
    """Each label that is true of it."""
    if exercise.status == "passed":
        return {"@passed"} if exercise.score == exercise.max_score else set()
    assert exercise.score < exercise.max_score
    named = "+".join(sorted(exercise.mistakes))
    return {"@not-passed", f"@{exercise.status}", named or f"@{exercise.status}-unnamed"}


@pytest.mark.parametrize(("path", "assignment", "expected"), LABELLED)
def test_label(judge, path, assignment, expected):
    result = judge(path, assignment)
    if expected == "unreadable" or not path.stat().st_size:
        assert result.problem
        assert result.score is None
        return
    assert result.problem is None
    wanted = dict(item.split("=") for item in expected.split() if item != "all-pass")
    for each in result.exercises:
        label = wanted.get(each.name, wanted.get("*", "@passed"))
        assert {"+".join(sorted(choice.split("+"))) for choice in label.split("|")} & descriptions(each), each.name
        if each.mistakes not in ([], ["python-loop"]):
            assert each.proof.same_fault
