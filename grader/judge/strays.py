"""A notebook that follows the whole course goes from one feature to many, and perhaps to `theta`.

A function of one part then fails in the convention of another, for faults that it does not have.
"""

from collections.abc import Sequence

from grader.course.assignment import Assignment
from grader.intake.definition import Definition
from grader.intake.submission import Submission
from grader.judge.convention import accounts_in
from grader.result import Result
from grader.sandbox.host import Sandbox


def strays(result: Result, submission: Submission, rest: Sequence[Assignment], sandbox: Sandbox) -> list[str]:
    """The failing functions that stand apart from the others, and make fewer mistakes in one of the `rest`."""
    verdicts = {each.function: each for each in result.exercises + result.others}
    # With fewer parameters, nothing shows a convention: `no-intercept` is right with `theta`.
    checked = [each for each in submission.functions if each.name in verdicts and len(each.required) > 2]
    # A plain number cannot be changed in place, which is no sign that one was meant.
    hidden = {name for other in rest for key in other.exercises for _, name in key.rules.signed("changes-argument")}

    def does_better(name: str) -> bool:
        alone = Submission(result.student, list(submission.documents.values()), True, [name])
        here = set(verdicts[name].mistakes)
        accounts = (there for other in rest for there in accounts_in(alone, other, sandbox))
        return any(not here or (there < here and hidden.isdisjoint(here - there)) for there in accounts)

    failing = [each for each in checked if verdicts[each.name].status in ("failed", "error")]
    apart = [each for each in failing if _stands_apart(each, [other for other in checked if other is not each])]
    return [each.name for each in apart if does_better(each.name)]


def _stands_apart(function: Definition, peers: list[Definition]) -> bool:
    """It neither calls them nor is called, and half of them spell one of its first parameters otherwise, as `X`."""

    def stems(each: Definition) -> list[str]:
        return [name.partition("_")[0] for name in each.required]

    calls = function.called.intersection([*function.required, *(each.name for each in peers)])
    if calls or not peers or any(function.name in each.statement.reads for each in peers):
        return False
    return any(2 * sum(stem not in stems(each) for each in peers) >= len(peers) for stem in stems(function)[:3])
