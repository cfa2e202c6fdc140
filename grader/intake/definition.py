"""One of a student's functions, and what its source shows at a glance."""

import ast
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from grader.intake.calls import Passed, Passing
from grader.intake.statements import BUILTINS, Statement, bound, names_in
from grader.intake.uses import Uses

Name = tuple[str, str]
"""A module, and a global name in it."""


@dataclass(frozen=True, eq=False)
class Definition(Uses):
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

    @cached_property
    def outside(self) -> set[str]:
        """The globals that it reads, and neither calls nor sets."""
        return self.statement.reads - self.called - self.statement.writes_globals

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
        return [name for name, value in self.defaults.items() if isinstance(value, ast.List | ast.Dict | ast.Call)]

    def passed_for(self, parameter: str) -> list[Passed]:
        """What its calls give for that one."""
        names = [each.arg for each in self.node.args.args] if self.node else []
        found = [call.get(names.index(parameter)) or call.get(parameter) for call in self.calls() if parameter in names]
        return [each for each in found if each]

    @property
    def is_stub(self) -> bool:
        """Nothing but a docstring, `pass`, `...`, an empty return or `raise NotImplementedError`."""
        return is_stub(self.node)


def is_stub(node: object) -> bool:
    return isinstance(node, ast.FunctionDef) and all(map(_is_placeholder, node.body))


def _is_placeholder(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(value=ast.Constant()) | ast.Return(value=None | ast.Constant(value=None)):
            return True
        case ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name))):
            return name.startswith("NotImplemented")
    return False
