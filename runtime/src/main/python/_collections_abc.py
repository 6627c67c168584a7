"""The abstract containers. They live here so that the library can use them without importing `collections`."""

from __future__ import annotations

import sys
import types
from abc import ABCMeta, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "Awaitable", "Coroutine", "AsyncIterable", "AsyncIterator", "AsyncGenerator", "Hashable", "Iterable", "Iterator",
    "Generator", "Reversible", "Sized", "Container", "Callable", "Collection", "Set", "MutableSet", "Mapping",
    "MutableMapping", "MappingView", "KeysView", "ItemsView", "ValuesView", "Sequence", "MutableSequence",
    "ByteString", "Buffer",
]  # fmt: skip
__name__ = "collections.abc"  # what the classes give as their __module__

_MATCHES_SEQUENCES = 1 << 5
_MATCHES_MAPPINGS = 1 << 6
_ABSENT: Any = object()
_GenericAlias: Any = types.GenericAlias
_subscriptable: Any = classmethod(_GenericAlias)


def _provides(cls: type, method: str) -> bool:
    for ancestor in cls.__mro__:
        members = vars(ancestor)
        if method in members:
            return members[method] is not None
    return False


def recognised_by(*methods: str) -> Any:
    """A __subclasshook__ by which a class, but not its subclasses, accepts whatever has the methods."""

    def __subclasshook__(cls: type, candidate: type) -> Any:
        if vars(cls).get("__subclasshook__") is hook and all([_provides(candidate, method) for method in methods]):
            return True
        return NotImplemented

    hook: Any = classmethod(__subclasshook__)
    return hook


def _thrown(typ: Any, val: Any, tb: Any) -> Any:
    error = typ if val is None else val
    return error if tb is None else (error() if val is None else error).with_traceback(tb)


class Hashable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__hash__")

    @abstractmethod
    def __hash__(self) -> int:
        return 0


class Sized(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__len__")

    @abstractmethod
    def __len__(self) -> int:
        return 0


class Container(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__contains__")
    __class_getitem__ = _subscriptable

    @abstractmethod
    def __contains__(self, x: Any) -> bool:
        return False


class Buffer(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__buffer__")

    @abstractmethod
    def __buffer__(self, flags: int, /) -> memoryview:
        raise NotImplementedError


class _CallableGenericAlias(_GenericAlias):
    """Callable[[a, b], result], whose __args__ are (a, b, result)."""

    __slots__ = ()

    def __new__(cls, origin: Any, args: Any) -> Any:
        if not (isinstance(args, tuple) and len(args) == 2):
            raise TypeError("Callable must be used as Callable[[arg, ...], result].")
        parameters, result = args
        if isinstance(parameters, (list, tuple)):
            return super().__new__(cls, origin, (*parameters, result))
        if not stands_for_parameters(parameters):
            raise TypeError(f"Expected a list of types, an ellipsis, ParamSpec, or Concatenate. Got {parameters}")
        return super().__new__(cls, origin, args)

    def _as_written(self) -> tuple[Any, Any]:
        *parameters, result = self.__args__
        return parameters[0] if len(parameters) == 1 and stands_for_parameters(parameters[0]) else parameters, result

    def __repr__(self) -> str:
        return repr(_GenericAlias(self.__origin__, type(self)._as_written(self)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.__origin__, type(self)._as_written(self))

    def __getitem__(self, arguments: Any) -> Any:
        *parameters, result = super().__getitem__(arguments).__args__
        nested = len(parameters) == 1 and isinstance(parameters[0], (list, tuple))
        return type(self)(self.__origin__, (parameters[0] if nested else parameters, result))


def stands_for_parameters(value: Any) -> bool:
    """Whether it is `...`, a ParamSpec or a Concatenate."""
    kind = type(value)
    return value is ... or (kind.__module__ == "typing" and kind.__name__ in ("ParamSpec", "_ConcatenateGenericAlias"))


class Callable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__call__")
    __class_getitem__ = classmethod(_CallableGenericAlias)  # type: ignore[var-annotated]

    @abstractmethod
    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return False


class Iterable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__iter__")
    __class_getitem__ = _subscriptable

    @abstractmethod
    def __iter__(self) -> Any:
        yield from ()


class Iterator(Iterable):
    __slots__ = ()
    __subclasshook__ = recognised_by("__iter__", "__next__")

    @abstractmethod
    def __next__(self) -> Any:
        raise StopIteration

    def __iter__(self) -> Any:
        return self


class Reversible(Iterable):
    __slots__ = ()
    __subclasshook__ = recognised_by("__iter__", "__reversed__")

    @abstractmethod
    def __reversed__(self) -> Any:
        yield from ()


def _close(self: Any, kind: str) -> None:
    try:
        self.throw(GeneratorExit)
    except (GeneratorExit, StopIteration):
        return
    raise RuntimeError(f"{kind} ignored GeneratorExit")


class Generator(Iterator):
    __slots__ = ()
    __subclasshook__ = recognised_by("__iter__", "__next__", "send", "throw", "close")

    def __next__(self) -> Any:
        return self.send(None)

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    def close(self) -> None:
        _close(self, "generator")


class Awaitable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__await__")
    __class_getitem__ = _subscriptable

    @abstractmethod
    def __await__(self) -> Any:
        yield


class Coroutine(Awaitable):
    __slots__ = ()
    __subclasshook__ = recognised_by("__await__", "send", "throw", "close")

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    def close(self) -> None:
        _close(self, "coroutine")


class AsyncIterable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = recognised_by("__aiter__")
    __class_getitem__ = _subscriptable

    @abstractmethod
    def __aiter__(self) -> Any:
        raise NotImplementedError


class AsyncIterator(AsyncIterable):
    __slots__ = ()
    __subclasshook__ = recognised_by("__aiter__", "__anext__")

    @abstractmethod
    async def __anext__(self) -> Any:
        raise StopAsyncIteration

    def __aiter__(self) -> Any:
        return self


class AsyncGenerator(AsyncIterator):
    __slots__ = ()
    __subclasshook__ = recognised_by("__aiter__", "__anext__", "asend", "athrow", "aclose")

    async def __anext__(self) -> Any:
        return await self.asend(None)

    @abstractmethod
    async def asend(self, value: Any) -> Any:
        raise StopAsyncIteration

    @abstractmethod
    async def athrow(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise _thrown(typ, val, tb)

    async def aclose(self) -> None:
        try:
            await self.athrow(GeneratorExit)
        except (GeneratorExit, StopAsyncIteration):
            return
        raise RuntimeError("asynchronous generator ignored GeneratorExit")


class Collection(Sized, Iterable, Container):
    __slots__ = ()
    __subclasshook__ = recognised_by("__len__", "__iter__", "__contains__")


def _within(items: Any, container: Any) -> bool:
    return all(item in container for item in items)


class Set(Collection):
    __slots__ = ()

    @classmethod
    def _from_iterable(cls: Any, it: Any) -> Any:
        return cls(it)

    def _operand(self, other: Any) -> Any:
        """`other` as a set, or None if it is not even iterable."""
        if isinstance(other, Set):
            return other
        return self._from_iterable(other) if isinstance(other, Iterable) else None

    def __le__(self, other: Any) -> Any:
        return len(self) <= len(other) and _within(self, other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return len(self) >= len(other) and _within(other, self) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return len(self) < len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return len(self) > len(other) and self.__ge__(other) if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: Any) -> Any:
        return len(self) == len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)

    def __and__(self, other: Any) -> Any:
        if isinstance(other, Iterable):
            return self._from_iterable(item for item in other if item in self)
        return NotImplemented

    def __or__(self, other: Any) -> Any:
        if isinstance(other, Iterable):
            return self._from_iterable(item for operand in (self, other) for item in operand)
        return NotImplemented

    def __sub__(self, other: Any) -> Any:
        other = self._operand(other)
        return NotImplemented if other is None else self._from_iterable(item for item in self if item not in other)

    def __rsub__(self, other: Any) -> Any:
        other = self._operand(other)
        return NotImplemented if other is None else self._from_iterable(item for item in other if item not in self)

    def __xor__(self, other: Any) -> Any:
        other = self._operand(other)
        return NotImplemented if other is None else (self - other) | (other - self)

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    def _hash(self) -> int:
        return hash(frozenset(self))


class MutableSet(Set):
    __slots__ = ()

    @abstractmethod
    def add(self, value: Any) -> None:
        raise NotImplementedError

    @abstractmethod
    def discard(self, value: Any) -> None:
        raise NotImplementedError

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        for item in self:
            self.discard(item)
            return item
        raise KeyError

    def clear(self) -> None:
        _drain(self.pop, KeyError)

    def __ior__(self, it: Any) -> Any:
        for item in it:
            self.add(item)
        return self

    def __iand__(self, it: Any) -> Any:
        return self.__isub__(self - it)

    def __isub__(self, it: Any) -> Any:
        for item in list(it) if it is self else it:
            self.discard(item)
        return self

    def __ixor__(self, it: Any) -> Any:
        for item in list(it if isinstance(it, Set) else self._from_iterable(it)):
            (self.discard if item in self else self.add)(item)
        return self


def _drain(pop: Any, when_empty: type[Exception]) -> None:
    try:
        while True:
            pop()
    except when_empty:
        return


class Mapping(Collection):
    __slots__ = ()
    __abc_tpflags__ = _MATCHES_MAPPINGS
    __reversed__ = None

    @abstractmethod
    def __getitem__(self, key: Any) -> Any:
        raise KeyError

    def get(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: Any) -> bool:
        return Mapping.get(self, key, _ABSENT) is not _ABSENT

    def keys(self) -> Any:
        return KeysView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def __eq__(self, other: Any) -> Any:
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented


class MutableMapping(Mapping):
    __slots__ = ()

    @abstractmethod
    def __setitem__(self, key: Any, value: Any) -> None:
        raise KeyError

    @abstractmethod
    def __delitem__(self, key: Any) -> None:
        raise KeyError

    def pop(self, key: Any, default: Any = _ABSENT) -> Any:
        value = self[key] if default is _ABSENT else Mapping.get(self, key, _ABSENT)
        if value is _ABSENT:
            return default
        del self[key]
        return value

    def popitem(self) -> tuple[Any, Any]:
        for key in self:
            return key, MutableMapping.pop(self, key)
        raise KeyError

    def clear(self) -> None:
        _drain(self.popitem, KeyError)

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        if hasattr(other, "keys"):
            for key in other if isinstance(other, Mapping) else other.keys():
                self[key] = other[key]
        else:
            for key, value in other:
                self[key] = value
        for key, value in kwds.items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        value = Mapping.get(self, key, _ABSENT)
        if value is _ABSENT:
            value = self[key] = default
        return value


class MappingView(Sized):
    __slots__ = ("_mapping",)
    __class_getitem__ = _subscriptable

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __slots__ = ()

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, key: Any) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        yield from self._mapping


class ItemsView(MappingView, Set):
    __slots__ = ()

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, item: Any) -> bool:
        key, value = item
        return value in (Mapping.get(self._mapping, key, _ABSENT),)

    def __iter__(self) -> Any:
        return ((key, self._mapping[key]) for key in self._mapping)


class ValuesView(MappingView, Collection):
    __slots__ = ()

    def __contains__(self, value: Any) -> bool:
        return value in iter(self)

    def __iter__(self) -> Any:
        return (self._mapping[key] for key in self._mapping)


def _items_from(sequence: Any, position: int, stop: int | None) -> Any:
    while stop is None or position < stop:
        try:
            item = sequence[position]
        except IndexError:
            return
        yield item
        position += 1


class Sequence(Reversible, Collection):
    __slots__ = ()
    __abc_tpflags__ = _MATCHES_SEQUENCES

    @abstractmethod
    def __getitem__(self, index: Any) -> Any:
        raise IndexError

    def __iter__(self) -> Any:
        return _items_from(self, 0, None)

    def __contains__(self, value: Any) -> bool:
        return value in iter(self)

    def __reversed__(self) -> Any:
        return (self[position] for position in range(len(self) - 1, -1, -1))

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        if start < 0:
            start = max(start + len(self), 0)
        if stop is not None and stop < 0:
            stop += len(self)
        for position, item in enumerate(_items_from(self, start, stop), start):
            if item is value or item == value:
                return position
        raise ValueError

    def count(self, value: Any) -> int:
        return list(iter(self)).count(value)


class MutableSequence(Sequence):
    __slots__ = ()

    @classmethod
    def __subclasshook__(cls, candidate: type) -> Any:
        """Accepts arrays, so that importing `array` need not import this module to register them."""
        arrays = getattr(sys.modules.get("array"), "array", ())
        return True if cls is MutableSequence and issubclass(candidate, arrays) else NotImplemented

    @abstractmethod
    def __setitem__(self, index: Any, value: Any) -> None:
        raise IndexError

    @abstractmethod
    def __delitem__(self, index: Any) -> None:
        raise IndexError

    @abstractmethod
    def insert(self, index: int, value: Any) -> None:
        raise IndexError

    def append(self, value: Any) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        _drain(self.pop, IndexError)

    def reverse(self) -> None:
        front, back = 0, len(self) - 1
        while front < back:
            self[front], self[back] = self[back], self[front]
            front, back = front + 1, back - 1

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


class ByteString(Sequence):
    __slots__ = ()


_BUILT_IN_KINDS: tuple[tuple[Any, tuple[type, ...]], ...] = (
    (Set, (frozenset,)),
    (MutableSet, (set,)),
    (Mapping, (types.MappingProxyType,)),
    (MutableMapping, (dict,)),
    (KeysView, (type({}.keys()),)),
    (ItemsView, (type({}.items()),)),
    (ValuesView, (type({}.values()),)),
    (Sequence, (tuple, str, range, memoryview)),
    (MutableSequence, (list, bytearray)),
    (ByteString, (bytes, bytearray)),
    (Buffer, (bytes, bytearray, memoryview)),
)
for _abstract, _concretes in _BUILT_IN_KINDS:
    for _concrete in _concretes:
        _abstract._abc_register(_concrete)
