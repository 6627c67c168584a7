"""The abstract tower of numbers."""

from __future__ import annotations

from abc import ABCMeta, abstractmethod

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Number", "Complex", "Real", "Rational", "Integral"]


def _required(count: int) -> list[Any]:
    """That many abstract methods, which have no behaviour to inherit."""

    def method(self: Any, *operands: Any) -> Any:
        raise NotImplementedError

    return [abstractmethod(method)] * count


class Number(metaclass=ABCMeta):
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]


class Complex(Number):
    __slots__ = ()
    real, imag = map(property, _required(2))
    __complex__, __abs__, __neg__, __pos__, __eq__, conjugate = _required(6)
    __add__, __radd__, __mul__, __rmul__, __truediv__, __rtruediv__, __pow__, __rpow__ = _required(8)

    def __bool__(self) -> Any:
        return self != 0

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other


class Real(Complex):
    __slots__ = ()
    __float__, __trunc__, __floor__, __ceil__, __round__ = _required(5)
    __floordiv__, __rfloordiv__, __mod__, __rmod__, __lt__, __le__ = _required(6)

    def __divmod__(self, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self, other: Any) -> Any:
        return other // self, other % self

    def __complex__(self) -> complex:
        return complex(float(self))

    @property
    def real(self) -> Any:  # type: ignore[override]
        return +self

    @property
    def imag(self) -> Any:  # type: ignore[override]
        return 0

    def conjugate(self) -> Any:
        return +self


class Rational(Real):
    __slots__ = ()
    numerator, denominator = map(property, _required(2))

    def __float__(self: Any) -> float:
        return int(self.numerator) / int(self.denominator)


class Integral(Rational):
    __slots__ = ()
    __int__, __invert__, __pow__, __lshift__, __rlshift__, __rshift__, __rrshift__ = _required(7)
    __and__, __rand__, __xor__, __rxor__, __or__, __ror__ = _required(6)

    def __index__(self) -> int:
        return int(self)

    def __float__(self) -> float:
        return float(int(self))

    @property
    def numerator(self) -> Any:  # type: ignore[override]
        return +self

    @property
    def denominator(self) -> Any:  # type: ignore[override]
        return 1


Complex.register(complex)
Real.register(float)
Integral.register(int)
