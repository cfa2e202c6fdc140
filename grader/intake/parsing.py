"""Parses a cell so that text which is not Python costs only the statement that holds it. Line numbers stay true."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from grader.intake.dialects import without_foreign_prints

NOT_CODE = re.compile(
    r"""\#[^\n]*|\"\"\"(?:[^\\]|\\.)*?\"\"\"|'''(?:[^\\]|\\.)*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""", re.DOTALL
)
CONTINUES = re.compile(r"\s|$|[)\]}]|(else|elif|except|finally)\b")
OPENS = re.compile(r"(def|class|import|from)\s|@\w")
STRAY = re.compile(r" {1,3}def ")
DEFINES = re.compile(r"^[ \t]*(?:def\s+(\w+)|(\w+)\s*=\s*lambda\b)", re.MULTILINE)
MAGIC = re.compile(r"^([ \t]*)(?:%time[ \t]+(?=\S)|(?:%%?[a-zA-Z]|![a-zA-Z]|\?).*)", re.MULTILINE)
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile|file)[a-zA-Z]")
FAILURES = (SyntaxError, ValueError, RecursionError, MemoryError)


@dataclass(frozen=True)
class Broken:
    """A function whose text does not parse."""

    name: str
    first: int
    last: int
    line: int
    message: str
    header: ast.arguments | None


def parse_cell(text: str, python_2: bool = False) -> list[ast.stmt | Broken]:
    """With `python_2`, neither its `print` statement nor its mix of tabs and spaces breaks a function."""
    if OTHER_LANGUAGE.match(text):
        return []
    whole = _parse(text, 0)
    found: list[ast.stmt | Broken] = list(_pieces(text, python_2)) if isinstance(whole, SyntaxError) else [*whole]
    return list(_flattened(found))


def _parse(text: str, offset: int) -> list[ast.stmt] | SyntaxError:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        return ast.increment_lineno(tree, offset).body if offset else tree.body
    except FAILURES as error:
        fault = error if isinstance(error, SyntaxError) else SyntaxError("this is nested too deeply")
        fault.lineno = (fault.lineno or 1) + offset
        fault.msg = re.sub(r"line (\d+)", lambda found: f"line {int(found[1]) + offset}", fault.msg)
        return fault.with_traceback(None)  # Its frames would keep the whole submission until a garbage collection.


def _pieces(text: str, python_2: bool) -> Iterator[ast.stmt | Broken]:
    lines = text.split("\n")
    bare = _without_text(text).split("\n")
    indent = next((line[: -len(line.lstrip())] for line in bare if line.strip() and line[0] != "%"), "")
    lines, bare = ([line.removeprefix(indent) for line in each] for each in (lines, bare))
    for first, last in _blocks(bare, brackets=True):
        block = "\n".join(lines[first:last])
        parsed = _parse(block, first)
        if isinstance(parsed, TabError) and python_2:
            parsed = _parse(block := block.expandtabs(), first)
        if isinstance(parsed, SyntaxError) and MAGIC.search(block):
            parsed = _parse(block := MAGIC.sub(_without_magic, block), first)
        if isinstance(parsed, SyntaxError) and "print" in block:
            quiet = _parse(without_foreign_prints(block, python_2), first)
            parsed = parsed if isinstance(quiet, SyntaxError) else quiet
        if not isinstance(parsed, SyntaxError):
            yield from parsed
            continue
        # An unclosed bracket or a stray indented line may have swallowed good statements.
        for start, end in _blocks(bare[first:last], brackets=False):
            yield from _rescued(lines[first + start : first + end], first + start, parsed)


def _rescued(lines: list[str], offset: int, fault: SyntaxError) -> Iterator[ast.stmt | Broken]:
    text = "\n".join(lines).rstrip()
    parsed = _parse(text, offset)
    if not isinstance(parsed, SyntaxError):
        yield from parsed
    elif isinstance(parsed, IndentationError) and (
        finished := _finished(lines[: (end := (parsed.lineno or 0) - offset - 1)], offset)
    ):
        yield finished
        strays = [index for index in range(end, len(lines)) if STRAY.match(lines[index])]
        for first, last in pairwise([*strays, len(lines)]):
            yield from _rescued(lines[first:last], offset + first, fault)
    elif found := DEFINES.search(text):
        start = text.count("\n", 0, found.start())
        if found[0][0].isspace() and offset + start < 100_000:  # Under a broken `if`, or indented by accident.
            inner = _parse("if 1:\n" + text[found.start() :], offset + start - 1)
            if not isinstance(inner, SyntaxError) and isinstance(inner[0], ast.If):
                yield from inner[0].body
                return
        signature = re.match(r"\s*\(([^()]{0,500})\)", text[found.end() :])
        header = _parse(f"def f({signature[1]}): pass", 0) if signature else None
        arguments = header[0].args if isinstance(header, list) and isinstance(header[0], ast.FunctionDef) else None
        last = offset + text.count("\n") + 1
        line = min(max(fault.lineno or 0, offset + start + 1), last)
        yield Broken(found[1] or found[2], offset + start + 1, last, line, fault.msg, arguments)


def _finished(lines: list[str], offset: int) -> ast.FunctionDef | None:
    """What is badly indented after a function's closing `return` is no part of it."""
    match _parse("\n".join(lines), offset):
        case [ast.FunctionDef(body=[*_, ast.Return()]) as function]:
            return function
    return None


def _blocks(bare: list[str], brackets: bool) -> list[tuple[int, int]]:
    """Runs of lines that each start at the left margin, given the text without its strings and comments."""
    starts, depth, joined = [0], 0, False
    for number, line in enumerate(bare):
        inside = brackets and depth > 0 and not OPENS.match(line)
        if number and not (inside or joined or CONTINUES.match(line)):
            starts.append(number)
            depth = 0
        depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
        joined = line.startswith("@") or line.endswith("\\")
    return list(zip(starts, [*starts[1:], len(bare)], strict=True))


def _without_text(text: str) -> str:
    """Comments go, and each string becomes a name that spans as many lines."""
    pieces, position = [], 0
    while found := NOT_CODE.search(text, position):
        # An indented docstring that runs over the next `def` was never closed.
        unclosed = "\ndef " in found[0] and text[found.start() - 1 : found.start()] in (" ", "\t")
        blank = "S" if unclosed else "" if found[0][0] == "#" else "S" + "\n S" * found[0].count("\n")
        pieces += [text[position : found.start()], blank]
        position = found.start() + 3 if unclosed else found.end()
    return "".join([*pieces, text[position:]])


def _without_magic(found: re.Match[str]) -> str:
    return found[1] if found[0].strip() == "%time" else found[1] + "pass"


def _flattened(nodes: list[ast.stmt | Broken]) -> Iterator[ast.stmt | Broken]:
    """Open up what only wraps statements, and split `import a, b`, so that one missing module spares the other."""
    last_function = None
    for node in nodes:
        match node:
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
                yield from _flattened([*node.body])
            case ast.Import(names=[_, _, *_]):
                yield from (ast.copy_location(ast.Import([name]), node) for name in node.names)
            case ast.ImportFrom(names=[_, _, *_]):
                yield from (
                    ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node) for name in node.names
                )
            case ast.Expr(
                value=ast.Call(
                    func=ast.Attribute(attr="run_cell_magic"),
                    args=[ast.Constant(value="time" | "capture"), _, ast.Constant(value=str(body))],
                )
            ):  # How a `%%time` cell is exported to a script.
                for inner in parse_cell(body):
                    for part in ast.walk(inner) if isinstance(inner, ast.stmt) else ():
                        ast.copy_location(part, node)
                    yield inner
            case ast.Assign(targets=[ast.Tuple(elts=names)], value=ast.Tuple(elts=values)) if _separable(names, values):
                yield from (
                    ast.copy_location(ast.Assign([name], value), node)
                    for name, value in zip(names, values, strict=True)
                )
            case ast.Return() if last_function:
                message = "'return' is not indented, so it is outside the function"
                last_function.body = [raising(message, node.lineno)]
                last_function.end_lineno = node.end_lineno
            case _:
                last_function = node if isinstance(node, ast.FunctionDef) else last_function
                yield node


def _separable(names: list[ast.expr], values: list[ast.expr]) -> bool:
    """`eps, data = 1e-8, load()` is, so that the constant outlives the missing file. `a, b = b, a` is not."""
    read = {node.id for value in values for node in ast.walk(value) if isinstance(node, ast.Name)}
    simple = all(isinstance(name, ast.Name) and name.id not in read for name in names)
    return simple and len(names) == len(values) and not any(isinstance(value, ast.Starred) for value in values)


def raising(message: str, line: int) -> ast.stmt:
    """A statement on that line which raises SyntaxError."""
    statement = ast.parse(f"raise SyntaxError({message!r})").body[0]
    return ast.increment_lineno(statement, line - 1)
