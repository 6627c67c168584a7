"""Enumerations."""

from __future__ import annotations

import sys
from types import DynamicClassAttribute as DynamicClassAttribute

from ._classes import EnumDict, EnumType, auto, enum_property, member, nonmember
from ._kinds import Enum, Flag, FlagBoundary, IntEnum, IntFlag, ReprEnum, StrEnum, binary, bits_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "EnumType", "EnumMeta", "EnumDict", "Enum", "IntEnum", "StrEnum", "Flag", "IntFlag", "ReprEnum", "auto", "unique",
    "property", "verify", "member", "nonmember", "FlagBoundary", "STRICT", "CONFORM", "EJECT", "KEEP",
    "global_flag_repr", "global_enum_repr", "global_str", "global_enum", "EnumCheck", "CONTINUOUS", "NAMED_FLAGS",
    "UNIQUE", "pickle_by_global_name", "pickle_by_enum_name",
]  # fmt: skip

for _class in (
    EnumType,
    EnumDict,
    auto,
    member,
    nonmember,
    Enum,
    Flag,
    FlagBoundary,
    IntEnum,
    IntFlag,
    ReprEnum,
    StrEnum,
):
    _class.__module__ = __name__

EnumMeta = EnumType
_EnumDict = EnumDict
property = enum_property
bin = binary
show_flag_values = bits_of


class EnumCheck(StrEnum):
    """What `verify` can check."""

    CONTINUOUS = "no skipped integer values"
    NAMED_FLAGS = "multi-flag aliases may not contain unnamed flags"
    UNIQUE = "one name per value"


STRICT, CONFORM, EJECT, KEEP = FlagBoundary
CONTINUOUS, NAMED_FLAGS, UNIQUE = EnumCheck


def _refuse_aliases(enumeration: Any, complaint: str) -> None:
    aliases = [f"{name} -> {found._name_}" for name, found in enumeration.__members__.items() if name != found._name_]
    if aliases:
        raise ValueError(f"{complaint} found in {enumeration!r}: {', '.join(aliases)}")


def unique(enumeration: Any) -> Any:
    """Insists that no two names have one value."""
    _refuse_aliases(enumeration, "duplicate values")
    return enumeration


def _refuse_gaps(enumeration: Any) -> None:
    values = {found._value_ for found in enumeration}
    if len(values) < 2:
        return
    is_flag = issubclass(enumeration, Flag)
    span = bits_of(2 * max(values) - min(values)) if is_flag else range(min(values), max(values))
    gaps = ", ".join([str(value) for value in span if value not in values])
    if gaps:
        raise ValueError(
            f"invalid {'flag' if is_flag else 'enum'} {enumeration.__name__!r}: missing values {gaps}"[:256]
        )


def _refuse_unnamed_bits(enumeration: Any) -> None:
    names, missing = [], 0
    for name, flag in enumeration.__members__.items():
        if flag._value_ > 0 and flag._value_ & ~enumeration._singles_mask_:
            names.append(name)
            missing |= flag._value_ & ~enumeration._singles_mask_
    if names:
        who = f"aliases {', '.join(names[:-1])} and {names[-1]} are" if len(names) > 1 else f"alias {names[0]} is"
        what = "value" if missing.bit_count() == 1 else "combined values of"
        raise ValueError(
            f"invalid Flag {enumeration.__name__!r}: {who} missing {what} {missing:#x} "
            "[use enum.show_flag_values(value) for details]"
        )


class verify:
    """A decorator that makes the given checks of an enumeration."""

    def __init__(self, *checks: Any) -> None:
        self.checks = checks

    def __call__(self, enumeration: Any) -> Any:
        if not issubclass(enumeration, Enum):
            raise TypeError("the 'verify' decorator only works with Enum and Flag")
        for check in self.checks:
            if check is UNIQUE:
                _refuse_aliases(enumeration, "aliases")
            elif check is CONTINUOUS:
                _refuse_gaps(enumeration)
            elif check is NAMED_FLAGS:
                _refuse_unnamed_bits(enumeration)
        return enumeration


def _home(self: Any) -> str:
    return type(self).__module__.rpartition(".")[2]


def global_enum_repr(self: Any) -> str:
    return f"{_home(self)}.{self._name_}"


def global_flag_repr(self: Any) -> str:
    if self._name_ is None:
        return f"{_home(self)}.{type(self).__name__}({self._value_!r})"
    return "|".join([name if name[0].isdigit() else f"{_home(self)}.{name}" for name in self._name_.split("|")])


def global_str(self: Any) -> Any:
    return f"{type(self).__name__}({self._value_!r})" if self._name_ is None else self._name_


def global_enum(cls: Any, update_str: bool = False) -> Any:
    """Makes the members globals of their module, and has them print as such."""
    cls.__repr__ = global_flag_repr if issubclass(cls, Flag) else global_enum_repr
    if update_str or not issubclass(cls, ReprEnum):
        cls.__str__ = global_str
    for name, found in cls.__members__.items():
        setattr(sys.modules[cls.__module__], name, found)
    return cls


def pickle_by_global_name(self: Any, proto: int) -> Any:
    return self.name


def pickle_by_enum_name(self: Any, proto: int) -> Any:
    return getattr, (type(self), self._name_)
