"""The basic operations of the General Decimal Arithmetic specification."""

from __future__ import annotations

from _native_decimal import (
    digit_count, drop_digits, finite_order, finite_product, finite_quotient, finite_sum, fit, make, ten_to,
    without_zeros,
)  # fmt: skip

from ._context import (
    BY_ZERO, CLAMPED, INEXACT, INFINITE, ROUND_FLOOR, SUBNORMAL, DivisionImpossible, DivisionUndefined,
    InvalidOperation,
)  # fmt: skip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._context import Context
    from ._number import Decimal


def infinity(negative: bool) -> Decimal:
    return make(negative, 0, 0, INFINITE)


def scaled(number: Decimal, places: int) -> Decimal:
    return make(number._negative, number._coefficient, number._exponent + places)


def rescale(number: Decimal, exponent: int, rounding: str) -> tuple[int, int]:
    """The coefficient that goes with another exponent, and the signals for that."""
    if number._coefficient == 0:
        return 0, 0
    if exponent <= number._exponent:
        return number._coefficient * ten_to(number._exponent - exponent), 0
    return drop_digits(number._negative, number._coefficient, exponent - number._exponent, rounding)


def order(a: Decimal, b: Decimal) -> int:
    """-1, 0 or 1; neither is a NaN."""
    if not (a._kind or b._kind):
        return finite_order(a, b)
    left, right = [-number._kind if number._negative else number._kind for number in (a, b)]
    return (left > right) - (left < right)


def _signed(context: Context, a: Decimal, negative: bool) -> Decimal:
    if a._kind:
        return context._nan_among(a, a) or infinity(negative)
    negative = negative and (a._coefficient != 0 or context.rounding == ROUND_FLOOR)
    return fit(context, negative, a._coefficient, a._exponent)


def plus(context: Context, a: Decimal) -> Decimal:
    return _signed(context, a, a._negative)


def minus(context: Context, a: Decimal) -> Decimal:
    return _signed(context, a, not a._negative)


def absolute(context: Context, a: Decimal) -> Decimal:
    return _signed(context, a, False)


def _sum(context: Context, a: Decimal, b: Decimal, b_negative: bool) -> Decimal:
    if a._kind or b._kind:
        clashes = a._kind == b._kind and a._negative != b_negative
        return context._nan_among(a, b) or (
            context._invalid() if clashes else infinity(a._negative if a._kind else b_negative)
        )
    return finite_sum(context, a, b, b_negative)


def add(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _sum(context, a, b, b._negative)


def subtract(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _sum(context, a, b, not b._negative)


def multiply(context: Context, a: Decimal, b: Decimal) -> Decimal:
    negative = a._negative != b._negative
    if a._kind or b._kind:
        return context._nan_among(a, b) or (context._invalid() if a.is_zero() or b.is_zero() else infinity(negative))
    return finite_product(context, a, b)


def fma(context: Context, a: Decimal, b: Decimal, c: Decimal) -> Decimal:
    if not (a._kind or b._kind):
        return add(
            context,
            make(a._negative != b._negative, a._coefficient * b._coefficient, a._exponent + b._exponent),
            c,
        )
    product = multiply(context, a, b)
    failed = a.is_snan() or b.is_snan() or (product.is_nan() and not (a.is_nan() or b.is_nan()))
    return product if failed else add(context, product, c)


def _by_zero(context: Context, a: Decimal, b: Decimal) -> Decimal:
    if a.is_zero():
        return context._invalid(DivisionUndefined)
    context._signal(BY_ZERO)
    return infinity(a._negative != b._negative)


def divide(context: Context, a: Decimal, b: Decimal) -> Decimal:
    negative = a._negative != b._negative
    if a._kind or b._kind:
        if a._kind or b.is_nan():
            return context._nan_among(a, b) or (context._invalid() if b._kind else infinity(negative))
        context._signal(CLAMPED)
        return make(negative, 0, context.Etiny())
    return finite_quotient(context, a, b) if b else _by_zero(context, a, b)


def _whole_division(context: Context, a: Decimal, b: Decimal) -> tuple[int, int, int, int] | None:
    """For finite numbers: the quotient, then the remainder and the divisor at the exponent that comes last."""
    exponent = min(a._exponent, b._exponent)
    excess = a.adjusted() - b.adjusted()
    if a.is_zero() or excess < -1:
        rest = a._coefficient and a._coefficient * ten_to(a._exponent - exponent)
        return 0, rest, 2 * rest + 1, exponent  # any divisor of more than twice the remainder will do
    if excess > context.prec:
        return None
    divisor = b._coefficient * ten_to(b._exponent - exponent)
    whole, rest = divmod(a._coefficient * ten_to(a._exponent - exponent), divisor)
    return None if digit_count(whole) > context.prec else (whole, rest, divisor, exponent)


def divide_int(context: Context, a: Decimal, b: Decimal) -> Decimal:
    negative = a._negative != b._negative
    if a._kind or b.is_nan():
        return divide(context, a, b)
    if b.is_zero():
        return _by_zero(context, a, b)
    parts = (0,) if b._kind else _whole_division(context, a, b)
    return context._invalid(DivisionImpossible) if parts is None else fit(context, negative, parts[0], 0)


def _remainder(context: Context, a: Decimal, b: Decimal, to_nearest: bool) -> Decimal:
    if a._kind or b._kind:
        return context._nan_among(a, b) or (context._invalid() if a._kind else context._apply(a))
    if b.is_zero():
        return context._invalid(DivisionUndefined if a.is_zero() else InvalidOperation)
    parts = _whole_division(context, a, b)
    if parts is None:
        return context._invalid(DivisionImpossible)
    whole, rest, divisor, exponent = parts
    if not to_nearest or 2 * rest + (whole & 1) <= divisor:
        return fit(context, a._negative, rest, exponent)
    if digit_count(whole + 1) > context.prec:
        return context._invalid(DivisionImpossible)
    return fit(context, not a._negative, divisor - rest, exponent)


def remainder(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _remainder(context, a, b, False)


def remainder_near(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _remainder(context, a, b, True)


def divide_with_remainder(context: Context, a: Decimal, b: Decimal) -> tuple[Decimal, Decimal]:
    rest = remainder(context, a, b)
    return divide_int(context, a, b), rest


def quantize(context: Context, a: Decimal, b: Decimal, rounding: str | None = None) -> Decimal:
    if a._kind or b._kind:
        return context._nan_among(a, b) or (a if a._kind == b._kind else context._invalid())
    exponent = b._exponent
    if not context.Etiny() <= exponent <= context.Emax or (a._coefficient and a.adjusted() - exponent >= context.prec):
        return context._invalid()
    coefficient, signals = rescale(a, exponent, rounding or context.rounding)
    count = digit_count(coefficient)
    if count > context.prec or exponent + count - 1 > context.Emax:
        return context._invalid()
    context._signal(signals | (SUBNORMAL if coefficient and exponent + count <= context.Emin else 0))
    return fit(context, a._negative, coefficient, exponent)


def _to_integral(context: Context, a: Decimal, rounding: str | None, reports: bool) -> Decimal:
    if a._kind or a._exponent >= 0:
        return (a._kind and context._nan_among(a, a)) or make(a._negative, a._coefficient, a._exponent, a._kind)
    coefficient, signals = rescale(a, 0, rounding or context.rounding)
    if reports:
        context._signal(signals)
    return make(a._negative, coefficient, 0)


def to_integral_value(context: Context, a: Decimal, rounding: str | None = None) -> Decimal:
    return _to_integral(context, a, rounding, False)


def to_integral_exact(context: Context, a: Decimal, rounding: str | None = None) -> Decimal:
    return _to_integral(context, a, rounding, True)


def is_integer(a: Decimal) -> bool:
    return not a._kind and (a._exponent >= 0 or not rescale(a, 0, ROUND_FLOOR)[1] & INEXACT)


def normalize(context: Context, a: Decimal) -> Decimal:
    if a._kind:
        return context._nan_among(a, a) or a
    a = fit(context, a._negative, a._coefficient, a._exponent)
    if a._kind or a._coefficient == 0:
        return make(a._negative, 0, 0, a._kind)
    coefficient, exponent = without_zeros(
        a._coefficient, a._exponent, context.Etop() if context.clamp else context.Emax
    )
    return make(a._negative, coefficient, exponent)
