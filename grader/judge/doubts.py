"""In a learner's own file, a failure counts only if it cannot have come from the way that we called the function."""

import ast
import re
from dataclasses import replace

from grader.course.key import beside
from grader.judge.attempt import Attempt
from grader.judge.binding import COLUMNS
from grader.judge.diagnosis import SHAPELESS, Diagnosis
from grader.judge.misfits import MISFITS, misfits
from grader.judge.verdict import Verdict
from grader.judge.vocabulary import is_known, meanings

NEEDS_KEYS = "only integers, slices"
"""What an array says to one that takes it for a dict."""
FETCHES = ("EOFError", "FileNotFoundError", "PermissionError")
"""What one meets that asks for its data, or reads it from a file."""


def was_checked(verdict: Verdict) -> bool:
    attempt, diagnosis = verdict.attempt, verdict.diagnosis
    if not (attempt and diagnosis):
        return verdict.status == "missing" and verdict.definition is not None
    if verdict.status == "passed":
        return True
    setup, binding = attempt.setup, attempt.setup.binding
    if setup.astray:
        return False
    if binding.padded:  # A size cannot imitate a mistake, but a zero can.
        return (
            diagnosis.complete and not _is_unlike(attempt) and all(type(each) is not float for _, each in binding.slots)
        )
    if "no-pandas" in setup.freedoms:  # A repair may only make up for what the stand-in lacks.
        return diagnosis.complete and _holds_for_any_shape(diagnosis)
    if verdict.unsure and (misfits(attempt) or any(each.status != "raised" for each in attempt.outcomes)):
        return False
    if setup.rules.vague or setup.does_more or (setup.is_misplaced and _is_in_doubt(attempt)):
        return diagnosis.complete
    if binding.guessed == len(binding.slots) == 1 and setup.rules.data[0] not in binding.roles:
        return diagnosis.complete  # As a trained model's `price(area)`.
    return bool(diagnosis.mistakes) or not _is_in_doubt(attempt)


def needs_a_library(attempt: Attempt) -> bool:
    lacks = all(each.kind == "ImportError" or each.undefined in attempt.setup.lost for each in attempt.outcomes)
    return lacks or "no-pandas" in attempt.setup.freedoms


def _is_in_doubt(attempt: Attempt) -> bool:
    binding, rules, outcomes = attempt.setup.binding, attempt.setup.rules, attempt.outcomes
    named = any(meanings(each.name, (rules.parameters[0],), attempt.setup.spellings) for each, _ in binding.slots)
    has_data = (binding if named else replace(binding, shapes={})).has_the_data(rules)
    in_one_table = any(map(beside, binding.shapes.values()))
    objects = all(each.status == "returned" and each.kind != "NoneType" for each in outcomes)
    return (
        (binding.guessed > 0 and (_is_unlike(attempt) or not has_data))
        or (misfits(attempt) and (binding.guessed > 0 or binding.framed or in_one_table or _is_unlike(attempt)))
        or (not has_data and any(each.kind in MISFITS for each in outcomes))
        or (misfits(attempt) and _transposes_a_number(attempt))
        or (objects and not attempt.returned_numbers)
        or _returns_text(attempt)
        or (objects and bool(rules.details) and not rules.steps and not attempt.well_shaped)  # It may give those alone.
        or attempt.refused
        or _wants_a_collection(attempt)
        or (attempt.setup.lacks_a_parameter and all(each.kind in FETCHES for each in outcomes))
        or _takes_another_input(attempt)
        or needs_a_library(attempt)
    )


def _wants_a_collection(attempt: Attempt) -> bool:
    """It takes an array for a dict, or goes through the `columns` for which we gave their number."""
    slots, source = attempt.setup.binding.slots, ast.unparse(attempt.setup.definition.statement.node)
    uses = [rf"\bin {each.name}\b" if role == COLUMNS else rf"\b{each.name}\['" for each, role in slots]
    wrong_kind = all(each.kind in MISFITS for each in attempt.outcomes) and any(re.search(use, source) for use in uses)
    return wrong_kind or all(each.message.startswith(NEEDS_KEYS) for each in attempt.outcomes)


def _returns_text(attempt: Attempt) -> bool:
    """As `f"w = {w}, b = {b}"` reports several results. One number as text is a slip."""
    return len(attempt.setup.rules.returns) > 1 and all(each.kind == "str" for each in attempt.outcomes)


def _transposes_a_number(attempt: Attempt) -> bool:
    """Where we gave a plain one, it wants a 1×1 array."""
    setup = attempt.setup
    numbers = [each.name for each, source in setup.binding.slots if setup.rules.axes.get(str(source)) == 0]
    return any(re.search(rf"\b{name}\.T\b", ast.unparse(setup.definition.statement.node)) for name in numbers)


def _takes_another_input(attempt: Attempt) -> bool:
    """A gradient that takes a rate may be meant as the amount by which to move."""
    setup = attempt.setup
    unfilled = [each for each, source in setup.binding.slots if source is None and each.numeric]
    return any(is_known(each.name, setup.spellings) and each.name in setup.definition.needed for each in unfilled)


def _is_unlike(attempt: Attempt) -> bool:
    return attempt.setup.lacks_a_parameter or attempt.setup.is_misplaced


def _holds_for_any_shape(diagnosis: Diagnosis) -> bool:
    return all(clue.kind in (*SHAPELESS, "inside") for clue in diagnosis.clues.values())
