"""Follows values through a function's statements, in the order that they run. Each answer is a statement, or None."""

import ast
from collections.abc import Iterator, Sequence

from grader.intake.leniency import as_written, computing
from grader.intake.statements import bound, names_in
from grader.judge.usage import values_in

Store = tuple[ast.expr, ast.expr]
"""A target, and what is put there."""


def writes_into(body: Sequence[ast.stmt], arrays: set[str]) -> ast.stmt | None:
    """The first one that surely changes one of these arrays in place, under any name."""
    same, conditional = set(arrays), _conditional(body)
    for statement in _unrolled(body):
        for target, value in _stores(statement):
            in_place = isinstance(target, ast.Subscript) or isinstance(statement, ast.AugAssign)
            if in_place and same.intersection(bound(target)) and statement not in conditional:
                return statement
            if not in_place:
                is_alias = getattr(value, "id", "") in same and isinstance(target, ast.Name)
                same = same.union(bound(target)) if is_alias else same.difference(bound(target))
    return None


def idle(body: Sequence[ast.stmt]) -> list[ast.stmt]:
    """The assignments whose values end in nothing, or only in what is printed."""
    found: list[ast.stmt] = []
    read = set[str]()
    for statement in body[::-1]:
        if isinstance(statement, ast.Assign) and read.isdisjoint(bound(statement)):
            found.append(statement)
        else:
            read |= {each.id for each in computing(statement) if isinstance(each, ast.Name)}
    return found


def reads_an_update(
    before: Sequence[ast.stmt], step: Sequence[ast.stmt], rate: str, totals: set[str]
) -> ast.stmt | None:
    """The first update of one step whose size depends on an earlier one. Adding to one of the `totals` is none."""
    arrays: dict[str, object] = {}
    conditional = _conditional([*before, *step])
    for part in (before, step, step):  # `old = new` at the end of one step makes them one array for the next.
        updated = set[object]()
        for statement in _unrolled(part):
            stores = [(target, value, _change(value, rate)) for target, value in _stores(statement)]
            stores = [(*each[:2], None) if _adds_to(*each[:2], totals) else each for each in stores]
            fresh = {name for name in names_in(statement) if arrays.get(name, name) in updated}
            made = {}
            for target, value, change in stores:
                if change and part is step and statement not in conditional and _reads(change, fresh, target):
                    return statement
                is_new = statement not in conditional and bool(change or fresh.intersection(values_in(value)))
                for name in bound(target):
                    holder = value.id if isinstance(value, ast.Name) and isinstance(target, ast.Name) else name
                    kept = isinstance(target, ast.Subscript) or isinstance(value, ast.Name)
                    made[name] = arrays.get(holder, holder) if kept else object()
                    updated |= {made[name]} if is_new else set()
            arrays |= made
    return None


def repeats_one_update(before: Sequence[ast.stmt], loop: ast.For | ast.While, rate: str) -> ast.stmt | None:
    """Its first update, if the sizes of all were worked out before the loop, from where the updated values began."""
    found = updates(loop.body, rate)
    changes = [change for each in found for _, value in _stores(each) if (change := _change(value, rate))]
    read, moved = (
        {name for each in changes for name in names_in(each)},
        {name for each in found for name in bound(each)},
    )
    for statement in before:
        moved |= {*bound(statement)} if moved.intersection(values_in(statement)) else set()
    inner = [each for node in loop.body for each in ast.walk(node) if isinstance(each, ast.For)]
    counters = {name for each in inner if "range(" in ast.unparse(each.iter) for name in bound(each.target)}
    alone = [each.value for each in computing(loop) if isinstance(each, ast.Expr)]  # These may change what they get.
    changed = {*bound(loop), *(getattr(value, "id", "") for each in alone for value in getattr(each, "args", ()))}
    functions = [each for each in before if isinstance(getattr(each, "value", each), ast.FunctionDef | ast.Lambda)]
    changed.update(*map(bound, functions))  # They read the values as they are when called.
    return found[0] if read & moved and read.isdisjoint(changed - counters) else None


def updates(body: Sequence[ast.stmt], rate: str) -> list[ast.stmt]:
    """Those that add or take off a multiple of the rate."""
    return [each for each in _unrolled(body) if any(_change(value, rate) for _, value in _stores(each))]


def _change(value: ast.expr, rate: str) -> ast.expr | None:
    """The `rate * slope` of `old - rate * slope`."""
    match value:
        case ast.BinOp(op=ast.Sub() | ast.Add(), right=change) if rate in names_in(change):
            return change
    return None


def _adds_to(target: ast.expr, value: ast.expr, names: set[str]) -> bool:
    itself = isinstance(value, ast.BinOp) and ast.unparse(value.left) == ast.unparse(target)
    return itself and not names.isdisjoint(bound(target))


def _reads(change: ast.expr, names: set[str], target: ast.expr) -> bool:
    """The entry that is being updated is still the old one."""
    itself = [each for each in ast.walk(change) if isinstance(each, ast.Subscript)]
    itself = [each for each in itself if ast.unparse(each) == ast.unparse(target)]
    return sum(name in names for name in values_in(change)) > len(itself)


def _stores(statement: ast.stmt) -> list[Store]:
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
            return list(zip(targets, values, strict=False))
        case ast.Assign(targets=targets, value=value):
            return [(target, as_written(value)) for target in targets]
        case ast.AnnAssign(target=target, value=ast.expr() as value) | ast.For(target=target, iter=value):
            return [(target, value if isinstance(statement, ast.AnnAssign) else ast.Tuple([value]))]
        case ast.AugAssign(target=target, op=op, value=value):
            return [(target, ast.BinOp(target, op, as_written(value)))]
    return []


def _unrolled(body: Sequence[ast.stmt], twice: bool = True) -> Iterator[ast.stmt]:
    """The outermost loop that stores one entry after another is gone through twice."""
    for statement in body:
        if isinstance(statement, ast.For | ast.While | ast.If | ast.With | ast.Try):
            again = twice and isinstance(statement, ast.For) and _fills_entries(statement)
            inner = [*statement.body, *getattr(statement, "orelse", ())]
            yield from [statement] if isinstance(statement, ast.For) else []
            yield from _unrolled(inner * (1 + again), twice and not again)
        else:
            yield statement


def _fills_entries(loop: ast.For) -> bool:
    """Each update in it has an entry of its own, unlike those in a loop over the examples."""
    changed = [each for each in ast.walk(loop) if isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store)]
    return any(names_in(each.slice) & names_in(loop.target) for each in changed)


def _conditional(body: Sequence[ast.stmt]) -> set[ast.AST]:
    branches = [each for node in body for each in ast.walk(node) if isinstance(each, ast.If)]
    return {each for branch in branches for each in ast.walk(branch)}
