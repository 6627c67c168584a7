"""Weak references, and containers that hold their items weakly.

An entry goes when its reference's callback runs, which can be a while after the object has died and at almost any
point. So each container checks that an entry is alive as it reads it, and iterates over a snapshot.
"""

from __future__ import annotations

import atexit
import sys
from types import GenericAlias, MethodType

from _collections_abc import Mapping, MutableMapping, MutableSet
from _native_weakref import CallableProxyType, ProxyType, ReferenceType, getweakrefcount, getweakrefs, proxy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

__all__ = [
    "ref", "proxy", "getweakrefcount", "getweakrefs", "WeakKeyDictionary", "ReferenceType", "ProxyType",
    "CallableProxyType", "ProxyTypes", "WeakValueDictionary", "WeakSet", "WeakMethod", "finalize",
]  # fmt: skip

ref = ReferenceType
ProxyTypes = (ProxyType, CallableProxyType)


class WeakMethod(ReferenceType):
    """A reference to a bound method that lasts as long as its object."""

    _function: Any

    def __new__(cls, meth: Any, callback: Any = None) -> Any:
        if not (hasattr(meth, "__self__") and hasattr(meth, "__func__")):
            raise TypeError(f"argument should be a bound method, not {type(meth)}")
        made = super().__new__(cls, meth.__self__, callback)
        made._function = meth.__func__
        return made

    def __call__(self) -> Any:
        receiver = super().__call__()
        return None if receiver is None else MethodType(self._function, receiver)

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, WeakMethod):
            return NotImplemented
        return super().__eq__(other) and self._function == other._function

    def __ne__(self, other: Any) -> Any:
        return not self == other

    __hash__ = ReferenceType.__hash__


class _WeakMapping(MutableMapping):
    def __init__(self, other: Any = None, /, **kwargs: Any) -> None:
        self.data: dict[Any, Any] = {}
        self.update(() if other is None else other, **kwargs)

    def __iter__(self) -> Iterator[Any]:
        return (key for key, _ in self.items())

    def keys(self) -> Any:
        return iter(self)

    def values(self) -> Any:
        return (value for _, value in self.items())

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} at {id(self):#x}>"

    def clear(self) -> None:
        self.data.clear()

    def popitem(self) -> tuple[Any, Any]:
        for key, value in list(self.items())[-1:]:
            del self[key]
            return key, value
        raise KeyError("popitem(): dictionary is empty")

    def copy(self) -> Any:
        return type(self)(self.items())

    __copy__ = copy

    def __ior__(self, other: Any) -> Any:
        self.update(other)
        return self

    def __or__(self, other: Any) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return type(self)(other).__ior__(self) if isinstance(other, Mapping) else NotImplemented


class _EntryRef(ReferenceType):
    __slots__ = ("entries", "key")
    entries: dict[Any, Any]
    key: Any


def _forget(dead: _EntryRef) -> None:
    if dead.entries.get(dead.key) is dead:
        del dead.entries[dead.key]


class WeakValueDictionary(_WeakMapping):
    """Forgets a key once nothing else holds its value."""

    def __getitem__(self, key: Any) -> Any:
        value = self.data[key]()
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: Any, value: Any) -> None:
        reference = _EntryRef(value, _forget)
        reference.entries, reference.key = self.data, key
        self.data[key] = reference

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def items(self) -> Any:
        for key, reference in self.data.copy().items():
            value = reference()
            if value is not None:
                yield key, value

    def valuerefs(self) -> list[Any]:
        return list(self.data.values())

    def itervaluerefs(self) -> Iterator[Any]:
        return iter(self.valuerefs())

    def __deepcopy__(self, memo: Any) -> Any:
        return type(self)([(sys.modules["copy"].deepcopy(key, memo), value) for key, value in self.items()])


class WeakKeyDictionary(_WeakMapping):
    """Forgets a key once nothing else holds it."""

    def __init__(self, dict: Any = None) -> None:
        super().__init__(dict)

    def _forget(self, dead: Any) -> None:
        self.data.pop(dead, None)

    def __getitem__(self, key: Any) -> Any:
        return self.data[ref(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        self.data[ref(key, self._forget)] = value

    def __delitem__(self, key: Any) -> None:
        del self.data[ref(key)]

    def __contains__(self, key: Any) -> bool:
        try:
            reference = ref(key)
        except TypeError:
            return False
        return reference in self.data

    def items(self) -> Any:
        for reference, value in self.data.copy().items():
            key = reference()
            if key is not None:
                yield key, value

    def keyrefs(self) -> list[Any]:
        return list(self.data)

    def __deepcopy__(self, memo: Any) -> Any:
        return type(self)([(key, sys.modules["copy"].deepcopy(value, memo)) for key, value in self.items()])


class WeakSet(MutableSet):
    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]

    def __init__(self, data: Any = None) -> None:
        self._members = WeakKeyDictionary()
        self.update(() if data is None else data)

    def __contains__(self, item: Any) -> bool:
        return item in self._members

    def __iter__(self) -> Iterator[Any]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __repr__(self) -> str:
        return repr(set(self._members.data))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self),), {name: value for name, value in vars(self).items() if name != "_members"}

    def __eq__(self, other: Any) -> Any:
        return super().__eq__(other) if isinstance(other, WeakSet) else NotImplemented

    def add(self, item: Any) -> None:
        self._members[item] = None

    def discard(self, item: Any) -> None:
        self._members.pop(item, None)

    def remove(self, item: Any) -> None:
        del self._members[item]

    def clear(self) -> None:
        self._members.clear()

    def copy(self) -> WeakSet:
        return type(self)(self)

    def update(self, other: Any) -> None:
        self.__ior__(other)

    def difference_update(self, other: Any) -> None:
        self.__isub__(other)

    def intersection_update(self, other: Any) -> None:
        self.__iand__(other)

    def symmetric_difference_update(self, other: Any) -> None:
        self.__ixor__(other)

    def issubset(self, other: Any) -> Any:
        return self <= set(other)

    def issuperset(self, other: Any) -> Any:
        return self >= set(other)

    union, intersection = MutableSet.__or__, MutableSet.__and__
    difference, symmetric_difference = MutableSet.__sub__, MutableSet.__xor__


_waiting: dict[finalize, tuple[Any, Any, tuple[Any, ...], dict[str, Any]]] = {}


class finalize:
    """Calls func(*args, **kwargs) once: when the object dies, when this is called, or at exit."""

    def __init__(self, obj: Any, func: Any, /, *args: Any, **kwargs: Any) -> None:
        _waiting[self] = (ref(obj, self), func, args, kwargs)
        self.atexit = True

    @property
    def alive(self) -> bool:
        return self in _waiting

    def __call__(self, _: Any = None) -> Any:
        if self not in _waiting:
            return None
        _, func, args, kwargs = _waiting.pop(self)
        return func(*args, **kwargs)

    def peek(self) -> tuple[Any, ...] | None:
        target = _waiting[self][0]() if self in _waiting else None
        return None if target is None else (target, *_waiting[self][1:])

    def detach(self) -> tuple[Any, ...] | None:
        details = self.peek()
        if details is not None:
            del _waiting[self]
        return details

    def __repr__(self) -> str:
        details = self.peek()
        state = "dead" if details is None else f"for {type(details[0]).__name__!r} at {id(details[0]):#x}"
        return f"<{type(self).__name__} object at {id(self):#x}; {state}>"


@atexit.register
def _finalise_at_exit() -> None:
    while due := [finaliser for finaliser in list(_waiting) if finaliser.atexit]:
        for finaliser in reversed(due):
            try:
                finaliser()
            except Exception as error:
                sys.excepthook(type(error), error, error.__traceback__)
