"""What one node of a student's code could have been meant as."""

import ast
import copy
import re
from collections.abc import Iterator

from grader.intake.leniency import call
from grader.judge.edits import Site

INTEGER = re.compile(r"u?int(8|16|32|64|_|c|p|eger)?|long")


def dot_product(site: Site) -> ast.AST | None:
    match site.node:
        case (
            ast.BinOp(left=left, op=ast.Mult(), right=right)
            | ast.Call(func=ast.Attribute(attr="multiply"), args=[left, right])
        ) if not isinstance(left, ast.Constant | ast.List) and not isinstance(right, ast.Constant):
            return call("dot", left, right)
    return None


def float_arithmetic(site: Site) -> ast.AST | None:
    match site.node:
        case ast.BinOp(left=left, op=ast.FloorDiv(), right=right):
            return ast.BinOp(left, ast.Div(), right)
        case ast.AugAssign(target=target, op=ast.FloorDiv(), value=value):
            return ast.AugAssign(target, ast.Div(), value)
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.Constant(value=str(name)) if INTEGER.fullmatch(name):
            return ast.Name("float", ast.Load())
        case ast.Call(
            func=ast.Attribute(attr="array" | "asarray" | "full" | "arange" | "matrix" | "repeat" | "zeros_like")
        ):
            return ast.BinOp(site.node, ast.Mult(), ast.Constant(1.0))
    return None


def square(site: Site) -> ast.AST | None:
    match site.node:
        case ast.BinOp(left=left, op=ast.Mult() | ast.BitXor(), right=ast.Constant(value=2) as two):
            return ast.BinOp(left, ast.Pow(), two)
    return None


def other_axis(site: Site) -> ast.AST | None:
    by_keyword = isinstance(site.parent, ast.keyword) and site.parent.arg == "axis"
    callee = getattr(getattr(site.parent, "func", None), "attr", "")
    by_position = site.field == "args" and callee in ("mean", "std", "var", "sum")
    match site.node:
        case ast.Constant(value=1) | ast.UnaryOp(operand=ast.Constant(value=1)) if by_keyword or by_position:
            return ast.Constant(0)
        case ast.Name() if site.field == "value" and isinstance(getattr(site.parent, "slice", None), ast.Name):
            return call("turned", site.node)  # `X[j]`, where `X[:, j]` was meant
    return None


def shape_reversed(site: Site) -> ast.AST | None:
    match site.parent:
        case ast.Assign(targets=[ast.Tuple(elts=[_, _])], value=ast.Attribute(attr="shape")) if site.field == "value":
            return ast.Subscript(site.node, ast.Slice(step=ast.Constant(-1)), ast.Load())
    return None


def unsaved(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Call(func=ast.Name(id="open"), args=[_, ast.Constant(value=str(mode)), *_]) if mode[:1] in ("w", "a"):
            return call("silent")
        case ast.Call(func=ast.Attribute(attr="save" | "savez" | "savetxt" | "makedirs" | "mkdir")):
            return call("silent")
    return None


def unrounded(site: Site) -> ast.AST | None:
    match site.node:
        case ast.Call(func=ast.Name(id="round") | ast.Attribute(attr="round" | "around"), args=[value, _]):
            return value
    return None


def is_a_log(statement: ast.Expr) -> bool:
    return any(getattr(each, "attr", "") == "append" for each in ast.walk(statement))


def leaves(branch: list[ast.stmt]) -> bool:
    return bool(branch) and isinstance(branch[-1], ast.Break | ast.Return)


def runs_until_settled(loop: ast.stmt) -> bool:
    """Whether this loop has a way out that counts no passes. Beside a count, that must be a test for smallness."""
    counters = {getattr(getattr(loop, "target", None), "id", "")}
    exits: list[ast.expr] = []
    for node in ast.walk(loop) if isinstance(loop, ast.For | ast.While) else ():
        match node:
            case ast.If(test=test, body=body, orelse=orelse) if leaves(body) or leaves(orelse):
                exits += getattr(test, "values", [test])
            case ast.AugAssign(target=ast.Name(id=name), value=ast.Constant(value=1)):
                counters.add(name)
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.BinOp(right=ast.Constant(value=1))):
                counters.add(name)

    def counts(test: ast.expr) -> bool:
        indices = {each for node in ast.walk(test) if isinstance(node, ast.Subscript) for each in ast.walk(node.slice)}
        return any(getattr(each, "id", None) in counters and each not in indices for each in ast.walk(test))

    if isinstance(loop, ast.While) and not isinstance(loop.test, ast.Constant):
        if not all(map(counts, getattr(loop.test, "values", [loop.test]))):
            return True
    elif isinstance(loop, ast.While) and not any(map(counts, exits)):
        return bool(exits)
    return any(not counts(test) and re.search(r"<|close\(", ast.unparse(test)) for test in exits)


def unindented(loop: ast.For | ast.While | ast.If) -> Iterator[tuple[ast.stmt, list[ast.stmt]]]:
    """The loop without its closing `return` and up to four statements before that, and what was taken out."""
    *rest, last = loop.body
    if isinstance(last, ast.Return):
        for count in range(1, min(len(loop.body), 6)):
            kept = copy.copy(loop)
            kept.body = loop.body[:-count]
            yield kept, loop.body[-count:]
    elif isinstance(last, ast.For | ast.While) or (isinstance(last, ast.If) and not last.orelse):
        for inner, moved in unindented(last):
            kept = copy.copy(loop)
            kept.body = [*rest, inner]
            yield kept, moved
