"""The built-ins that are written in Python. The runtime has put the others into this module before it runs."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

# The compiler copies these into a call whose first argument is a generator expression, and runs that in place of their
# one loop. They may use no global but the runtime's built-ins.
__fused__ = ("sum", "any", "all", "_min", "_max")


def sum(iterable: Iterable[Any], /, start: Any = 0) -> Any:
    """Return the sum of a 'start' value (default: 0) plus an iterable of numbers."""
    # CPython tracks the rounding error of floats for as long as it has met only floats and ints of 64 bits.
    total = start
    error = 0.0
    if type(total) is int:
        compensates = -(1 << 63) <= total < 1 << 63
    elif isinstance(total, str):
        raise TypeError("sum() can't sum strings [use ''.join(seq) instead]")
    elif isinstance(total, bytes):
        raise TypeError("sum() can't sum bytes [use b''.join(seq) instead]")
    elif isinstance(total, bytearray):
        raise TypeError("sum() can't sum bytearray [use b''.join(seq) instead]")
    else:
        compensates = type(total) is float
    for item in iterable:
        if type(total) is int:
            total = total + item
            if type(item) is not int and type(item) is not bool:
                compensates = compensates and type(total) is float
            elif not -(1 << 62) <= total <= (1 << 62) - 1:
                compensates = compensates and -(1 << 63) <= total < 1 << 63 and -(1 << 63) <= item < 1 << 63
        elif type(total) is not float or not compensates:
            total = total + item
        elif type(item) is float:
            rounded = total + item
            part = rounded - total
            error = error + ((total - (rounded - part)) + (item - part))
            total = rounded
        elif isinstance(item, int) and -(1 << 63) <= item < 1 << 63:
            total = total + item
        else:
            if error != 0.0 and error - error == 0.0:
                total = total + error
            total = total + item
            compensates = False
    if type(total) is float and compensates and error != 0.0 and error - error == 0.0:
        return total + error
    return total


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


def _min(iterable: Iterable[Any]) -> Any:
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


def _max(iterable: Iterable[Any]) -> Any:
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
