"""A learner's own descent may be run for its curve alone, and hand back nothing else."""

import ast
import re

from grader.intake.logs import log_of
from grader.judge.bench import Bench
from grader.judge.edits import Edit
from grader.judge.setup import Setup
from grader.judge.survey import Survey
from grader.judge.vocabulary import meanings


def with_its_results(bench: Bench, setup: Setup) -> Edit | None:
    """Puts the variables that it moves ahead of its one record, unless that is their path, or a call awaits them."""
    definition, rules = setup.definition, setup.rules
    record = getattr(definition.body[-1], "value", None) if rules.steps and len(definition.returns) == 1 else None
    if not (isinstance(record, ast.Name) and log_of(definition, record.id).is_steady):
        return None
    main = tuple(name for name in rules.returns if name not in rules.details)
    moved = {role: name for name in definition.carried for role in meanings(name, main, setup.spellings)}
    is_a_path = re.search(rf"{record.id}\.append\W+({'|'.join(moved.values())})[,)\]]", bench.source(setup))
    if len(moved) < len(main) or record.id in moved.values() or is_a_path or _awaits(bench, setup, main):
        return None
    results = ast.parse(", ".join([*(moved[role] for role in main), record.id]), mode="eval").body
    return Edit([(site, results) for site in Survey(bench, setup).sites if site.node is record])


def _awaits(bench: Bench, setup: Setup, main: tuple[str, ...]) -> bool:
    """Whether some call's result is unpacked, named as one of these outputs, or has its second item picked."""
    for node in (each for statement in bench.submission.statements for each in ast.walk(statement.node)):
        match node:
            case ast.Assign([target], ast.Call(ast.Name(callee))) if callee == setup.definition.name:
                name = getattr(target, "id", "")
                if isinstance(target, ast.Tuple | ast.List) or meanings(name, main, setup.spellings):
                    return True
                if name and f"{name}[1]" in bench.submission.text:
                    return True
    return False
