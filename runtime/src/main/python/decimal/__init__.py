"""Decimal floating-point arithmetic."""

from __future__ import annotations

from _native_classes import present_as_built_in

from . import _arithmetic, _number, _operations, _powers
from ._context import (
    MAX_EMAX, MAX_PREC, MIN_EMIN, MIN_ETINY, ROUND_05UP, ROUND_CEILING, ROUND_DOWN, ROUND_FLOOR, ROUND_HALF_DOWN,
    ROUND_HALF_EVEN, ROUND_HALF_UP, ROUND_UP, BasicContext, Clamped, Context, ConversionSyntax, DecimalException,
    DefaultContext, DivisionByZero, DivisionImpossible, DivisionUndefined, ExtendedContext, FloatOperation, Inexact,
    InvalidContext, InvalidOperation, Overflow, Rounded, Subnormal, Underflow, checked_rounding, context_or_current,
    getcontext, localcontext, setcontext,
)  # fmt: skip
from ._number import Decimal, DecimalTuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__version__ = "1.70"
__all__ = [
    "Decimal", "Context", "DecimalTuple", "DefaultContext", "BasicContext", "ExtendedContext", "DecimalException",
    "Clamped", "InvalidOperation", "DivisionByZero", "Inexact", "Rounded", "Subnormal", "Overflow", "Underflow",
    "FloatOperation", "DivisionImpossible", "InvalidContext", "ConversionSyntax", "DivisionUndefined", "ROUND_DOWN",
    "ROUND_HALF_UP", "ROUND_HALF_EVEN", "ROUND_CEILING", "ROUND_FLOOR", "ROUND_UP", "ROUND_HALF_DOWN", "ROUND_05UP",
    "setcontext", "getcontext", "localcontext", "MAX_PREC", "MAX_EMAX", "MIN_EMIN", "MIN_ETINY", "HAVE_THREADS",
    "HAVE_CONTEXTVAR",
]  # fmt: skip

HAVE_THREADS = HAVE_CONTEXTVAR = True

present_as_built_in(__name__, ["Decimal", "Context"])
for _signal in (
    DecimalException,
    *DecimalException.__subclasses__(),
    *InvalidOperation.__subclasses__(),
    Overflow,
    Underflow,
):
    _signal.__module__ = __name__

_operand = _number.operand


def _unary(operation: Any) -> Any:
    return lambda self, context=None: operation(context_or_current(context), self)


def _binary(operation: Any) -> Any:
    return lambda self, other, context=None: operation(context_or_current(context), self, _operand(other))


def _rounding(operation: Any) -> Any:
    return lambda self, rounding=None, context=None: operation(context_or_current(context), self, _mode(rounding))


def _mode(rounding: Any) -> Any:
    return None if rounding is None else checked_rounding(rounding)


def _fma(self: Decimal, other: Any, third: Any, context: Any = None) -> Decimal:
    return _arithmetic.fma(context_or_current(context), self, _operand(other), _operand(third))


def _power(self: Context, a: Any, b: Any, modulo: Any = None) -> Decimal:
    return _powers.power(self, _operand(a), _operand(b), None if modulo is None else _operand(modulo))


def _install(cls: type, name: str, method: Any) -> None:
    method.__name__, method.__qualname__ = name, f"{cls.__name__}.{name}"
    setattr(cls, name, method)


def _expose(module: Any, names: str, as_method: Any = None) -> None:
    """Makes operations methods of Context, and through `as_method` of Decimal. A name may be "method=function"."""

    def on_context(operation: Any) -> Any:
        return lambda self, /, *operands: operation(self, *map(_operand, operands))

    for entry in names.split():
        name, operation = entry.partition("=")[0], getattr(module, entry.rpartition("=")[2])
        _install(Context, name, on_context(operation))
        if as_method is not None:
            _install(Decimal, name, as_method(operation))


def _ignoring_context(name: str) -> Any:
    return lambda self, a, /: getattr(Decimal, name)(_operand(a))


_expose(_arithmetic, "abs=absolute add divide divide_int divmod=divide_with_remainder minus multiply plus remainder")
_expose(_arithmetic, "subtract quantize fma")
_expose(_arithmetic, "normalize", _unary)
_expose(_arithmetic, "remainder_near", _binary)
_expose(_arithmetic, "to_integral=to_integral_value to_integral_exact to_integral_value", _rounding)
_expose(_powers, "exp ln log10 sqrt", _unary)
_expose(_operations, "to_sci_string")
_expose(
    _operations, "is_normal is_subnormal logb logical_invert next_minus next_plus number_class to_eng_string", _unary
)
_expose(
    _operations,
    "compare compare_signal compare_total compare_total_mag copy_sign logical_and logical_or logical_xor max=maximum "
    "max_mag min=minimum min_mag next_toward rotate same_quantum scaleb shift",
    _binary,
)
_install(Decimal, "fma", _fma)
_install(Context, "power", _power)
_install(Context, "copy_decimal", _ignoring_context("canonical"))
for _name in (
    "canonical copy_abs copy_negate is_canonical is_finite is_infinite is_nan is_qnan is_signed is_snan is_zero".split()
):
    _install(Context, _name, _ignoring_context(_name))
