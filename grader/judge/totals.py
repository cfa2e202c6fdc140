"""What a running total could have been meant as: each of these gives the changes that undo one slip in one loop."""

import ast
import copy
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from grader.intake.leniency import as_written
from grader.intake.statements import bound, names_in
from grader.judge.edits import Change, Site, block

ZERO = re.compile(r"0(\.0)?|(\w+\.)?zeros(_like)?\(.*|\[0(\.0)?\] \* .*")


def divided_after(loop: ast.For) -> list[ast.stmt]:
    """The loop, and then the statements at its end that divide a total by something. Empty if there are none."""
    kept, moved = copy.copy(loop), list(takewhile(partial(_divides_itself, loop.target), loop.body[:0:-1]))
    kept.body = loop.body[: len(loop.body) - len(moved)]
    renewed = [each for each in kept.body if isinstance(each, ast.Assign) and not _adds_up(each)]
    fresh = {getattr(target, "id", "") for each in renewed for target in getattr(each.targets[0], "elts", each.targets)}
    return [kept, *moved[::-1]] if any(fresh.isdisjoint(bound(each)) for each in moved) else []


def added_up(loop: Site, sites: Sequence[Site]) -> list[Change]:
    """With `+=` for each total that starts at zero, is written over in every pass, and is read only afterwards."""
    totals = (zeroed(_before(loop)).keys() & _read_only_after(loop)) - _running(loop.node)
    loops = [each for each in ast.walk(loop.node) if isinstance(each, ast.For)]
    changes: list[Change] = []
    for site in (each for each in sites if each.parent in loops):
        match site.node:
            case ast.Assign(targets=[ast.Name() | ast.Subscript() as target], value=value):
                # In an inner loop, it must pick its own entry: `f = x[j] * w[j]` loses features, not examples.
                inner = set() if site.parent is loop.node else names_in(getattr(site.parent, "target", site.parent))
                placed = inner <= names_in(target) and names_in(target).isdisjoint(names_in(loop.node.target))
                if placed and totals.intersection(bound(target)) and not ZERO.fullmatch(ast.unparse(as_written(value))):
                    total = ast.parse(ast.unparse(target), mode="eval").body
                    changes.append((site, ast.Assign([target], ast.BinOp(total, ast.Add(), value))))
    return changes


def started_once(loop: Site) -> list[Change]:
    """With each total that is set to zero in every pass, and is read only afterwards, set before the loop."""
    totals = _read_only_after(loop) & zeroed(loop.node.body).keys()
    starts = [each for each in loop.node.body if zeroed([each]) and totals.issuperset(bound(each))]
    kept = copy.copy(loop.node)
    kept.body = [each for each in loop.node.body if each not in starts]
    return [(loop, block(*starts, kept))] if starts and kept.body else []


def own_counter(loop: Site, earlier: ast.For, sites: Sequence[Site]) -> list[Change]:
    """With its own counter, which it never reads, in place of the one that a loop over the same range left behind."""
    own, stale = (getattr(each.target, "id", "") for each in (loop.node, earlier))
    if not own or earlier not in _before(loop) or ast.dump(earlier.iter) != ast.dump(loop.node.iter):
        return []
    inside = {each for node in loop.node.body for each in ast.walk(node) if isinstance(each, ast.Name)}
    if any(each.id == own for each in inside) or stale in bound(loop.node):
        return []
    return [(each, ast.Name(own, ast.Load())) for each in sites if each.node in inside and each.node.id == stale]


def started_afresh(loop: Site, sites: Sequence[Site]) -> list[Change]:
    """With each total that an inner loop adds to, and that every pass then uses, set to zero in every pass."""
    starts, changes = zeroed(_before(loop)), list[Change]()
    for inner in (each for each in sites if each.parent is loop.node and isinstance(each.node, ast.For)):
        added = {name for each in _statements(inner.node) if _adds_up(each) for name in bound(each)}
        later = loop.node.body[(inner.index or 0) + 1 :]
        if totals := (added & starts.keys() & _used(later)) - zeroed(loop.node.body).keys():
            changes.append((inner, block(*(starts[name] for name in sorted(totals)), inner.node)))
    return changes


def _before(loop: Site) -> list[ast.stmt]:
    return list(getattr(loop.parent, loop.field)[: loop.index])


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Those that hold no others."""
    return (each for each in ast.walk(node) if isinstance(each, ast.stmt) and not hasattr(each, "body"))


def zeroed(body: Sequence[ast.stmt]) -> dict[str, ast.stmt]:
    """For each variable that it sets to zero, a statement that sets that one alone."""
    found: dict[str, ast.stmt] = {}
    for each in (each for each in body if isinstance(each, ast.Assign)):
        for target in each.targets:
            pairs = zip(getattr(target, "elts", [target]), getattr(each.value, "elts", [each.value]), strict=False)
            for name, value in pairs:
                if isinstance(name, ast.Name) and ZERO.fullmatch(ast.unparse(value)):
                    found[name.id] = ast.Assign([name], value)
    return found


def _used(body: Sequence[ast.stmt]) -> set[str]:
    """The names that it reads for another end than to change them."""
    statements = [each for node in body for each in _statements(node)]
    heads = [getattr(each, "test", None) for node in body for each in ast.walk(node)]
    read = {name for each in statements for name in names_in(each).difference(bound(each))}
    return read.union(*map(names_in, filter(None, heads)))


def _read_only_after(loop: Site) -> set[str]:
    return _used(getattr(loop.parent, loop.field)[(loop.index or 0) + 1 :]) - _used([loop.node])


def _running(loop: ast.For) -> set[str]:
    """The variables that do carry earlier passes: those that are only added to, and those made from them.

    So do those that are made from the whole of a list or an array that gets an entry in each pass.
    """
    statements = list(_statements(loop))
    found = {name for each in statements if _adds_up(each) for name in bound(each)}
    found -= {name for each in statements if not _adds_up(each) for name in bound(each)}
    filled = {name for node in ast.walk(loop) for name in _filled(node, names_in(loop.target))}
    for each in sorted(statements, key=lambda each: getattr(each, "lineno", 0)):
        entries = {getattr(node.value, "id", "") for node in ast.walk(each) if isinstance(node, ast.Subscript)}
        found |= set(bound(each)) if (found | filled - entries) & names_in(each) else set()
    return found


def _filled(node: ast.AST, counters: set[str]) -> list[str]:
    match node:
        case ast.Attribute(value=ast.Name(id=name), attr="append"):
            return [name]
        case ast.Subscript(value=ast.Name(id=name), slice=index, ctx=ast.Store()) if counters & names_in(index):
            return [name]
    return []


def _adds_up(statement: ast.stmt) -> bool:
    match statement:
        case ast.AugAssign(op=ast.Add() | ast.Sub()):
            return True
        case ast.Assign(targets=[target], value=value):
            return not names_in(as_written(value)).isdisjoint(bound(target))
    return False


def _divides_itself(counter: ast.expr, statement: ast.stmt) -> bool:
    """An entry that the counter picks is another one in every pass."""
    match statement:
        case ast.AugAssign(target=total, op=ast.Div()):
            return names_in(total).isdisjoint(names_in(counter))
        case ast.Assign(targets=[total], value=ast.BinOp(left=left, op=ast.Div() | ast.Mult(), right=right)):
            divides = any(isinstance(each, ast.Div) for each in ast.walk(statement))
            itself = ast.unparse(total) in map(ast.unparse, (left, right))
            return divides and itself and names_in(total).isdisjoint(names_in(counter))
    return False
