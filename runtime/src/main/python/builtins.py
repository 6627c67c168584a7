"""The built-ins that are written in Python. The runtime has put the others into this module before it runs."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any
del TYPE_CHECKING  # or every module would see it

# The compiler copies these into a call whose first argument is a generator expression, and runs that in place of their
# one loop. So they are kept short, and what is rare is left to other functions.
__fused__ = ("sum", "any", "all", "_fused_min", "_fused_max")


def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    """Return the sum of a 'start' value (default: 0) plus an iterable of numbers."""
    # CPython tracks the rounding error of floats for as long as it has met only floats and ints of 64 bits.
    total = start
    error = 0.0
    compensates = (type(start) is int and start == 0) or _check_start(start)
    for item in iterable:
        if type(total) is int:
            total = total + item
            if type(item) is not int and type(item) is not bool:
                compensates = compensates and type(total) is float
            elif not (-(1 << 62) <= total <= (1 << 62) - 1 and item <= (1 << 62) - 1) and compensates:
                compensates = _is_word(total) and _is_word(item)
        elif type(total) is not float or not compensates:
            total = total + item
        elif type(item) is float:
            rounded = total + item
            part = rounded - total
            error = error + ((total - (rounded - part)) + (item - part))
            total = rounded
        elif _is_word(item):
            total = total + item
        else:
            total = _corrected(total, error) + item
            compensates = False
    return _corrected(total, error) if type(total) is float and compensates else total


def _check_start(start: object) -> bool:
    """Whether a sum from this value tracks its rounding error."""
    if isinstance(start, str):
        raise TypeError("sum() can't sum strings [use ''.join(seq) instead]")
    if isinstance(start, bytes):
        raise TypeError("sum() can't sum bytes [use b''.join(seq) instead]")
    if isinstance(start, bytearray):
        raise TypeError("sum() can't sum bytearray [use b''.join(seq) instead]")
    return type(start) is float or (type(start) is int and _is_word(start))


def _is_word(value: object) -> bool:
    return isinstance(value, int) and -(1 << 63) <= value < 1 << 63


def _corrected(total: float, error: float) -> float:
    is_finite = error - error == 0.0
    return total + error if error != 0.0 and is_finite else total


def any(iterable: Iterable[object], /) -> bool:
    """Return True if bool(x) is True for any x in the iterable."""
    for item in iterable:  # noqa: SIM110
        if item:
            return True
    return False


def all(iterable: Iterable[object], /) -> bool:
    """Return True if bool(x) is True for all values x in the iterable."""
    for item in iterable:  # noqa: SIM110
        if not item:
            return False
    return True


def _fused_min(iterable: Iterable[Any]) -> Any:
    is_empty = True
    for item in iterable:
        if is_empty:
            best = item
            is_empty = False
        elif item < best:
            best = item
    if is_empty:
        raise ValueError("min() iterable argument is empty")
    return best


def _fused_max(iterable: Iterable[Any]) -> Any:
    is_empty = True
    for item in iterable:
        if is_empty:
            best = item
            is_empty = False
        elif item > best:
            best = item
    if is_empty:
        raise ValueError("max() iterable argument is empty")
    return best


class _FromFactory:
    def __repr__(self) -> str:
        return "<factory>"


# The default of a dataclass's parameter that has a factory. It is here so that compiled methods have it as a constant.
_from_factory = _FromFactory()

# The module, line and function of the running call, if it is spelled like one that logs or warns.
_caller: tuple[str, int, str] | None = None


def _set_caller(place: tuple[str, int, str] | None) -> None:
    global _caller
    _caller = place
