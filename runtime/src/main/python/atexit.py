"""Functions to call as the program ends, the last one registered first."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_calls: list[tuple[Callable[..., Any], tuple[Any, ...], dict[str, Any]]] = []


def register(func: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Callable[..., Any]:
    if not callable(func):
        raise TypeError("the first argument must be callable")
    _calls.append((func, args, kwargs))
    return func


def unregister(func: Callable[..., Any], /) -> None:
    _calls[:] = [call for call in _calls if call[0] != func]


def _run_exitfuncs() -> None:
    """The runtime calls this."""
    for call in _calls[::-1]:
        if any(call is waiting for waiting in _calls):
            function, arguments, keywords = call
            try:
                function(*arguments, **keywords)
            except BaseException as error:
                print(f"Exception ignored in atexit callback {function!r}:", file=sys.stderr)
                error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
                sys.__excepthook__(type(error), error, None)
    _clear()


def _clear() -> None:
    _calls.clear()


def _ncallbacks() -> int:
    return len(_calls)
