"""Names what is wrong with an attempt, on evidence alone."""

import ast
from collections.abc import Callable

from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.diagnosis import CHAINED, Clue, Diagnosis
from grader.judge.edits import Edit
from grader.judge.imitate import Explanation, explain, set_aside
from grader.judge.properties import in_part
from grader.judge.repairs import Repairs
from grader.judge.sizes import by_size, indexes_up_to, written_for
from grader.judge.trials import Trials, clue, moves_on, repaired
from grader.judge.vocabulary import is_listed

MAX_CHAIN = 2
"""How many repairs are kept in place while the rest is diagnosed."""
Repair = tuple[str, str, Edit]
"""A mistake, the kind of its sign, and an edit that may undo it."""


def diagnose(attempt: Attempt, trials: Trials | None = None) -> Diagnosis:
    """Without `trials`, only single wrong solutions are compared."""
    diagnosis = _diagnose(trials, attempt, MAX_CHAIN)
    if diagnosis.complete and diagnosis.clues and attempt.echoes:  # A repair may cure it, but it has done nothing.
        diagnosis.complete = False
    if attempt.loops:
        diagnosis.mistakes += [mistake for _, mistake in attempt.setup.rules.signed("python-loop")]
    return diagnosis


def _diagnose(trials: Trials | None, attempt: Attempt, chain: int) -> Diagnosis:
    """Simplest first: one wrong solution, one repair, two mistakes together, several repairs."""
    diagnosis, rules = Diagnosis(attempt.readings[0]), attempt.setup.rules
    if attempt.outcomes[0].status in ("time", "output") and rules.steps and trials:
        return _recounted(trials, attempt, _repairs(trials, attempt), chain) or diagnosis
    if attempt.status == "limit" or attempt.outcomes[0].status == "crashed":
        return diagnosis
    if _returns_none(attempt):
        diagnosis.mistakes = [mistake for _, mistake in rules.signed("returns-none")]
        if trials:
            diagnosis = _behind_a_return(trials, attempt, diagnosis, chain)
    elif single := _single(attempt):
        diagnosis = Diagnosis.of(single)
        if trials and _reads_a_global(trials.bench, attempt):
            diagnosis = _plainly(trials, attempt, _repairs(trials, attempt), chain) or diagnosis
    elif trials:
        diagnosis = _searched(trials, attempt, chain) or diagnosis
    return diagnosis.with_changes(attempt)


def _repairs(trials: Trials, attempt: Attempt) -> Repairs:
    return Repairs(trials.bench, attempt.setup, attempt.cases[0])


def _plainly(trials: Trials, attempt: Attempt, repairs: Repairs, chain: int) -> Diagnosis | None:
    """With a global `m = 2`, `total / m` gives the same numbers as a wrong solution, and is not one."""
    found = _chained(trials, attempt, _first_repairs(repairs, attempt, 2, lambda edit: edit.plain), chain)
    return found if found and found.complete else None


def _reads_a_global(bench: Bench, attempt: Attempt) -> bool:
    reads = [(each.module, name) for each in bench.own_statements(attempt.setup) for name in each.reads]
    return any(map(bench.submission.is_variable, reads))


def _searched(trials: Trials, attempt: Attempt, chain: int) -> Diagnosis | None:
    repairs = _repairs(trials, attempt)
    if recounted := _recounted(trials, attempt, repairs, chain):
        return recounted
    mended, alone = repaired(trials, attempt, repairs)
    pair = None if alone else explain(attempt, tier=2, most=2)
    sized = by_size(attempt)
    return (
        (pair and (_plainly(trials, attempt, repairs, chain) or Diagnosis.of(pair)))
        or mended
        or _at_one_size(attempt, sized, repairs)
        or _chained(trials, attempt, _first_repairs(repairs, attempt, 4, lambda edit: edit.telling), chain)
        or _spelled_out(trials, attempt, sized, repairs, chain)
        or _with_a_global(trials.bench, attempt, repairs)
        or in_part(trials, attempt)
        or _behind_a_slip(trials, attempt, repairs, chain)
    )


def _behind_a_slip(trials: Trials, attempt: Attempt, repairs: Repairs, chain: int) -> Diagnosis | None:
    """A slip that has no name need not hide a mistake that has one. It earns nothing, since the slip remains."""
    if not (chain and (edit := repairs.detour(attempt.outcomes[0].place))) or trials.spent:
        return None
    rest = _diagnose(trials, trials.run(attempt, edit, attempt.cases), chain - 1)
    return rest.without_details(attempt.setup.rules) if rest.complete else None


def _recounted(trials: Trials, attempt: Attempt, repairs: Repairs, chain: int) -> Diagnosis | None:
    """Thousands of steps of its own would make every other trial slow, so they go first."""
    steps, stalled = attempt.setup.rules.steps, attempt.status == "limit"
    if not steps:
        return None
    firsts = _first_repairs(repairs, attempt, 2, lambda edit: steps in edit.given and (edit.plain or stalled))
    return _chained(trials, attempt, firsts, chain)


def _single(attempt: Attempt) -> Explanation | None:
    return explain(attempt, tier=0, most=1) or explain(attempt, tier=1, most=1)


def _returns_none(attempt: Attempt) -> bool:
    """Wherever it is not right."""
    none = [outcome.status == "returned" and outcome.kind == "NoneType" for outcome in attempt.outcomes]
    aside = set_aside(attempt.setup.rules)
    ordinary = any(each and case.check not in aside for each, case in zip(none, attempt.cases, strict=True))
    apart = [case.check in aside for case in attempt.cases]
    return ordinary and all(map(max, none, apart, attempt.right(attempt.readings[0])))


def _behind_a_return(trials: Trials, attempt: Attempt, diagnosis: Diagnosis, chain: int) -> Diagnosis:
    if chain and (edit := _repairs(trials, attempt).closing_return()):
        rest, rules = _diagnose(trials, trials.run(attempt, edit, attempt.cases), chain - 1), attempt.setup.rules
        rest = rest.without_details(rules) if edit.plain and rest.complete else rest.without_a_result(rules)
        diagnosis.clues = rest.clues
        diagnosis.mistakes += rest.mistakes
    return diagnosis


def _first_repairs(repairs: Repairs, attempt: Attempt, most: int, wanted: Callable[[Edit], bool]) -> list[Repair]:
    """A few of each kind, and the plain ones first."""
    found = []
    for sign, mistake in attempt.setup.rules.signs:
        edits = [each for each in repairs.edits(sign) if wanted(each)] if sign.kind in CHAINED else []
        edits.sort(key=lambda each: not each.plain)
        found += [(mistake, sign.kind, edit) for edit in edits[:most]]
    return sorted(found, key=lambda each: not each[2].plain)


def _chained(trials: Trials, attempt: Attempt, firsts: list[Repair], chain: int) -> Diagnosis | None:
    """Keep one repair in place and diagnose what is left. A plain fault is named even if the rest stays unknown."""
    found = []
    for mistake, kind, edit in firsts if chain else ():
        if trials.spent or not moves_on(attempt, trial := trials.run(attempt, edit, attempt.cases)):
            continue
        rest = _diagnose(trials, trial, chain - 1)
        if rest.complete or edit.plain:
            found.append(rest.after(mistake, clue(kind, edit)))
        if rest.complete and len(rest.mistakes) <= 1:
            break
    return min(found, key=lambda each: (not each.complete, len(each.mistakes)), default=None)


def _at_one_size(attempt: Attempt, attempts: dict[int, Attempt], repairs: Repairs) -> Diagnosis | None:
    """Right, or wrong in one known way, at just the number of columns that its source spells out."""
    explained = {size: found for size, each in attempts.items() if (found := _single(each))}
    for sign, mistake in attempt.setup.rules.signed("one-size") if len(explained) == 1 < len(attempts) else ():
        ((size, rest),) = explained.items()
        # One or two cases prove little, unless they are plainly right or the source bears them out.
        if (size > 2 and not rest.mistakes) or (size > 1 and indexes_up_to(repairs.sites, size)):
            return Diagnosis(rest.reading, [mistake, *rest.mistakes], True, clues={mistake: Clue(sign.kind, str(size))})
    return None


def _spelled_out(
    trials: Trials, attempt: Attempt, attempts: dict[int, Attempt], repairs: Repairs, chain: int
) -> Diagnosis | None:
    """Spelling out the columns is a fault in itself. The rest is sought at that size alone."""
    mistakes = [mistake for _, mistake in attempt.setup.rules.signed("one-size")]
    if len(attempts) == 1 or not mistakes:
        return None
    size, sure = written_for(trials, attempt.setup, attempts, repairs.sites)
    if size < 2 or size not in attempts:
        return None
    rest = _diagnose(trials, attempts[size], max(chain - 1, 0))
    return rest.after(mistakes[0], Clue("columns", str(size))) if sure or rest.complete else None


def _with_a_global(bench: Bench, attempt: Attempt, repairs: Repairs) -> Diagnosis | None:
    """A global that no argument can replace: it came from a data file, or holds what the function should compute."""
    undefined = {outcome.undefined for outcome in attempt.outcomes}
    outputs = {name for key in bench.assignment.exercises for name in key.rules.returns}
    outputs -= set(attempt.setup.rules.details if attempt.setup.rules.steps else ())
    computed = [group for group in bench.assignment.spellings if outputs.intersection(group.split())]
    no_data = attempt.setup.rules.parameters[0] not in attempt.setup.binding.roles
    computed += bench.assignment.sizes[:1] if not attempt.returned_numbers else ()  # No repair can show anything then.
    for sign, mistake in attempt.setup.rules.signed("global"):
        for name, places in repairs.variables.items():
            as_number = any(isinstance(site.parent, ast.BinOp) for site in places)
            is_the_data = no_data and any(site.field == "value" for site in places)
            if name in undefined or is_the_data or (as_number and any(is_listed(name, group) for group in computed)):
                return Diagnosis(attempt.readings[0], [mistake], clues={mistake: Clue(sign.kind, name, places[0])})
    return None
