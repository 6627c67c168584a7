"""NamedTuple and TypedDict: functions that can also be written as the base of a class."""

from __future__ import annotations

from collections import namedtuple

from _native_classes import running_module

from ._forms import NotRequired, ReadOnly, Required, _AnnotatedAlias, checked_type
from ._generics import Generic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TUPLE_MACHINERY = "__new__ __init__ __slots__ __getnewargs__ _fields _field_defaults _make _replace _asdict _source"


def _typed_tuple(name: str, fields: Any, defaults: list[Any], module: str) -> Any:
    hints = {field: checked_type(hint, f"field {field} annotation must be a type") for field, hint in fields}
    made: Any = namedtuple(name, list(hints), defaults=defaults, module=module)  # type: ignore[misc]
    made.__annotations__ = made.__new__.__annotations__ = hints
    return made


class NamedTupleMeta(type):
    def __new__(mcls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> Any:
        if any([base not in (_NamedTuple, Generic) for base in bases]):
            raise TypeError("can only inherit from a NamedTuple type and Generic")
        hints = namespace.get("__annotations__", {})
        optional: list[str] = []
        for field in hints:
            if field in namespace:
                optional.append(field)
            elif optional:
                raise TypeError(
                    f"Non-default namedtuple field {field} cannot follow default field{'s' * (len(optional) > 1)} "
                    + ", ".join(optional)
                )
        made = _typed_tuple(name, hints.items(), [namespace[field] for field in optional], namespace["__module__"])
        for key, value in namespace.items():
            if key in _TUPLE_MACHINERY.split():
                raise AttributeError("Cannot overwrite NamedTuple attribute " + key)
            if key not in hints and key != "__annotations__":
                setattr(made, key, value)
            if hasattr(type(value), "__set_name__"):
                value.__set_name__(made, key)
        if Generic in bases:
            made.__class_getitem__ = vars(Generic)["__class_getitem__"]
            made.__bases__ = tuple([tuple if base is _NamedTuple else base for base in bases])
            made.__init_subclass__()
        return made


_NamedTuple = type.__new__(NamedTupleMeta, "NamedTuple", (), {})


def NamedTuple(typename: str, fields: Any = None, /, **kwargs: Any) -> Any:
    """A namedtuple with annotated fields."""
    if fields is not None and kwargs:
        raise TypeError("Either list of fields or keywords can be provided to NamedTuple, not both")
    made = _typed_tuple(typename, kwargs.items() if fields is None else fields, [], running_module())
    made.__orig_bases__ = (NamedTuple,)
    return made


def _qualifiers(hint: Any) -> list[Any]:
    found = []
    while isinstance(hint, _AnnotatedAlias) or getattr(hint, "__origin__", None) in (Required, NotRequired, ReadOnly):
        found.append(hint._base)
        hint = hint.__args__[0]
    return found


class _TypedDictMeta(type):
    def __new__(mcls, name: str, bases: tuple[Any, ...], namespace: dict[str, Any], total: bool = True) -> Any:
        if any([type(base) is not _TypedDictMeta and base is not Generic for base in bases]):
            raise TypeError("cannot inherit from both a TypedDict type and a non-TypedDict base class")
        made: Any = type.__new__(
            mcls, name, (Generic, dict) if any([issubclass(base, Generic) for base in bases]) else (dict,), namespace
        )
        hints: dict[str, Any] = {}
        required: dict[str, bool] = {}
        read_only: set[str] = set()
        for base in bases:
            if base is not Generic and base is not _TypedDict:
                hints |= base.__annotations__
                required |= {key: key in base.__required_keys__ for key in base.__annotations__}
                read_only |= base.__readonly_keys__
        complaint = "TypedDict('Name', {f0: t0, f1: t1, ...}); each t must be a type"
        for key, written in namespace.get("__annotations__", {}).items():
            hints[key] = checked_type(written, complaint, made.__module__)
            qualifiers = _qualifiers(hints[key])
            required[key] = Required in qualifiers or (total and NotRequired not in qualifiers)
            (read_only.add if ReadOnly in qualifiers else read_only.discard)(key)
        made.__annotations__ = hints
        made.__orig_bases__ = namespace.get("__orig_bases__", bases)
        made.__required_keys__ = frozenset([key for key in hints if required[key]])
        made.__optional_keys__ = frozenset(hints) - made.__required_keys__
        made.__readonly_keys__ = frozenset(read_only)
        made.__mutable_keys__ = frozenset(hints) - read_only
        made.__total__ = total
        return made

    def __call__(cls, /, *args: Any, **kwargs: Any) -> Any:
        return dict(*args, **kwargs)

    def __subclasscheck__(cls, other: Any) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __instancecheck__ = __subclasscheck__


_TypedDict = type.__new__(_TypedDictMeta, "TypedDict", (), {})


def TypedDict(typename: str, fields: Any = None, /, *, total: bool = True) -> Any:
    """The type of dicts with certain keys. Its instances are plain dicts."""
    namespace = {"__annotations__": dict(fields or ()), "__module__": running_module(), "__orig_bases__": (TypedDict,)}
    return _TypedDictMeta(typename, (), namespace, total=total)


def is_typeddict(tp: Any) -> bool:
    return isinstance(tp, _TypedDictMeta)


vars(NamedTuple)["__mro_entries__"] = lambda bases: (_NamedTuple,)
vars(TypedDict)["__mro_entries__"] = lambda bases: (_TypedDict,)
