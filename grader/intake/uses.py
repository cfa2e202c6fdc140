"""What a function does with each of its names, which tells what they are where their spelling does not."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property

from grader.intake.leniency import computing
from grader.intake.statements import bound, names_in

CHANGE = re.compile(r"(abs|absolute|norm)\(")


class Uses:
    node: ast.FunctionDef | ast.Lambda | None

    @property
    def body(self) -> list[ast.stmt]:
        """Empty unless a `def` made it."""
        return self.node.body if isinstance(self.node, ast.FunctionDef) else []

    @property
    def required(self) -> list[str]:
        """Its parameters that have no default."""
        arguments = self.node.args if self.node else None
        return (
            [each.arg for each in arguments.args[: len(arguments.args) - len(arguments.defaults)]] if arguments else []
        )

    @property
    def defaults(self) -> dict[str, ast.expr]:
        """Of its other parameters, from the last to the first."""
        arguments = self.node.args if self.node else None
        pairs = zip(arguments.args[::-1], arguments.defaults[::-1], strict=False) if arguments else ()
        return {each.arg: value for each, value in pairs}

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node)) if self.node else []

    @cached_property
    def needed(self) -> set[str]:
        """The names that it computes with, but for those that it writes over before it reads them."""
        found, written = set[str](), set[str]()
        for node in _in_turn(self.body) if self.body else [self.node or ast.Pass()]:
            targets = [each for target in getattr(node, "targets", ()) for each in getattr(target, "elts", [target])]
            found |= {
                each.id for each in computing(node) if isinstance(each, ast.Name) and each not in targets
            } - written
            written |= {getattr(each, "id", "") for each in targets}
        return found

    @cached_property
    def own_names(self) -> set[str]:
        """Its parameters and variables."""
        stored = [each.id for each in self._nodes if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]
        return {*stored, *(each.arg for each in self._nodes if isinstance(each, ast.arg))}

    @cached_property
    def called(self) -> set[str]:
        calls = [each.func for each in self._nodes if isinstance(each, ast.Call)]
        return {callee.id for callee in calls if isinstance(callee, ast.Name)}

    @cached_property
    def methods(self) -> set[str]:
        """What it calls after a dot."""
        return {getattr(each.func, "attr", "") for each in self._nodes if isinstance(each, ast.Call)}

    @cached_property
    def handed_on(self) -> set[str]:
        """The names that it passes or assigns as they are."""
        nodes = [each for each in self._nodes if isinstance(each, ast.Call | ast.keyword | ast.Assign)]
        names = [each for node in nodes for each in ast.iter_child_nodes(node) if isinstance(each, ast.Name)]
        return {each.id for each in names if isinstance(each.ctx, ast.Load)}

    @cached_property
    def sequences(self) -> set[str]:
        """The names that it indexes or measures, so that they cannot be numbers."""
        found = set()
        for node in self._nodes:
            match node:
                case (
                    ast.Subscript(value=ast.Name(id=name))
                    | ast.Attribute(value=ast.Name(id=name), attr="shape" | "T" | "dot")
                    | ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=name)])
                ):
                    found.add(name)
        return found

    @cached_property
    def divisors(self) -> set[str]:
        found = set()
        for node in self._nodes:
            match node:
                case ast.BinOp(_, ast.Div(), divisor) | ast.AugAssign(_, ast.Div(), divisor):
                    found |= names_in(divisor)
        return found

    @cached_property
    def multiplied(self) -> set[str]:
        """The names that stand in its products, and those that such a variable was made from."""
        found = set()
        for node in self._nodes:
            match node:
                case ast.BinOp(op=ast.Mult() | ast.MatMult()) | ast.Call(ast.Attribute(attr="dot" | "multiply")):
                    found |= names_in(node)
        made = [each for each in self._nodes if isinstance(each, ast.Assign) and found.intersection(bound(each))]
        return found.union(*(names_in(each.value) for each in made))

    @cached_property
    def lengths(self) -> set[str]:
        """Each `k` of `for i in range(k)`, where `i` picks the entries of a parameter that it computes with."""
        found, given = set(), set(self.required) - self.appended
        for loop in self._nodes:
            match loop:
                case ast.For(
                    target=ast.Name(id=counter),
                    iter=ast.Call(func=ast.Name(id="range" | "xrange"), args=[*_, ast.Name(id=length)]),
                ) if any(_picks(each, given, counter) for each in computing(loop)) and not any(
                    counter in bound(each) for each in loop.body
                ):
                    found.add(length)
        return found

    @cached_property
    def switches(self) -> set[str]:
        """The names that it does nothing with but test, as in `if verbose:`."""
        tests = [each.test for each in self._nodes if isinstance(each, ast.If | ast.IfExp)]
        return self._only({each.operand if isinstance(each, ast.UnaryOp) else each for each in tests})

    @cached_property
    def tolerances(self) -> set[str]:
        """The names that it does nothing with but stop once a change is smaller, as in `abs(new - old) < enough`."""
        going_on = {node for each in self._nodes if isinstance(each, ast.While) for node in ast.walk(each.test)}
        limits = set()
        for node in self._nodes:
            match node:
                case ast.Compare(low, [ast.Lt() | ast.LtE()], [high]) | ast.Compare(
                    high, [ast.Gt() | ast.GtE()], [low]
                ):
                    change, limit = (high, low) if node in going_on else (low, high)
                    limits |= {limit} if CHANGE.search(ast.unparse(change)) else set()
        return self._only(limits)

    @cached_property
    def limits(self) -> set[str]:
        """The names that it does nothing with but compare."""
        tests = [each for each in self._nodes if isinstance(each, ast.Compare)]
        return self._only({side for each in tests for side in (each.left, *each.comparators)})

    @cached_property
    def ranges(self) -> set[str]:
        """Each `k` of `range(k)`."""
        calls = [each for each in self._nodes if isinstance(each, ast.Call) and getattr(each.func, "id", "") == "range"]
        return {getattr(value, "id", "") for each in calls for value in each.args}

    @cached_property
    def appended(self) -> set[str]:
        methods = [each for each in self._nodes if isinstance(each, ast.Attribute)]
        return {getattr(each.value, "id", "") for each in methods if each.attr == "append"}

    def _only(self, nodes: set[ast.expr]) -> set[str]:
        """The names that stand nowhere else."""
        names = [each for each in self._nodes if isinstance(each, ast.Name)]
        return {each.id for each in names} - {each.id for each in names if each not in nodes}


def _picks(node: ast.AST, names: set[str], counter: str) -> bool:
    match node:
        case ast.Subscript(
            value=ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)), slice=index, ctx=ast.Load()
        ):
            return name in names and any(getattr(each, "id", "") == counter for each in getattr(index, "elts", [index]))
    return False


def _in_turn(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    """With the loops opened up, as their first pass runs."""
    for each in statements:
        if isinstance(each, ast.For):
            yield from [each.iter, *_in_turn(each.body + each.orelse)]
        else:
            yield each
