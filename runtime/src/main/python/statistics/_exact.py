"""Sums and roots without rounding errors. Data is scaled to integers over a common denominator."""

from __future__ import annotations

import math
import sys
from fractions import Fraction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

__specialise__ = True


class StatisticsError(ValueError):
    __module__ = "statistics"


def _common_type(first: type, second: type) -> type:
    if first is second or second is int or second is bool:
        return first
    if first is int or issubclass(second, first):
        return second
    if issubclass(first, second) or issubclass(second, int):
        return first
    if issubclass(first, int) or (issubclass(first, Fraction) and issubclass(second, float)):
        return second
    if issubclass(first, float) and issubclass(second, Fraction):
        return first
    raise TypeError(f"don't know how to coerce {first.__name__} and {second.__name__}")


def _ratio_of(value: Any) -> tuple[int, int]:
    if hasattr(value, "as_integer_ratio"):
        return value.as_integer_ratio()  # type: ignore[no-any-return]
    if hasattr(value, "denominator"):
        return value.numerator, value.denominator
    raise TypeError(f"can't convert type '{type(value).__name__}' to numerator/denominator")


class Moments:
    """The count, the exact sum and, if asked for, the exact sum of squares of some numbers; and their common type."""

    def __init__(self, data: Iterable[Any], with_squares: bool) -> None:
        self.kind: type = int
        self.count = 0
        self.non_finite: Any = None  # the sum of the infinities and NaNs, which decides any result
        sums: dict[int, int] = {}  # by denominator
        squares: dict[int, int] = {}
        for value in data:
            self.count += 1
            if type(value) is not self.kind:
                self.kind = _common_type(self.kind, type(value))
            try:
                numerator, denominator = (value, 1) if type(value) is int else _ratio_of(value)
            except (OverflowError, ValueError):
                self.non_finite = value if self.non_finite is None else self.non_finite + value
                continue
            sums[denominator] = sums.get(denominator, 0) + numerator
            if with_squares:
                squares[denominator] = squares.get(denominator, 0) + numerator * numerator
        self._sum = sum([Fraction(total, denominator) for denominator, total in sums.items()], Fraction(0))
        self._squares = sum([Fraction(total, denominator**2) for denominator, total in squares.items()], Fraction(0))

    def total(self) -> Any:
        return self._sum if self.non_finite is None else self.non_finite

    def spread(self) -> Any:
        """The sum of the squared distances from the mean."""
        return self._squares - self._sum**2 / self.count if self.non_finite is None else self.non_finite

    def convert(self, value: Any) -> Any:
        if type(value) is self.kind or not isinstance(value, Fraction):
            return value if isinstance(value, self.kind) else self.kind(value)
        if _is_decimal(self.kind):
            return self.kind(value.numerator) / self.kind(value.denominator)
        return float(value) if issubclass(self.kind, int) and value.denominator != 1 else self.kind(value)

    def root(self, value: Fraction) -> Any:
        """Correctly rounded: an integer root of ample length, whose last digit is odd if it is inexact."""
        top, bottom = value.numerator, value.denominator
        if not _is_decimal(self.kind):
            shift = max(2 * sys.float_info.mant_dig + (bottom.bit_length() - top.bit_length()) // 2, 0)
            root = math.isqrt((top << 2 * shift) // bottom)
            return (root | (root * root * bottom != top << 2 * shift)) / (1 << shift)
        decimal = sys.modules["decimal"]
        guess = (decimal.Decimal(top) / bottom).sqrt()
        for neighbour in (guess.next_plus(), guess.next_minus()) if top else ():
            if (((Fraction(guess) + Fraction(neighbour)) / 2) ** 2 < value) == (neighbour > guess):
                return neighbour
        return guess


def _is_decimal(kind: type) -> bool:
    return "decimal" in sys.modules and issubclass(kind, sys.modules["decimal"].Decimal)
