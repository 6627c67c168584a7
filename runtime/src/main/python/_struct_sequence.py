"""The tuples with named items that system calls give, such as os.stat_result and time.struct_time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Self


def _item(index: int) -> property:
    return property(lambda self: self[index])


def _extra(index: int) -> property:
    return property(lambda self: self._extras[index])


class StructSequence(tuple):  # type: ignore[type-arg]
    """A subclass names its items, and its extra fields, which only their names reach."""

    _items: str
    _extra_fields = ""
    _extras: tuple[Any, ...]
    _names: tuple[str, ...]
    n_fields: int
    n_sequence_fields: int
    n_unnamed_fields = 0

    def __init_subclass__(cls) -> None:
        extras = cls._extra_fields
        cls._names = cls.__match_args__ = tuple(cls._items.split())  # type: ignore[attr-defined, misc]
        cls.n_sequence_fields = len(cls._names)
        cls.n_fields = len(cls._names) + len(extras.split())
        for index, name in enumerate(cls._names):
            setattr(cls, name, _item(index))
        for index, name in enumerate(extras.split()):
            setattr(cls, name, _extra(index))

    def __new__(cls, sequence: Iterable[Any]) -> Self:
        values = tuple(sequence)
        least, most = cls.n_sequence_fields, cls.n_fields
        if not least <= len(values) <= most:
            bound = f"an at least {least}" if len(values) < least else f"an at most {most}"
            wanted = f"a {least}" if least == most else bound
            raise TypeError(f"{cls.__module__}.{cls.__name__}() takes {wanted}-sequence ({len(values)}-sequence given)")
        self = super().__new__(cls, values[:least])
        self._extras = values[least:] + (None,) * (most - len(values))
        return self

    def __repr__(self) -> str:
        items = ", ".join([f"{name}={value!r}" for name, value in zip(self._names, self, strict=True)])
        return f"{type(self).__module__}.{type(self).__name__}({items})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (tuple(self) + self._extras,)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
