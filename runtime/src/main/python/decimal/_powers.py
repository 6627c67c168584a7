"""Roots, powers and logarithms, correctly rounded.

An irrational result is approximated in binary fixed point, with more bits each time, until both ends of its error
interval have the same leading digits.
"""

from __future__ import annotations

from math import isqrt

from _native_decimal import digit_count, everyday_power, finite_quotient, fit, make, ten_to

from . import _arithmetic
from ._context import INEXACT, ROUND_DOWN, ROUND_HALF_EVEN, ROUNDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ._context import Context
    from ._number import Decimal

_GUARD_BITS = 48  # absorb the rounding errors of a series
_ERROR = 4  # bounds the error of each approximation, in its last place
_LARGEST_EXACT_POWER = 20000  # in digits


def _ln_of_ratio(top: int, bottom: int, bits: int) -> int:
    """For a ratio from 1 to 10: square roots bring it near 1, where the series of atanh is quick."""
    halvings = isqrt(bits) // 2 + 2
    work = bits + halvings + _GUARD_BITS
    one = 1 << work
    x = (top << work) // bottom
    for _ in range(halvings):
        x = isqrt(x << work)
    term = ((x - one) << work) // (x + one)
    square, total, odd = term * term >> work, 0, 1
    while term:
        total += term // odd
        term, odd = term * square >> work, odd + 2
    return total >> _GUARD_BITS - 1


def _ln(a: Decimal, bits: int) -> int:
    power = a.adjusted()
    work = bits + power.bit_length() + 2
    mantissa = _ln_of_ratio(a._coefficient, ten_to(power - a._exponent), work)
    return mantissa + (power and power * _ln_of_ratio(10, 1, work)) >> work - bits


def _exp(argument: Callable[[int], int], bits: int) -> tuple[int, int]:
    """A number from 1 to 10, and the power of ten that goes with it. `argument(n)` is the exponent to n bits."""
    squarings = isqrt(bits) + 2
    work = bits + squarings + _GUARD_BITS + argument(0).bit_length()
    power, rest = divmod(argument(work), _ln_of_ratio(10, 1, work))
    total, term, count = 0, 1 << work, 0
    while term:
        total, count = total + term, count + 1
        term = (term * rest >> work + squarings) // count
    for _ in range(squarings):
        total = total * total >> work
    return total >> work - bits, power


def _times(a: Decimal, factor: int) -> int:
    """Rounded down to an integer."""
    product = a._coefficient * (-factor if a._negative else factor)
    return (
        product * ten_to(a._exponent)
        if a._exponent >= 0
        else product // ten_to(min(-a._exponent, product.bit_length()))
    )


def _converge(
    context: Context,
    approximate: Callable[[int], tuple[int, int]],
    rounding: str,
    negative: bool = False,
    most_bits: int = 0,
) -> Decimal:
    """If `most_bits` still leave the result on a boundary between two roundings, it is taken to be exactly there."""
    bits = 4 * context.prec + 40
    while True:
        value, power = approximate(bits)
        places = context.prec + 3 + max(bits - value.bit_length(), 0) * 31 // 100
        low, high = [(abs(value) + error) * ten_to(places) >> bits for error in (-_ERROR, _ERROR)]
        if low == high or 0 < most_bits < bits:
            return context._round(
                negative or value < 0, 10 * high + (low == high), power - places - 1, rounding, INEXACT | ROUNDED
            )
        bits *= 2


def _exponential(
    context: Context,
    argument: Callable[[int], int],
    is_rising: bool,
    size: int,
    rounding: str,
    negative: bool,
    most_bits: int,
) -> Decimal:
    """e to a non-zero power, whose sign is given and whose magnitude is within a few powers of ten of 10**size."""
    if size > digit_count(max(context.Emax, -context.Etiny())) + 3:
        return context._round(negative, 1, context.Emax + 1 if is_rising else context.Etiny() - 2, rounding, 0)
    if size < -context.prec - 5:
        places = context.prec + 3
        return context._round(negative, ten_to(places) + (1 if is_rising else -1), -places, rounding, 0)
    return _converge(context, lambda bits: _exp(argument, bits), rounding, negative, most_bits)


def exp(context: Context, a: Decimal) -> Decimal:
    if a._kind:
        return context._nan_among(a, a) or (make(False, 0, 0) if a._negative else a)
    if a.is_zero():
        return make(False, 1, 0)
    return _exponential(
        context, lambda bits: _times(a, 1 << bits), not a._negative, a.adjusted(), ROUND_HALF_EVEN, False, 0
    )


def _power_of_ten(a: Decimal) -> int | None:
    return a.adjusted() if a._coefficient == ten_to(a.adjusted() - a._exponent) else None


def _logarithm_edge(context: Context, a: Decimal) -> Decimal | None:
    if a.is_nan() or a.is_zero():
        return context._nan_among(a, a) or _arithmetic.infinity(True)
    return context._invalid() if a._negative else a if a._kind else None


def ln(context: Context, a: Decimal) -> Decimal:
    edge = _logarithm_edge(context, a)
    if edge is None and _power_of_ten(a) == 0:
        return make(False, 0, 0)
    return edge or _converge(context, lambda bits: (_ln(a, bits), 0), ROUND_HALF_EVEN)


def log10(context: Context, a: Decimal) -> Decimal:
    def approximate(bits: int) -> tuple[int, int]:
        work = bits + a.adjusted().bit_length() + 4
        return (_ln(a, work) << bits) // _ln_of_ratio(10, 1, work), 0

    edge = _logarithm_edge(context, a)
    exact = _power_of_ten(a) if edge is None else None
    if exact is not None:
        return context._round(exact < 0, abs(exact), 0, ROUND_HALF_EVEN, 0)
    return edge or _converge(context, approximate, ROUND_HALF_EVEN)


def sqrt(context: Context, a: Decimal) -> Decimal:
    ideal = a._exponent // 2
    if a.is_zero():
        return fit(context, a._negative, 0, ideal)
    edge = _logarithm_edge(context, a)
    if edge is not None:
        return edge
    square = a._coefficient * ten_to(a._exponent % 2)
    if isqrt(square) ** 2 == square:
        return context._round(False, isqrt(square), ideal, ROUND_HALF_EVEN, 0)
    places = max(context.prec + 2 - digit_count(square) // 2, 0)
    return context._round(False, isqrt(square * ten_to(2 * places)) * 10 + 1, ideal - places - 1, ROUND_HALF_EVEN, 0)


def _modular_power(context: Context, a: Decimal, b: Decimal, modulus: Decimal) -> Decimal:
    nan = context._nan_among(b if b._kind > a._kind else a, modulus)
    if nan is not None:
        return nan
    if not all([_arithmetic.is_integer(number) for number in (a, b, modulus)]) or modulus.adjusted() >= context.prec:
        return context._invalid()
    if modulus.is_zero() or (a.is_zero() if b.is_zero() else b._negative):
        return context._invalid()
    limit = abs(int(modulus))
    base = _arithmetic.rescale(a, max(a._exponent, 0), ROUND_DOWN)[0] * pow(10, max(a._exponent, 0), limit)
    return make(a._negative and _is_odd(b), pow(base, int(b), limit), 0)


def _is_odd(b: Decimal) -> bool:
    return _arithmetic.is_integer(b) and b._exponent <= 0 and int(b) % 2 == 1


def _integer_power(context: Context, a: Decimal, count: int, negative: bool) -> Decimal:
    if count > 0:
        return fit(context, negative, a._coefficient**count, a._exponent * count)
    return finite_quotient(context, make(negative, 1, a._exponent * count), make(False, a._coefficient**-count, 0))


def _power_of_power_of_ten(context: Context, a: Decimal, b: Decimal, power: int, negative: bool) -> Decimal:
    """For an integer b, whose power would have too many zeros to write out."""
    count = int(b) if b.adjusted() < 20 else -ten_to(20) if b._negative else ten_to(20)
    zeros = min((power - a._exponent) * max(count, 0), context.prec)
    return fit(context, negative, ten_to(zeros), power * count - zeros)


def power(context: Context, a: Decimal, b: Decimal, modulo: Decimal | None = None) -> Decimal:
    if modulo is not None:
        return _modular_power(context, a, b, modulo)
    nan = context._nan_among(a, b)
    if nan is not None:
        return nan
    if b.is_zero():
        return context._invalid() if a.is_zero() else make(False, 1, 0)
    is_whole = _arithmetic.is_integer(b)
    result = everyday_power(context, a, int(b)) if is_whole and b.adjusted() < 10 else None
    if result is not None:
        return result
    if a._negative and not a.is_zero() and not is_whole:
        return context._invalid()
    negative = a._negative and _is_odd(b)
    size = _arithmetic.order(a.copy_abs(), make(False, 1, 0))
    is_rising = (size > 0) != b._negative
    if a._kind or a.is_zero() or (b._kind and size):
        return _arithmetic.infinity(negative) if is_rising else make(negative, 0, 0)
    tens = _power_of_ten(a)
    if is_whole and tens is not None:
        return _power_of_power_of_ten(context, a, b, tens, negative)
    if size == 0:
        return context._round(False, ten_to(context.prec), -context.prec, context.rounding, INEXACT)
    if (
        is_whole
        and b.adjusted() < 18
        and abs(int(b)) * digit_count(a._coefficient) <= max(_LARGEST_EXACT_POWER, 4 * context.prec)
    ):
        return _integer_power(context, a, int(b), negative)

    def argument(bits: int) -> int:
        extra = 4 * max(b.adjusted() + 2, 1)
        return _times(b, _ln(a, bits + extra)) >> extra

    scale = 4 * digit_count(a._coefficient) + 16  # enough bits to show how near 1 the base is
    magnitude = b.adjusted() + (_ln(a, scale).bit_length() - scale) * 30103 // 100000
    most_bits = 16 * (context.prec + digit_count(a._coefficient) + 10)
    return _exponential(context, argument, is_rising, magnitude, context.rounding, negative, most_bits)
