"""The environment variables, as mappings that pass every change on to the process."""

from __future__ import annotations

from _collections_abc import Mapping, MutableMapping
from _native_processes import _environment, putenv, unsetenv

from ._names import fsdecode, like

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Self

_variables: dict[str, str] = {}
for _entry in _environment():
    _name, _equals, _value = _entry.partition("=")
    if _equals:
        _variables.setdefault(_name, _value)


class _Environ(MutableMapping):  # type: ignore[type-arg]
    def __init__(self, model: str | bytes) -> None:
        self._model = model

    def _text(self, given: Any) -> str:
        if not isinstance(given, type(self._model)):
            raise TypeError(f"{type(self._model).__name__} expected, not {type(given).__name__}")
        return fsdecode(given)

    def __getitem__(self, key: Any) -> Any:
        value = _variables.get(self._text(key))
        if value is None:
            raise KeyError(key)
        return like(self._model, value)

    def __setitem__(self, key: Any, value: Any) -> None:
        name, text = self._text(key), self._text(value)
        putenv(name, text)
        _variables[name] = text

    def __delitem__(self, key: Any) -> None:
        name = self._text(key)
        unsetenv(name)
        if _variables.pop(name, None) is None:
            raise KeyError(key)

    def __iter__(self) -> Iterator[Any]:
        return iter([like(self._model, name) for name in _variables])

    def __len__(self) -> int:
        return len(_variables)

    def __repr__(self) -> str:
        return f"environ({self.copy()!r})"

    def copy(self) -> dict[Any, Any]:
        return dict(self)

    def __or__(self, other: Any) -> Any:
        return {**self, **other} if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return {**other, **self} if isinstance(other, Mapping) else NotImplemented

    def __ior__(self, other: Any) -> Self:
        self.update(other)
        return self


environ = _Environ("")
environb = _Environ(b"")


def getenv(key: str, default: Any = None) -> Any:
    return environ.get(key, default)


def getenvb(key: bytes, default: Any = None) -> Any:
    return environb.get(key, default)


def get_exec_path(env: Any = None) -> list[str]:
    variables = environ if env is None else {fsdecode(name): value for name, value in env.items()}
    return fsdecode(variables.get("PATH", "/bin:/usr/bin")).split(":")


def find_account(file: str, column: int, value: object) -> list[str] | None:
    """The fields of the first line of /etc/passwd or /etc/group that has the value in a column."""
    try:
        with open(file, encoding="utf-8", errors="surrogateescape") as lines:
            rows = [line.rstrip("\n").split(":") for line in lines]
    except OSError:
        return None
    return next((row for row in rows if row[column : column + 1] == [str(value)]), None)
