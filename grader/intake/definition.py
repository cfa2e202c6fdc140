"""One of a student's functions, and what its source shows at a glance."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grader.intake.calls import Passed, Passing
from grader.intake.leniency import computing
from grader.intake.statements import BUILTINS, Statement, bound, names_in

CHANGE = re.compile(r"(abs|absolute|norm)\(")
Name = tuple[str, str]
"""A module, and a global name in it."""


@dataclass(frozen=True, eq=False)
class Definition:
    """A function, under the name that the student gave it last."""

    aliases: tuple[Name, ...]
    """That name, then each name on the way to the `def`."""
    statement: Statement
    node: ast.FunctionDef | ast.Lambda | None
    """None if a call made it, as `functools.partial` does."""
    halves: tuple["Definition", ...] = ()
    """The student's functions, if this one only joins their results."""
    calls: Callable[[], list[Passing]] = list
    """Those in a learner's own file."""
    remembered: dict[object, Any] = field(default_factory=dict)
    """What later stages have worked out about it."""

    @property
    def name(self) -> str:
        return self.aliases[0][1]

    @property
    def body(self) -> list[ast.stmt]:
        """Empty unless a `def` made it."""
        return self.node.body if isinstance(self.node, ast.FunctionDef) else []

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
    def outside(self) -> set[str]:
        """The globals that it reads, and neither calls nor sets."""
        return self.statement.reads - self.called - self.statement.writes_globals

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

    def _only(self, nodes: set[ast.expr]) -> set[str]:
        """The names that stand nowhere else."""
        names = [each for each in self._nodes if isinstance(each, ast.Name)]
        return {each.id for each in names} - {each.id for each in names if each not in nodes}

    @property
    def last_loop(self) -> int | None:
        """Where that is in its body."""
        return max(
            (index for index, each in enumerate(self.body) if isinstance(each, ast.For | ast.While)), default=None
        )

    @property
    def carried(self) -> list[str]:
        """The variables that are set before its last loop, and changed in it."""
        split = self.last_loop or 0
        before = {*self.required, *(name for each in self.body[:split] for name in bound(each))}
        return list(
            dict.fromkeys(name for loop in self.body[split : split + 1] for name in bound(loop) if name in before)
        )

    @cached_property
    def factors(self) -> set[str]:
        """Each `a` of `w = w - a * g`, where a loop moves `w`, and `a` is a number that the function fixes."""
        fixed = {
            name
            for each in self.body
            if isinstance(each, ast.Assign) and type(getattr(each.value, "value", 0)) is float
            for name in bound(each)
        }
        found, carried = set(), set(self.carried)
        for node in self._nodes:
            match node:
                case ast.BinOp(left=moved, op=ast.Sub(), right=step) | ast.AugAssign(moved, ast.Sub(), step):
                    if isinstance(step, ast.BinOp) and not carried.isdisjoint(bound(moved)):
                        found |= names_in(step)
        return (found & fixed) - carried

    @cached_property
    def appended(self) -> set[str]:
        methods = [each for each in self._nodes if isinstance(each, ast.Attribute)]
        return {getattr(each.value, "id", "") for each in methods if each.attr == "append"}

    @cached_property
    def settings(self) -> list[str]:
        """The keys that it looks up in its `**kwargs`."""
        rest, found = self.node and self.node.args.kwarg, []
        for node in self._nodes if rest else ():
            match node:
                case (
                    ast.Subscript(value=ast.Name(id=name), slice=ast.Constant(value=str(key)))
                    | ast.Call(
                        func=ast.Attribute(value=ast.Name(id=name), attr="get" | "pop"),
                        args=[ast.Constant(value=str(key)), *_],
                    )
                ) if rest and name == rest.arg:
                    found.append(key)
        return list(dict.fromkeys(found))[:10]

    @cached_property
    def repeats(self) -> bool:
        """Whether it looks like running many steps of its own: it has a `while`, or a `for` and a large count."""
        counts = any(type(value := getattr(each, "value", 0)) is int and value >= 100 for each in self._nodes)
        return any(isinstance(each, ast.While) or (counts and isinstance(each, ast.For)) for each in self.body)

    @cached_property
    def may_repeat(self) -> bool:
        """Whether it has a loop, or calls a function that may have one."""
        loops = any(isinstance(each, ast.For | ast.While | ast.comprehension) for each in self._nodes)
        return loops or not self.called <= BUILTINS

    @property
    def answers(self) -> bool:
        """Whether it hands anything back."""
        return any(each.value for each in self.returns) or isinstance(self.node, ast.Lambda) or self._yields

    @cached_property
    def _yields(self) -> bool:
        return any(isinstance(each, ast.Yield) for each in self._nodes)

    @cached_property
    def returns(self) -> list[ast.Return]:
        return [each for node in self.body for each in ast.walk(node) if isinstance(each, ast.Return)]

    @cached_property
    def returned(self) -> set[str]:
        """The variables that it hands back as they are."""
        items = [item for each in self.returns for item in getattr(each.value, "elts", [each.value])]
        return {item.id for item in items if isinstance(item, ast.Name)}

    @cached_property
    def returned_items(self) -> list[ast.expr]:
        """The items of its longest `return`."""
        values = [node.value for node in self._nodes if isinstance(node, ast.Return)]
        values = [
            each
            for value in values
            for each in ([value.body, value.orelse] if isinstance(value, ast.IfExp) else [value])
        ]
        tuples = [each.elts for each in values if isinstance(each, ast.Tuple | ast.List)]
        tuples += [each.values for each in values if isinstance(each, ast.Dict)]
        return max(tuples, key=len, default=[])

    @cached_property
    def joins(self) -> list[str]:
        """If it only hands its arguments to several functions, and returns their results: their names."""
        *before, last = [each for each in self.body if not isinstance(each, ast.Expr)] or [ast.Pass()]
        made = {ast.unparse(each.targets[0]): each.value for each in before if isinstance(each, ast.Assign)}
        items = self.returned_items if isinstance(last, ast.Return) and len(made) == len(before) <= 2 else []
        calls = [ast.unparse(made.get(getattr(each, "id", ""), each)) for each in items]
        names = [each.removesuffix(f"({', '.join(self.required)})") for each in calls]
        return names if all(map(str.isidentifier, names)) and len({*names, *calls}) == 2 * len(calls) else []

    @property
    def global_logs(self) -> set[str]:
        """The global lists that it adds to and hands back."""
        if b"append" not in self.statement.marshalled:  # That spares most functions a walk through their nodes.
            return set()
        return self.appended & self.statement.reads & self.returned

    @property
    def kept_defaults(self) -> list[str]:
        """The parameters whose default is a container, as in `history=[]`. That is made once, for all calls."""
        arguments = self.node.args if self.node else None
        pairs = zip(arguments.args[::-1], arguments.defaults[::-1], strict=False) if arguments else ()
        return [each.arg for each, value in pairs if isinstance(value, ast.List | ast.Dict | ast.Call)]

    @property
    def required(self) -> list[str]:
        """Its parameters that have no default."""
        arguments = self.node.args if self.node else None
        return (
            [each.arg for each in arguments.args[: len(arguments.args) - len(arguments.defaults)]] if arguments else []
        )

    def passed_for(self, parameter: str) -> list[Passed]:
        """What its calls give for that one."""
        names = [each.arg for each in self.node.args.args] if self.node else []
        found = [call.get(names.index(parameter)) or call.get(parameter) for call in self.calls() if parameter in names]
        return [each for each in found if each]

    @property
    def is_stub(self) -> bool:
        """Nothing but a docstring, `pass`, `...`, an empty return or `raise NotImplementedError`."""
        return is_stub(self.node)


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


def is_stub(node: object) -> bool:
    return isinstance(node, ast.FunctionDef) and all(map(_is_placeholder, node.body))


def _is_placeholder(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()) | ast.Return(value=None | ast.Constant(value=None)):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name.startswith("NotImplemented")
    return False
