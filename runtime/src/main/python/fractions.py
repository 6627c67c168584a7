"""Exact rational numbers."""

from __future__ import annotations

import numbers
import sys
from math import gcd, isfinite

from _number_format import FormatSpec, hash_of_ratio, is_digits, split_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

__specialise__ = True
__all__ = ["Fraction"]


def _parse(text: str) -> tuple[int, int]:
    negative, body = split_sign(text.strip())
    top, slash, bottom = body.partition("/")
    mantissa, has_exponent, exponent = body.lower().partition("e")
    whole, _, decimals = mantissa.partition(".")
    if slash and is_digits(top.rstrip()) and is_digits(bottom.lstrip()):
        numerator, denominator = int(top), int(bottom)
    elif (
        (whole or decimals)
        and all([is_digits(part) for part in (whole, decimals) if part])
        and (not has_exponent or is_digits(split_sign(exponent)[1]))
    ):
        places = len(decimals.replace("_", ""))
        numerator = int(whole or "0") * 10**places + int(decimals or "0")
        scale = int(exponent or "0") - places
        numerator, denominator = numerator * 10 ** max(scale, 0), 10 ** max(-scale, 0)
    else:
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    return -numerator if negative else numerator, denominator


def _is_decimal(value: Any) -> bool:
    return "decimal" in sys.modules and isinstance(value, sys.modules["decimal"].Decimal)


def _is_rational(value: Any) -> bool:
    return type(value) is Fraction or type(value) is int or isinstance(value, numbers.Rational)


def _ratio_of(value: Any) -> Any:
    if _is_rational(value):
        return value.numerator, value.denominator
    if isinstance(value, float) or _is_decimal(value):
        return value.as_integer_ratio()
    if isinstance(value, str):
        return _parse(value)
    raise TypeError("argument should be a string or a Rational instance")


def _make(numerator: int, denominator: int) -> Fraction:
    """For a ratio that is in lowest terms, with a positive denominator."""
    made = object.__new__(Fraction)
    made._numerator = numerator
    made._denominator = denominator
    return made


# The exact operations take a/b and c/d. They cancel before multiplying, which keeps the numbers small.


def _add(a: int, b: int, c: int, d: int) -> Fraction:
    shared = gcd(b, d)
    if shared == 1:
        return _make(a * d + c * b, b * d)
    top = a * (d // shared) + c * (b // shared)
    common = gcd(top, shared)
    return _make(top // common, b // shared * (d // common))


def _multiply(a: int, b: int, c: int, d: int) -> Fraction:
    first, second = gcd(a, d), gcd(c, b)
    return _make(a // first * (c // second), b // second * (d // first))


def _divide(a: int, b: int, c: int, d: int) -> Fraction:
    if c == 0:
        raise ZeroDivisionError("Fraction(1, 0)")
    return _multiply(a, b, d, c) if c > 0 else _multiply(a, b, -d, -c)


def _divmod(a: int, b: int, c: int, d: int) -> tuple[int, Fraction]:
    quotient, remainder = divmod(a * d, b * c)
    return quotient, Fraction(remainder, b * d)


def _round_ratio(numerator: int, denominator: int) -> int:
    """To the nearest integer, or the even one of two."""
    below, remainder = divmod(numerator, denominator)
    return below + (2 * remainder + (below & 1) > denominator)


def _round_scaled(numerator: int, denominator: int, places: int) -> int:
    return _round_ratio(numerator * 10 ** max(places, 0), denominator * 10 ** max(-places, 0))


def _significant(numerator: int, denominator: int, count: int) -> tuple[str, int]:
    """The first `count` digits of a non-negative ratio, and the power of ten of the first."""
    if numerator == 0:
        return "0" * count, 0
    power = len(str(numerator)) - len(str(denominator))
    power -= numerator * 10 ** max(-power, 0) < denominator * 10 ** max(power, 0)
    digits = str(_round_scaled(numerator, denominator, count - 1 - power))
    return digits[:count], power + len(digits) - count


def _format_decimal(numerator: int, denominator: int, spec: FormatSpec) -> str:
    kind = spec.kind.lower()
    precision = 6 if spec.precision is None else spec.precision
    suffix = "%" if kind == "%" else ""
    if kind in "f%":
        places = precision
        digits = str(_round_scaled(abs(numerator), denominator, places + 2 * len(suffix)))
    else:
        digits, power = _significant(abs(numerator), denominator, precision + 1 if kind == "e" else precision or 1)
        places = len(digits) - 1
        if kind == "g" and -4 <= power < len(digits):
            places -= power
        else:
            suffix = f"{'e' if spec.kind == kind else 'E'}{power:+03d}"
    negative = numerator < 0 and not (spec.drops_negative_zero and not digits.strip("0"))
    digits = digits.zfill(places + 1)
    whole, decimals = digits[: len(digits) - places], digits[len(digits) - places :]
    if kind == "g" and not spec.alternate:
        decimals = decimals.rstrip("0")
    return spec.lay_out(negative, whole, ("." if decimals or spec.alternate else "") + decimals + suffix)


class Fraction(numbers.Rational):
    """A ratio of two ints, kept in lowest terms with a positive denominator."""

    __slots__ = ("_numerator", "_denominator")
    _numerator: int
    _denominator: int

    def __new__(cls, numerator: Any = 0, denominator: Any = None) -> Any:
        if denominator is None:
            top, bottom = (numerator, 1) if type(numerator) is int else _ratio_of(numerator)
        elif type(numerator) is int and type(denominator) is int:
            top, bottom = numerator, denominator
        elif _is_rational(numerator) and _is_rational(denominator):
            top, bottom = numerator.numerator * denominator.denominator, numerator.denominator * denominator.numerator
        else:
            raise TypeError("both arguments should be Rational instances")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        if denominator is not None or isinstance(numerator, str):
            common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
            top, bottom = top // common, bottom // common
        made = object.__new__(cls)
        made._numerator = top
        made._denominator = bottom
        return made

    @classmethod
    def from_float(cls, f: Any) -> Any:
        if not isinstance(f, (float, numbers.Integral)):
            raise TypeError(f"{cls.__name__}.from_float() only takes floats, not {f!r} ({type(f).__name__})")
        return cls(f)

    @classmethod
    def from_decimal(cls, dec: Any) -> Any:
        if not (_is_decimal(dec) or isinstance(dec, numbers.Integral)):
            raise TypeError(f"{cls.__name__}.from_decimal() only takes Decimals, not {dec!r} ({type(dec).__name__})")
        return cls(dec)

    @property
    def numerator(self) -> int:
        return self._numerator

    @property
    def denominator(self) -> int:
        return self._denominator

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def is_integer(self) -> bool:
        return self._denominator == 1

    def limit_denominator(self, max_denominator: int = 1000000) -> Fraction:
        """The closest fraction with at most that denominator: a convergent, or one between two convergents."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return Fraction(self)
        older, newer = (0, 1), (1, 0)
        top, bottom = self._numerator, self._denominator
        while older[1] + top // bottom * newer[1] <= max_denominator:
            term = top // bottom
            older, newer = newer, (older[0] + term * newer[0], older[1] + term * newer[1])
            top, bottom = bottom, top % bottom
        term = (max_denominator - older[1]) // newer[1]
        convergent, between = _make(*newer), _make(older[0] + term * newer[0], older[1] + term * newer[1])
        return convergent if abs(convergent - self) <= abs(between - self) else between

    # Text

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._numerator}, {self._denominator})"

    def __str__(self) -> str:
        return str(self._numerator) if self._denominator == 1 else f"{self._numerator}/{self._denominator}"

    def __format__(self, format_spec: str, /) -> str:
        spec = FormatSpec(format_spec)
        is_tidy = not spec.has_leading_zero and not (spec.zero_padded and spec.align)
        if spec.kind in ("e", "E", "f", "F", "g", "G", "%") and is_tidy:
            return _format_decimal(self._numerator, self._denominator, spec)
        if spec.kind or spec.precision is not None or spec.zero_padded or spec.drops_negative_zero:
            raise ValueError(f"Invalid format specifier {format_spec!r} for object of type {type(self).__name__!r}")
        bottom = "/" + spec.grouped(str(self._denominator)) if self._denominator > 1 or spec.alternate else ""
        return spec.lay_out(self._numerator < 0, str(abs(self._numerator)), bottom)

    # Arithmetic

    def _mixed(self, other: Any, exact: Any, inexact: Callable[[Any, Any], Any], takes_complex: bool = True) -> Any:
        if isinstance(other, (int, Fraction)):
            return exact(self._numerator, self._denominator, other.numerator, other.denominator)
        if isinstance(other, float):
            return inexact(float(self), other)
        return inexact(complex(self), other) if takes_complex and isinstance(other, complex) else NotImplemented

    def _reflected(self, other: Any, exact: Any, inexact: Callable[[Any, Any], Any], takes_complex: bool = True) -> Any:
        if _is_rational(other):
            return exact(other.numerator, other.denominator, self._numerator, self._denominator)
        if isinstance(other, numbers.Real):
            return inexact(float(other), float(self))
        if takes_complex and isinstance(other, numbers.Complex):
            return inexact(complex(other), complex(self))
        return NotImplemented

    def __add__(self, other: Any) -> Any:
        if type(other) is Fraction:
            return _add(self._numerator, self._denominator, other._numerator, other._denominator)
        return self._mixed(other, _add, lambda x, y: x + y)

    def __radd__(self, other: Any) -> Any:
        return self._reflected(other, _add, lambda x, y: x + y)

    def __sub__(self, other: Any) -> Any:
        if type(other) is Fraction:
            return _add(self._numerator, self._denominator, -other._numerator, other._denominator)
        return self._mixed(other, lambda a, b, c, d: _add(a, b, -c, d), lambda x, y: x - y)

    def __rsub__(self, other: Any) -> Any:
        return self._reflected(other, lambda a, b, c, d: _add(a, b, -c, d), lambda x, y: x - y)

    def __mul__(self, other: Any) -> Any:
        if type(other) is Fraction:
            return _multiply(self._numerator, self._denominator, other._numerator, other._denominator)
        return self._mixed(other, _multiply, lambda x, y: x * y)

    def __rmul__(self, other: Any) -> Any:
        return self._reflected(other, _multiply, lambda x, y: x * y)

    def __truediv__(self, other: Any) -> Any:
        if type(other) is Fraction:
            return _divide(self._numerator, self._denominator, other._numerator, other._denominator)
        return self._mixed(other, _divide, lambda x, y: x / y)

    def __rtruediv__(self, other: Any) -> Any:
        return self._reflected(other, _divide, lambda x, y: x / y)

    def __floordiv__(self, other: Any) -> Any:
        return self._mixed(other, lambda a, b, c, d: a * d // (b * c), lambda x, y: x // y, False)

    def __rfloordiv__(self, other: Any) -> Any:
        return self._reflected(other, lambda a, b, c, d: a * d // (b * c), lambda x, y: x // y, False)

    def __mod__(self, other: Any) -> Any:
        return self._mixed(other, lambda a, b, c, d: Fraction(a * d % (b * c), b * d), lambda x, y: x % y, False)

    def __rmod__(self, other: Any) -> Any:
        return self._reflected(other, lambda a, b, c, d: Fraction(a * d % (b * c), b * d), lambda x, y: x % y, False)

    def __divmod__(self, other: Any) -> Any:
        return self._mixed(other, _divmod, divmod, False)

    def __rdivmod__(self, other: Any) -> Any:
        return self._reflected(other, _divmod, divmod, False)

    def __pow__(self, other: Any) -> Any:
        if not _is_rational(other):
            return float(self) ** other if isinstance(other, (float, complex)) else NotImplemented
        if other.denominator != 1:
            return float(self) ** float(other)
        power = abs(other.numerator)
        top, bottom = self._numerator**power, self._denominator**power
        return _make(top, bottom) if other.numerator >= 0 else _divide(1, 1, top, bottom)

    def __rpow__(self, other: Any) -> Any:
        if self._denominator == 1 and self._numerator >= 0:
            return other**self._numerator
        if _is_rational(other):
            return Fraction(other.numerator, other.denominator) ** self
        return other ** (self._numerator if self._denominator == 1 else float(self))

    def __pos__(self) -> Fraction:
        return _make(self._numerator, self._denominator)

    def __neg__(self) -> Fraction:
        return _make(-self._numerator, self._denominator)

    def __abs__(self) -> Fraction:
        return _make(abs(self._numerator), self._denominator)

    # Conversions

    def __bool__(self) -> bool:
        return bool(self._numerator)

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def __trunc__(self) -> int:
        return Fraction.__ceil__(self) if self._numerator < 0 else Fraction.__floor__(self)

    __int__ = __trunc__

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is None:
            return _round_ratio(self._numerator, self._denominator)
        rounded = _round_scaled(self._numerator, self._denominator, ndigits)
        return Fraction(rounded * 10 ** max(-ndigits, 0), 10 ** max(ndigits, 0))

    # Comparisons

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self._numerator) if self._denominator == 1 else hash_of_ratio(self._numerator, self._denominator)

    def _excess(self, other: Any) -> Any:
        """A number with the sign of self - other: NaN if they are unordered, None if they cannot be compared."""
        if _is_rational(other):
            return self._numerator * other.denominator - other.numerator * self._denominator
        if isinstance(other, float):
            return self._excess(Fraction(other)) if isfinite(other) else -other
        return None

    def __eq__(self, other: Any) -> Any:
        if _is_rational(other):
            return self._numerator == other.numerator and self._denominator == other.denominator
        excess = self._excess(other.real if isinstance(other, numbers.Complex) and other.imag == 0 else other)
        return NotImplemented if excess is None else excess == 0

    def __lt__(self, other: Any) -> Any:
        excess = self._excess(other)
        return NotImplemented if excess is None else excess < 0

    def __le__(self, other: Any) -> Any:
        excess = self._excess(other)
        return NotImplemented if excess is None else excess <= 0

    def __gt__(self, other: Any) -> Any:
        excess = self._excess(other)
        return NotImplemented if excess is None else excess > 0

    def __ge__(self, other: Any) -> Any:
        excess = self._excess(other)
        return NotImplemented if excess is None else excess >= 0

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._numerator, self._denominator)

    def __copy__(self) -> Fraction:
        return self if type(self) is Fraction else type(self)(self._numerator, self._denominator)

    def __deepcopy__(self, memo: Any) -> Fraction:
        return self.__copy__()
