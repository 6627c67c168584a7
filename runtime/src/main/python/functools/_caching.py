"""Remembering results. The function cache is in C, so that it takes nothing from the recursion limit."""

from __future__ import annotations

from collections import namedtuple
from types import MethodType

from _native_functools import CallCache

from ._wrapping import update_wrapper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CacheInfo = namedtuple("CacheInfo", "hits misses maxsize currsize", module="functools")

_DEFAULT_SIZE = 128


class _lru_cache_wrapper(CallCache):
    __module__ = "functools"
    __qualname__: str

    def cache_info(self) -> CacheInfo:
        return CacheInfo(*self._statistics())

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self if instance is None else MethodType(self, instance)

    def __reduce__(self) -> str:
        return self.__qualname__

    def __copy__(self) -> _lru_cache_wrapper:
        return self

    def __deepcopy__(self, memo: Any) -> _lru_cache_wrapper:
        return self


def _cached(function: Any, maxsize: int | None, typed: bool) -> Any:
    if not callable(function):
        raise TypeError("the first argument must be callable")
    wrapper: Any = _lru_cache_wrapper(function, maxsize, typed)
    wrapper.cache_parameters = lambda: {"maxsize": maxsize, "typed": typed}
    return update_wrapper(wrapper, function)


def lru_cache(maxsize: Any = _DEFAULT_SIZE, typed: bool = False) -> Any:
    """Remembers a function's results for the `maxsize` most recent arguments, or for all if that is None."""
    if maxsize is None or isinstance(maxsize, int):
        return lambda user_function: _cached(user_function, maxsize and max(maxsize, 0), typed)
    if callable(maxsize):
        return _cached(maxsize, _DEFAULT_SIZE, typed)
    raise TypeError("Expected first argument to be an integer, a callable, or None")


def cache(user_function: Any, /) -> Any:
    """Remembers all of a function's results."""
    return _cached(user_function, None, False)


class cached_property:
    """Computes an attribute on first use and stores it in the instance, which then hides this descriptor."""

    __module__ = "functools"

    def __init__(self, func: Any) -> None:
        self.func = func
        self.attrname: str | None = None
        self.__doc__ = func.__doc__
        self.__module__ = func.__module__

    def __set_name__(self, owner: type, name: str) -> None:
        if self.attrname not in (None, name):
            raise TypeError(
                f"Cannot assign the same cached_property to two different names ({self.attrname!r} and {name!r})."
            )
        self.attrname = name

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        name = self.attrname
        if name is None:
            raise TypeError("Cannot use cached_property instance without calling __set_name__ on it.")
        attributes = getattr(instance, "__dict__", None)
        if attributes is None:
            raise TypeError(
                f"No '__dict__' attribute on {type(instance).__name__!r} instance to cache {name!r} property."
            )
        if name not in attributes:
            value = self.func(instance)
            if not hasattr(attributes, "__setitem__"):
                raise TypeError(
                    f"The '__dict__' attribute on {type(instance).__name__!r} instance does not support item "
                    f"assignment for caching {name!r} property."
                )
            attributes[name] = value
        return attributes[name]
