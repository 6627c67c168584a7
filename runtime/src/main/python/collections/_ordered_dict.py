"""A dict that can be reordered. The dict's own order is the order, so reading costs no more than from any dict."""

from __future__ import annotations

from _collections_abc import MutableMapping
from reprlib import recursive_repr

from _native_mappings import mark_as_ordered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ABSENT: Any = object()


class OrderedDict(dict):  # type: ignore[type-arg]
    def __init__(self, other: Any = (), /, **kwds: Any) -> None:
        OrderedDict.update(self, other, **kwds)

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        if type(self) is OrderedDict:
            dict.update(self, other, **kwds)
        else:  # a subclass sees each item pass through its __setitem__
            MutableMapping.update(self, other, **kwds)  # type: ignore[arg-type]

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key not in self:
            self[key] = default
            return default
        return self[key]

    def pop(self, key: Any, default: Any = _ABSENT) -> Any:
        return dict.pop(self, key) if default is _ABSENT else dict.pop(self, key, default)

    def copy(self) -> OrderedDict:
        return type(self)(self)

    @classmethod
    def fromkeys(cls, iterable: Any, value: Any = None) -> Any:
        made = cls()
        for key in iterable:
            made[key] = value
        return made

    def __eq__(self, other: Any) -> Any:
        equal = dict.__eq__(self, other)
        return list(self) == list(other) if equal is True and isinstance(other, OrderedDict) else equal

    def __ne__(self, other: Any) -> Any:
        equal = OrderedDict.__eq__(self, other)
        return equal if equal is NotImplemented else not equal

    def __ior__(self, other: Any) -> Any:
        OrderedDict.update(self, other)
        return self

    def __or__(self, other: Any) -> Any:
        return OrderedDict.__ior__(type(self)(self), other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return OrderedDict.__ior__(type(self)(other), self) if isinstance(other, dict) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), self.__getstate__(), None, iter(self.items())

    @recursive_repr()
    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.items())!r})" if self else f"{type(self).__name__}()"


mark_as_ordered(OrderedDict)  # which adds move_to_end and popitem
