"""Functions and methods with some of their arguments already given."""

from __future__ import annotations

from reprlib import recursive_repr

from _native_functools import Partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _describe(bound: Any) -> str:
    shown = [repr(value) for value in (bound.func, *bound.args)]
    shown += [f"{name}={value!r}" for name, value in bound.keywords.items()]
    return f"{type(bound).__module__}.{type(bound).__qualname__}({', '.join(shown)})"


class partial(Partial):
    __repr__ = recursive_repr()(_describe)

    def __new__(cls, func: Any, /, *args: Any, **keywords: Any) -> Any:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if isinstance(func, partial) and type(func).__call__ is partial.__call__ and not vars(func):
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        made = super().__new__(cls)
        made._configure(func, args, keywords)
        return made

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.func,), (self.func, self.args, self.keywords, vars(self) or None)

    def __setstate__(self, state: Any) -> None:
        if not isinstance(state, tuple) or len(state) != 4:
            raise TypeError("invalid partial state")
        func, args, keywords, attributes = state
        if not (callable(func) and isinstance(args, tuple) and isinstance(keywords, (dict, type(None)))):
            raise TypeError("invalid partial state")
        self._configure(func, tuple(args), keywords if type(keywords) is dict else dict(keywords or ()))
        self.__dict__ = {} if attributes is None else attributes


class partialmethod:
    __module__ = "functools"
    __repr__ = _describe

    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        if not (callable(func) or hasattr(func, "__get__")):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        nested = isinstance(func, partialmethod)
        self.func: Any = func.func if nested else func
        self.args: tuple[Any, ...] = func.args + args if nested else args
        self.keywords: dict[str, Any] = func.keywords | keywords if nested else keywords

    @property
    def __isabstractmethod__(self) -> Any:
        return getattr(self.func, "__isabstractmethod__", False)

    def __get__(self, obj: Any, cls: Any = None) -> Any:
        bound = self.func.__get__(obj, cls) if hasattr(self.func, "__get__") else self.func
        if bound is not self.func:
            method: Any = partial(bound, *self.args, **self.keywords)
            if hasattr(bound, "__self__"):
                method.__self__ = bound.__self__
            return method

        def unbound(receiver: Any, /, *args: Any, **keywords: Any) -> Any:
            return self.func(receiver, *self.args, *args, **(self.keywords | keywords))

        vars(unbound).update(__isabstractmethod__=self.__isabstractmethod__, __partialmethod__=self)
        return unbound.__get__(obj, cls)
