"""Taking type hints apart, and resolving those that are written as strings."""

from __future__ import annotations

import types

from _collections_abc import Callable

from ._forms import (
    Annotated,
    ForwardRef,
    NotRequired,
    ReadOnly,
    Required,
    _AnnotatedAlias,
    _BaseGenericAlias,
    _GenericAlias,
    _LiteralGenericAlias,
    as_type,
)
from ._generics import Generic
from ._variables import _ParamSpecPart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def get_origin(tp: Any) -> Any:
    """The unsubscripted form of a hint, or None."""
    if isinstance(tp, _AnnotatedAlias):
        return Annotated
    if isinstance(tp, (_BaseGenericAlias, types.GenericAlias, _ParamSpecPart)):
        return tp.__origin__
    return Generic if tp is Generic else types.UnionType if isinstance(tp, types.UnionType) else None


def get_args(tp: Any) -> Any:
    """What a hint was subscripted with."""
    if isinstance(tp, _GenericAlias) or (isinstance(tp, types.GenericAlias) and tp.__origin__ is Callable):
        return tp._as_written() if isinstance(tp, _GenericAlias) else type(tp)._as_written(tp)  # type: ignore[attr-defined]
    return tp.__args__ if isinstance(tp, (types.GenericAlias, types.UnionType)) else ()


def _map_arguments(hint: Any, change: Any) -> Any:
    if isinstance(hint, _LiteralGenericAlias) or not isinstance(
        hint, (_GenericAlias, types.GenericAlias, types.UnionType)
    ):
        return hint
    arguments = tuple([change(argument) for argument in hint.__args__])
    if arguments == hint.__args__:
        return hint
    if isinstance(hint, _GenericAlias):
        return hint.copy_with(arguments)
    if isinstance(hint, types.GenericAlias):
        return types.GenericAlias(hint.__origin__, arguments)  # type: ignore[arg-type]
    union = arguments[0]
    for member in arguments[1:]:
        union |= member
    return union


def _resolved(hint: Any, scopes: list[Any], enclosing: tuple[ForwardRef, ...] = ()) -> Any:
    from _annotation_text import evaluate, module_globals

    if isinstance(hint, str):
        hint = ForwardRef(hint)
    if not isinstance(hint, ForwardRef):
        return _map_arguments(hint, lambda argument: _resolved(argument, scopes, enclosing))
    if hint in enclosing:
        return hint
    value = evaluate(hint.__forward_arg__, [*scopes, module_globals(hint.__forward_module__)])
    return _resolved(as_type(value), scopes, (*enclosing, hint))


def _without_extras(hint: Any) -> Any:
    if isinstance(hint, _GenericAlias) and hint._base in (Annotated, Required, NotRequired, ReadOnly):
        return _without_extras(hint.__args__[0])
    return _map_arguments(hint, _without_extras)


def get_type_hints(obj: Any, globalns: Any = None, localns: Any = None, include_extras: bool = False) -> dict[str, Any]:
    """The annotations of a function, module or class (with its bases), with strings evaluated."""
    from _annotation_text import globals_of, module_globals

    if getattr(obj, "__no_type_check__", None):
        return {}
    if not (isinstance(obj, types.ModuleType) or callable(obj) or hasattr(obj, "__annotations__")):
        raise TypeError(f"{obj!r} is not a module, class, method, or function.")
    hints: dict[str, Any] = {}
    for owner in reversed(obj.__mro__) if isinstance(obj, type) else [obj]:
        if isinstance(owner, type):
            annotations, surroundings = vars(owner).get("__annotations__"), module_globals(owner.__module__)
        else:
            annotations = getattr(owner, "__annotations__", None)
            surroundings = vars(owner) if isinstance(owner, types.ModuleType) else globals_of(owner)
        if isinstance(annotations, dict):
            scopes = [
                {parameter.__name__: parameter for parameter in getattr(owner, "__type_params__", ())},
                localns or {},
                surroundings if globalns is None else globalns,
                vars(owner) if isinstance(owner, type) else {},
            ]
            hints |= {name: _resolved(as_type(hint), scopes) for name, hint in annotations.items()}
    return hints if include_extras else {name: _without_extras(hint) for name, hint in hints.items()}
