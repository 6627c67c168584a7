"""Unusual and wrong arguments. They are kept apart from the specialised modules, to keep those small."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_CLOCK_LIMITS = {"hour": 24, "minute": 60, "second": 60, "microsecond": 1_000_000}


def as_c_int(value: Any) -> int:
    number = range(value).stop
    if not -(2**31) <= number < 2**31:
        raise OverflowError(f"signed integer is {'less than minimum' if number < 0 else 'greater than maximum'}")
    return number


def construct(cls: Any, fields: tuple[Any, ...], fold: int) -> Any:
    """Calls a subclass, whose constructor need not take a fold that is 0."""
    return cls(*fields, fold=fold) if fold else cls(*fields)


def refuse_missing(month: Any) -> NoReturn:
    raise TypeError(f"function missing required argument {"'month' (pos 2)" if month is ... else "'day' (pos 3)"}")


def refuse_date(year: int, month: int) -> NoReturn:
    if not 1 <= year <= 9999:
        raise ValueError(f"year {year} is out of range")
    raise ValueError("day is out of range for month" if 1 <= month <= 12 else "month must be in 1..12")


def refuse_clock(*fields: int) -> NoReturn:
    for (name, limit), number in zip(_CLOCK_LIMITS.items(), fields):
        if not 0 <= number < limit:
            raise ValueError(f"{name} must be in 0..{limit - 1}")
    raise ValueError("fold must be either 0 or 1")


def refuse_iso_text(text: str) -> NoReturn:
    raise ValueError(f"Invalid isoformat string: {text!r}")
