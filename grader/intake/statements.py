"""A top-level statement: what it binds, what it reads, and its compiled code."""

import __future__

import ast
import builtins
import marshal
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from opcode import EXTENDED_ARG, opmap
from types import CodeType

from grader.intake.parsing import FAILURES, Broken, raising

BUILTINS = frozenset(vars(builtins))
LOAD_GLOBAL, LOAD_NAME, STORE_GLOBAL = opmap["LOAD_GLOBAL"], opmap["LOAD_NAME"], opmap["STORE_GLOBAL"]
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag
MUTATORS = {"append", "extend", "insert", "update", "add", "setdefault", "fill"}
RAISERS = {"seterr": "FloatingPointError", "filterwarnings": "RuntimeWarning", "simplefilter": "RuntimeWarning"}
"""A function that catches such an exception depends on the setting that has it raised."""


@dataclass(eq=False)
class Statement:
    node: ast.stmt
    module: str
    filename: str
    """What tracebacks call its cell."""
    broken: bool = False

    @classmethod
    def of(cls, parsed: ast.stmt | Broken, module: str, filename: str) -> "Statement":
        if not isinstance(parsed, Broken):
            return cls(parsed, module, filename)
        node = _failing(parsed.name, parsed.message, parsed.line)
        if parsed.header:
            parsed.header.defaults = [ast.Constant(None) for _ in parsed.header.defaults]
            node.args = parsed.header
        node.lineno, node.end_lineno = parsed.first, parsed.last
        return cls(ast.fix_missing_locations(node), module, filename, broken=True)

    @cached_property
    def binds(self) -> set[str]:
        """The global names that it defines or changes."""
        try:
            return set(bound(self.node))
        except RecursionError:
            return set()

    @cached_property
    def values(self) -> dict[str, ast.AST]:
        """What it assigns to each plain name, or for a function, the definition."""
        match self.node:
            case ast.FunctionDef(name=name):
                return {name: self.node}
            case ast.If() | ast.Try() | ast.With():
                return {each.name: each for each in ast.walk(self.node) if isinstance(each, ast.FunctionDef)}
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                pairs = list(zip(targets, values, strict=False))
            case ast.Assign(targets=targets, value=value):
                pairs = [(target, value) for target in targets]
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                pairs = [(target, value)]
            case _:
                pairs = []
        return {target.id: value for target, value in pairs if isinstance(target, ast.Name)}

    @cached_property
    def code(self) -> CodeType:
        return self.compile()

    @cached_property
    def marshalled(self) -> bytes:
        return marshal.dumps(self.code)

    @cached_property
    def reads(self) -> set[str]:
        return set(_global_reads(self.code))

    @cached_property
    def writes_globals(self) -> set[str]:
        """The names that a function declares global."""
        if not any(STORE_GLOBAL in each.co_code[::2] for each in self.code.co_consts if isinstance(each, CodeType)):
            return set()
        return {name for node in ast.walk(self.node) if isinstance(node, ast.Global) for name in node.names}

    @cached_property
    def libraries(self) -> set[str]:
        """Those that it imports."""
        nodes = [each for each in ast.walk(self.node) if isinstance(each, ast.Import | ast.ImportFrom)]
        paths = [getattr(each, "module", None) or alias.name for each in nodes for alias in each.names]
        return {path.partition(".")[0] for path in paths}

    def compile(self) -> CodeType:
        node = self.node
        try:
            with warnings.catch_warnings(action="ignore"):
                code: CodeType = compile(ast.Module([node], []), self.filename, "exec", LAZY_ANNOTATIONS, True)
                return code
        except FAILURES as error:  # Such as `break` outside a loop, which the parser lets through.
            message, line = getattr(error, "msg", "this is nested too deeply"), getattr(error, "lineno", None)
            stand_in = _failing(getattr(node, "name", "_"), message, line or node.lineno)
            return compile(ast.Module([stand_in], []), self.filename, "exec", dont_inherit=True)

    def edited(self) -> None:
        """Forget what was compiled from the tree before it changed."""
        for name in ("code", "marshalled"):
            vars(self).pop(name, None)


def _failing(name: str, message: str, line: int) -> ast.FunctionDef:
    node = ast.parse(f"def {name if name.isidentifier() else '_'}_(*args, **kwargs): pass").body[0]
    assert isinstance(node, ast.FunctionDef)
    node.name, node.body = node.name[:-1], [raising(message, line)]
    return node


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def bound(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Name(id=name):
            yield name
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            yield from (alias.asname or alias.name.partition(".")[0] for alias in names)
        case ast.Assign(targets=inner) | ast.Tuple(elts=inner) | ast.List(elts=inner):
            for each in inner:
                yield from bound(each)
        case ast.AugAssign(target=one) | ast.AnnAssign(target=one) | ast.Starred(value=one) | ast.Subscript(value=one):
            yield from bound(one)
        case ast.Attribute(value=ast.Name(id=name)):
            yield name
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr=setting))) if setting in RAISERS:
            yield RAISERS[setting]
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr=method))) if method in MUTATORS:
            if name not in ("np", "numpy"):
                yield name
        case ast.If() | ast.For() | ast.While() | ast.Try() | ast.With() | ast.ExceptHandler():
            for field in ("body", "handlers", "orelse", "finalbody"):
                for each in getattr(node, field, ()):
                    yield from bound(each)
            if isinstance(node, ast.For):
                yield from bound(node.target)


def _global_reads(code: CodeType) -> Iterator[str]:
    """Read from the bytecode, which knows the scopes. `dis` does the same twenty times slower."""
    high = 0
    instructions = code.co_code
    for operation, low in zip(instructions[::2], instructions[1::2], strict=True):
        if operation == LOAD_GLOBAL:
            yield code.co_names[(high | low) >> 1]
        elif operation == LOAD_NAME:
            yield code.co_names[high | low]
        high = (high | low) << 8 if operation == EXTENDED_ARG else 0
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _global_reads(inner)
