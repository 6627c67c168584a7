"""Classes that keep a dict, list or str in `data` and behave like it."""

from __future__ import annotations

from _collections_abc import MutableMapping, MutableSequence, Sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_COMPARISONS = {
    "__eq__": lambda a, b: a == b,
    "__lt__": lambda a, b: a < b,
    "__le__": lambda a, b: a <= b,
    "__gt__": lambda a, b: a > b,
    "__ge__": lambda a, b: a >= b,
}


def _unwrapped(value: Any, wrapper: type) -> Any:
    return value.data if isinstance(value, wrapper) else value  # type: ignore[attr-defined]


def _install(cls: type, name: str, method: Any) -> None:
    method.__name__, method.__qualname__ = name, f"{cls.__name__}.{name}"
    setattr(cls, name, method)


def _compare_by_data(cls: type) -> None:
    def comparison(compare: Any) -> Any:
        return lambda self, other: compare(self.data, _unwrapped(other, cls))

    for name, compare in _COMPARISONS.items():
        _install(cls, name, comparison(compare))


def _shallow_copy(self: Any) -> Any:
    cls: Any = type(self)
    twin = cls.__new__(cls)
    vars(twin).update(vars(self), data=self.data.copy())
    return twin


class UserDict(MutableMapping):
    __module__ = "collections"
    __copy__ = _shallow_copy

    def __init__(self, dict: Any = None, /, **kwargs: Any) -> None:
        self.data: Any = {}
        for source in (dict, kwargs or None):
            if source is not None:
                self.update(source)

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None) -> Any:
        made = cls()
        for key in iterable:
            made[key] = value
        return made

    def __getitem__(self, key: Any) -> Any:
        if key not in self.data and hasattr(type(self), "__missing__"):
            return self.__missing__(key)  # type: ignore[attr-defined]
        return self.data[key]

    def __setitem__(self, key: Any, item: Any) -> None:
        self.data[key] = item

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __contains__(self, key: Any) -> bool:
        return key in self.data

    def __iter__(self) -> Any:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def copy(self) -> Any:
        twin = _shallow_copy(self)
        twin.data = {}
        twin.update(self)
        return twin

    def __or__(self, other: Any) -> Any:
        other = _unwrapped(other, UserDict)
        return type(self)(self.data | other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        other = _unwrapped(other, UserDict)
        return type(self)(other | self.data) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: Any) -> Any:
        self.data |= _unwrapped(other, UserDict)
        return self


class UserList(MutableSequence):
    __module__ = "collections"
    __copy__ = _shallow_copy
    __hash__ = None  # type: ignore[assignment]

    def __init__(self, initlist: Any = None) -> None:
        self.data = [] if initlist is None else list(_unwrapped(initlist, UserList))

    def __repr__(self) -> str:
        return repr(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, item: Any) -> bool:
        return item in self.data

    def __getitem__(self, i: Any) -> Any:
        return type(self)(self.data[i]) if isinstance(i, slice) else self.data[i]

    def __setitem__(self, i: Any, item: Any) -> None:
        self.data[i] = item

    def __delitem__(self, i: Any) -> None:
        del self.data[i]

    def __add__(self, other: Any) -> Any:
        return type(self)([*self.data, *_unwrapped(other, UserList)])

    def __radd__(self, other: Any) -> Any:
        return type(self)([*_unwrapped(other, UserList), *self.data])

    def __iadd__(self, other: Any) -> Any:
        UserList.extend(self, other)
        return self

    def __mul__(self, n: int) -> Any:
        return type(self)(self.data * n)

    __rmul__ = __mul__

    def __imul__(self, n: int) -> Any:
        self.data *= n
        return self

    def insert(self, i: int, item: Any) -> None:
        self.data.insert(i, item)

    def extend(self, other: Any) -> None:
        self.data.extend(_unwrapped(other, UserList))

    def copy(self) -> Any:
        return type(self)(self)


class UserString(Sequence):
    __module__ = "collections"
    maketrans = str.maketrans

    def __init__(self, seq: Any) -> None:
        text = _unwrapped(seq, UserString)
        self.data = text if isinstance(text, str) else str(text)

    def __str__(self) -> str:
        return str(self.data)

    def __repr__(self) -> str:
        return repr(self.data)

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __complex__(self) -> complex:
        return complex(self.data)

    def __hash__(self) -> int:
        return hash(self.data)

    def __getnewargs__(self) -> tuple[str]:
        return (self.data,)

    def __len__(self) -> int:
        return len(self.data)

    def __contains__(self, char: Any) -> bool:
        return _unwrapped(char, UserString) in self.data

    def __getitem__(self, index: Any) -> Any:
        return type(self)(self.data[index])

    def __add__(self, other: Any) -> Any:
        return type(self)(self.data + UserString(other).data)

    def __radd__(self, other: Any) -> Any:
        return type(self)(UserString(other).data + self.data)

    def __mul__(self, n: int) -> Any:
        return type(self)(self.data * n)

    __rmul__ = __mul__

    def __mod__(self, args: Any) -> Any:
        return type(self)(self.data % args)

    def __rmod__(self, template: Any) -> Any:
        return type(self)(str(template) % self)

    def encode(self, encoding: str | None = "utf-8", errors: str | None = "strict") -> bytes:
        return self.data.encode(encoding or "utf-8", errors or "strict")


def _forward(cls: type, names: str, *, unwraps: bool = False, rewraps: bool = False) -> None:
    """Gives the class methods that call those of its data."""

    def forwarder(name: str) -> Any:
        def method(self: Any, /, *args: Any, **kwargs: Any) -> Any:
            result = getattr(self.data, name)(*[_unwrapped(arg, cls) if unwraps else arg for arg in args], **kwargs)
            return type(self)(result) if rewraps else result

        return method

    for name in names.split():
        _install(cls, name, forwarder(name))


_compare_by_data(UserList)
_compare_by_data(UserString)
_forward(UserList, "append pop remove clear count index reverse sort")
_forward(
    UserString,
    "count endswith find format format_map index isalnum isalpha isascii isdecimal isdigit isidentifier islower "
    "isnumeric isprintable isspace istitle isupper join partition rfind rindex rpartition rsplit split splitlines "
    "startswith",
    unwraps=True,
)
_forward(
    UserString,
    "capitalize casefold center expandtabs ljust lower lstrip removeprefix removesuffix replace rjust rstrip strip "
    "swapcase title translate upper zfill",
    unwraps=True,
    rewraps=True,
)
