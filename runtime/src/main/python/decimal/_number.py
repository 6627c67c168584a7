"""The Decimal class: its conversions and operators. Its named operations are added when the package is imported."""

from __future__ import annotations

import numbers
from collections import namedtuple

from _native_decimal import Number, digit_count, everyday_power, install, make, ten_to
from _number_format import HASH_MODULUS

from . import _arithmetic, _powers, _text
from ._context import (
    FINITE, FLOAT, INFINITE, INVALID, MAX_EMAX, MIN_ETINY, QUIET_NAN, ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR,
    ROUND_HALF_EVEN, SIGNALLING_NAN, ConversionSyntax, checked_rounding, context_or_current, current_holder,
    getcontext,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._context import Context


DecimalTuple = namedtuple("DecimalTuple", "sign digits exponent", module="decimal")

_KIND_LETTERS = {"F": INFINITE, "n": QUIET_NAN, "N": SIGNALLING_NAN}
_HASHED_SCALES = {exponent: pow(10, exponent, HASH_MODULUS) for exponent in range(-28, 1)}
_FLOAT_DIGITS = 300  # fewer than any float's limit
_FLOAT_LIMIT = 10**_FLOAT_DIGITS


def _from_float(x: float) -> Decimal:
    if x - x != 0.0:
        return make(x < 0, 0, 0, INFINITE if x == x else QUIET_NAN)
    numerator, denominator = float.as_integer_ratio(x)
    places = denominator.bit_length() - 1
    return make(numerator < 0 or (x == 0 and float.hex(x)[0] == "-"), abs(numerator) * 5**places, -places)


def _from_tuple(parts: Any) -> Decimal:
    if len(parts) != 3:
        raise ValueError("argument must be a sequence of length 3")
    sign, digits, exponent = parts
    if not isinstance(sign, int) or sign not in (0, 1):
        raise ValueError("sign must be an integer with the value 0 or 1")
    if isinstance(exponent, str) and exponent not in _KIND_LETTERS:
        raise ValueError("string argument in the third position must be 'F', 'n' or 'N'")
    if not isinstance(exponent, (str, int)):
        raise ValueError("exponent must be an integer")
    if not isinstance(digits, (tuple, list)) or not all(
        [isinstance(digit, int) and 0 <= digit <= 9 for digit in digits]
    ):
        raise ValueError("coefficient must be a tuple of digits")
    coefficient = 0 if exponent == "F" else _text.int_of("".join(["0", *[str(+digit) for digit in digits]]))
    if isinstance(exponent, str):
        return make(bool(sign), coefficient, 0, _KIND_LETTERS[exponent])
    return make(bool(sign), coefficient, exponent)


def convert(value: Any, context: Context | None) -> Decimal:
    """The exact value of whatever Decimal() takes."""
    if isinstance(value, float):
        context_or_current(context)._signal(FLOAT)
        return _from_float(value)
    number = _unchecked(value, context)
    in_range = number._exponent >= MIN_ETINY and number.adjusted() <= MAX_EMAX
    return number if in_range else context_or_current(context)._invalid()


def _unchecked(value: Any, context: Context | None) -> Decimal:
    if isinstance(value, str):
        parts = _text.parse(value)
        return context_or_current(context)._invalid(ConversionSyntax) if parts is None else make(*parts)
    if isinstance(value, (int, Decimal)):
        return operand(value)
    if isinstance(value, (tuple, list)):
        return _from_tuple(value)
    raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")


def _operand_or_none(value: Any) -> Decimal | None:
    if isinstance(value, int):
        return make(value < 0, abs(value), 0)
    return value if isinstance(value, Decimal) else None


def operand(value: Any) -> Decimal:
    number = _operand_or_none(value)
    if number is None:
        raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")
    return number


def quantize(number: Decimal, exp: Any, rounding: Any, context: Any) -> Decimal:
    mode = None if rounding is None else checked_rounding(rounding)
    return _arithmetic.quantize(context_or_current(context), number, operand(exp), mode)


class Decimal(Number):
    """A sign, an integer coefficient and a power of ten; or an infinity, or a NaN whose coefficient is its payload."""

    __slots__ = ()

    @classmethod
    def from_float(cls, f: Any, /) -> Any:
        if not isinstance(f, (int, float)):
            raise TypeError("argument must be int or float")
        return cls(_from_float(f) if isinstance(f, float) else f)

    # What it is

    def is_finite(self) -> bool:
        return self._kind == FINITE

    def is_infinite(self) -> bool:
        return self._kind == INFINITE

    def is_nan(self) -> bool:
        return self._kind >= QUIET_NAN

    def is_qnan(self) -> bool:
        return self._kind == QUIET_NAN

    def is_snan(self) -> bool:
        return self._kind == SIGNALLING_NAN

    def is_signed(self) -> bool:
        return self._negative

    def is_zero(self) -> bool:
        return self._kind == FINITE and self._coefficient == 0

    def is_canonical(self) -> bool:
        return True

    def adjusted(self) -> int:
        """The power of ten of the first digit."""
        return 0 if self._kind else self._exponent + digit_count(self._coefficient) - 1

    def radix(self) -> Decimal:
        return make(False, 10, 0)

    def canonical(self) -> Decimal:
        return self

    conjugate = __copy__ = canonical
    real = property(canonical)

    @property
    def imag(self) -> Decimal:
        return make(False, 0, 0)

    def _with_sign(self, negative: bool) -> Decimal:
        return make(negative, self._coefficient, self._exponent, self._kind)

    def copy_abs(self) -> Decimal:
        return self._with_sign(False)

    def copy_negate(self) -> Decimal:
        return self._with_sign(not self._negative)

    def __deepcopy__(self, memo: Any) -> Decimal:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (Decimal.__str__(self),)

    # Conversions

    def __repr__(self) -> str:
        return f"Decimal('{Decimal.__str__(self)}')"

    def __format__(self, specifier: str, /) -> str:
        return _text.formatted(self, specifier)

    def as_tuple(self) -> DecimalTuple:
        digits = () if self.is_nan() and not self._coefficient else tuple(map(int, _text.digits_of(self._coefficient)))
        return DecimalTuple(int(self._negative), digits, " FnN"[self._kind] if self._kind else self._exponent)

    def _require_finite(self, target: str) -> None:
        if self._kind == INFINITE:
            raise OverflowError(f"cannot convert Infinity to {target}")
        if self._kind:
            raise ValueError(f"cannot convert NaN to {target}")

    def as_integer_ratio(self) -> tuple[int, int]:
        from math import gcd

        self._require_finite("integer ratio")
        numerator = self._coefficient and self._coefficient * ten_to(max(self._exponent, 0))
        denominator = ten_to(max(-self._exponent, 0)) if numerator else 1
        common = gcd(numerator, denominator)
        return (-numerator if self._negative else numerator) // common, denominator // common

    def _to_int(self, rounding: str) -> int:
        if self._kind:
            self._require_finite("integer")
        magnitude = _arithmetic.rescale(self, 0, rounding)[0]
        return -magnitude if self._negative else magnitude

    def __int__(self) -> int:
        return self._to_int(ROUND_DOWN)

    __trunc__ = __int__

    def __floor__(self) -> int:
        return self._to_int(ROUND_FLOOR)

    def __ceil__(self) -> int:
        return self._to_int(ROUND_CEILING)

    def __round__(self, ndigits: Any = None) -> Any:
        if ndigits is None:
            return self._to_int(ROUND_HALF_EVEN)
        if not isinstance(ndigits, int):
            raise TypeError("optional arg must be an integer")
        return Number.quantize(self, make(False, 1, -ndigits))

    def __float__(self) -> float:
        if not self._kind and -_FLOAT_DIGITS < self._exponent <= 0 and self._coefficient < _FLOAT_LIMIT:
            magnitude = self._coefficient / ten_to(-self._exponent)
            return -magnitude if self._negative else magnitude
        if self._kind == SIGNALLING_NAN:
            raise ValueError("cannot convert signaling NaN to float")
        return float("-" * self._negative + "nan" if self.is_nan() else _text.spell(self, 1, False))

    def __complex__(self) -> complex:
        return complex(float(self))

    def __hash__(self) -> int:
        if self._kind:
            if self._kind == SIGNALLING_NAN:
                raise TypeError("Cannot hash a signaling NaN value")
            return object.__hash__(self) if self.is_nan() else hash(float(self))
        scale = _HASHED_SCALES.get(self._exponent) or pow(10, self._exponent, HASH_MODULUS)
        return hash((-self._coefficient if self._negative else self._coefficient) * scale)

    # The operators that Number lacks

    def __divmod__(self, other: Any) -> Any:
        right = _operand_or_none(other)
        return NotImplemented if right is None else _arithmetic.divide_with_remainder(getcontext(), self, right)

    def __pow__(self, other: Any, modulo: Any = None) -> Any:
        result = everyday_power(None, self, other) if modulo is None else None
        if result is not None:
            return result
        right = _operand_or_none(other)
        if right is None or not (modulo is None or isinstance(modulo, (int, Decimal))):
            return NotImplemented
        return _powers.power(getcontext(), self, right, None if modulo is None else operand(modulo))

    def _reflected(self, other: Any, method: Any) -> Any:
        left = _operand_or_none(other)
        return NotImplemented if left is None else method(left, self)

    def __rdivmod__(self, other: Any) -> Any:
        return self._reflected(other, Decimal.__divmod__)

    def __rpow__(self, other: Any) -> Any:
        return self._reflected(other, Decimal.__pow__)

    def __pos__(self) -> Decimal:
        return _arithmetic.plus(getcontext(), self)

    def __neg__(self) -> Decimal:
        return _arithmetic.minus(getcontext(), self)

    def __abs__(self) -> Decimal:
        return _arithmetic.absolute(getcontext(), self)

    # Comparisons that Number passes on

    def _excess(self, other: Any, is_ordering: bool) -> Any:
        """A number with the sign of self - other: NaN if they are unordered, None if they cannot be compared."""
        left, right = self, _operand_or_none(other)
        if right is None:
            if isinstance(other, complex) and not is_ordering and other.imag == 0:
                other = other.real
            if isinstance(other, float):
                getcontext()._signal(FLOAT if is_ordering else 0)
                getcontext().flags.mask |= FLOAT
                right = _from_float(other)
            elif isinstance(other, numbers.Rational):
                left = make(self._negative, self._coefficient * int(other.denominator), self._exponent, self._kind)
                right = operand(other.numerator)
            else:
                return None
        if left._kind < QUIET_NAN and right._kind < QUIET_NAN:
            return _arithmetic.order(left, right)
        if is_ordering or left.is_snan() or right.is_snan():
            getcontext()._signal(INVALID)
        return float("nan")


install(Decimal, current_holder)
numbers.Number.register(Decimal)
