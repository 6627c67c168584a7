"""The operators as functions."""

from __future__ import annotations

from builtins import abs as _abs

from _native_classes import present_as_built_in
from _native_operator import attrgetter, itemgetter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__specialise__ = True
__all__ = [
    "abs", "add", "and_", "attrgetter", "call", "concat", "contains", "countOf", "delitem", "eq", "floordiv", "ge",
    "getitem", "gt", "iadd", "iand", "iconcat", "ifloordiv", "ilshift", "imatmul", "imod", "imul", "index", "indexOf",
    "inv", "invert", "ior", "ipow", "irshift", "is_", "is_not", "isub", "itemgetter", "itruediv", "ixor", "le",
    "length_hint", "lshift", "lt", "matmul", "methodcaller", "mod", "mul", "ne", "neg", "not_", "or_", "pos", "pow",
    "rshift", "setitem", "sub", "truediv", "truth", "xor",
]  # fmt: skip


def lt(a: Any, b: Any, /) -> Any:
    return a < b


def le(a: Any, b: Any, /) -> Any:
    return a <= b


def eq(a: Any, b: Any, /) -> Any:
    return a == b


def ne(a: Any, b: Any, /) -> Any:
    return a != b


def ge(a: Any, b: Any, /) -> Any:
    return a >= b


def gt(a: Any, b: Any, /) -> Any:
    return a > b


def is_(a: Any, b: Any, /) -> Any:
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


def add(a: Any, b: Any, /) -> Any:
    return a + b


def and_(a: Any, b: Any, /) -> Any:
    return a & b


def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


def lshift(a: Any, b: Any, /) -> Any:
    return a << b


def mod(a: Any, b: Any, /) -> Any:
    return a % b


def mul(a: Any, b: Any, /) -> Any:
    return a * b


def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


def or_(a: Any, b: Any, /) -> Any:
    return a | b


def pow(a: Any, b: Any, /) -> Any:
    return a**b


def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


def sub(a: Any, b: Any, /) -> Any:
    return a - b


def truediv(a: Any, b: Any, /) -> Any:
    return a / b


def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


def not_(a: Any, /) -> Any:
    return not a


def truth(a: Any, /) -> Any:
    return bool(a)


def abs(a: Any, /) -> Any:
    return _abs(a)


def index(a: Any, /) -> Any:
    return range(a).stop


def inv(a: Any, /) -> Any:
    return ~a


def invert(a: Any, /) -> Any:
    return ~a


def neg(a: Any, /) -> Any:
    return -a


def pos(a: Any, /) -> Any:
    return +a


def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


def _require_sequence(a: Any) -> None:
    if isinstance(a, dict) or not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")


def concat(a: Any, b: Any, /) -> Any:
    _require_sequence(a)
    return a + b


def iconcat(a: Any, b: Any, /) -> Any:
    _require_sequence(a)
    return iadd(a, b)


def contains(a: Any, b: Any, /) -> bool:
    return b in a


def countOf(a: Any, b: Any, /) -> int:
    return len([None for item in a if item is b or item == b])


def indexOf(a: Any, b: Any, /) -> int:
    for position, item in enumerate(a):
        if item is b or item == b:
            return position
    raise ValueError("sequence.index(x): x not in sequence")


def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


def delitem(a: Any, b: Any, /) -> None:
    del a[b]


def length_hint(obj: Any, default: int = 0, /) -> int:
    """The length of an object, or its own estimate of it, or `default`."""
    default = index(default)
    try:
        return len(obj)
    except TypeError:
        estimate = getattr(type(obj), "__length_hint__", None)
    try:
        hint = NotImplemented if estimate is None else estimate(obj)
    except TypeError:
        return default
    if hint is NotImplemented:
        return default
    if not isinstance(hint, int):
        raise TypeError(f"__length_hint__ must be an integer, not {type(hint).__name__}")
    if hint < 0:
        raise ValueError("__length_hint__() should return >= 0")
    return hint


def call(obj: Any, /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)


class methodcaller:
    """methodcaller("f", 1)(x) is x.f(1)."""

    __slots__ = ("_name", "_args", "_kwargs")

    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        if not isinstance(name, str):
            raise TypeError("method name must be a string")
        self._name = name
        self._args = args
        self._kwargs = kwargs

    def __call__(self, obj: Any, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._kwargs)

    def __reduce__(self) -> tuple[Any, ...]:
        return _method_caller, (self._name, self._args, self._kwargs)

    def __repr__(self) -> str:
        shown = [repr(value) for value in (self._name, *self._args)]
        shown += [f"{name}={value!r}" for name, value in self._kwargs.items()]
        return f"operator.methodcaller({', '.join(shown)})"


def _method_caller(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> methodcaller:
    return methodcaller(name, *args, **kwargs)


__abs__, __add__, __and__, __call__, __concat__ = abs, add, and_, call, concat
__contains__, __delitem__, __eq__, __floordiv__, __ge__ = contains, delitem, eq, floordiv, ge
__getitem__, __gt__, __iadd__, __iand__, __iconcat__ = getitem, gt, iadd, iand, iconcat
__ifloordiv__, __ilshift__, __imatmul__, __imod__, __imul__ = ifloordiv, ilshift, imatmul, imod, imul
__index__, __inv__, __invert__, __ior__, __ipow__ = index, inv, invert, ior, ipow
__irshift__, __isub__, __itruediv__, __ixor__, __le__ = irshift, isub, itruediv, ixor, le
__lshift__, __lt__, __matmul__, __mod__, __mul__ = lshift, lt, matmul, mod, mul
__ne__, __neg__, __not__, __or__, __pos__ = ne, neg, not_, or_, pos
__pow__, __rshift__, __setitem__, __sub__, __truediv__ = pow, rshift, setitem, sub, truediv
__xor__ = xor

present_as_built_in(__name__, __all__)
