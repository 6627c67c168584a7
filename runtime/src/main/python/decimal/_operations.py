"""The rest of the specification's operations: comparisons, neighbours, digits and classes."""

from __future__ import annotations

from _native_decimal import make, ten_to

from . import _arithmetic, _text
from ._context import (
    BY_ZERO, CLAMPED, INEXACT, INFINITE, INVALID, OVERFLOW, QUIET_NAN, ROUND_CEILING, ROUND_FLOOR, ROUNDED, SUBNORMAL,
    UNDERFLOW,
)  # fmt: skip
from ._number import operand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ._context import Context
    from ._number import Decimal


def compare(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return context._nan_among(a, b) or operand(_arithmetic.order(a, b))


def compare_signal(context: Context, a: Decimal, b: Decimal) -> Decimal:
    context._signal(INVALID if a.is_nan() or b.is_nan() else 0)
    return compare(context, a, b)


def _total_order(a: Decimal, b: Decimal) -> int:
    if a._negative != b._negative:
        return -1 if a._negative else 1
    if not (a.is_nan() or b.is_nan()) and _arithmetic.order(a, b):
        return _arithmetic.order(a, b)
    left, right = [(x.is_qnan(), x.is_snan(), x._coefficient if x.is_nan() else x._exponent) for x in (a, b)]
    return ((left > right) - (left < right)) * (-1 if a._negative else 1)


def compare_total(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return operand(_total_order(a, b))


def compare_total_mag(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return operand(_total_order(a.copy_abs(), b.copy_abs()))


def _extreme(context: Context, a: Decimal, b: Decimal, direction: int, by_magnitude: bool) -> Decimal:
    if a.is_nan() or b.is_nan():
        nan, other = (a, b) if a.is_nan() else (b, a)
        return context._apply(other) if nan._kind == QUIET_NAN and not other.is_nan() else compare(context, a, b)
    ranking = (by_magnitude and _arithmetic.order(a.copy_abs(), b.copy_abs())) or _total_order(a, b)
    return context._apply(a if ranking == direction else b)


def maximum(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _extreme(context, a, b, 1, False)


def minimum(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _extreme(context, a, b, -1, False)


def max_mag(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _extreme(context, a, b, 1, True)


def min_mag(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _extreme(context, a, b, -1, True)


def _neighbour(context: Context, a: Decimal, downwards: bool) -> Decimal:
    if a._kind:
        return context._nan_among(a, a) or (a if a._negative == downwards else context._largest(a._negative))
    quiet = context.copy()
    quiet.clear_traps()
    quiet.rounding = ROUND_FLOOR if downwards else ROUND_CEILING
    rounded = quiet._apply(a)
    if _arithmetic.order(rounded, a):
        return rounded
    return _arithmetic.add(quiet, a, make(downwards, 1, context.Etiny() - 1))


def next_minus(context: Context, a: Decimal) -> Decimal:
    return _neighbour(context, a, True)


def next_plus(context: Context, a: Decimal) -> Decimal:
    return _neighbour(context, a, False)


def next_toward(context: Context, a: Decimal, b: Decimal) -> Decimal:
    if a.is_nan() or b.is_nan() or not _arithmetic.order(a, b):
        return context._nan_among(a, b) or a._with_sign(b._negative)
    result = _neighbour(context, a, _arithmetic.order(a, b) > 0)
    if result._kind == INFINITE:
        context._signal(OVERFLOW | INEXACT | ROUNDED)
    elif result.adjusted() < context.Emin:
        context._signal(UNDERFLOW | SUBNORMAL | INEXACT | ROUNDED | (0 if result else CLAMPED))
    return result


def logb(context: Context, a: Decimal) -> Decimal:
    if a._kind:
        return context._nan_among(a, a) or _arithmetic.infinity(False)
    if a.is_zero():
        context._signal(BY_ZERO)
        return _arithmetic.infinity(True)
    return context._apply(operand(a.adjusted()))


def _displaced(context: Context, a: Decimal, b: Decimal, limit: int, move: Callable[[int], Decimal]) -> Decimal:
    """Checks that b is a count of places, and moves a finite `a` by that many."""
    if a.is_nan() or b._kind or b._exponent != 0 or b._coefficient > limit:
        return context._nan_among(a, b) or context._invalid()
    return a if a._kind else move(int(b))


def scaleb(context: Context, a: Decimal, b: Decimal) -> Decimal:
    limit = 2 * (context.Emax + context.prec)
    return _displaced(context, a, b, limit, lambda places: context._apply(_arithmetic.scaled(a, places)))


def shift(context: Context, a: Decimal, b: Decimal) -> Decimal:
    def move(places: int) -> Decimal:
        digits = a._coefficient % ten_to(context.prec) * ten_to(max(places, 0)) // ten_to(max(-places, 0))
        return make(a._negative, digits % ten_to(context.prec), a._exponent)

    return _displaced(context, a, b, context.prec, move)


def rotate(context: Context, a: Decimal, b: Decimal) -> Decimal:
    def move(places: int) -> Decimal:
        whole = ten_to(context.prec)
        return make(
            a._negative, sum(divmod(a._coefficient % whole * ten_to(places % context.prec), whole)), a._exponent
        )

    return _displaced(context, a, b, context.prec, move)


def _logical(context: Context, a: Decimal, b: Decimal, combine: Callable[[int, int], int]) -> Decimal:
    texts = [_text.spell(number, 1, False) for number in (a, b)]
    if any([text.strip("01") for text in texts]):
        return context._invalid()
    bits = combine(int(texts[0], 2), int(texts[1], 2))
    return make(False, _text.int_of(f"{bits:b}"[-context.prec :]), 0)


def logical_and(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _logical(context, a, b, int.__and__)


def logical_or(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _logical(context, a, b, int.__or__)


def logical_xor(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return _logical(context, a, b, int.__xor__)


def logical_invert(context: Context, a: Decimal) -> Decimal:
    return logical_xor(context, a, make(False, ten_to(context.prec) // 9, 0))


def copy_sign(context: Context, a: Decimal, b: Decimal) -> Decimal:
    return a._with_sign(b._negative)


def same_quantum(context: Context, a: Decimal, b: Decimal) -> bool:
    return (a.is_nan() and b.is_nan()) or (a._kind, a._exponent) == (b._kind, b._exponent)


def is_normal(context: Context, a: Decimal) -> bool:
    return number_class(context, a).endswith("Normal")


def is_subnormal(context: Context, a: Decimal) -> bool:
    return number_class(context, a).endswith("Subnormal")


def number_class(context: Context, a: Decimal) -> str:
    if a.is_nan():
        return "sNaN" if a.is_snan() else "NaN"
    size = (
        "Infinity" if a._kind else "Zero" if a.is_zero() else "Subnormal" if a.adjusted() < context.Emin else "Normal"
    )
    return "+-"[a._negative] + size


def to_eng_string(context: Context, a: Decimal) -> str:
    return _text.spell(a, context.capitals, True)


def to_sci_string(context: Context, a: Decimal) -> str:
    return _text.spell(a, context.capitals, False)
