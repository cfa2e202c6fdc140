"""Works out how a value is laid out from the way it is made. Wherever that is in doubt, the answer is empty."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

Layout = Literal["", "number", "flat", "column", "row", "table", "grid"]
"""A grid has two axes, and may be a table or one column."""
MATRIX = re.compile(r"\b([Mm]atrix|mat|asmatrix)\(")
TURNED: dict[Layout, Layout] = {"flat": "flat", "column": "row", "row": "column", "table": "table"}
KEEPING = {"array", "asarray", "copy", "deepcopy", "astype", "to_numpy", "as_matrix", "values", "iloc", "loc"}
MAKING = {"zeros", "ones", "empty", "full"}
REDUCING = {"mean", "average", "std", "max", "min", "amax", "amin"}
RESHAPING = {"unpack", "usecols", "ndmin", "keepdims"}


@dataclass(frozen=True)
class Known:
    variable: Callable[[str], Layout]
    matrices: bool
    """Whether the file makes any np.matrix, which keeps both axes however it is sliced or flattened."""


def layout(node: ast.expr, known: Known) -> Layout:
    match node:
        case ast.Name(id=name):
            return known.variable(name)
        case (
            ast.Constant(value=int() | float())
            | ast.Call(func=ast.Name(id="len"))
            | ast.Attribute(attr="size")
            | ast.Subscript(value=ast.Attribute(attr="shape"), slice=ast.Constant())
        ):
            return "number"
        case ast.UnaryOp(operand=inner):
            return layout(inner, known)
        case ast.List(elts=items):
            return _listed([layout(each, known) for each in items[:3]], items)
        case ast.BinOp(left=ast.List(elts=[ast.Constant()]), op=ast.Mult()):
            return "flat"
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div(), right=right):
            pair = layout(left, known), layout(right, known)
            return pair[0] if pair[1] == "number" else pair[1] if pair[0] == "number" else ""
        case ast.Attribute(value=inner, attr=name):
            return _called(name, inner, [], known)
        case ast.Subscript(value=ast.Attribute(attr="c_"), slice=index):
            joined = isinstance(index, ast.Tuple)
            return "table" if joined else "column" if layout(index, known) in ("flat", "column") else ""
        case ast.Subscript(value=inner, slice=index):
            two_axes = isinstance(index, ast.Tuple) and (getattr(inner, "attr", "") == "iloc" or not known.matrices)
            before = layout(inner, known)
            return _indexed("table" if two_axes and before in ("", "grid") else before, index, known)
        case ast.Call(keywords=keywords) if RESHAPING & {each.arg for each in keywords}:
            return ""
        case ast.Call(func=ast.Attribute(value=inner, attr=name), args=values) if not _is_library(inner):
            return _called(name, inner, values, known)
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name), args=values, keywords=keywords):
            values = values or [each.value for each in keywords if each.arg == "shape"]
            return _made(name, values, known) if values else ""
    return ""


def _is_library(node: ast.expr) -> bool:
    return getattr(getattr(node, "value", node), "id", "") in ("np", "numpy", "pd", "pandas", "copy")


def _made(function: str, values: Sequence[ast.expr], known: Known) -> Layout:
    if function in ("loadtxt", "genfromtxt", "read_csv", "read_table", "read_excel", "DataFrame"):
        return "table"
    if function in ("linspace", "arange"):
        return "flat"
    if function in MAKING or function in ("rand", "randn"):
        return _sized(values[:1] if function in MAKING else values, known)
    if function in ("matrix", "mat", "asmatrix"):  # A slice of a matrix keeps both axes, so no table comes of it.
        inner = layout(values[0], known)
        return "row" if inner == "flat" else inner if inner in ("row", "column") else ""
    return _called(function, values[0], values[1:], known)


def _called(method: str, inner: ast.expr, values: Sequence[ast.expr], known: Known) -> Layout:
    before = layout(inner, known)
    if method in ("reshape", "ravel", "flatten"):
        after = _sized(values, known) if method == "reshape" else "flat"
        return "" if after == "flat" != before and known.matrices else after
    if method in ("T", "transpose"):
        return TURNED.get(before, "")
    if method in REDUCING:
        return "number" if before in ("flat", "column") else ""
    return before if method in KEEPING else ""


def _sized(sizes: Sequence[ast.expr], known: Known) -> Layout:
    if len(sizes) == 1 and isinstance(sizes[0], ast.Tuple | ast.List):
        sizes = sizes[0].elts
    elif len(sizes) == 1 and layout(sizes[0], known) != "number":
        return ""
    ones = [getattr(each, "value", 0) == 1 for each in sizes]
    if ones == [False]:
        return "flat"
    return "column" if ones == [False, True] else "row" if ones == [True, False] else ""


def _listed(first: list[Layout], items: list[ast.expr]) -> Layout:
    if first and set(first) == {"number"}:
        return "flat"
    widths = {len(each.elts) if isinstance(each, ast.List) else 0 for each in items[:3]}
    if set(first) != {"flat"} or widths == {1} == {len(items)}:
        return ""
    return "row" if len(items) == 1 else "column" if widths == {1} else "table"


def _indexed(before: Layout, index: ast.expr, known: Known) -> Layout:
    match before, index:
        case _, ast.Slice():
            return before
        case "flat", ast.Tuple(elts=[ast.Slice(), ast.Constant(value=None) | ast.Attribute(attr="newaxis")]):
            return "column"
        case _, ast.Tuple(elts=[ast.Slice(), ast.Slice(ast.Name(id=start), ast.BinOp() as end, None)]):
            return "column" if ast.unparse(end) == f"{start} + 1" else ""
        case _, ast.Tuple(elts=[ast.Slice(), ast.Slice(ast.BinOp() as last, ast.Name(id=width), None)]):
            return "column" if ast.unparse(last) == f"{width} - 1" else ""
        case "table", ast.Tuple(elts=[ast.Slice(), ast.Name(id=name)]):
            return "flat" if known.variable(name) == "number" else ""
        case "table", ast.Tuple(elts=[ast.Slice(), columns]):
            return _columns(columns)
        case "table", ast.Constant(value=str()) | ast.List(elts=[ast.Constant(value=str()), *_]):
            return _columns(index)
    return ""


def _columns(index: ast.expr) -> Layout:
    match index:
        case ast.Constant(value=int() | str()) | ast.UnaryOp(operand=ast.Constant()):
            return "flat"
        case ast.List(elts=items):
            return "column" if len(items) == 1 else "table"
        case ast.Slice(lower=ast.UnaryOp(operand=ast.Constant(value=1)), upper=None):
            return "column"
        case ast.Slice(lower=None | ast.Constant(value=0), upper=ast.UnaryOp(operand=ast.Constant(value=1))):
            return "grid"
        case ast.Slice(lower=None | ast.Constant() as lower, upper=ast.Constant(value=int(end))):
            start = getattr(lower, "value", 0)
            return "column" if end - 1 == start else "table"
    return ""
