"""Binary min-heaps kept in lists, and what is built on them."""

from __future__ import annotations

from _native_heapq import heapify, heappop, heappush, heappushpop, heapreplace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__specialise__ = True
__all__ = ["heappush", "heappop", "heapify", "heapreplace", "merge", "nlargest", "nsmallest", "heappushpop"]

_SMALLEST_BATCH = 64


class _Descending:
    """Orders as its value does, backwards."""

    __slots__ = ("value",)

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: _Descending) -> Any:
        return other.value < self.value

    def __eq__(self, other: Any) -> Any:
        return self.value is other.value or self.value == other.value


def merge(*iterables: Iterable[Any], key: Any = None, reverse: bool = False) -> Iterator[Any]:
    """Merges sorted inputs lazily; equal items come in the order of their inputs."""

    def entry(item: Any, source: int) -> tuple[Any, int, Any]:
        rank = item if key is None else key(item)
        return _Descending(rank) if reverse else rank, source, item

    sources = [iter(iterable) for iterable in iterables]
    heads = []
    for source, items in enumerate(sources):
        for item in items:
            heads.append(entry(item, source))
            break
    heapify(heads)
    while len(heads) > 1:
        _, source, item = heads[0]
        yield item
        for item in sources[source]:
            heapreplace(heads, entry(item, source))
            break
        else:
            heappop(heads)
    for _, source, item in heads:
        yield item
        yield from sources[source]


def _rank(entry: tuple[Any, Any]) -> Any:
    return entry[0]


def _leading(count: int, iterable: Iterable[Any], key: Any, descending: bool) -> list[Any]:
    """Collects candidates, and whenever a batch is full keeps the best; the worst of those bars later items."""
    if count <= 0:
        return []
    batch = max(2 * count, _SMALLEST_BATCH)
    candidates: list[tuple[Any, Any]] = []
    barred = False
    for item in iterable:
        rank = item if key is None else key(item)
        if barred:
            bar = candidates[count - 1][0]
            if not (bar < rank if descending else rank < bar):
                continue
        candidates.append((rank, item))
        if len(candidates) == batch:
            candidates.sort(key=_rank, reverse=descending)
            del candidates[count:]
            barred = True
    candidates.sort(key=_rank, reverse=descending)
    return [item for _, item in candidates[:count]]


def nsmallest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    """The same as sorted(iterable, key=key)[:n]."""
    return _leading(n, iterable, key, False)


def nlargest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    """The same as sorted(iterable, key=key, reverse=True)[:n]."""
    return _leading(n, iterable, key, True)
