"""Binary search in, and insertion into, sorted sequences."""

from __future__ import annotations

from _native_classes import present_as_built_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True


def _upper_limit(a: Any, lo: int, hi: int | None) -> int:
    if lo < 0:
        raise ValueError("lo must be non-negative")
    return len(a) if hi is None or hi == -1 else hi


def bisect_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    """The first position at which x could be inserted to keep `a` sorted."""
    end = _upper_limit(a, lo, hi)
    while lo < end:
        middle = (lo + end) >> 1
        if (a[middle] if key is None else key(a[middle])) < x:
            lo = middle + 1
        else:
            end = middle
    return lo


def bisect_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
    """The last position at which x could be inserted to keep `a` sorted."""
    end = _upper_limit(a, lo, hi)
    while lo < end:
        middle = (lo + end) >> 1
        if x < (a[middle] if key is None else key(a[middle])):
            end = middle
        else:
            lo = middle + 1
    return lo


def insort_left(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    position = bisect_left(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(position, x)


def insort_right(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
    position = bisect_right(a, x if key is None else key(x), lo, hi, key=key)
    a.insert(position, x)


bisect = bisect_right
insort = insort_right

present_as_built_in(__name__, ["bisect_left", "bisect_right", "insort_left", "insort_right"])
