"""Enum and its standard subclasses.

A member keeps `name` and `value` as plain attributes beside `_name_` and `_value_`, so that reading them calls nothing.
The bodies have no annotations, which would be inherited as far as get_type_hints is concerned.
"""

from __future__ import annotations

from ._classes import EnumType, Mirrored, auto

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def _is_overridden(cls: type, name: str) -> bool:
    return any([hasattr(vars(ancestor).get(name), "__get__") for ancestor in cls.__mro__[: cls.__mro__.index(Enum)]])


class Enum(metaclass=EnumType):
    """A set of named constants."""

    name = Mirrored("name")
    value = Mirrored("value")

    def __init__(self, *args: Any, **kwds: Any) -> None:
        """Takes the arguments of a member, which only __new__ needs."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("_name_", "_value_") and not _is_overridden(type(self), name[1:-1]):
            object.__setattr__(self, name[1:-1], value)
        elif name in ("name", "value") and not _is_overridden(type(self), name):
            raise AttributeError(f"<enum 'Enum'> cannot set attribute {name!r}")
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        if name in ("name", "value"):
            raise AttributeError(f"<enum 'Enum'> cannot delete attribute {name!r}")
        super().__delattr__(name)

    @staticmethod
    def _generate_next_value_(name: str, start: Any, count: int, last_values: list[Any]) -> Any:
        if not last_values:
            return start
        try:
            largest = max(last_values)
        except TypeError:
            raise TypeError("unable to sort non-numeric values") from None
        try:
            return largest + 1
        except TypeError:
            raise TypeError(f"unable to increment {largest!r}") from None

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    def _add_alias_(self: Any, name: str) -> None:
        type(self)._add_member_(name, self)

    def _add_value_alias_(self: Any, value: Any) -> None:
        cls = type(self)
        existing = cls._find_member_(value)
        if existing is not None and existing is not self:
            raise ValueError(f"{value!r} is already bound: {existing!r}")
        try:
            cls._value2member_map_[value] = self
        except TypeError:
            cls._unhashable_values_.append((value, self))

    def __repr__(self: Any) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_repr_(self._value_)}>"

    def __str__(self: Any) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    def __dir__(self: Any) -> list[str]:
        cls = type(self)
        public = [name for name in object.__dir__(self) if name[0] != "_" and name not in cls._member_map_]
        return sorted({"__class__", "__doc__", "__eq__", "__hash__", "__module__", "name", "value", *public})

    def __reduce_ex__(self: Any, proto: Any) -> Any:
        return type(self), (self._value_,)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self

    @classmethod
    def _before_members_(cls, own: dict[str, Any]) -> None:
        """Lets a kind of enumeration prepare a class whose body defined `own`."""

    @classmethod
    def _after_members_(cls) -> None:
        """Lets a kind of enumeration finish a class."""

    def _is_canonical_(self) -> bool:
        """Whether iterating over the class gives this member."""
        return True


class ReprEnum(Enum):
    """Leaves str() and format() to the mixed-in type."""

    _prints_as_data_ = True


class IntEnum(int, ReprEnum):
    """Members are also ints."""


class StrEnum(str, ReprEnum):
    """Members are also strings."""

    def __new__(cls, *values: Any) -> Any:
        if len(values) > 3:
            raise TypeError(f"too many arguments for str(): {values!r}")
        if len(values) == 1 and not isinstance(values[0], str):
            raise TypeError(f"{values[0]!r} is not a string")
        return str.__new__(cls, *values)

    @staticmethod
    def _generate_next_value_(name: str, start: Any, count: int, last_values: list[Any]) -> Any:
        return name.lower()


class FlagBoundary(StrEnum):
    """What a flag does with bits that no member has."""

    STRICT = auto()
    CONFORM = auto()
    EJECT = auto()
    KEEP = auto()


def bits_of(number: int) -> list[int]:
    if number < 0:
        raise ValueError(f"{number!r} is not a positive integer")
    return [1 << place for place in range(number.bit_length()) if number >> place & 1]


def binary(num: Any, max_bits: int | None = None) -> str:
    """Two's complement, with the sign bit set apart."""
    number = num.__index__()
    width = max(number.bit_length(), max_bits or 0)
    digits = format(number & ((2 << width) - 1), f"0{width + 1}b")
    return f"0b{digits[0]} {digits[1:]}"


class Flag(Enum, boundary=FlagBoundary.STRICT):
    """Members are sets of bits, which combine with the bitwise operators."""

    _flag_mask_ = _singles_mask_ = _all_bits_ = 0
    _numeric_repr_ = staticmethod(repr)

    @staticmethod
    def _generate_next_value_(name: str, start: Any, count: int, last_values: list[Any]) -> Any:
        if not count:
            return 1 if start is None else start
        largest = max(last_values)
        if not isinstance(largest, int):
            raise TypeError(f"invalid flag value {largest!r}")
        return 1 << largest.bit_length()

    @classmethod
    def _before_members_(cls, own: dict[str, Any]) -> None:
        for operation in "or and xor ror rand rxor invert".split():
            name = f"__{operation}__"
            if getattr(cls, name) is getattr(int, name):
                setattr(cls, name, getattr(Flag, name))

    @classmethod
    def _after_members_(cls: Any) -> None:
        for flag in cls._member_map_.values():
            if isinstance(flag._value_, int):
                cls._flag_mask_ |= flag._value_
                cls._singles_mask_ |= flag._value_ if flag._is_canonical_() else 0
        cls._all_bits_ = (1 << cls._flag_mask_.bit_length()) - 1

    def _is_canonical_(self: Any) -> bool:
        return isinstance(self._value_, int) and self._value_ > 0 and self._value_.bit_count() == 1

    @classmethod
    def _iter_member_(cls: Any, value: int) -> Iterator[Any]:
        return (flag for flag in cls if flag._value_ & value)

    @classmethod
    def _missing_(cls: Any, value: Any) -> Any:
        """Makes the combination of flags that has this value."""
        if not isinstance(value, int):
            return None
        bits = value
        has_strays = not ~cls._all_bits_ <= bits <= cls._all_bits_ or bits & cls._all_bits_ & ~cls._flag_mask_
        if has_strays:
            if cls._boundary_ is FlagBoundary.EJECT:
                return bits
            if cls._boundary_ is FlagBoundary.STRICT:
                width = max(bits.bit_length(), cls._flag_mask_.bit_length())
                given, allowed = binary(bits, width), binary(cls._flag_mask_, width)
                raise ValueError(f"{cls!r} invalid value {bits!r}\n    given {given}\n  allowed {allowed}")
            if cls._boundary_ is FlagBoundary.CONFORM:
                bits &= cls._flag_mask_
        if bits < 0:
            bits += max(cls._all_bits_ + 1, 1 << bits.bit_length() if has_strays else 0)
        combination = cls._value2member_map_.get(bits)
        if combination is None:
            combination = cls._combination_(bits)
        cls._value2member_map_[bits] = combination
        if value < 0:
            cls._value2member_map_[value] = combination
        return combination

    @classmethod
    def _combination_(cls: Any, bits: int) -> Any:
        parts = list(cls._iter_member_(bits))
        if bits & ~cls._singles_mask_:
            whole = [flag for flag in cls._member_map_.values() if flag._value_ and flag._value_ & bits == flag._value_]
            parts += [flag for flag in dict.fromkeys(whole) if flag not in parts]
        unnamed = bits
        for flag in parts:
            unnamed &= ~flag._value_
        if parts and unnamed and cls._boundary_ is FlagBoundary.STRICT:
            raise ValueError(f"{cls!r}: no members with value {unnamed!r}")
        names = [flag._name_ for flag in parts] + [cls._numeric_repr_(unnamed)] * bool(unnamed)
        made = object.__new__(cls) if cls._member_type_ is object else cls._member_type_.__new__(cls, bits)
        made._value_ = bits
        made._name_ = "|".join(names) if parts else None
        return made

    def _bits_of_(self: Any, other: Any) -> Any:
        if isinstance(other, type(self)):
            return other._value_
        return other if self._member_type_ is not object and isinstance(other, self._member_type_) else None

    def _with_bits_(self: Any, bits: int) -> Any:
        known = self._value2member_map_.get(bits)
        return type(self)(bits) if known is None else known

    def __or__(self: Any, other: Any) -> Any:
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else self._with_bits_(self._value_ | bits)

    def __and__(self: Any, other: Any) -> Any:
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else self._with_bits_(self._value_ & bits)

    def __xor__(self: Any, other: Any) -> Any:
        bits = self._bits_of_(other)
        return NotImplemented if bits is None else self._with_bits_(self._value_ ^ bits)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def __invert__(self: Any) -> Any:
        open_ended = self._boundary_ in (FlagBoundary.EJECT, FlagBoundary.KEEP)
        return self._with_bits_(~self._value_ if open_ended else ~self._value_ & self._singles_mask_)

    def __contains__(self: Any, other: Any) -> Any:
        if not isinstance(other, type(self)):
            kinds = f"{type(other).__qualname__!r} and {type(self).__qualname__!r}"
            raise TypeError(f"unsupported operand type(s) for 'in': {kinds}")
        return other._value_ & self._value_ == other._value_

    def __iter__(self: Any) -> Any:
        return self._iter_member_(self._value_)

    def __len__(self: Any) -> Any:
        return self._value_.bit_count()

    def __bool__(self: Any) -> bool:
        return bool(self._value_)

    def __repr__(self: Any) -> str:
        return f"<{type(self).__name__}: {self._value_!r}>" if self._name_ is None else super().__repr__()

    def __str__(self: Any) -> str:
        return f"{type(self).__name__}({self._value_!r})" if self._name_ is None else super().__str__()


class IntFlag(int, ReprEnum, Flag, boundary=FlagBoundary.KEEP):
    """Flags that are also ints."""
