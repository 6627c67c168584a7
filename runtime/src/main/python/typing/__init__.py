"""Support for type hints. The names that few programs use are made on first use, so that importing costs little."""

from __future__ import annotations

import collections
import sys
import types

import _collections_abc
from _native_classes import running_module

from . import _forms, _generics, _records, _variables
from ._forms import (
    Annotated, ClassVar, Concatenate, Final, ForwardRef, Literal, NotRequired, Optional, ReadOnly, Required, TypeGuard,
    TypeIs, Union, Unpack, _GenericAlias, _SpecialForm, _SpecialGenericAlias,
)  # fmt: skip
from ._generics import Generic, Protocol, get_protocol_members, is_protocol, runtime_checkable
from ._introspection import get_args, get_origin, get_type_hints
from ._records import NamedTuple, TypedDict, is_typeddict
from ._streams import stream_classes
from ._variables import NoDefault, ParamSpec, ParamSpecArgs, ParamSpecKwargs, TypeAliasType, TypeVar, TypeVarTuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as Anything

__all__ = [  # noqa: F822
    "AbstractSet", "Annotated", "Any", "AnyStr", "AsyncContextManager", "AsyncGenerator", "AsyncIterable",
    "AsyncIterator", "Awaitable", "BinaryIO", "ByteString", "Callable", "ChainMap", "ClassVar", "Collection",
    "Concatenate", "Container", "ContextManager", "Coroutine", "Counter", "DefaultDict", "Deque", "Dict", "Final",
    "ForwardRef", "FrozenSet", "Generator", "Generic", "Hashable", "IO", "ItemsView", "Iterable", "Iterator",
    "KeysView", "List", "Literal", "LiteralString", "Mapping", "MappingView", "Match", "MutableMapping",
    "MutableSequence", "MutableSet", "NamedTuple", "Never", "NewType", "NoDefault", "NoReturn", "NotRequired",
    "Optional", "OrderedDict", "ParamSpec", "ParamSpecArgs", "ParamSpecKwargs", "Pattern", "Protocol", "ReadOnly",
    "Required", "Reversible", "Self", "Sequence", "Set", "Sized", "SupportsAbs", "SupportsBytes", "SupportsComplex",
    "SupportsFloat", "SupportsIndex", "SupportsInt", "SupportsRound", "TYPE_CHECKING", "Text", "TextIO", "Tuple",
    "Type", "TypeAlias", "TypeAliasType", "TypeGuard", "TypeIs", "TypeVar", "TypeVarTuple", "TypedDict", "Union",
    "Unpack", "ValuesView", "assert_never", "assert_type", "cast", "clear_overloads", "dataclass_transform", "final",
    "get_args", "get_origin", "get_overloads", "get_protocol_members", "get_type_hints", "is_protocol", "is_typeddict",
    "no_type_check", "no_type_check_decorator", "overload", "override", "reveal_type", "runtime_checkable",
]  # fmt: skip

# What the compiler calls for type parameter lists and `type` statements.
_lazy_type_var = _variables.lazy_type_var
_lazy_param_spec = _variables.lazy_param_spec
_lazy_type_var_tuple = _variables.lazy_type_var_tuple
_lazy_type_alias = _variables.lazy_type_alias
_generic_base = _generics.generic_base

for _class in (
    ForwardRef, Generic, ParamSpec, ParamSpecArgs, ParamSpecKwargs, Protocol, TypeAliasType, TypeVar, TypeVarTuple,
    _SpecialForm, _SpecialGenericAlias, _GenericAlias, *_GenericAlias.__subclasses__(), _generics._ProtocolMeta,
    NamedTuple, TypedDict, _records.NamedTupleMeta, _records._TypedDictMeta, _variables.NoDefaultType,
):  # fmt: skip
    _class.__module__ = __name__


class _AnyMeta(type):
    def __repr__(cls) -> str:
        return "typing.Any" if cls is Any else super().__repr__()

    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return super().__instancecheck__(instance)


class Any(metaclass=_AnyMeta):
    """The type that is compatible with every type."""

    def __new__(cls, *args: object, **kwargs: object) -> Anything:
        if cls is Any:
            raise TypeError("Any cannot be instantiated")
        return super().__new__(cls)


Text = str
T, KT, VT = TypeVar("T"), TypeVar("KT"), TypeVar("VT")
AnyStr = TypeVar("AnyStr", bytes, str)
LiteralString = _SpecialForm("LiteralString")
Never = _SpecialForm("Never")
NoReturn = _SpecialForm("NoReturn")
Self = _SpecialForm("Self")
TypeAlias = _SpecialForm("TypeAlias")

Callable = _SpecialGenericAlias("Callable", _collections_abc.Callable, 2)
Dict = _SpecialGenericAlias("Dict", dict, 2)
FrozenSet = _SpecialGenericAlias("FrozenSet", frozenset, 1)
List = _SpecialGenericAlias("List", list, 1)
Set = _SpecialGenericAlias("Set", set, 1)
Tuple = _SpecialGenericAlias("Tuple", tuple, None)
Type = _SpecialGenericAlias("Type", type, 1)

_ABC_ARITIES = {
    "AsyncIterable": 1, "AsyncIterator": 1, "Awaitable": 1, "ByteString": 0, "Collection": 1, "Container": 1,
    "Coroutine": 3, "Hashable": 0, "ItemsView": 2, "Iterable": 1, "Iterator": 1, "KeysView": 1, "Mapping": 2,
    "MappingView": 1, "MutableMapping": 2, "MutableSequence": 1, "MutableSet": 1, "Reversible": 1, "Sequence": 1,
    "Sized": 0, "ValuesView": 1,
}  # fmt: skip
_OTHER_ALIASES: dict[str, tuple[Anything, ...]] = {
    "AbstractSet": (_collections_abc.Set, 1),
    "AsyncGenerator": (_collections_abc.AsyncGenerator, 2, (_forms.NoneType,)),
    "ChainMap": (collections.ChainMap, 2),
    "Counter": (collections.Counter, 1),
    "DefaultDict": (collections.defaultdict, 2),
    "Deque": (collections.deque, 1),
    "Generator": (_collections_abc.Generator, 3, (_forms.NoneType, _forms.NoneType)),
    "Match": ("re", 1),
    "OrderedDict": (collections.OrderedDict, 2),
    "Pattern": ("re", 1),
}


def _make(name: str) -> dict[str, Anything]:
    if name in _ABC_ARITIES:
        return {name: _SpecialGenericAlias(name, getattr(_collections_abc, name), _ABC_ARITIES[name])}
    if name in _OTHER_ALIASES:
        return {name: _SpecialGenericAlias(name, *_OTHER_ALIASES[name])}
    if name.endswith("ContextManager"):
        import _context_managers

        return {name: _SpecialGenericAlias(name, getattr(_context_managers, "Abstract" + name), 2, (bool | None,))}
    return stream_classes(AnyStr) if name.endswith("IO") else {name: _generics.single_method_protocol(name)}


def __getattr__(name: str) -> Anything:
    if name not in __all__:
        raise AttributeError(f"module 'typing' has no attribute {name!r}")
    made = _make(name)
    for key, value in made.items():
        setattr(sys.modules[__name__], key, value)
    return made[name]


class NewType(_forms.Unionable):
    """A distinct type for checkers. Calling it gives back its argument."""

    def __init__(self, name: str, tp: Anything) -> None:
        self.__qualname__ = name
        self.__name__ = name.rpartition(".")[2]
        self.__module__ = running_module()
        self.__supertype__ = tp

    def __call__(self, x: Anything, /) -> Anything:
        return x

    def __mro_entries__(self, bases: object) -> Anything:
        raise TypeError("Cannot subclass an instance of NewType.")

    def __repr__(self) -> str:
        return f"{self.__module__}.{self.__qualname__}"

    def __reduce__(self) -> str:
        return self.__qualname__


def cast(typ: object, val: Anything) -> Anything:
    return val


def assert_type(val: Anything, typ: object, /) -> Anything:
    return val


def assert_never(arg: object, /) -> Anything:
    shown = repr(arg)
    raise AssertionError(f"Expected code to be unreachable, but got: {shown[:100]}{'...' * (len(shown) > 100)}")


def reveal_type(obj: Anything, /) -> Anything:
    print(f"Runtime type is {type(obj).__name__!r}", file=sys.stderr)
    return obj


def _marked(target: Anything, mark: str, value: object = True) -> Anything:
    try:
        setattr(target, mark, value)
    except (AttributeError, TypeError):
        pass  # it takes no attributes
    return target


def final(f: Anything) -> Anything:
    return _marked(f, "__final__")


def override(method: Anything, /) -> Anything:
    return _marked(method, "__override__")


def no_type_check(arg: Anything) -> Anything:
    for name, member in vars(arg).items() if isinstance(arg, type) else ():
        member = getattr(member, "__func__", member)
        if isinstance(member, (type, types.FunctionType)) and member.__qualname__ == f"{arg.__qualname__}.{name}":
            no_type_check(member)
    return _marked(arg, "__no_type_check__")


def no_type_check_decorator(decorator: Anything) -> Anything:
    return lambda *args, **kwargs: no_type_check(decorator(*args, **kwargs))


def dataclass_transform(
    *, eq_default: bool = True, order_default: bool = False, kw_only_default: bool = False,
    frozen_default: bool = False, field_specifiers: tuple[Anything, ...] = (), **kwargs: object,
) -> Anything:  # fmt: skip
    settings = {
        "eq_default": eq_default,
        "order_default": order_default,
        "kw_only_default": kw_only_default,
        "frozen_default": frozen_default,
        "field_specifiers": field_specifiers,
        "kwargs": kwargs,
    }
    return lambda target: _marked(target, "__dataclass_transform__", settings)


_overloads: dict[tuple[str, str], dict[int, Anything]] = {}


def _overload_key(func: Anything) -> tuple[str, str]:
    function = getattr(func, "__func__", func)
    return function.__module__, function.__qualname__


def _overload_dummy(*args: object, **kwds: object) -> None:
    raise NotImplementedError(
        "You should not call an overloaded function. A series of @overload-decorated functions outside a stub module "
        "should always be followed by an implementation that is not @overload-ed."
    )


def overload(func: Anything) -> Anything:
    code = getattr(getattr(func, "__func__", func), "__code__", None)
    if code is not None:
        _overloads.setdefault(_overload_key(func), {})[code.co_firstlineno] = func
    return _overload_dummy


def get_overloads(func: Anything) -> list[Anything]:
    return list(_overloads.get(_overload_key(func), {}).values())


def clear_overloads() -> None:
    _overloads.clear()
