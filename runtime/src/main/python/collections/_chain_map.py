"""Several mappings seen as one."""

from __future__ import annotations

from _collections_abc import Mapping, MutableMapping
from reprlib import recursive_repr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ChainMap(MutableMapping):
    """Look-ups try each of `maps` in turn; changes go to the first."""

    __module__ = "collections"

    def __init__(self, *maps: Any) -> None:
        self.maps = [*maps] if maps else [{}]

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None, /) -> ChainMap:
        return cls(dict.fromkeys(iterable, value))

    @property
    def parents(self) -> ChainMap:
        return type(self)(*self.maps[1:])

    def new_child(self, m: Any = None, **kwargs: Any) -> ChainMap:
        front = {} if m is None else m
        if kwargs:
            front.update(kwargs)
        return type(self)(front, *self.maps)

    def copy(self) -> ChainMap:
        front, *rest = self.maps
        return type(self)(front.copy(), *rest)

    __copy__ = copy

    def __missing__(self, key: Any) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: Any) -> Any:
        for layer in self.maps:
            try:
                return layer[key]
            except KeyError:
                continue
        return self.__missing__(key)

    def __contains__(self, key: Any) -> bool:
        for layer in self.maps:
            if key in layer:
                return True
        return False

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default

    def _keys(self) -> dict[Any, None]:
        return {key: None for layer in self.maps[::-1] for key in layer}

    def __iter__(self) -> Any:
        return iter(self._keys())

    def __len__(self) -> int:
        return len(self._keys())

    def __bool__(self) -> bool:
        return any(self.maps)

    @recursive_repr()
    def __repr__(self) -> str:
        return f"{type(self).__name__}({repr(self.maps)[1:-1]})"

    def __setitem__(self, key: Any, value: Any) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: Any) -> None:
        ChainMap.pop(self, key)

    def pop(self, key: Any, *args: Any) -> Any:
        try:
            return self.maps[0].pop(key, *args)
        except KeyError:
            raise KeyError(f"Key not found in the first mapping: {key!r}") from None

    def popitem(self) -> Any:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def __ior__(self, other: Any) -> ChainMap:
        self.maps[0].update(other)
        return self

    def __or__(self, other: Any) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        if not isinstance(other, Mapping):
            return NotImplemented
        return type(self)({key: layer[key] for layer in [other, *self.maps[::-1]] for key in layer})
