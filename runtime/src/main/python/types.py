"""Names for the built-in types that have none, and ways to make classes dynamically."""

from __future__ import annotations

from _native_classes import make_awaitable, present_as_built_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterable
    from typing import Any

__all__ = [
    "AsyncGeneratorType", "BuiltinFunctionType", "BuiltinMethodType", "CellType", "ClassMethodDescriptorType",
    "CodeType", "CoroutineType", "DynamicClassAttribute", "EllipsisType", "FrameType", "FunctionType", "GeneratorType",
    "GenericAlias", "GetSetDescriptorType", "LambdaType", "MappingProxyType", "MemberDescriptorType",
    "MethodDescriptorType", "MethodType", "MethodWrapperType", "ModuleType", "NoneType", "NotImplementedType",
    "SimpleNamespace", "TracebackType", "UnionType", "WrapperDescriptorType", "coroutine", "get_original_bases",
    "new_class", "prepare_class", "resolve_bases",
]  # fmt: skip


class _Specimens:
    """Gives an object of each type that cannot be reached from a built-in name."""

    __slots__ = ("slot",)

    def cell(self) -> Any:
        return (lambda: self).__closure__[0]  # type: ignore[index]

    async def async_generator(self) -> Any:
        yield

    def coroutine(self) -> Any:
        async def idle() -> None: ...

        unstarted = idle()
        unstarted.close()
        return unstarted

    def traceback(self) -> Any:
        try:
            raise KeyError
        except KeyError as error:
            return error.__traceback__

    def module(self) -> Any:
        import builtins

        return builtins


_specimens = _Specimens()
FunctionType: Any = type(_Specimens.cell)
LambdaType = FunctionType
MethodType: Any = type(_specimens.cell)
CodeType: Any = type(_Specimens.cell.__code__)
CellType: Any = type(_specimens.cell())
GeneratorType: Any = type(item for item in "")
CoroutineType: Any = type(_specimens.coroutine())
AsyncGeneratorType: Any = type(_specimens.async_generator())
TracebackType: Any = type(_specimens.traceback())
FrameType: Any = type(_specimens.traceback().tb_frame)
ModuleType: Any = type(_specimens.module())
BuiltinFunctionType: Any = type(len)
BuiltinMethodType = BuiltinFunctionType
WrapperDescriptorType: Any = type(int.__add__)
MethodWrapperType: Any = type((0).__add__)
MethodDescriptorType: Any = type(list.append)
ClassMethodDescriptorType: Any = type(vars(int)["from_bytes"])
GetSetDescriptorType: Any = type(vars(int)["real"])
MemberDescriptorType: Any = type(vars(_Specimens)["slot"])
MappingProxyType: Any = type(vars(int))
GenericAlias: Any = type(list[str])
UnionType: Any = type(bytes | str)
NoneType: Any = type(None)
EllipsisType: Any = type(...)
NotImplementedType: Any = type(NotImplemented)

_being_printed: set[int] = set()


class SimpleNamespace:
    """An object that is nothing but its attributes."""

    def __init__(self, source: Any = (), /, **attributes: Any) -> None:
        for name, value in dict(source, **attributes).items():
            if not isinstance(name, str):
                raise TypeError("keywords must be strings")
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        title = "namespace" if type(self) is SimpleNamespace else type(self).__name__
        if id(self) in _being_printed:
            return f"{title}(...)"
        _being_printed.add(id(self))
        try:
            return f"{title}({', '.join([f'{name}={value!r}' for name, value in vars(self).items()])})"
        finally:
            _being_printed.discard(id(self))

    def __eq__(self, other: object) -> Any:
        return vars(self) == vars(other) if isinstance(other, SimpleNamespace) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), vars(self)

    def __replace__(self, /, **changes: Any) -> SimpleNamespace:
        result = type(self)()
        vars(result).update(vars(self), **changes)
        return result


present_as_built_in(__name__, ["SimpleNamespace"])


def resolve_bases(bases: Iterable[Any]) -> Any:
    """Replaces each base that is not a class by its __mro_entries__."""
    resolved: list[Any] = []
    changed = False
    for base in bases:
        if isinstance(base, type) or not hasattr(base, "__mro_entries__"):
            resolved.append(base)
            continue
        entries = base.__mro_entries__(bases)
        if not isinstance(entries, tuple):
            raise TypeError("__mro_entries__ must return a tuple")
        resolved += entries
        changed = True
    return tuple(resolved) if changed else bases


def prepare_class(name: str, bases: Any = (), kwds: dict[str, Any] | None = None) -> tuple[Any, Any, dict[str, Any]]:
    """The metaclass, the namespace and the remaining keywords of a class statement."""
    keywords = dict(kwds or {})
    metaclass = keywords.pop("metaclass", type(bases[0]) if bases else type)
    if isinstance(metaclass, type):
        for rival in map(type, bases):
            if issubclass(rival, metaclass):
                metaclass = rival
            elif not issubclass(metaclass, rival):
                raise TypeError(
                    "metaclass conflict: the metaclass of a derived class must be a (non-strict) subclass of the "
                    "metaclasses of all its bases"
                )
    prepare = getattr(metaclass, "__prepare__", None)
    return metaclass, prepare(name, bases, **keywords) if prepare else {}, keywords


def new_class(
    name: str, bases: Any = (), kwds: dict[str, Any] | None = None, exec_body: Callable[[Any], object] | None = None
) -> Any:
    """Does what a class statement does."""
    classes = resolve_bases(bases)
    metaclass, namespace, keywords = prepare_class(name, classes, kwds)
    if exec_body is not None:
        exec_body(namespace)
    if classes is not bases:
        namespace["__orig_bases__"] = bases
    return metaclass(name, classes, namespace, **keywords)


def get_original_bases(cls: Any, /) -> Any:
    """The bases of a class as they were written."""
    if not isinstance(cls, type):
        raise TypeError(f"Expected an instance of type, not {type(cls).__name__!r}")
    return vars(cls).get("__orig_bases__", cls.__bases__)


class DynamicClassAttribute:
    """A property that, when it is read from the class, defers to the metaclass's __getattr__."""

    def __init__(self, fget: Any = None, fset: Any = None, fdel: Any = None, doc: str | None = None) -> None:
        self.fget = fget
        self.fset = fset
        self.fdel = fdel
        self.__doc__ = doc or fget.__doc__
        self.__isabstractmethod__ = bool(getattr(fget, "__isabstractmethod__", False))

    def __get__(self, instance: Any, ownerclass: Any = None) -> Any:
        if instance is None:
            if self.__isabstractmethod__:
                return self
            raise AttributeError
        return self._require(self.fget, "unreadable attribute")(instance)

    def __set__(self, instance: Any, value: Any) -> None:
        self._require(self.fset, "can't set attribute")(instance, value)

    def __delete__(self, instance: Any) -> None:
        self._require(self.fdel, "can't delete attribute")(instance)

    @staticmethod
    def _require(accessor: Any, complaint: str) -> Any:
        if accessor is None:
            raise AttributeError(complaint)
        return accessor

    def getter(self, fget: Any) -> Any:
        return type(self)(fget, self.fset, self.fdel, fget.__doc__ or self.__doc__)

    def setter(self, fset: Any) -> Any:
        return type(self)(self.fget, fset, self.fdel, self.__doc__)

    def deleter(self, fdel: Any) -> Any:
        return type(self)(self.fget, self.fset, fdel, self.__doc__)


class _AwaitableGenerator:
    def __init__(self, generator: Generator[Any, Any, Any]) -> None:
        self._generator = generator

    def __getattr__(self, name: str) -> Any:
        return getattr(self._generator, name)

    def __next__(self) -> Any:
        return next(self._generator)

    def __iter__(self) -> Generator[Any, Any, Any]:
        return self._generator

    __await__ = __iter__


def coroutine(func: Any) -> Any:
    """Makes the generators that a function returns awaitable."""
    if not callable(func):
        raise TypeError("types.coroutine() expects a callable")
    if make_awaitable(func):
        return func

    def start(*args: Any, **kwargs: Any) -> Any:
        result = func(*args, **kwargs)
        return _AwaitableGenerator(result) if isinstance(result, GeneratorType) else result

    for name in ("__module__", "__name__", "__qualname__", "__doc__"):
        if hasattr(func, name):
            setattr(start, name, getattr(func, name))
    return start
