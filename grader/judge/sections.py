"""A learner's own file may go on in another convention, as from one feature to many."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from grader.course.assignment import Assignment
from grader.intake.documents import Document
from grader.intake.submission import Submission
from grader.judge.convention import choose
from grader.judge.grade import grade
from grader.result import ExerciseResult, Result
from grader.sandbox.host import Sandbox
from grader.words import say

SandboxFor = Callable[[Assignment], Sandbox]


def with_section(
    result: Result, documents: Sequence[Document], names: list[str], known: list[Assignment], sandbox_for: SandboxFor
) -> Result:
    """With these functions under `others`, or else in a note."""
    rest = [each for each in known if each.name != result.assignment]
    found = _checked(result, documents, names, rest, sandbox_for) if rest else []
    unchecked = [name for name in names if all(name != each.function for each in found)]
    untold = [name for name in unchecked if not any(f"`{name}`" in note for note in result.notes)]
    notes = [say("versions-unchecked", result.lang, names="`, `".join(untold))] if untold else []
    return replace(result, others=result.others + found, notes=result.notes + notes)


def _checked(
    result: Result, documents: Sequence[Document], names: list[str], known: list[Assignment], sandbox_for: SandboxFor
) -> list[ExerciseResult]:
    other, _ = choose(Submission(result.student, documents, True, names), known, sandbox_for(known[0]))
    section = grade(result.student, lambda: documents, other, sandbox_for(other), None, result.lang, True, names)
    note = say("other-convention", result.lang, name=other.name)
    told = [each for each in section.exercises + section.others if each.status == "passed" or each.mistakes]
    return [replace(each, notes=[note, *each.notes]) for each in told]
