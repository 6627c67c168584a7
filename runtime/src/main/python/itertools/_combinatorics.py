"""Products, permutations and combinations. Each keeps its current row in a list and changes only what it must."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

__specialise__ = True


def _row_length(r: int) -> int:
    length = range(r).stop
    if length < 0:
        raise ValueError("r must be non-negative")
    return length


def _products(pools: list[list[Any]]) -> Iterator[tuple[Any, ...]]:
    if not all(pools):
        return
    row = [pool[0] for pool in pools]
    last = len(pools) - 1
    if last < 0:
        yield ()
        return
    digits = [0] * last
    while True:
        for item in pools[last]:
            row[last] = item
            yield tuple(row)
        place = last - 1
        while place >= 0 and digits[place] + 1 == len(pools[place]):
            digits[place] = 0
            row[place] = pools[place][0]
            place -= 1
        if place < 0:
            return
        digits[place] += 1
        row[place] = pools[place][digits[place]]


def _permutations(pool: list[Any], length: int) -> Iterator[tuple[Any, ...]]:
    """After each place come the unused items in their first order, so swapping with each in turn counts upwards."""
    size = len(pool)
    if length > size:
        return
    partners = list(range(1, length + 1))
    while True:
        yield tuple(pool) if length == size else tuple(pool[:length])
        place = length - 1
        while place >= 0 and partners[place] == size:
            partners[place] = place + 1
            moved = pool[place]
            for later in range(place, size - 1):
                pool[later] = pool[later + 1]
            pool[size - 1] = moved
            place -= 1
        if place < 0:
            return
        partner = partners[place]
        partners[place] = partner + 1
        pool[place], pool[partner] = pool[partner], pool[place]


def _selections(pool: list[Any], length: int, gap: int) -> Iterator[tuple[Any, ...]]:
    """The rows in which each position in the pool is at least `gap` beyond the one before."""
    size = len(pool)
    last = length - 1
    if last < 0:
        yield ()
        return
    if last * gap >= size:
        return
    positions = [place * gap for place in range(length)]
    row = [pool[position] for position in positions]
    while True:
        for position in range(positions[last], size):
            row[last] = pool[position]
            yield tuple(row)
        place = last - 1
        while place >= 0 and positions[place] + (last - place) * gap == size - 1:
            place -= 1
        if place < 0:
            return
        position = positions[place] + 1
        for later in range(place, length):
            positions[later] = position
            row[later] = pool[position]
            position += gap


class product:
    """The Cartesian product, with the rightmost input advancing fastest."""

    __slots__ = ("_rows",)

    def __init__(self, *iterables: Iterable[Any], repeat: int = 1) -> None:
        if range(repeat).stop < 0:
            raise ValueError("repeat argument cannot be negative")
        self._rows = _products([list(iterable) for iterable in iterables] * repeat if repeat else [])

    def __iter__(self) -> product:
        return self

    def __next__(self) -> tuple[Any, ...]:
        return next(self._rows)


class permutations:
    """The orderings of r items."""

    __slots__ = ("_rows",)

    def __init__(self, iterable: Iterable[Any], r: int | None = None) -> None:
        pool = list(iterable)
        if r is not None and not isinstance(r, int):
            raise TypeError("Expected int as r")
        self._rows = _permutations(pool, len(pool) if r is None else _row_length(r))

    def __iter__(self) -> permutations:
        return self

    def __next__(self) -> tuple[Any, ...]:
        return next(self._rows)


class combinations:
    """The subsequences of r items."""

    __slots__ = ("_rows",)

    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        self._rows = _selections(list(iterable), _row_length(r), 1)

    def __iter__(self) -> combinations:
        return self

    def __next__(self) -> tuple[Any, ...]:
        return next(self._rows)


class combinations_with_replacement:
    """The subsequences of r items in which an item may repeat."""

    __slots__ = ("_rows",)

    def __init__(self, iterable: Iterable[Any], r: int) -> None:
        self._rows = _selections(list(iterable), _row_length(r), 0)

    def __iter__(self) -> combinations_with_replacement:
        return self

    def __next__(self) -> tuple[Any, ...]:
        return next(self._rows)
