"""Turns what Python code holds into values that can cross the pipe, and back."""

from collections import deque
from numbers import Number
from types import GeneratorType, SimpleNamespace
from typing import Any

import numpy as np

from grader.sandbox.frames import Frame, Table
from grader.sandbox.protocol import MAX_NUMBERS, MAX_PARTS, MAX_TEXT, Array, Function, Value


def pack(value: object) -> Value:
    """An argument, with its type kept."""
    if isinstance(value, np.generic):
        value = value.item()
    if value is None or isinstance(value, bool | int | float | str | Function):
        return value
    array = np.asarray(value)
    if array.dtype.kind in "iu" and not isinstance(value, np.matrix | list | Frame):
        return Array(array.shape, array.astype(np.int64).tobytes(), "integer")
    data = array.astype(float, copy=False).tobytes()
    if isinstance(value, list | Frame):
        return Array(array.shape, data, "list" if isinstance(value, list) else "frame")
    return Array(array.shape, data, "matrix" if isinstance(value, np.matrix) else "float")


def unpack(value: Value) -> Any:
    if not isinstance(value, Array):
        return value
    array = np.ndarray(value.shape, np.int64 if value.kind == "integer" else float, value.data).copy()
    if value.kind == "frame":
        return array.view(Frame)
    return np.matrix(array) if value.kind == "matrix" else array.tolist() if value.kind == "list" else array


def parts(value: object) -> list[Array | str | None]:
    """A returned value as bare numbers or text, so that no object of the student's takes part in comparing."""
    if isinstance(value, Table):
        return [_part(_numbers(value)), *parts(list(value.values()))[1:]]
    if isinstance(value, dict | GeneratorType):
        value = list(value.values() if isinstance(value, dict) else value)
    if isinstance(value, tuple | list) and len(value) <= MAX_PARTS:
        items = [_numbers(item) for item in value]
        return [_part(_stacked(items)), *map(_part, items)]
    return [_part(_numbers(value))]


def keys(value: object) -> list[str]:
    names: Any = value if type(value) is dict else getattr(type(value), "_fields", None) or _fields(value)
    return [printable(str(name)) for name in names] if len(names) <= MAX_PARTS else []


def _fields(value: object) -> dict[str, Any]:
    return vars(value) if isinstance(value, SimpleNamespace) or hasattr(type(value), "__dataclass_fields__") else {}


def as_paths(value: object) -> object:
    """A path of records becomes a path for each field."""
    if isinstance(value, GeneratorType):
        value = list(value)
    if isinstance(value, list) and len({len(each) if type(each) is tuple else 0 for each in value}) == 1:
        is_mixed = type(value[0]) is tuple and len({np.shape(each) for each in value[0]}) > 1  # Else it is a table.
        return tuple(map(list, zip(*value, strict=True))) if is_mixed else value
    return value


def opened(value: object) -> tuple[object, int]:
    """A record becomes its fields. What is grouped inside, as in `(w, b), history`, is repeated, and counted."""
    value = tuple(_fields(value).values()) or value
    if not isinstance(value, tuple):
        return value, 0
    inner = [each for index, item in enumerate(value[:MAX_PARTS]) for each in _grouped(item, leading=not index)]
    inner = inner[: max(0, MAX_PARTS - len(value))]
    return (*value, *inner), len(inner)


def _grouped(item: object, leading: bool) -> list[Any]:
    """A list of two is a group only where it leads, and is no path."""
    if type(item) is list and len(item) == 2 and leading:
        return item if isinstance(item[0], Number) != isinstance(item[1], Number) else []
    return list(item.values()) if type(item) is dict else list(item) if type(item) is tuple and len(item) == 2 else []


def printable(text: str) -> str:
    return text[:MAX_TEXT].encode(errors="replace").decode()


def _part(numbers: Any) -> Array | str | None:
    if isinstance(numbers, np.ndarray):
        return Array(numbers.shape, numbers.tobytes()) if numbers.size <= MAX_NUMBERS and numbers.ndim <= 8 else None
    return None if numbers is None else printable(numbers)


def _numbers(value: Any, depth: int = 0) -> Any:
    if isinstance(value, str):
        return str(value)
    if isinstance(value, dict):
        value = value.as_array() if isinstance(value, Table) else list(value.values())
    if isinstance(value, tuple | list | deque):
        if depth > 3 or len(value) > MAX_NUMBERS:
            return None
        if all(isinstance(item, float) for item in value):
            return np.array(value, float)
        return _stacked([_numbers(item, depth + 1) for item in value])
    if not isinstance(value, np.ndarray | Number):
        return None
    array = np.asarray(value)
    if array.dtype.kind in "SU" or (array.dtype.kind == "c" and array.imag.any()):
        return None
    try:
        return array.astype(float)
    except (TypeError, ValueError, OverflowError):
        return None


def _stacked(items: list[Any]) -> Any:
    if not all(isinstance(item, np.ndarray) for item in items):
        return None
    if len({item.shape for item in items}) > 1:
        items = [item.squeeze() for item in items]
    return np.array(items) if len({item.shape for item in items}) <= 1 else None
