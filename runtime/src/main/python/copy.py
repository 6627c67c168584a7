"""Shallow and deep copies."""

from __future__ import annotations

import copyreg
import types

from _native_weakref import ReferenceType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Error", "copy", "deepcopy", "replace"]


class Error(Exception):
    """Raised for an object that cannot be copied."""


error = Error

_ABSENT: Any = object()
_ATOMIC = {
    types.NoneType, int, float, bool, complex, str, bytes, type, range, property, types.EllipsisType,
    types.NotImplementedType, types.FunctionType, types.BuiltinFunctionType, types.CodeType, ReferenceType,
}  # fmt: skip
_are_atomic = _ATOMIC.issuperset


def _reduction(x: Any, depth: str) -> Any:
    reduce = copyreg.dispatch_table.get(type(x))
    if reduce is not None:
        return reduce(x)
    if getattr(x, "__reduce_ex__", None) is not None:
        return x.__reduce_ex__(4)
    if getattr(x, "__reduce__", None) is not None:
        return x.__reduce__()
    raise Error(f"un({depth})copyable object of type {type(x)}")


def _rebuild(
    x: Any, memo: Any, create: Any, arguments: Any, state: Any = None, items: Any = None, entries: Any = None
) -> Any:
    """Follows a reduction, copying its parts deeply if there is a memo."""

    def part(value: Any) -> Any:
        return value if memo is None else deepcopy(value, memo)

    made = create(*[part(argument) for argument in arguments])
    if memo is not None:
        memo[id(x)] = made
    if state is not None:
        copyreg._restore_state(made, part(state))  # type: ignore[attr-defined]
    for item in () if items is None else items:
        made.append(part(item))
    for key, value in () if entries is None else entries:
        made[part(key)] = part(value)
    return made


def copy(x: Any) -> Any:
    cls = type(x)
    if cls is list or cls is dict or cls is set or cls is bytearray:
        return x.copy()
    if cls in _ATOMIC or cls is tuple or cls is frozenset or cls is slice or isinstance(x, type):
        return x
    if getattr(cls, "__copy__", None) is not None:
        return cls.__copy__(x)
    reduction = _reduction(x, "shallow")
    return x if isinstance(reduction, str) else _rebuild(x, None, *reduction)


def _deep_tuple(x: tuple[Any, ...], memo: dict[int, Any]) -> Any:
    items = [deepcopy(item, memo) for item in x]
    if id(x) in memo:  # it contains itself, and so has been copied meanwhile
        return memo[id(x)]
    for position, item in enumerate(items):
        if item is not x[position]:
            return tuple(items)
    return x


def _deep_object(x: Any, memo: dict[int, Any]) -> Any:
    if isinstance(x, type):
        return x
    if type(x) is types.MethodType:
        return types.MethodType(x.__func__, deepcopy(x.__self__, memo))
    custom = getattr(x, "__deepcopy__", None)
    if custom is not None:
        return custom(memo)
    reduction = _reduction(x, "deep")
    return x if isinstance(reduction, str) else _rebuild(x, memo, *reduction)


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    cls = type(x)
    if cls is int or cls is str or cls in _ATOMIC:
        return x
    if memo is None:
        memo = {}
    made = memo.get(id(x), _ABSENT)
    if made is not _ABSENT:
        return made
    if cls is list and _are_atomic(map(type, x)):
        made = x.copy()
    elif cls is dict and _are_atomic(map(type, x.values())) and _are_atomic(map(type, x)):
        made = x.copy()
    elif cls is list:
        made = memo[id(x)] = []
        for item in x:
            made.append(deepcopy(item, memo))
    elif cls is dict:
        made = memo[id(x)] = {}
        for key, value in x.items():
            made[deepcopy(key, memo)] = deepcopy(value, memo)
    else:
        made = _deep_tuple(x, memo) if cls is tuple else _deep_object(x, memo)
    if made is not x:
        memo[id(x)] = made
        memo.setdefault(id(memo), []).append(x)  # while x lives, nothing else can have its id
    return made


def replace(obj: Any, /, **changes: Any) -> Any:
    """A copy with some fields changed."""
    method = getattr(obj.__class__, "__replace__", None)
    if method is None:
        raise TypeError(f"replace() does not support {obj.__class__.__name__} objects")
    return method(obj, **changes)
