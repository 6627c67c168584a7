"""Contexts: the precision and limits that results are rounded to, and the signals that this raises."""

from __future__ import annotations

from _collections_abc import MutableMapping
from _native_decimal import digit_count, drop_digits, make, ten_to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ._number import Decimal


ROUND_DOWN, ROUND_UP, ROUND_FLOOR, ROUND_CEILING = "ROUND_DOWN", "ROUND_UP", "ROUND_FLOOR", "ROUND_CEILING"
ROUND_HALF_DOWN, ROUND_HALF_UP, ROUND_HALF_EVEN = "ROUND_HALF_DOWN", "ROUND_HALF_UP", "ROUND_HALF_EVEN"
ROUND_05UP = "ROUND_05UP"
MAX_PREC = MAX_EMAX = 10**18 - 1
MIN_EMIN = -MAX_EMAX
MIN_ETINY = MIN_EMIN - MAX_PREC + 1

FINITE, INFINITE, QUIET_NAN, SIGNALLING_NAN = 0, 1, 2, 3


class DecimalException(ArithmeticError): ...


class Clamped(DecimalException): ...


class InvalidOperation(DecimalException): ...


class ConversionSyntax(InvalidOperation): ...


class DivisionImpossible(InvalidOperation): ...


class DivisionUndefined(InvalidOperation, ZeroDivisionError): ...


class InvalidContext(InvalidOperation): ...


class DivisionByZero(DecimalException, ZeroDivisionError): ...


class FloatOperation(DecimalException, TypeError): ...


class Inexact(DecimalException): ...


class Rounded(DecimalException): ...


class Subnormal(DecimalException): ...


class Overflow(Inexact, Rounded): ...


class Underflow(Inexact, Rounded, Subnormal): ...


# A set of signals is a mask of these bits. When several are trapped at once, the lowest is raised.
INVALID, FLOAT, BY_ZERO, OVERFLOW, UNDERFLOW, SUBNORMAL, INEXACT, ROUNDED, CLAMPED = 1, 2, 4, 8, 16, 32, 64, 128, 256
_BITS: dict[Any, int] = {
    InvalidOperation: INVALID, FloatOperation: FLOAT, DivisionByZero: BY_ZERO, Overflow: OVERFLOW, Underflow: UNDERFLOW,
    Subnormal: SUBNORMAL, Inexact: INEXACT, Rounded: ROUNDED, Clamped: CLAMPED,
}  # fmt: skip
_AS_PRINTED = (
    Clamped,
    InvalidOperation,
    DivisionByZero,
    Inexact,
    FloatOperation,
    Overflow,
    Rounded,
    Subnormal,
    Underflow,
)
_LIMITS = {
    "prec": (1, MAX_PREC, "valid range for prec is [1, MAX_PREC]"),
    "Emin": (MIN_EMIN, 0, "valid range for Emin is [MIN_EMIN, 0]"),
    "Emax": (0, MAX_EMAX, "valid range for Emax is [0, MAX_EMAX]"),
    "capitals": (0, 1, "valid values for capitals are 0 or 1"),
    "clamp": (0, 1, "valid values for clamp are 0 or 1"),
}
_PLAIN_SETTINGS = ("prec", "rounding", "Emin", "Emax", "capitals", "clamp")
_SETTINGS = (*_PLAIN_SETTINGS, "flags", "traps")
_store = object.__setattr__


def checked_rounding(rounding: Any) -> Any:
    modes = (
        ROUND_HALF_EVEN,
        ROUND_HALF_UP,
        ROUND_DOWN,
        ROUND_UP,
        ROUND_FLOOR,
        ROUND_CEILING,
        ROUND_HALF_DOWN,
        ROUND_05UP,
    )
    if rounding not in modes:
        raise TypeError(
            "valid values for rounding are:\n  [ROUND_CEILING, ROUND_FLOOR, ROUND_UP, ROUND_DOWN,\n"
            "   ROUND_HALF_UP, ROUND_HALF_DOWN, ROUND_HALF_EVEN,\n   ROUND_05UP]"
        )
    return modes[modes.index(rounding)]


def _bit_of(signal: Any) -> int:
    if signal not in _BITS:
        raise KeyError(
            "valid values for signals are:\n  [InvalidOperation, FloatOperation, DivisionByZero,\n"
            "   Overflow, Underflow, Subnormal, Inexact, Rounded,\n   Clamped]"
        )
    return _BITS[signal]


class SignalDict(MutableMapping):
    """The flags or the traps of a context."""

    __slots__ = ("mask",)

    def __init__(self, signals: Any = ()) -> None:
        self.mask = 0
        for signal in signals:
            self[signal] = signals[signal] if isinstance(signals, (dict, SignalDict)) else True

    def __getitem__(self, signal: Any) -> bool:
        return self.mask & _bit_of(signal) != 0

    def __setitem__(self, signal: Any, is_set: Any) -> None:
        self.mask = self.mask | _bit_of(signal) if is_set else self.mask & ~_bit_of(signal)

    def __delitem__(self, signal: Any) -> None:
        raise ValueError("signal keys cannot be deleted")

    def __iter__(self) -> Iterator[Any]:
        return iter(_BITS)

    def __len__(self) -> int:
        return len(_BITS)

    def __repr__(self) -> str:
        return "{" + ", ".join([f"{signal}:{is_set}" for signal, is_set in self.items()]) + "}"

    def copy(self) -> dict[Any, bool]:
        return dict(self)

    def _twin(self) -> SignalDict:
        twin = object.__new__(SignalDict)
        twin.mask = self.mask
        return twin

    def _listed(self) -> list[Any]:
        return [signal for signal in _AS_PRINTED if self[signal]]


class Context:
    """The arithmetic methods, one for each of Decimal's, are added when the package is imported."""

    prec = 28
    rounding = ROUND_HALF_EVEN
    Emin = -999999
    Emax = 999999
    capitals = 1
    clamp = 0
    flags = SignalDict()
    traps = SignalDict([InvalidOperation, DivisionByZero, Overflow])

    def __init__(
        self, prec: Any = None, rounding: Any = None, Emin: Any = None, Emax: Any = None, capitals: Any = None,
        clamp: Any = None, flags: Any = None, traps: Any = None,
    ) -> None:  # fmt: skip
        given = (prec, rounding, Emin, Emax, capitals, clamp, flags or (), traps)
        for name, value in zip(_SETTINGS, given, strict=True):
            setattr(self, name, getattr(DefaultContext, name) if value is None else value)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _LIMITS:
            least, most, complaint = _LIMITS[name]
            if not isinstance(value, int):
                raise TypeError("an integer is required")
            if not least <= value <= most:
                raise ValueError(complaint)
            value = int(value)
        elif name == "rounding":
            value = checked_rounding(value)
        elif name in ("flags", "traps"):
            value = SignalDict(value)
        elif type(self) is Context:
            raise AttributeError(f"'decimal.Context' object has no attribute '{name}'")
        _store(self, name, value)

    def __delattr__(self, name: str) -> None:
        raise AttributeError("context attributes cannot be deleted")

    def __repr__(self) -> str:
        shown = [f"{name}={getattr(self, name)}" for name in _PLAIN_SETTINGS]
        for name, signals in (("flags", self.flags), ("traps", self.traps)):
            shown.append(f"{name}=[{', '.join([signal.__name__ for signal in signals._listed()])}]")
        return f"Context({', '.join(shown)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (
            *[getattr(self, name) for name in _PLAIN_SETTINGS],
            self.flags._listed(),
            self.traps._listed(),
        )

    def copy(self) -> Context:
        twin = object.__new__(Context)
        for name in _PLAIN_SETTINGS:
            _store(twin, name, getattr(self, name))
        _store(twin, "flags", self.flags._twin())
        _store(twin, "traps", self.traps._twin())
        return twin

    __copy__ = copy

    def clear_flags(self) -> None:
        self.flags.mask = 0

    def clear_traps(self) -> None:
        self.traps.mask = 0

    def Etiny(self) -> int:
        return self.Emin - self.prec + 1

    def Etop(self) -> int:
        return self.Emax - self.prec + 1

    def radix(self) -> Decimal:
        return make(False, 10, 0)

    def create_decimal(self, num: Any = "0", /) -> Decimal:
        if isinstance(num, str) and (num != num.strip() or "_" in num):
            return self._invalid(ConversionSyntax)
        from ._number import convert

        number = convert(num, self)
        if number._kind >= QUIET_NAN and number._coefficient >= ten_to(
            min(self.prec - self.clamp, number._coefficient.bit_length())
        ):
            return self._invalid(ConversionSyntax)
        return self._apply(number)

    def create_decimal_from_float(self, f: float, /) -> Decimal:
        from ._number import Decimal

        return self._apply(Decimal.from_float(f))

    def _signal(self, signals: int, condition: Any = InvalidOperation) -> None:
        self.flags.mask |= signals
        if signals & self.traps.mask:
            trapped = [signal for signal, bit in _BITS.items() if bit & signals & self.traps.mask]
            raise trapped[0]([condition if signal is InvalidOperation else signal for signal in trapped])

    def _invalid(self, condition: Any = InvalidOperation) -> Decimal:
        self._signal(INVALID, condition)
        return make(False, 0, 0, QUIET_NAN)

    def _apply(self, number: Decimal) -> Decimal:
        return number if number._kind else self._fit(number._negative, number._coefficient, number._exponent)

    def _nan_among(self, first: Decimal, second: Decimal) -> Decimal | None:
        """The result of an operation that has a NaN for an operand."""
        chosen = second if second._kind > first._kind else first
        if chosen._kind < QUIET_NAN:
            return None
        if chosen._kind == SIGNALLING_NAN:
            self._signal(INVALID)
        payload = chosen._coefficient % ten_to(min(self.prec - self.clamp, digit_count(chosen._coefficient)))
        return make(chosen._negative, payload, 0, QUIET_NAN)

    def _fit(self, negative: bool, coefficient: int, exponent: int) -> Decimal:
        """An exact result, rounded to the precision and brought within the limits."""
        return self._round(negative, coefficient, exponent, self.rounding, 0)

    def _round(self, negative: bool, coefficient: int, exponent: int, rounding: str, signals: int) -> Decimal:
        magnitude = exponent + digit_count(coefficient)
        least = max(magnitude - self.prec, self.Etiny()) if coefficient else self.Etiny()
        most = self.Etop() if self.clamp else self.Emax
        if coefficient == 0:
            signals |= 0 if least <= exponent <= most else CLAMPED
            exponent = min(max(exponent, least), most)
        elif exponent < least:
            coefficient, lost = drop_digits(negative, coefficient, least - exponent, rounding)
            signals |= lost
            exponent = least
            if coefficient % 10 == 0 and digit_count(coefficient) > self.prec:
                coefficient, exponent = coefficient // 10, exponent + 1
            if magnitude <= self.Emin:
                signals |= SUBNORMAL | (0 if coefficient else CLAMPED)
            else:
                magnitude = exponent + digit_count(coefficient) if exponent > self.Etop() else magnitude
        elif magnitude <= self.Emin:
            signals |= SUBNORMAL
        if signals & SUBNORMAL and signals & INEXACT:
            signals |= UNDERFLOW
        if coefficient and magnitude - 1 > self.Emax:
            return self._overflow(negative, rounding)
        if exponent > most:
            coefficient, exponent, signals = coefficient * ten_to(exponent - most), most, signals | CLAMPED
        self._signal(signals)
        return make(negative, coefficient, exponent)

    def _largest(self, negative: bool) -> Decimal:
        return make(negative, ten_to(self.prec) - 1, self.Etop())

    def _overflow(self, negative: bool, rounding: str) -> Decimal:
        self._signal(OVERFLOW | INEXACT | ROUNDED)
        if rounding in (ROUND_DOWN, ROUND_05UP, ROUND_CEILING if negative else ROUND_FLOOR):
            return self._largest(negative)
        return make(negative, 0, 0, INFINITE)


DefaultContext = Context(*[getattr(Context, name) for name in _SETTINGS])
BasicContext = Context(9, ROUND_HALF_UP, traps=[InvalidOperation, DivisionByZero, Overflow, Underflow, Clamped])
ExtendedContext = Context(9, traps=[])

current_holder: list[Context] = []  # empty until it is first needed, so that changes to DefaultContext count


def getcontext() -> Context:
    if not current_holder:
        current_holder.append(Context())
    return current_holder[0]


def setcontext(context: Context, /) -> None:
    if not isinstance(context, Context):
        raise TypeError("argument must be a context")
    if context is DefaultContext or context is BasicContext or context is ExtendedContext:
        context = context.copy()
        context.clear_flags()
    current_holder[:] = (context,)


def context_or_current(context: Any) -> Context:
    if context is not None and not isinstance(context, Context):
        raise TypeError("optional argument must be a context")
    return getcontext() if context is None else context


class _LocalContext:
    def __init__(self, context: Context) -> None:
        self._inner = context
        self._outer = getcontext()

    def __enter__(self) -> Context:
        current_holder[0] = self._inner
        return self._inner

    def __exit__(self, *exc_info: object) -> None:
        current_holder[0] = self._outer


def localcontext(ctx: Context | None = None, **settings: Any) -> _LocalContext:
    """Makes a changed copy of a context the current one for a `with` block."""
    context = context_or_current(ctx).copy()
    for name, value in settings.items():
        if name not in _SETTINGS:
            raise TypeError(f"this function got an unexpected keyword argument {name!r}")
        if value is not None:
            setattr(context, name, value)
    return _LocalContext(context)
