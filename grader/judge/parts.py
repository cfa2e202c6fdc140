"""A function with a likely name may be a right part of the answer. It is then neither failed nor replaced."""

import numpy as np

from grader.judge.attempt import Attempt
from grader.judge.bench import Bench
from grader.judge.likeness import Likeness
from grader.judge.recognize import Candidate
from grader.judge.usage import values_in
from grader.judge.vocabulary import meanings, words


def does_other_work(bench: Bench, candidate: Candidate, attempt: Attempt) -> bool:
    if candidate.likeness == Likeness.EXACT or attempt.setup.rules.details:
        return False
    if len(attempt.setup.rules.returns) == 1:
        return attempt.setup.own_file and (_needs_the_targets(attempt) or _gives_the_errors(bench, attempt))
    return _is_one_half(attempt)


def _needs_the_targets(attempt: Attempt) -> bool:
    """A `hypothesis` that gives the errors computes with a `y` that we had to make up."""
    definition = attempt.setup.definition
    made_up = {each.name for each, source in attempt.setup.binding.slots if isinstance(source, tuple) and source}
    return any(name in definition.needed for name in made_up.intersection(values_in(definition.statement.node)))


def _gives_the_errors(bench: Bench, attempt: Attempt) -> bool:
    """Where one number is due, it gives one of either sign for each example, and a caller multiplies them."""
    sizes = [tuple(getattr(whole, "size", 0) for whole in parts[:1]) for parts in attempt.parts]
    if not all(sizes) or sizes != [case.shape[:1] for case in attempt.cases]:
        return False
    if any(map(np.ndim, attempt.cases[0].expected.values())):
        return False
    name, signed = attempt.setup.definition.name, any(np.less(np.asarray(each[0]), 0).any() for each in attempt.parts)
    return signed and any(name in each.called and name in each.multiplied for each in bench.submission.functions[:200])


def _is_one_half(attempt: Attempt) -> bool:
    """As `bias_derivative`: it is named for one of the model's parameters, and gives one result."""
    setup = attempt.setup
    model = tuple(sorted(setup.rules.core.difference(setup.rules.data)))
    named = [each for each in words(setup.definition.name) if each.isdigit() or meanings(each, model, setup.spellings)]
    several = setup.definition.returned_items or any(each.kind == "tuple" for each in attempt.outcomes)
    return bool(model and named) and attempt.returned_numbers and not several
