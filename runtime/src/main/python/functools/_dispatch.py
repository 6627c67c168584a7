"""Functions that choose their implementation by the class of their first argument."""

from __future__ import annotations

import sys
from abc import ABCMeta, get_cache_token
from types import MappingProxyType, UnionType

from ._wrapping import update_wrapper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _alternatives(hint: Any) -> tuple[Any, ...]:
    typing = sys.modules.get("typing")
    is_union = isinstance(hint, UnionType) or (typing is not None and typing.get_origin(hint) is typing.Union)
    return hint.__args__ if is_union else (hint,)


def _is_dispatchable(hint: Any) -> bool:
    return all([isinstance(alternative, type) for alternative in _alternatives(hint)])


def _annotated_class(function: Any) -> Any:
    plain = getattr(function, "__func__", function)
    annotations = getattr(plain, "__annotations__", None)
    if not annotations:
        raise TypeError(
            f"Invalid first argument to `register()`: {function!r}. "
            "Use either `@register(some_class)` or plain `@register` on an annotated function."
        )
    name, hint = next(iter(annotations.items()))
    if isinstance(hint, str):
        from _annotation_text import evaluate, globals_of

        hint = evaluate(hint, [globals_of(plain)])
    hint = type(None) if hint is None else hint
    if not _is_dispatchable(hint):
        fault = "not all arguments are classes" if len(_alternatives(hint)) > 1 else "is not a class"
        raise TypeError(f"Invalid annotation for {name!r}. {hint!r} {fault}.")
    return hint


def _closest(cls: type, registered: list[type]) -> type:
    """The best fit. A virtual base ranks after the last ancestor that it accepts, and the abstract bases of that."""
    ancestors = cls.__mro__

    def rank(candidate: type) -> tuple[int, bool]:
        if candidate in ancestors:
            return ancestors.index(candidate), False
        accepted = [at for at, ancestor in enumerate(ancestors[:-1]) if issubclass(ancestor, candidate)]
        last = max(accepted, default=0)
        abstract = [ancestors.index(base) for base in ancestors[last].__mro__ if isinstance(base, ABCMeta)]
        return max(abstract, default=last), True

    fitting = [candidate for candidate in registered if issubclass(cls, candidate)]
    best = [one for one in fitting if not any([one in other.__mro__[1:] for other in fitting])]
    best.sort(key=rank)
    if len(best) > 1 and rank(best[0]) == rank(best[1]):
        raise RuntimeError(f"Ambiguous dispatch: {best[0]} or {best[1]}")
    return best[0]


def singledispatch(func: Any) -> Any:
    """Makes `func` the fallback of a function to which `register` adds implementations."""
    registry: dict[type, Any] = {object: func}
    chosen: dict[type, Any] = {}
    chosen_at = get_cache_token()

    def dispatch(cls: type) -> Any:
        nonlocal chosen_at
        if chosen_at != get_cache_token():
            chosen_at = get_cache_token()
            chosen.clear()
        if cls not in chosen:
            chosen[cls] = registry[cls if cls in registry else _closest(cls, list(registry))]
        return chosen[cls]

    def register(cls: Any, func: Any = None) -> Any:
        if not _is_dispatchable(cls):
            if func is not None:
                raise TypeError(f"Invalid first argument to `register()`. {cls!r} is not a class or union type.")
            cls, func = _annotated_class(cls), cls
        elif func is None:
            return lambda implementation: register(cls, implementation)
        registry.update(dict.fromkeys(_alternatives(cls), func))
        chosen.clear()
        return func

    def wrapper(*args: Any, **kw: Any) -> Any:
        return dispatch(_subject_class(func, args, "singledispatch function"))(*args, **kw)

    vars(wrapper).update(register=register, dispatch=dispatch, registry=MappingProxyType(registry))
    return update_wrapper(wrapper, func)


def _subject_class(function: Any, args: tuple[Any, ...], unnamed: str) -> Any:
    if not args:
        raise TypeError(f"{getattr(function, '__name__', unnamed)} requires at least 1 positional argument")
    return args[0].__class__


class singledispatchmethod:
    """singledispatch for methods: the first argument after the receiver decides."""

    __module__ = "functools"

    def __init__(self, func: Any) -> None:
        if not (callable(func) or hasattr(func, "__get__")):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        self.func = func
        self.dispatcher = singledispatch(func)

    def register(self, cls: Any, method: Any = None) -> Any:
        return self.dispatcher.register(cls, method)

    @property
    def __isabstractmethod__(self) -> Any:
        return getattr(self.func, "__isabstractmethod__", False)

    def __get__(self, obj: Any, cls: Any = None) -> Any:
        def method(*args: Any, **kwargs: Any) -> Any:
            implementation = self.dispatcher.dispatch(_subject_class(self.func, args, "singledispatchmethod method"))
            return implementation.__get__(obj, cls)(*args, **kwargs)

        vars(method).update(register=self.register, __isabstractmethod__=self.__isabstractmethod__)
        return update_wrapper(method, self.func)
