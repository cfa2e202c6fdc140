"""In a learner's own file, `cost_function` may be the gradient, and `delta` too. Behaviour shows what they are."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace

from grader.course.key import Key
from grader.intake.definition import Definition
from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.binding import Binding
from grader.judge.doubts import was_checked
from grader.judge.likeness import Likeness
from grader.judge.matching import bindings
from grader.judge.properties import main_outputs
from grader.judge.recognize import Candidate
from grader.judge.verdict import Verdict, decide

MAX_HELPERS = 4


def misnamed(bench: Bench, verdicts: list[Verdict], candidates: dict[str, list[Candidate]]) -> dict[Definition, str]:
    """The exercise of each function that an unexplained failure shows to have been taken for another, or for none.

    It is empty for one that must leave its place to its helper, or that is only a part of its caller.
    """
    judged = list(zip(bench.assignment.exercises, verdicts, strict=True))
    found: dict[Definition, str] = {}
    for own, verdict in judged:
        if verdict.attempt and verdict.status != "passed" and own.rules.steps and bench.assignment.can_serve:
            found |= _faulty_step(bench, own, verdict.attempt)
        unnamed = [each.definition for each in candidates[own.rules.name] if each.likeness == Likeness.NONE]
        if verdict.definition and verdict.definition in unnamed and _is_made_up_for(bench, own, verdict, verdicts):
            found[verdict.definition] = ""
        if verdict.definition and own.rules.part and _serves_a_right_caller(bench, verdict, verdicts):
            found[verdict.definition] = ""
        if not verdict.definition or verdict.status == "missing" or verdict.is_explained or verdict.definition in found:
            continue
        for key, other in judged:
            if key is not own and _is_rather(bench, verdict.definition, verdict.attempt, key, other):
                found[verdict.definition] = key.rules.name
        if verdict.attempt and verdict.definition not in found and bench.assignment.can_serve:
            found |= dict(_faulty_helpers(bench, own, verdict.attempt))
    return found


def _is_made_up_for(bench: Bench, key: Key, verdict: Verdict, verdicts: list[Verdict]) -> bool:
    """`total` is no gradient without its 1/m, if its caller divides, and so would go wrong with a right one."""
    wrong_formula = verdict.status != "passed" and verdict.diagnosis and verdict.diagnosis.forms
    if not (wrong_formula and bench.assignment.can_serve):
        return False
    for caller in (each.attempt for each in verdicts if each.attempt and each.is_explained):
        if not caller.setup.served and key.rules.name in bench.unsound_helpers(caller.setup):
            trial = bench.run(replace(caller.setup, served=frozenset({key.rules.name})), caller.cases)
            if trial.status == "failed" and main_outputs(trial) != main_outputs(caller):
                return True
    return False


def _serves_a_right_caller(bench: Bench, part: Verdict, verdicts: list[Verdict]) -> bool:
    """Then it does what that one needs, whatever it would be told by itself."""
    right = [each.attempt.setup for each in verdicts if each.attempt and each.status == "passed"]
    used = {statement for each in right if not each.served for statement in bench.statements(each)}
    return part.status != "passed" and part.definition is not None and part.definition.statement in used


def _is_rather(bench: Bench, definition: Definition, attempt: Attempt | None, key: Key, verdict: Verdict) -> bool:
    """Whether it is explained as that exercise. It must use no less: a cost that only predicts is unfinished."""
    if attempt and _does_both(attempt, key):
        return False
    if verdict.is_explained or verdict.definition is definition:
        return verdict.is_explained and verdict.definition is definition
    if key.rules.vague or (attempt and attempt.setup.rules.steps and definition.carried):
        return False
    taken = len(attempt.setup.rules.core & attempt.setup.binding.roles) if attempt else 0
    ways = [each for each in _ways(bench, definition, key) if len(each.roles & key.rules.core) >= max(taken, 1)]
    found = _decided(_aside(bench), key, Candidate(definition, Likeness.NONE, ways))
    return found.is_explained and len(found.diagnosis.mistakes if found.diagnosis else ()) < 2


def _does_both(attempt: Attempt, key: Key) -> bool:
    """With `return J, gradient`, a right half must not excuse a wrong one."""
    definition, own = attempt.setup.definition, attempt.setup.rules
    both = not (own.steps or key.rules.steps) and len(definition.returned_items) == len(own.returns + key.rules.returns)
    return both and attempt.well_shaped == len(attempt.cases)


def _faulty_helpers(bench: Bench, key: Key, attempt: Attempt) -> Iterator[tuple[Definition, str]]:
    """If it comes right with a right gradient in place of `delta`, then `delta` is its gradient."""
    definition = attempt.setup.definition
    wanted = [each for each in bench.assignment.exercises if each.rules.name in key.rules.builds_on]
    caller = Candidate(definition, Likeness.LISTED, _ways(bench, definition, key))
    for helper in _helpers(bench, definition):
        for other in (each for each in wanted if not (each.rules.vague or bench.definition(each.rules.name))):
            ways, aside = _ways(bench, helper, other), replace(_aside(bench), thorough=False)
            if ways := [each for each in ways if each.roles >= other.rules.core]:
                tried = _decided(aside, other, Candidate(helper, Likeness.LISTED, ways)).attempt
                # One that gives the errors is no wrong gradient, although its caller may take it for one.
                alike = tried and (not tried.returned_numbers or 2 * tried.well_shaped > len(tried.cases))
                if alike and _decided(aside, key, caller).is_explained:
                    yield helper, other.rules.name
                    break


def _faulty_step(bench: Bench, key: Key, attempt: Attempt) -> dict[Definition, str]:
    """If it comes right with a right step, the step is the answer, and it is only one of the others."""
    definition, rules = attempt.setup.definition, key.rules
    caller = Candidate(definition, Likeness.LISTED, _ways(bench, definition, key))
    for helper in _helpers(bench, definition):
        ways, aside = _ways(bench, helper, key), replace(_aside(bench), thorough=False)
        if ways := [each for each in ways if rules.steps not in each.roles and each.roles | rules.spare >= rules.core]:
            step = _decided(aside, key, Candidate(helper, Likeness.LISTED, ways))
            # Other numbers may be right for another job, such as the amount by which to move.
            idle = step.attempt and not step.attempt.returned_numbers and was_checked(step)
            moves = (
                was_checked(step) and rules.resembles and re.search(rules.resembles, ast.unparse(helper.statement.node))
            )
            if (
                step.status != "passed"
                and (step.is_explained or idle or moves)
                and _decided(aside, key, caller).status == "passed"
            ):
                return {helper: rules.name, definition: ""}
    return {}


def _helpers(bench: Bench, definition: Definition) -> list[Definition]:
    """The functions that it calls, and that answer no exercise."""
    known = [bench.definition(name) for name in bench.standings]
    called = [bench.submission.function((definition.statement.module, name)) for name in sorted(definition.called)]
    return [each for each in called if each and each.node and each not in known][:MAX_HELPERS]


def _ways(bench: Bench, definition: Definition, key: Key) -> list[Binding]:
    return [each for each in bindings(definition, key.rules, bench.assignment) if not each.padded]


def _aside(bench: Bench) -> Bench:
    return replace(bench, standings=dict(bench.standings))


def _decided(bench: Bench, key: Key, candidate: Candidate) -> Verdict:
    candidates = [candidate] if candidate.bindings else []
    return decide(bench, key.rules, key.showcase.public, candidates, key.showcase.loose)
