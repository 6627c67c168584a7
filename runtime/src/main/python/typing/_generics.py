"""Generic classes and protocols. Their bodies have no annotations, which get_type_hints would find in subclasses."""

from __future__ import annotations

from abc import ABCMeta, abstractmethod

from ._forms import _BaseGenericAlias, _GenericAlias, as_tuple, as_type, free_variables, match_arguments
from ._variables import TypeVar, TypeVarTuple, as_arguments, is_variable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PROTOCOL_FRIENDS = frozenset(
    "Callable Awaitable Iterable Iterator AsyncIterable AsyncIterator Hashable Sized Container Collection Reversible "
    "Buffer AbstractContextManager AbstractAsyncContextManager".split()
)
_BOOKKEEPING = frozenset(
    "__abstractmethods__ __annotations__ __class_getitem__ __dict__ __doc__ __firstlineno__ __init__ __match_args__ "
    "__module__ __new__ __non_callable_proto_members__ __orig_bases__ __orig_class__ __parameters__ "
    "__protocol_attrs__ __slots__ __static_attributes__ __subclasshook__ __type_params__ __weakref__ _abc_impl "
    "_is_protocol _is_runtime_protocol".split()
)


def _declares_parameters(cls: Any) -> bool:
    return cls is Generic or cls is Protocol


class Generic:
    """The base of classes that take type arguments."""

    __slots__ = ()
    _is_protocol = False

    def __class_getitem__(cls: Any, arguments: Any) -> Any:
        arguments = tuple([as_type(argument) for argument in as_tuple(arguments)])
        if _declares_parameters(cls):
            if not arguments:
                raise TypeError(f"Parameter list to {cls.__qualname__}[...] cannot be empty")
            if not all([is_variable(argument) for argument in arguments]):
                raise TypeError(
                    f"Parameters to {cls.__name__}[...] must all be type variables or parameter specification "
                    "variables."
                )
            if len(set(arguments)) < len(arguments):
                raise TypeError(f"Parameters to {cls.__name__}[...] must all be unique")
            return _GenericAlias(cls, arguments)
        if not cls.__parameters__:
            raise TypeError(f"{cls} is not a generic class")
        flat: list[Any] = []
        for parameter, argument in zip(cls.__parameters__, match_arguments(cls, arguments), strict=True):
            flat += argument if isinstance(parameter, TypeVarTuple) else [argument]
        return _GenericAlias(cls, tuple(flat))

    def __init_subclass__(cls: Any, *args: Any, **kwargs: Any) -> None:
        super().__init_subclass__(*args, **kwargs)
        written = vars(cls).get("__orig_bases__", cls.__bases__)
        if Generic in written and cls.__module__ != __name__ and not issubclass(cls, dict):
            raise TypeError("Cannot inherit from plain Generic")
        used = free_variables(written)
        declared = [base.__parameters__ for base in written if getattr(base, "__origin__", None) is Generic]
        if len(declared) > 1:
            raise TypeError("Cannot inherit from Generic[...] multiple times.")
        cls.__parameters__ = declared[0] if declared else used
        unlisted = [str(variable) for variable in used if variable not in cls.__parameters__]
        if unlisted:
            listed = ", ".join(map(str, cls.__parameters__))
            raise TypeError(f"Some type variables ({', '.join(unlisted)}) are not listed in Generic[{listed}]")


def generic_base(type_params: tuple[Any, ...]) -> Any:
    """The base that the compiler adds to `class C[T]`."""
    return _GenericAlias(Generic, as_arguments(type_params))


def _brings_generic(base: Any) -> bool:
    cls = getattr(base, "__origin__", base)
    return isinstance(base, _BaseGenericAlias) or (isinstance(cls, type) and issubclass(cls, Generic))


def alias_as_bases(alias: Any, bases: tuple[Any, ...]) -> tuple[Any, ...]:
    """What an alias among the bases of a class stands for. Generic must come once, after the bases that use it."""
    origin = alias.__origin__
    if not isinstance(origin, type):
        raise TypeError(f"Cannot subclass {alias!r}")
    later = bases[[base is alias for base in bases].index(True) + 1 :]
    generic_follows = any([_brings_generic(base) for base in later])
    if origin is Generic:
        return () if Protocol in bases or any([isinstance(base, _BaseGenericAlias) for base in later]) else (origin,)
    if alias._name is None:
        return (origin,)
    return (() if origin in bases else (origin,)) + (() if generic_follows else (Generic,))


def _defined_by(cls: type, name: str) -> list[Any]:
    """The class attribute in a list, found without running descriptors; empty if there is none."""
    return [vars(ancestor)[name] for ancestor in cls.__mro__ if name in vars(ancestor)][:1]


def _offers(cls: Any, name: str) -> bool:
    found = _defined_by(cls, name)
    return found[0] is not None if found else is_protocol(cls) and name in cls.__protocol_attrs__


def _require_runtime(protocol: Any) -> None:
    if not protocol._is_runtime_protocol:
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")


class _ProtocolMeta(ABCMeta):
    def __init__(cls: Any, name: str, bases: tuple[Any, ...], namespace: dict[str, Any], /, **kwargs: Any) -> None:
        super().__init__(name, bases, namespace, **kwargs)
        if not is_protocol(cls):
            return
        for base in bases:
            friendly = base.__name__ in _PROTOCOL_FRIENDS and base.__module__ in ("collections.abc", "contextlib")
            if not (friendly or base in (object, Generic, Protocol) or is_protocol(base)):
                raise TypeError(f"Protocols can only inherit from other protocols, got {base!r}")
        declaring = [vars(base) for base in cls.__mro__[:-1] if not _declares_parameters(base)]
        names = {name for members in declaring for name in [*members, *members.get("__annotations__", ())]}
        cls.__protocol_attrs__ = names - _BOOKKEEPING

    def __subclasscheck__(cls: Any, subclass: Any) -> bool:
        if is_protocol(cls) and isinstance(subclass, type):
            _require_runtime(cls)
            if cls.__non_callable_proto_members__:
                names = ", ".join(map(repr, sorted(cls.__non_callable_proto_members__)))
                raise TypeError(
                    f"Protocols with non-method members don't support issubclass(). Non-method members: {names}."
                )
        return cls._abc_admits(subclass)

    def _abc_admits(cls: Any, subclass: Any) -> bool:
        if cls is Protocol:
            return type.__subclasscheck__(cls, subclass)
        is_structural = is_protocol(cls) and cls._is_runtime_protocol and isinstance(subclass, type)
        if is_structural and all([_offers(subclass, name) for name in cls.__protocol_attrs__]):
            return True
        return super().__subclasscheck__(subclass)

    def __instancecheck__(cls: Any, instance: Any) -> bool:
        if not is_protocol(cls):
            return super().__instancecheck__(instance)
        _require_runtime(cls)
        if super().__subclasscheck__(type(instance)):
            return True
        own = getattr(instance, "__dict__", ())
        for name in cls.__protocol_attrs__:
            found = [own[name]] if name in own else _defined_by(type(instance), name)  # type: ignore[call-overload]
            if not found or (found[0] is None and name not in cls.__non_callable_proto_members__):
                return False
        return True


def is_protocol(tp: Any, /) -> bool:
    return isinstance(tp, type) and vars(tp).get("_is_protocol", False) and tp.__bases__ != (Generic,)


def _guard_instantiation(protocol: Any) -> None:
    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        if type(self)._is_protocol:
            raise TypeError("Protocols cannot be instantiated")
        following: Any = super(protocol, self).__init__
        if getattr(following, "__objclass__", None) is not object:
            following(*args, **kwargs)

    protocol.__init__ = __init__


class Protocol(Generic, metaclass=_ProtocolMeta):
    """The base of classes that describe a structure rather than a lineage."""

    __slots__ = ()
    _is_protocol = True
    _is_runtime_protocol = False

    def __init_subclass__(cls: Any, *args: Any, **kwargs: Any) -> None:
        super().__init_subclass__(*args, **kwargs)
        cls._is_protocol = Protocol in cls.__bases__
        if cls._is_protocol and cls.__init__ is object.__init__:
            _guard_instantiation(cls)


def runtime_checkable(cls: Any) -> Any:
    """Lets isinstance and issubclass check for the members of a protocol."""
    if not is_protocol(cls):
        raise TypeError(f"@runtime_checkable can be only applied to protocol classes, got {cls!r}")
    cls._is_runtime_protocol = True
    cls.__non_callable_proto_members__ = {
        name for name in cls.__protocol_attrs__ if not callable(getattr(cls, name, None))
    }
    return cls


def get_protocol_members(tp: Any, /) -> frozenset[str]:
    if not is_protocol(tp):
        raise TypeError(f"{tp!r} is not a Protocol")
    return frozenset(tp.__protocol_attrs__)


def single_method_protocol(name: str) -> Any:
    """SupportsInt and its like."""
    method = f"__{name.removeprefix('Supports').lower()}__"
    namespace = {"__module__": "typing", "__slots__": (), method: abstractmethod(lambda self, *args: None)}
    if method in ("__abs__", "__round__"):
        namespace["__orig_bases__"] = (_GenericAlias(Protocol, (TypeVar("T", infer_variance=True),)),)
    return runtime_checkable(_ProtocolMeta(name, (Protocol,), namespace))
