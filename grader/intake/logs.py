"""How a function keeps a record of its steps."""

import ast
import re
from dataclasses import dataclass

from grader.intake.definition import Definition
from grader.intake.statements import bound

CAP = re.compile(r"\w+ <=? \d{4,}")


@dataclass(frozen=True)
class Log:
    """A variable that may hold an entry for each step."""

    is_a_list: bool
    is_steady: bool
    """Whether nothing in the source picks among the steps. A cap on their number does not."""
    is_periodic: bool


def log_of(definition: Definition, name: str) -> Log:
    log: Log = definition.remembered.get((Log, name)) or _read(definition, name)
    definition.remembered[Log, name] = log
    return log


def _read(definition: Definition, name: str) -> Log:
    loops = [each for node in definition.body for each in ast.walk(node) if isinstance(each, ast.For | ast.While)]
    tests = [
        ast.unparse(each.test)
        for loop in loops
        for each in ast.walk(loop)
        if isinstance(each, ast.If) and (name in bound(each) or isinstance(each.body[-1], ast.Continue))
    ]
    shortcuts = [ast.unparse(each) for loop in loops for each in ast.walk(loop) if isinstance(each, ast.BoolOp)]
    tests += [each for each in shortcuts if f"{name}.append" in each]
    made = {
        index: each.value
        for index, each in enumerate(definition.body)
        if isinstance(each, ast.Assign) and name in bound(each) and not isinstance(each.targets[0], ast.Subscript)
    }
    is_a_list = name in definition.appended or any(isinstance(each, ast.List) for each in made.values())
    is_filled = is_a_list or any(_stores_in(node, name) for loop in loops for node in ast.walk(loop))
    remade = any(index > (definition.last_loop or 0) for index in made)
    steady = is_filled and not remade and all(map(CAP.fullmatch, tests))
    return Log(is_a_list, steady, any("%" in each for each in tests))


def _stores_in(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store) and name in bound(node)
