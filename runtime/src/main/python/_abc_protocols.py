"""The classes of collections.abc that are recognised by their methods alone."""

from __future__ import annotations

import types
from abc import ABCMeta, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__name__ = "collections.abc"  # what the classes give as their __module__

_GenericAlias: Any = types.GenericAlias
subscriptable: Any = classmethod(_GenericAlias)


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
    __class_getitem__ = subscriptable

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
    __class_getitem__ = subscriptable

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
    __class_getitem__ = subscriptable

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
    __class_getitem__ = subscriptable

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
