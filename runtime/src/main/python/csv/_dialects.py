"""The settings of readers and writers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

QUOTE_MINIMAL, QUOTE_ALL, QUOTE_NONNUMERIC, QUOTE_NONE, QUOTE_STRINGS, QUOTE_NOTNULL = range(6)

_DEFAULTS = {
    "delimiter": ",", "quotechar": '"', "escapechar": None, "doublequote": True, "skipinitialspace": False,
    "lineterminator": "\r\n", "quoting": QUOTE_MINIMAL, "strict": False,
}  # fmt: skip


class Error(Exception):
    __module__ = "_csv"


def _character(name: str, value: Any, may_be_none: bool) -> Any:
    if value is None and may_be_none:
        return None
    if not isinstance(value, str):
        raise TypeError(f'"{name}" must be string{" or None" if may_be_none else ""}, not {type(value).__name__}')
    if len(value) != 1:
        raise TypeError(f'"{name}" must be a 1-character string')
    return value


class Settings:
    """A dialect that has been checked, and cannot change."""

    __slots__ = tuple(_DEFAULTS)
    delimiter: str
    quotechar: Any
    escapechar: Any
    doublequote: bool
    skipinitialspace: bool
    lineterminator: str
    quoting: int
    strict: bool

    def __init__(self, dialect: Any, overrides: dict[str, Any]) -> None:
        for name in overrides.keys() - _DEFAULTS.keys():
            raise TypeError(f"this function got an unexpected keyword argument {name!r}")
        if isinstance(dialect, str):
            dialect = get_dialect(dialect)
        chosen = {name: getattr(dialect, name) for name in _DEFAULTS if hasattr(dialect, name)} | overrides
        if chosen.get("quotechar", "") is None:
            chosen.setdefault("quoting", QUOTE_NONE)
        for name, value in (_DEFAULTS | chosen).items():
            if name in ("delimiter", "quotechar", "escapechar"):
                value = _character(name, value, name != "delimiter")
            object.__setattr__(self, name, bool(value) if isinstance(_DEFAULTS[name], bool) else value)
        self._check()

    def _check(self) -> None:
        if not isinstance(self.lineterminator, str):
            raise TypeError('"lineterminator" must be a string')
        if type(self.quoting) is not int:
            raise TypeError('"quoting" must be an integer')
        if not QUOTE_MINIMAL <= self.quoting <= QUOTE_NOTNULL:
            raise TypeError('bad "quoting" value')
        if self.quotechar is None and self.quoting != QUOTE_NONE:
            raise TypeError("quotechar must be set if quoting enabled")
        taken: dict[str, str] = {}
        for name in ("delimiter", "escapechar", "quotechar"):
            character = getattr(self, name)
            if character is None:
                continue
            if character in "\r\n" or (character == " " and name != "delimiter" and self.skipinitialspace):
                raise ValueError(f"bad {name} value")
            if character in self.lineterminator:
                raise ValueError(f"bad {name} or lineterminator value")
            if taken.setdefault(character, name) != name:
                raise ValueError(f"bad {taken[character]} or {name} value")

    def __setattr__(self, name: str, value: Any = None) -> None:
        raise AttributeError(f"attribute {name!r} of '_csv.Dialect' objects is not writable")

    __delattr__ = __setattr__

    def __reduce_ex__(self, protocol: Any) -> Any:
        raise TypeError("cannot pickle 'Dialect' instances")


_registered: dict[str, Settings] = {}
_made: dict[tuple[Any, ...], Settings] = {}
_MOST_MADE = 64


def settings_for(dialect: Any, overrides: dict[str, Any]) -> Settings:
    """Checks each combination once, since a program may make a reader for every line."""
    base = get_dialect(dialect) if isinstance(dialect, str) else dialect
    if not overrides and type(base) is Settings:
        return base
    if base is not None and type(base) is not Settings:
        return Settings(base, overrides)
    key: tuple[Any, ...] = (base,)
    for name, value in overrides.items():
        if value is not None and type(value) not in (str, int, bool):
            return Settings(base, overrides)
        key += name, value, type(value)
    settings = _made.get(key)
    if settings is None:
        if len(_made) >= _MOST_MADE:
            _made.clear()
        settings = _made[key] = Settings(base, overrides)
    return settings


def register_dialect(name: str, dialect: Any = None, /, **fmtparams: Any) -> None:
    if not isinstance(name, str):
        raise TypeError("dialect name must be a string")
    _registered[name] = Settings(dialect, fmtparams)


def get_dialect(name: str) -> Settings:
    if name not in _registered:
        raise Error("unknown dialect")
    return _registered[name]


def unregister_dialect(name: str) -> None:
    get_dialect(name)
    del _registered[name]


def list_dialects() -> list[str]:
    return list(_registered)


class Dialect:
    """Subclasses describe a format in their attributes."""

    __module__ = "csv"
    delimiter: Any = None
    quotechar: Any = None
    escapechar: Any = None
    doublequote: Any = None
    skipinitialspace: Any = None
    lineterminator: Any = None
    quoting: Any = None

    def __init__(self) -> None:
        try:
            Settings(self, {})
        except TypeError as error:
            raise Error(str(error)) from None
