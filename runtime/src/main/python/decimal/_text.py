"""Decimals as text."""

from __future__ import annotations

from _native_decimal import digit_count, ten_to
from _number_format import FormatSpec, split_sign

from . import _arithmetic
from ._context import FINITE, INFINITE, QUIET_NAN, SIGNALLING_NAN, getcontext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._context import Context
    from ._number import Decimal

_SAFE_DIGITS = 640  # int and str convert this many whatever sys.set_int_max_str_digits says
_SAFE_LIMIT = 10**_SAFE_DIGITS
_SMALLEST_PLAIN = -6
_MOST_SPECS = 100

_specs: dict[str, FormatSpec] = {}


def digits_of(number: int) -> str:
    if number < _SAFE_LIMIT:
        return str(number)
    half = digit_count(number) // 2
    high, low = divmod(number, ten_to(half))
    return digits_of(high) + digits_of(low).zfill(half)


def int_of(digits: str) -> int:
    half = len(digits) // 2
    return (
        int(digits) if len(digits) <= _SAFE_DIGITS else int_of(digits[:-half]) * ten_to(half) + int_of(digits[-half:])
    )


def parse(text: str) -> tuple[bool, int, int, int] | None:
    """The sign, coefficient, exponent and kind."""
    negative, body = split_sign(text.strip().replace("_", "").lower())
    mantissa, has_exponent, exponent = body.partition("e")
    whole, _, decimals = mantissa.partition(".")
    if (whole + decimals).isdecimal() and (not has_exponent or split_sign(exponent)[1].isdecimal()):
        return negative, int_of(whole + decimals), (int(exponent) if exponent else 0) - len(decimals), FINITE
    if body in ("inf", "infinity"):
        return negative, 0, 0, INFINITE
    signalling, is_nan, payload = body.partition("nan")
    if is_nan and signalling in ("", "s") and ("0" + payload).isdecimal():
        return negative, int_of("0" + payload), 0, SIGNALLING_NAN if signalling else QUIET_NAN
    return None


def _special_name(number: Decimal) -> str:
    if number._kind == INFINITE:
        return "Infinity"
    return ("sNaN" if number.is_snan() else "NaN") + (digits_of(number._coefficient) if number._coefficient else "")


def _around_point(digits: str, point: int) -> tuple[str, str]:
    """The whole part, and the point with what follows it, if `point` digits come before it."""
    if point >= len(digits):
        return digits + "0" * (point - len(digits)), ""
    return (digits[:point], "." + digits[point:]) if point > 0 else ("0", "." + "0" * -point + digits)


def spell(number: Decimal, capitals: int, engineering: bool) -> str:
    sign = "-" if number._negative else ""
    if number._kind:
        return sign + _special_name(number)
    digits = digits_of(number._coefficient)
    magnitude = number._exponent + len(digits)
    if number._exponent <= 0 and magnitude > _SMALLEST_PLAIN:
        point = magnitude
    elif engineering:
        point = (magnitude - 1) % 3 + 1 if number._coefficient else (magnitude + 1) % 3 - 1
    else:
        point = 1
    whole, decimals = _around_point(digits, point)
    return sign + whole + decimals + ("" if point == magnitude else f"{'eE'[capitals]}{magnitude - point:+d}")


def spell_in_context(number: Decimal) -> str:
    return spell(number, getcontext().capitals, False)


def _rounded_for(number: Decimal, kind: str, precision: int | None, rounding: str) -> tuple[int, int]:
    """The coefficient and exponent that a format shows."""
    exponent = number._exponent
    if kind == "f" and precision is not None:
        exponent = -precision
    elif kind == "f" and number.is_zero():
        exponent = min(exponent, 0)
    elif precision is not None:
        count = precision + 1 if kind == "e" else min(max(precision, 1), digit_count(number._coefficient))
        exponent = number.adjusted() + 1 - count
        coefficient = _arithmetic.rescale(number, exponent, rounding)[0]
        return (coefficient // 10, exponent + 1) if digit_count(coefficient) > count else (coefficient, exponent)
    return _arithmetic.rescale(number, exponent, rounding)[0], exponent


def _checked_spec(specifier: str) -> FormatSpec:
    spec = FormatSpec(specifier)
    if spec.kind not in ("", *"eEfFgGn%") or (spec.zero_padded and spec.align) or spec.grouping == "_":
        raise ValueError("invalid format string")
    if spec.kind == "n" and spec.grouping:
        raise ValueError("invalid format string")
    if len(_specs) >= _MOST_SPECS:
        _specs.clear()
    _specs[specifier] = spec
    return spec


def formatted(number: Decimal, specifier: str) -> str:
    spec = _specs.get(specifier) or _checked_spec(specifier)
    places = spec.precision
    if spec.kind != "f" or not places or number._kind:
        return _in_any_format(number, spec, getcontext())
    # The format of an amount of money takes the shortest way.
    coefficient = number._coefficient
    if number._exponent != -places:
        coefficient = _arithmetic.rescale(number, -places, getcontext().rounding)[0]
    negative = number._negative and not (spec.drops_negative_zero and coefficient == 0)
    if spec.width or spec.sign or coefficient >= _SAFE_LIMIT or places >= _SAFE_DIGITS:
        digits = digits_of(coefficient).zfill(places + 1)
        return spec.lay_out(negative, digits[:-places], "." + digits[-places:])
    unit = ten_to(places)
    whole, decimals = coefficient // unit, f"{coefficient % unit + unit}"[1:]
    sign = "-" if negative else ""
    return f"{sign}{whole:,}.{decimals}" if spec.grouping else f"{sign}{whole}.{decimals}"


def _in_any_format(number: Decimal, spec: FormatSpec, context: Context) -> str:
    percent = "%" if spec.kind == "%" else ""
    if number._kind:
        return spec.lay_out(number._negative, "", _special_name(number) + percent)
    letter = "f" if percent else "g" if spec.kind == "n" else spec.kind or "gG"[context.capitals]
    kind = letter.lower()
    if percent:
        number = _arithmetic.scaled(number, 2)
    coefficient, exponent = _rounded_for(number, kind, spec.precision, context.rounding)
    digits = (
        "0" * (spec.precision + 1) if kind == "e" and spec.precision and not coefficient else digits_of(coefficient)
    )
    magnitude = exponent + len(digits)
    is_plain = kind == "f" or (kind == "g" and exponent <= 0 and magnitude > _SMALLEST_PLAIN)
    if kind == "e" and not coefficient:
        magnitude = number._exponent + len(digits)
    whole, decimals = _around_point(digits, magnitude if is_plain else 1)
    suffix = percent if is_plain else f"{'eE'[letter.isupper()]}{magnitude - 1:+d}"
    negative = number._negative and not (spec.drops_negative_zero and coefficient == 0)
    return spec.lay_out(negative, whole, (decimals or "." * spec.alternate) + suffix)
