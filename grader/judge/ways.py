"""The ways to call one function, and if it fails in all of them, which one it was written for."""

from dataclasses import replace
from itertools import product

from grader.course.key import Case, Rules
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.called import called_shapes, turned
from grader.judge.diagnose import diagnose
from grader.judge.diagnosis import Diagnosis
from grader.judge.freedoms import Loose, freed
from grader.judge.misfits import misfits
from grader.judge.recognize import Candidate
from grader.judge.setup import Setup
from grader.judge.shapes import likely_shapes
from grader.judge.single import with_one_x
from grader.judge.tolerances import tighten
from grader.judge.trials import Trials

MAX_WAYS = 60
MAX_SEARCHED = 3
"""In how many of those ways repairs are tried."""


def ways(bench: Bench, rules: Rules, candidate: Candidate, cases: list[Case], loose: Loose) -> list[Setup]:
    """Each way to call it, likeliest first."""
    definition, spellings = candidate.definition, tuple(bench.assignment.spellings)
    setups = [Setup(rules, definition, each, spellings, own_file=bench.own_file) for each in candidate.bindings]
    if setups and rules.steps in setups[0].binding.roles:
        tighten(definition.statement, bench.submission.listing(definition.statement).text, bench.assignment)
    if bench.own_file:
        setups = [each for setup in setups for each in freed(bench, setup, cases, loose)]
        setups.sort(key=lambda each: each.far_fetched)
    if not setups or setups[0].binding.shapes:
        return setups
    shapes = likely_shapes(bench, rules, definition, setups[0].binding)
    layouts, every_call = called_shapes(bench, rules, definition, setups[0].binding)
    called = [turned(each, layout) for layout in layouts for each in shapes]
    shapes = list({frozenset(each.items()): each for each in (*called, *shapes)}.values())
    # If there are too many, those go that are unlikely both in their parameters and in their shapes.
    pairs = sorted(product(range(len(setups)), range(len(shapes))), key=min)[:MAX_WAYS]
    found = [
        replace(setup.shaped(each), as_called=every_call and each in called) if each or called else setup
        for setup, each in ((setups[one], shapes[other]) for one, other in sorted(pairs))
    ]
    return with_one_x(bench, found, loose)


def as_its_file_calls_it(passing: Attempt, failed: list[Attempt]) -> Attempt | None:
    """Right for other shapes is not right, if its own file's shapes give wrong numbers without a murmur."""

    def rest(setup: Setup) -> object:
        shape = setup.binding.shapes.get(setup.rules.parameters[0], "")
        return setup.binding.slots, setup.loose, shape.removeprefix("column").strip()

    twins = [each for each in failed if each.setup.as_called and rest(each.setup) == rest(passing.setup)]
    return None if passing.setup.as_called else next((each for each in twins if each.status == "failed"), None)


def run_helped(bench: Bench, setup: Setup, cases: list[Case], seconds: float) -> Attempt:
    """With the student's own helpers, and if that fails, with right ones in place of those that failed."""
    unsound = bench.unsound_helpers(setup)
    unsound = unsound if bench.assignment.can_serve else frozenset()
    own = None
    if not any(bench.standings[name].looped or not bench.definition(name) for name in unsound):
        own = bench.run(setup, cases, seconds)
        if not unsound or own.passing:
            return own
    attempt = bench.run(replace(setup, served=unsound), cases, seconds)
    if own and setup.as_called and attempt.refused and own.status == "failed" and not own.well_shaped:
        return own  # Its file's shapes spread into a matrix, which only its own helpers put up with.
    faulty = frozenset(name for name in unsound if not bench.standings[name].is_right_in_itself)
    if not attempt.passing and faulty and faulty != unsound:
        # The student's own helpers in between keep their containers and their further parameters.
        fewer = bench.run(replace(setup, served=faulty), cases, seconds)
        if fewer.passing or (fewer.status, attempt.status) == ("failed", "error"):
            return fewer
    if attempt.status == "failed" and not attempt.passing:
        # It may add a gradient whose sign is flipped. That is one mistake, whatever else the gradient gets wrong.
        kept = [(name, form) for name in sorted(unsound) for form in bench.standings[name].lesser_forms]
        for each in (bench.run(replace(attempt.setup, keeping=keeping), cases, seconds) for keeping in kept):
            if each.passing:
                return each
    if not attempt.passing and any(
        bench.standings[name].orders(True) != bench.standings[name].order for name in unsound
    ):
        other = bench.run(replace(setup, served=unsound, retry=True), cases, seconds)
        return other if other.passing or (other.status, attempt.status) == ("failed", "error") else attempt
    return attempt


def likeliest(attempts: list[Attempt]) -> list[Attempt]:
    """Those that return the right shapes, or at least return, or get as far as a slip of their own, come first.

    Loose cases come last, unless they suit it and no others do.
    """
    suited = any(each.well_shaped and each.status == "failed" for each in attempts if not each.setup.far_fetched)

    def rank(attempt: Attempt) -> tuple[bool, bool, int, bool]:
        doubtful = attempt.setup.binding.slots != attempts[0].setup.binding.slots or misfits(attempt)
        aside = attempt.setup.far_fetched and (suited or attempt.well_shaped < len(attempt.cases))
        return aside, attempt.status != "failed", -attempt.well_shaped, doubtful

    return sorted(attempts, key=rank)


def best_account(attempts: list[Attempt], trials: Trials | None) -> tuple[Attempt, Diagnosis]:
    """Shapes that the code was not written for add mistakes that are not its own, so the shortest account wins."""
    ranked = likeliest(attempts)
    groups = [[each for each in ranked if each.setup.far_fetched == far] for far in (False, True)]
    stated = [each for each in attempts if not each.setup.binding.shapes][:1]
    searched = [attempts[0], *stated, *groups[0][:MAX_SEARCHED], *groups[1][:MAX_SEARCHED]]
    found: list[tuple[Attempt, Diagnosis]] = []
    for attempt in ranked:
        settled = any(each.complete and len(each.mistakes) == 1 for _, each in found)
        likely = attempt in searched and attempt.setup.binding.slots == ranked[0].setup.binding.slots
        found.append((attempt, diagnose(attempt, trials if likely and not settled else None)))
    if complete := [pair for pair in found if pair[1].complete]:
        real = [pair for pair in complete if pair[0].setup.as_called and pair[0].status == "failed"]
        return min(real or complete, key=lambda pair: (len(pair[1].mistakes), attempts.index(pair[0])))
    leaders = [group[0] for group in groups if group]
    return next((pair for pair in found if pair[0] in leaders and pair[1].mistakes), found[0])
