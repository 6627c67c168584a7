"""Tools for working with functions."""

from __future__ import annotations

from types import GenericAlias

from _native_classes import present_as_built_in

from ._caching import CacheInfo, cache, cached_property, lru_cache
from ._dispatch import singledispatch, singledispatchmethod
from ._partial import partial, partialmethod
from ._wrapping import WRAPPER_ASSIGNMENTS, WRAPPER_UPDATES, update_wrapper, wraps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

__specialise__ = True
__all__ = [
    "update_wrapper", "wraps", "WRAPPER_ASSIGNMENTS", "WRAPPER_UPDATES", "total_ordering", "cache", "cmp_to_key",
    "lru_cache", "reduce", "partial", "partialmethod", "singledispatch", "singledispatchmethod", "cached_property",
]  # fmt: skip

_ABSENT: Any = object()
_CacheInfo = CacheInfo  # the name by which programs know it

for _generic in (cached_property, partial, partialmethod):
    _generic.__class_getitem__ = classmethod(GenericAlias)  # type: ignore[union-attr]


def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], initial: Any = _ABSENT, /) -> Any:
    """Folds the items from the left."""
    try:
        items = iter(iterable)
    except TypeError:
        raise TypeError("reduce() arg 2 must support iteration") from None
    total = next(items, _ABSENT) if initial is _ABSENT else initial
    if total is _ABSENT:
        raise TypeError("reduce() of empty iterable with no initial value")
    for item in items:
        total = function(total, item)
    return total


class KeyWrapper:
    """Orders as a three-way comparison says of `obj`. Calling one wraps another object."""

    __slots__ = ("_compare", "obj")
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, compare: Callable[[Any, Any], Any], obj: Any) -> None:
        self._compare = compare
        self.obj = obj

    def __call__(self, obj: Any) -> KeyWrapper:
        return KeyWrapper(self._compare, obj)

    def _against(self, other: object) -> Any:
        if not isinstance(other, KeyWrapper):
            raise TypeError("other argument must be K instance")
        return self._compare(self.obj, other.obj)

    def __lt__(self, other: object) -> Any:
        return self._against(other) < 0

    def __le__(self, other: object) -> Any:
        return self._against(other) <= 0

    def __eq__(self, other: object) -> Any:
        return self._against(other) == 0

    def __gt__(self, other: object) -> Any:
        return self._against(other) > 0

    def __ge__(self, other: object) -> Any:
        return self._against(other) >= 0


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> KeyWrapper:
    """Turns a three-way comparison into a sort key."""
    return KeyWrapper(mycmp, None)


def _derived_comparison(cls: type, name: str, known: str) -> Any:
    opposite = name[2] != known[2]  # one is a "less" and the other a "greater"
    admits_equal = name[3] == "e"
    # Negating the known comparison also flips its answer for equal operands.
    needs_equality = admits_equal != ((known[3] == "e") != opposite)

    def compare(self: Any, other: Any) -> Any:
        verdict = getattr(type(self), known)(self, other)
        if verdict is NotImplemented:
            return verdict
        if opposite:
            verdict = not verdict
        if not needs_equality:
            return verdict
        return verdict or self == other if admits_equal else verdict and self != other

    compare.__name__, compare.__qualname__, compare.__module__ = name, f"{cls.__qualname__}.{name}", cls.__module__
    return compare


def total_ordering(cls: Any) -> Any:
    """Gives a class that has one ordering comparison the other three."""
    names = ("__lt__", "__le__", "__gt__", "__ge__")
    defined = [name for name in names if getattr(cls, name, None) is not getattr(object, name)]
    if not defined:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in names:
        if name not in defined:
            setattr(cls, name, _derived_comparison(cls, name, defined[0]))
    return cls


present_as_built_in(__name__, ["cmp_to_key", "KeyWrapper", "partial", "reduce"])
