"""What a file's own calls pass to its functions, as far as that can be told without its data."""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from grader.intake.layouts import MATRIX, Known, Layout, layout

UNFRAMED = {"values", "to_numpy", "as_matrix", "tolist", "shape"}
RESHAPED = re.compile(r"\b(\w+)\.(?:shape *=[^=]|resize\()")
COMPREHENSIONS = ast.ListComp | ast.GeneratorExp | ast.SetComp | ast.DictComp
MAX_CALLS = 20


@dataclass(frozen=True)
class Passed:
    node: ast.expr
    """The expression that last made it."""
    layout: Layout = ""
    framed: bool = False
    variable: str = ""
    entry_of: str = ""
    """The `x` of `x[i]`, if that is a parameter."""

    @property
    def text(self) -> str:
        try:
            return ast.unparse(self.node)
        except RecursionError:
            return ""


Variables = dict[str, Passed]
Passing = dict[int | str | None, Passed]
"""One call's arguments, by position or keyword."""


class Calls:
    def __init__(self, statements: Sequence[ast.stmt], text: str) -> None:
        self._made: dict[str, list[tuple[ast.stmt, Passing]]] = defaultdict(list)
        self._results: dict[str, list[Passed]] = {}
        self._matrices = bool(MATRIX.search(text))
        self._defaults: dict[str, list[tuple[int, str, Passed]]] = {}
        walked = [list(ast.walk(each)) for each in statements]
        declared = {name for nodes in walked for each in nodes if isinstance(each, ast.Global) for name in each.names}
        self._unsure = declared | set(RESHAPED.findall(text))
        outside = [nodes for nodes in walked if not isinstance(nodes[0], ast.FunctionDef)]
        stores = Counter(name for nodes in outside for name in _stored(nodes))
        variables: Variables = {}
        for statement, nodes in zip(statements, walked, strict=True):
            scope = variables
            if isinstance(statement, ast.FunctionDef):  # It may be called at any later time.
                self._defaults[statement.name] = [
                    (index, each.arg, self._passed(value, variables))
                    for (index, each), value in zip(
                        list(enumerate(statement.args.args))[::-1], statement.args.defaults[::-1], strict=False
                    )
                ]
                used = {name: variables[name] for node in nodes if (name := getattr(node, "id", "")) in variables}
                scope = {name: each if stores[name] == 1 else replace(each, layout="") for name, each in used.items()}
            try:
                self._follow(statement, nodes, scope)
            except RecursionError:
                variables.clear()

    def written(self, function: str) -> list[Passing]:
        return [call for _, call in self._made[function][:MAX_CALLS]]

    def reached(self, function: str, depth: int = 3) -> list[Passing]:
        """Those that run. A parameter that is handed on is taken to be what its own function was given."""
        found: list[Passing] = []
        for within, call in self._made[function][:MAX_CALLS]:
            if not isinstance(within, ast.FunctionDef):
                found.append(call)
                continue
            places = {each.arg: index for index, each in enumerate(within.args.args)}
            for outer in self.reached(within.name, depth - 1) if depth else [{}]:
                given = {name: outer.get(index) or outer.get(name) for name, index in places.items()}
                found.append(
                    {key: each if each.layout else given.get(each.variable) or each for key, each in call.items()}
                )
        return found[:MAX_CALLS]

    def _follow(self, statement: ast.stmt, nodes: list[ast.AST], variables: Variables) -> None:
        branches = [each for each in nodes if isinstance(each, ast.If | ast.Try)]
        conditional = {node for each in branches for field in ("body", "orelse") for node in getattr(each, field)}
        returns = [each for each in nodes if isinstance(each, ast.Return)]
        kinds = ast.Assign | ast.AnnAssign | ast.Call | ast.arg | ast.Return | ast.For | ast.NamedExpr | COMPREHENSIONS
        for node in sorted((each for each in nodes if isinstance(each, kinds)), key=_moment):
            match node:
                case ast.arg(arg=name):
                    variables.pop(name, None)
                case ast.Assign(targets=targets, value=value):
                    made = {
                        name: each for one in targets for name, each in self._assigned(one, value, variables).items()
                    }
                    variables |= (
                        {name: replace(each, layout="") for name, each in made.items()} if node in conditional else made
                    )
                case ast.Return(value=ast.expr() as value) if (
                    isinstance(statement, ast.FunctionDef) and len(returns) == 1
                ):
                    items = value.elts if isinstance(value, ast.Tuple) else [value]
                    self._results[statement.name] = [self._passed(each, variables) for each in items]
                case ast.Call(func=ast.Name(id=name), args=values, keywords=keywords):
                    given = [*enumerate(values), *((each.arg, each.value) for each in keywords)]
                    call: Passing = {key: self._passed(value, variables) for key, value in given}
                    if None not in call and not any(isinstance(each, ast.Starred) for each in values):
                        defaults = self._defaults.get(name, ())
                        call = {key: each for index, key, each in defaults if index not in call} | call
                    self._made[name].append((statement, call))
                case _:
                    for binder in getattr(node, "generators", [node]):
                        target, counted = getattr(binder, "target", ast.Pass()), getattr(binder, "iter", None)
                        for each in ast.walk(target):
                            variables.pop(getattr(each, "id", ""), None)
                        match target, counted:
                            case (ast.Name(id=name), ast.Call(func=ast.Name(id="range" | "xrange")) as value) | (
                                ast.Tuple(elts=[ast.Name(id=name), _]),
                                ast.Call(func=ast.Name(id="enumerate")) as value,
                            ):
                                variables[name] = Passed(value, "number")

    def _assigned(self, target: ast.expr, value: ast.expr, variables: Variables) -> Variables:
        if isinstance(target, ast.Name):
            return {target.id: self._passed(value, variables)}
        names = _stored(ast.walk(target))
        items = [self._passed(each, variables) for each in getattr(value, "elts", [])] or self._returned(value)
        if len(items) == len(names) == len(getattr(target, "elts", ())) and any(each.layout for each in items):
            return dict(zip(names, items, strict=True))
        sizes = getattr(value, "attr", "") == "shape"
        return dict.fromkeys(names, Passed(value, "number" if sizes else "", _is_frame(value, variables)))

    def _returned(self, node: ast.expr) -> list[Passed]:
        return self._results.get(getattr(getattr(node, "func", None), "id", ""), [])

    def _passed(self, node: ast.expr, variables: Variables) -> Passed:
        def known(name: str) -> Layout:
            return variables[name].layout if name in variables and name not in self._unsure else ""

        if len(results := self._returned(node)) == 1 and (results[0].layout or results[0].framed):
            return replace(results[0], variable="")
        match node:
            case ast.Subscript(value=ast.Name(id=whole), slice=ast.Name(id=index)) if (
                known(index) == "number" and whole not in variables
            ):
                return Passed(node, framed=_is_frame(node, variables), entry_of=whole)
        name = getattr(node, "id", "")
        made = variables[name].node if name in variables else node
        return Passed(made, layout(node, Known(known, self._matrices)), _is_frame(node, variables), name)


def _stored(nodes: Iterable[ast.AST]) -> list[str]:
    return [each.id for each in nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]


def _is_frame(node: ast.expr, variables: Variables) -> bool:
    """Follows `table.iloc[:, :2] / 2` and the like back to where it began."""
    while not isinstance(node, ast.Name):
        match node:
            case ast.Attribute(attr="iloc" | "loc"):
                return True
            case ast.Attribute(value=inner, attr=name) if name not in UNFRAMED:
                node = inner
            case ast.Subscript(value=inner) | ast.Call(func=inner) | ast.BinOp(left=inner):
                node = inner
            case _:
                return False
    return node.id in ("pd", "pandas", "read_csv") or (node.id in variables and variables[node.id].framed)


def _moment(node: ast.stmt | ast.expr | ast.arg) -> tuple[int, int, bool]:
    """A call is made before its result is assigned, and a loop names its variable first."""
    if isinstance(node, COMPREHENSIONS):
        return node.lineno, node.col_offset, True
    end = node.iter if isinstance(node, ast.For) else node
    return end.end_lineno or 0, end.end_col_offset or 0, not isinstance(node, ast.Call)
