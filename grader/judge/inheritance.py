"""A served helper cannot do all that the student's own does, such as take statistics or return the cost as well.

Its caller is then run with the student's own. If the helper's mistakes account for every number, they cost only once.
"""

from dataclasses import dataclass, replace

from grader.course.key import SOLUTION
from grader.intake.definition import Definition
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.compare import Reading
from grader.judge.details import holds
from grader.judge.diagnosis import Diagnosis
from grader.judge.imitate import Explanation, explain


@dataclass(frozen=True)
class Inherited:
    attempt: Attempt
    reading: Reading
    mistakes: tuple[str, ...]
    helpers: frozenset[str]


def inherited(bench: Bench, failed: Attempt, diagnosis: Diagnosis) -> Inherited | None:
    """A wrong helper can hide its caller's mistakes, so this is tried only where the served one is in doubt."""
    setup, caller = failed.setup, failed.setup.definition
    excuses = {
        name: set(mistakes)
        for name in setup.served
        if (mistakes := bench.standings[name].mistakes) and set(mistakes).isdisjoint(diagnosis.mistakes)
        if failed.status == "error" or _offers_more(bench, caller, name)
    }
    remembers = caller.kept_defaults or caller.global_logs or caller.statement.writes_globals
    if not excuses or remembers or any(bench.standings[name].looped for name in setup.served):
        return None
    own = bench.run(replace(setup, served=frozenset(), retry=False, keeping=None), failed.cases)
    if own.status != "failed" or own.changed_parameters() or own.loops:
        return None
    found = explain(own, tier=1, most=2)
    if not (found and set() < set(found.mistakes) <= set().union(*excuses.values()) and _has_its_details(own, found)):
        return None
    helpers = frozenset(name for name, mistakes in excuses.items() if mistakes.intersection(found.mistakes))
    return Inherited(own, found.reading, found.mistakes, helpers)


def _offers_more(bench: Bench, caller: Definition, exercise: str) -> bool:
    """It has further parameters or results, or a function of its own that the caller uses too."""
    standing, helper = bench.standings[exercise], bench.definition(exercise)
    if helper is None:
        return False
    further = None in standing.order or any(source is None for _, source in standing.binding.slots)
    judged = [bench.definition(name) for name in bench.standings]
    common = [bench.submission.function((helper.statement.module, name)) for name in helper.called & caller.called]
    return further or any(each and each not in judged for each in common)


def _has_its_details(attempt: Attempt, found: Explanation) -> bool:
    """Beside a wrong formula, `explain` does not insist on them."""
    rules, core = attempt.setup.rules, list(zip(attempt.cases, attempt.compared(found.reading), strict=True))
    waived, form = attempt.waived(found.reading), max(found.forms.values())
    asked = [name for name in rules.details if name not in waived]
    return found.reading.keys() >= set(asked) and all(holds(rules, core, name, form, SOLUTION) for name in asked[:1])
