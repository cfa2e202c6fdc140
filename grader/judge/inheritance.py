"""A served helper cannot do all that the student's own does, such as take statistics or return the cost as well.

Its caller is then run with the student's own. If the helper's mistakes account for every number, they cost only once.
"""

import ast
from dataclasses import dataclass, replace

from grader.intake.definition import Definition
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.compare import Reading
from grader.judge.diagnosis import Diagnosis
from grader.judge.imitate import explain


@dataclass(frozen=True)
class Inherited:
    attempt: Attempt
    reading: Reading
    mistakes: tuple[str, ...]
    helpers: frozenset[str]


def inherited(bench: Bench, failed: Attempt, diagnosis: Diagnosis) -> Inherited | None:
    """A mistake that it still makes with right helpers is its own."""
    setup, standings = failed.setup, bench.standings
    wrong = {name: set(standings[name].mistakes) for name in setup.rules.builds_on if name in standings}
    served = {name for name in setup.served if wrong.get(name) and wrong[name].isdisjoint(diagnosis.mistakes)}
    # A wrong helper can hide its caller's mistakes, so the served one has to be in doubt.
    served = {name for name in served if failed.status == "error" or _offers_more(bench, setup.definition, name)}
    shared = {name for name in wrong if wrong[name] and _shares_its_parts(bench, setup.definition, name)}
    for name in shared:
        if diagnosis.complete and wrong[name].issuperset(diagnosis.mistakes) and not failed.changed_parameters():
            return Inherited(failed, diagnosis.reading, tuple(diagnosis.mistakes), frozenset({name}))
    if not served or any(standings[name].looped for name in setup.served):
        return None
    own = bench.run(replace(setup, served=frozenset(), retry=False, keeping=None), failed.cases)
    found = own.status == "failed" and not own.changed_parameters() and not own.loops and explain(own, tier=1, most=2)
    if not (found and found.mistakes and set().union(*map(wrong.__getitem__, served)).issuperset(found.mistakes)):
        return None
    if not (found.reading.keys() >= own.cases[0].expected.keys() or bench.own_file):
        return None  # Beside a wrong formula, an absent detail goes unnoticed.
    origins = frozenset(name for name in served if wrong[name].intersection(found.mistakes))
    return Inherited(own, found.reading, found.mistakes, origins)


def _offers_more(bench: Bench, caller: Definition, exercise: str) -> bool:
    """It has further parameters or results, or a function of its own that the caller uses too."""
    standing, helper = bench.standings[exercise], bench.definition(exercise)
    if not helper or None in standing.order or any(source is None for _, source in standing.binding.slots):
        return bool(helper)
    judged = [bench.definition(name) for name in bench.standings]
    common = [bench.submission.function((helper.statement.module, name)) for name in helper.called & caller.called]
    return any(each and each not in judged for each in common)


def _shares_its_parts(bench: Bench, caller: Definition, exercise: str) -> bool:
    """That one only joins the results of other functions, such as two halves, and the caller calls them all too."""
    helper = bench.definition(exercise)
    if not (helper and helper.called and helper.called <= caller.called):
        return False
    computes = any(
        isinstance(each, ast.BinOp | ast.AugAssign | ast.Attribute) for each in ast.walk(helper.statement.node)
    )
    return not computes and all(bench.submission.function((helper.statement.module, name)) for name in helper.called)
