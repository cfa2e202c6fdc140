"""Enough of a pandas DataFrame for a function that scales or reads its columns, whether or not pandas is installed."""

import copy
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

import numpy as np


def _by_column(name: str, **defaults: int) -> Any:
    def reduce(frame: "Frame", axis: int | None = 0, **options: Any) -> Any:
        reduced = getattr(frame.values, name)(axis=axis or 0, **(defaults | options))
        return reduced.view(Frame) if np.ndim(reduced) else reduced

    return reduce


def _arithmetic(operation: np.ufunc) -> Any:
    def apply(frame: "Frame", other: Any, axis: int | str = 1) -> Any:
        by_row = axis in (0, "index") and frame.ndim == 2 and np.ndim(other) == 1
        return operation(frame, np.reshape(other, (-1, 1)) if by_row else other)

    return apply


class Frame(np.ndarray[Any, Any]):
    """With one axis, it is a Series. As in pandas 1, even `np.mean(frame)` goes by column."""

    mean, sum, min, max = map(_by_column, ("mean", "sum", "min", "max"))
    std, var = _by_column("std", ddof=1), _by_column("var", ddof=1)
    add, subtract, multiply, divide, pow = map(_arithmetic, (np.add, np.subtract, np.multiply, np.divide, np.power))
    sub, mul, div = subtract, multiply, divide

    @property
    def values(self) -> Any:
        return np.asarray(self)

    @property
    def iloc(self) -> "Frame":
        return self

    loc = ix = iat = at = iloc

    @property
    def index(self) -> range:
        return range(len(self))

    @property
    def columns(self) -> list[str]:
        return [str(index) for index in range(self.shape[-1])]

    def to_numpy(self, dtype: Any = None, copy: bool = False) -> Any:
        return np.array(self, dtype)

    as_matrix = to_numpy

    def describe(self) -> SimpleNamespace:
        return SimpleNamespace(loc={name: getattr(self, name)() for name in ("mean", "std", "min", "max")})

    def apply(self, function: Callable[[Any], Any], axis: int = 0) -> Any:
        if self.ndim == 1:
            return np.array([function(each) for each in self]).view(Frame)
        results = np.array([function(each.view(Frame)) for each in (self.values if axis else self.values.T)])
        return (results if axis else results.T).view(Frame)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.columns if self.ndim == 2 else self.values)

    def __getitem__(self, key: Any) -> Any:
        return super().__getitem__(_position(key))

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(_position(key), value)


def _position(key: Any) -> Any:
    if isinstance(key, list) and all(isinstance(each, str) for each in key):
        return ..., [int(each) for each in key]
    return (..., int(key)) if isinstance(key, str) else key


class Table(dict[Any, Any]):
    """A DataFrame that a function fills itself, by column or by row."""

    @property
    def loc(self) -> "_NewRows":
        return _NewRows(self)

    def __len__(self) -> int:
        return max(map(np.size, self.values()), default=0)

    def as_array(self) -> Any:
        """None unless it holds nothing but equally long columns of numbers."""
        columns = [np.asarray(each) for each in self.values()]
        shapes = {each.shape for each in columns}
        return np.column_stack(columns) if len(shapes) == 1 and len(shapes.pop()) == 1 else None


class _NewRows:
    def __init__(self, table: Table) -> None:
        self._table = table

    def __setitem__(self, index: int, row: Any) -> None:
        for column, value in zip(self._table.values(), row, strict=True):
            column[index : index + 1] = [copy.copy(value)]


class _Maker:
    """Stands for a class of pandas, in calls and in `isinstance`."""

    def __init__(self, make: Callable[..., Any], axes: int) -> None:
        self._make, self._axes = make, axes

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self._make(*args, **options)

    def __instancecheck__(self, value: object) -> bool:
        return isinstance(value, Frame) and value.ndim == self._axes


def _data_frame(data: Any = None, index: Any = None, columns: Any = (), **options: Any) -> Any:
    if isinstance(data, dict) or (data is None and index is None):
        return Table(data or {name: [] for name in columns})
    if data is None:
        raise ImportError("pandas is not among the allowed imports")
    return np.array(data, float).reshape(len(data), -1).view(Frame)


def _series(data: Any = (), index: Any = None, **options: Any) -> Any:
    return np.array(data, float).ravel().view(Frame)


class Pandas:
    """The module. A function that needs more of it cannot be checked."""

    DataFrame = _Maker(_data_frame, 2)
    Series = _Maker(_series, 1)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        raise ImportError(f"pandas is not among the allowed imports, and its {name} has no stand-in")
