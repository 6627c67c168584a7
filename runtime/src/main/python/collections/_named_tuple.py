"""Tuples with named fields."""

from __future__ import annotations

import sys
from keyword import iskeyword

from _native_classes import _tuplegetter, running_module, tuple_constructor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


def _check_identifier(name: str) -> None:
    if not name.isidentifier():
        raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
    if iskeyword(name):
        raise ValueError(f"Type names and field names cannot be a keyword: {name!r}")


def _field_names(written: str | Iterable[str], rename: bool) -> tuple[str, ...]:
    names = written.replace(",", " ").split() if isinstance(written, str) else [str(name) for name in written]
    first_at = {name: at for at, name in reversed(list(enumerate(names)))}
    if rename:
        usable = [name.isidentifier() and not iskeyword(name) and name[0] != "_" for name in names]
        names = [name if usable[at] and first_at[name] == at else f"_{at}" for at, name in enumerate(names)]
    else:
        for name in names:
            _check_identifier(name)
        for at, name in enumerate(names):
            if name[0] == "_":
                raise ValueError(f"Field names cannot start with an underscore: {name!r}")
            if first_at[name] != at:
                raise ValueError(f"Encountered duplicate field name: {name!r}")
    return tuple([sys.intern(name) for name in names])


def _methods(typename: str, fields: tuple[str, ...]) -> dict[str, Any]:
    template = f"({', '.join([f'{name}=%r' for name in fields])})"

    def _make(cls: Any, iterable: Iterable[Any]) -> Any:
        made = tuple.__new__(cls, iterable)
        if len(made) != len(fields):
            raise TypeError(f"Expected {len(fields)} arguments, got {len(made)}")
        return made

    def _replace(self: Any, /, **changes: Any) -> Any:
        made = self._make([changes.pop(name, value) for name, value in zip(fields, self)])
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return made

    def _asdict(self: Any) -> dict[str, Any]:
        return dict(zip(self._fields, self))

    def __repr__(self: Any) -> str:
        return type(self).__name__ + template % self

    def __getnewargs__(self: Any) -> tuple[Any, ...]:
        return tuple(self)

    methods: dict[str, Any] = {}
    for method in (_make, _replace, __repr__, _asdict, __getnewargs__):
        method.__qualname__ = f"{typename}.{method.__name__}"
        methods[method.__name__] = method
    return methods | {"_make": classmethod(_make), "__replace__": _replace}


def namedtuple(
    typename: str,
    field_names: str | Iterable[str],
    *,
    rename: bool = False,
    defaults: Iterable[Any] | None = None,
    module: str | None = None,
) -> Any:
    """A new subclass of tuple whose items can also be reached by name."""
    typename = str(typename)
    _check_identifier(typename)
    fields = _field_names(field_names, rename)
    fallbacks = () if defaults is None else tuple(defaults)
    if len(fallbacks) > len(fields):
        raise TypeError("Got more default values than field names")

    constructor = tuple_constructor(f"{typename}.__new__", ("_cls", *fields))
    if defaults is not None:
        constructor.__defaults__ = fallbacks
    namespace = {
        "__doc__": f"{typename}({', '.join(fields)}{',' if len(fields) == 1 else ''})",
        "__module__": running_module() if module is None else module,
        "__slots__": (),
        "_fields": fields,
        "_field_defaults": dict(zip(fields[len(fields) - len(fallbacks) :], fallbacks, strict=True)),
        "__new__": constructor,
        **_methods(typename, fields),
        "__match_args__": fields,
    }
    for position, name in enumerate(fields):
        namespace[name] = _tuplegetter(position, f"Alias for field number {position}")
    return type(typename, (tuple,), namespace)
