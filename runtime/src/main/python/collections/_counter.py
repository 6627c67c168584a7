"""A multiset."""

from __future__ import annotations

from _collections_abc import Mapping
from heapq import nlargest

from _native_mappings import count_items

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _count_of(entry: tuple[Any, Any]) -> Any:
    return entry[1]


def _is_mapping(source: Any) -> bool:
    return not isinstance(source, (str, list)) and isinstance(source, (dict, Mapping))


def _larger(mine: Any, theirs: Any) -> Any:
    return theirs if mine < theirs else mine


def _smaller(mine: Any, theirs: Any) -> Any:
    return mine if mine < theirs else theirs


class Counter(dict):  # type: ignore[type-arg]
    """Maps items to how often they occur. An absent item counts as zero."""

    __module__ = "collections"

    def __init__(self, iterable: Any = None, /, **kwds: Any) -> None:
        super().__init__()
        if kwds:
            self.update(iterable, **kwds)
        else:
            self.update(iterable)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, elem: Any) -> None:
        dict.pop(self, elem, None)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def __repr__(self) -> str:
        if not self:
            return f"{type(self).__name__}()"
        try:
            entries = self.most_common()
        except TypeError:
            entries = list(self.items())
        return f"{type(self).__name__}({dict(entries)!r})"

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> Any:
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def copy(self) -> Counter:
        return type(self)(self)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        if n is None:
            return sorted(self.items(), key=_count_of, reverse=True)
        return nlargest(n, self.items(), _count_of)

    def elements(self) -> Iterator[Any]:
        for item, count in self.items():
            for _ in range(count):
                yield item

    def update(self, iterable: Any = None, /, **kwds: Any) -> None:
        """Adds the counts of a mapping, or one for each item of any other iterable."""
        if iterable is None:
            pass
        elif not _is_mapping(iterable):
            self._count(iterable)
        elif self:
            for item, count in iterable.items():
                self[item] = count + self.get(item, 0)
        else:
            super().update(iterable)
        if kwds:
            self.update(kwds)

    def _count(self, items: Any) -> None:
        cls = type(self)
        if cls is Counter or (cls.get is dict.get and cls.__setitem__ is dict.__setitem__):
            count_items(self, items)
        else:
            for item in items:
                self[item] = self.get(item, 0) + 1

    def subtract(self, iterable: Any = None, /, **kwds: Any) -> None:
        if iterable is not None:
            for item, count in iterable.items() if _is_mapping(iterable) else ((item, 1) for item in iterable):
                self[item] = self.get(item, 0) - count
        if kwds:
            self.subtract(kwds)

    def _count_pairs(self, other: Counter) -> list[tuple[Any, Any]]:
        return [(self[item], other[item]) for item in [*self, *other]]

    def __eq__(self, other: Any) -> Any:
        if type(other) is Counter and dict.__eq__(self, other):
            return True
        return all([a == b for a, b in self._count_pairs(other)]) if isinstance(other, Counter) else NotImplemented

    def __ne__(self, other: Any) -> Any:
        return not self == other if isinstance(other, Counter) else NotImplemented

    def __le__(self, other: Any) -> Any:
        return all([a <= b for a, b in self._count_pairs(other)]) if isinstance(other, Counter) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return all([a >= b for a, b in self._count_pairs(other)]) if isinstance(other, Counter) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return self <= other and self != other if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return self >= other and self != other if isinstance(other, Counter) else NotImplemented

    def _combined(self, other: Any, combine: Callable[[Any, Any], Any]) -> Any:
        """The positive results of combining the two counts of each item."""
        if not isinstance(other, Counter):
            return NotImplemented
        result = Counter()
        for item in [*self, *[item for item in other if item not in self]]:
            count = combine(self[item], other[item])
            if count > 0:
                result[item] = count
        return result

    def __add__(self, other: Any) -> Any:
        return self._combined(other, lambda mine, theirs: mine + theirs)

    def __sub__(self, other: Any) -> Any:
        return self._combined(other, lambda mine, theirs: mine - theirs)

    def __or__(self, other: Any) -> Any:
        return self._combined(other, _larger)

    def __and__(self, other: Any) -> Any:
        return self._combined(other, _smaller)

    def __pos__(self) -> Any:
        return Counter({item: count for item, count in self.items() if count > 0})

    def __neg__(self) -> Any:
        return Counter({item: 0 - count for item, count in self.items() if count < 0})

    def _absorb(self, entries: Any, combine: Callable[[Any, Any], Any]) -> Any:
        for item, count in entries:
            self[item] = combine(self[item], count)
        for item, count in list(self.items()):
            if not count > 0:
                del self[item]
        return self

    def __iadd__(self, other: Any) -> Any:
        return self._absorb(other.items(), lambda mine, theirs: mine + theirs)

    def __isub__(self, other: Any) -> Any:
        return self._absorb(other.items(), lambda mine, theirs: mine - theirs)

    def __ior__(self, other: Any) -> Any:
        return self._absorb(other.items(), _larger)

    def __iand__(self, other: Any) -> Any:
        return self._absorb([(item, other[item]) for item in self], min)
