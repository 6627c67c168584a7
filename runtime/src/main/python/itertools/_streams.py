"""The iterators that count, repeat, filter, cut and group."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any, Self

__specialise__ = True

_LARGEST_INDEX = 2**63 - 1
_TEE_BLOCK = 64
_NOTHING: Any = object()


class _Iterator:
    __slots__ = ()

    def __iter__(self) -> Self:
        return self


def _is_number(value: Any) -> bool:
    kind = type(value)
    return isinstance(value, (int, float, complex)) or any(
        [hasattr(kind, name) for name in ("__index__", "__int__", "__float__")]
    )


class count(_Iterator):
    """start, start + step, start + 2 * step, and so on."""

    __slots__ = ("_next", "_step")

    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        self._next = start
        self._step = step
        if not (_is_number(start) and _is_number(step)):
            raise TypeError("a number is required")

    def __next__(self) -> Any:
        value = self._next
        self._next = value + self._step
        return value

    def __repr__(self) -> str:
        step = "" if isinstance(self._step, int) and self._step == 1 else f", {self._step!r}"
        return f"{type(self).__name__}({self._next!r}{step})"


class cycle(_Iterator):
    """The items of an iterable, over and over."""

    __slots__ = ("_source", "_seen", "_position")

    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._source = iter(iterable)
        self._seen: list[Any] = []
        self._position = -1  # until the source has ended

    def __next__(self) -> Any:
        seen = self._seen
        position = self._position
        if position < 0:
            for item in self._source:
                seen.append(item)
                return item
            position = self._position = 0
        if not seen:
            raise StopIteration
        self._position = position + 1 if position + 1 < len(seen) else 0
        return seen[position]


class repeat(_Iterator):
    """One object, a number of times or for ever."""

    __slots__ = ("_item", "_left")

    def __init__(self, object: Any, times: int = _NOTHING) -> None:
        self._item = object
        self._left = -1 if times is _NOTHING else max(range(times).stop, 0)

    def __next__(self) -> Any:
        if self._left > 0:
            self._left -= 1
        elif self._left == 0:
            raise StopIteration
        return self._item

    def __length_hint__(self) -> int:
        if self._left < 0:
            raise TypeError("len() of unsized object")
        return self._left

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._item!r}{'' if self._left < 0 else f', {self._left}'})"


class accumulate(_Iterator):
    """Running totals, or the running results of `func`."""

    __slots__ = ("_source", "_combine", "_total", "_state")

    def __init__(self, iterable: Iterable[Any], func: Any = None, *, initial: Any = None) -> None:
        self._source = iter(iterable)
        self._combine = func
        self._total = initial
        self._state = "empty" if initial is None else "initial"

    def __next__(self) -> Any:
        if self._state == "running":
            item = next(self._source)
            self._total = self._total + item if self._combine is None else self._combine(self._total, item)
        else:
            if self._state == "empty":
                self._total = next(self._source)
            self._state = "running"
        return self._total


class batched(_Iterator):
    """Tuples of n items; the last may be shorter."""

    __slots__ = ("_source", "_size", "_strict")

    def __init__(self, iterable: Iterable[Any], n: int, *, strict: bool = False) -> None:
        self._size = range(n).stop
        if self._size < 1:
            raise ValueError("n must be at least one")
        self._source = iter(iterable)
        self._strict = strict

    def __next__(self) -> tuple[Any, ...]:
        batch = []
        for item in self._source:
            batch.append(item)
            if len(batch) == self._size:
                return tuple(batch)
        if not batch:
            raise StopIteration
        if self._strict:
            raise ValueError("batched(): incomplete batch")
        return tuple(batch)


class chain(_Iterator):
    """The items of each iterable in turn."""

    __slots__ = ("_sources", "_current")
    __class_getitem__: Any = classmethod(type(list[int]))

    def __init__(self, *iterables: Iterable[Any]) -> None:
        self._sources: Iterator[Iterable[Any]] = iter(iterables)
        self._current: Iterator[Any] = iter(())

    @classmethod
    def from_iterable(cls, iterable: Iterable[Iterable[Any]], /) -> chain:
        result = cls()
        result._sources = iter(iterable)
        return result

    def __next__(self) -> Any:
        while True:
            item = next(self._current, _NOTHING)
            if item is not _NOTHING:
                return item
            self._current = iter(())
            self._current = iter(next(self._sources))


class compress(_Iterator):
    """The items whose selectors are true."""

    __slots__ = ("_data", "_selectors")

    def __init__(self, data: Iterable[Any], selectors: Iterable[Any]) -> None:
        self._data = iter(data)
        self._selectors = iter(selectors)

    def __next__(self) -> Any:
        while True:
            item = next(self._data)
            if next(self._selectors):
                return item


class dropwhile(_Iterator):
    """The items from the first that fails the predicate."""

    __slots__ = ("_predicate", "_source", "_dropping")

    def __init__(self, predicate: Any, iterable: Iterable[Any], /) -> None:
        self._predicate = predicate
        self._source = iter(iterable)
        self._dropping = True

    def __next__(self) -> Any:
        item = next(self._source)
        while self._dropping and self._predicate(item):
            item = next(self._source)
        self._dropping = False
        return item


class takewhile(_Iterator):
    """The items before the first that fails the predicate."""

    __slots__ = ("_predicate", "_source", "_taking")

    def __init__(self, predicate: Any, iterable: Iterable[Any], /) -> None:
        self._predicate = predicate
        self._source = iter(iterable)
        self._taking = True

    def __next__(self) -> Any:
        if self._taking:
            item = next(self._source)
            if self._predicate(item):
                return item
            self._taking = False
        raise StopIteration


class filterfalse(_Iterator):
    """The items that fail the predicate."""

    __slots__ = ("_predicate", "_source")

    def __init__(self, function: Any, iterable: Iterable[Any], /) -> None:
        self._predicate = function
        self._source = iter(iterable)

    def __next__(self) -> Any:
        while True:
            item = next(self._source)
            if not (item if self._predicate is None else self._predicate(item)):
                return item


class groupby(_Iterator):
    """A (key, items) pair for each run of items with equal keys."""

    __slots__ = ("_source", "_key_of", "_item", "_key", "_has_item", "_run_key", "_run")

    def __init__(self, iterable: Iterable[Any], key: Any = None) -> None:
        self._source = iter(iterable)
        self._key_of = key
        self._item: Any = None  # the next item, if _has_item
        self._key: Any = None
        self._has_item = False
        self._run_key: Any = None
        self._run = 0  # counts the runs, so that the iterator of an earlier one knows that it is over

    def _fetch(self) -> None:
        item = next(self._source)
        self._key = item if self._key_of is None else self._key_of(item)
        self._item = item
        self._has_item = True

    def _in_run(self) -> Any:
        return self._run_key is self._key or self._run_key == self._key

    def __next__(self) -> tuple[Any, _grouper]:
        started = self._run > 0
        self._run += started
        if not self._has_item:
            self._fetch()
        while started and self._in_run():
            self._fetch()
        self._run += 1
        self._run_key = self._key
        return self._key, _grouper(self)


class _grouper(_Iterator):
    __module__ = "itertools"
    __slots__ = ("_parent", "_run")

    def __init__(self, parent: groupby) -> None:
        self._parent = parent
        self._run = parent._run

    def __next__(self) -> Any:
        parent = self._parent
        if parent._run == self._run:
            if not parent._has_item:
                parent._fetch()
            if parent._in_run():
                parent._has_item = False
                return parent._item
        raise StopIteration


def _slice_bound(value: Any, default: int, least: int, complaint: str) -> int:
    if value is None:
        return default
    if isinstance(value, int) or hasattr(type(value), "__index__"):
        bound = range(value).stop
        if least <= bound <= _LARGEST_INDEX:
            return bound
    raise ValueError(complaint)


class islice(_Iterator):
    """islice(iterable, stop) or islice(iterable, start, stop[, step])."""

    __slots__ = ("_source", "_taken", "_wanted", "_stop", "_step")

    def __init__(self, iterable: Iterable[Any], start: Any, stop: Any = _NOTHING, step: Any = None, /) -> None:
        limits = "None or an integer: 0 <= x <= sys.maxsize."
        bad_stop = "Stop argument for islice() must be " + limits
        self._stop = _slice_bound(start if stop is _NOTHING else stop, _LARGEST_INDEX, 0, bad_stop)
        self._wanted = 0 if stop is _NOTHING else _slice_bound(start, 0, 0, "Indices for islice() must be " + limits)
        self._step = _slice_bound(step, 1, 1, "Step for islice() must be a positive integer or None.")
        self._taken = 0
        self._source = iter(iterable)

    def __next__(self) -> Any:
        taken = self._taken
        wanted = self._wanted
        self._taken = _LARGEST_INDEX  # an exception from the source ends the slice
        while taken < wanted:
            next(self._source)
            taken += 1
        if taken >= self._stop:
            raise StopIteration
        item = next(self._source)
        self._taken = taken + 1
        self._wanted = wanted + self._step if self._step < self._stop - wanted else self._stop
        return item


class pairwise(_Iterator):
    """Each item with the one after it."""

    __slots__ = ("_source", "_previous", "_started")

    def __init__(self, iterable: Iterable[Any], /) -> None:
        self._source = iter(iterable)
        self._previous: Any = None
        self._started = False

    def __next__(self) -> tuple[Any, Any]:
        if not self._started:
            self._previous = next(self._source)
            self._started = True
        previous = self._previous
        item = self._previous = next(self._source)
        return previous, item


class starmap(_Iterator):
    """function(*arguments) for each tuple of arguments."""

    __slots__ = ("_function", "_source")

    def __init__(self, function: Any, iterable: Iterable[Any], /) -> None:
        self._function = function
        self._source = iter(iterable)

    def __next__(self) -> Any:
        return self._function(*tuple(next(self._source)))


class _TeeBlock:
    """A stretch of the items that tees share. Blocks link forwards only, so those that all have passed are freed."""

    __slots__ = ("items", "following", "fetching")

    def __init__(self) -> None:
        self.items: list[Any] = []
        self.following: _TeeBlock | None = None
        self.fetching = False


class _tee(_Iterator):
    __module__ = "itertools"
    __slots__ = ("_source", "_block", "_position", "__weakref__")

    def __init__(self, iterable: Iterable[Any], /) -> None:
        source = iter(iterable)
        self._source: Iterator[Any] = source._source if isinstance(source, _tee) else source
        self._block: _TeeBlock = source._block if isinstance(source, _tee) else _TeeBlock()
        self._position: int = source._position if isinstance(source, _tee) else 0

    def __next__(self) -> Any:
        block = self._block
        if self._position == _TEE_BLOCK:
            if block.following is None:
                block.following = _TeeBlock()
            block = self._block = block.following
            self._position = 0
        if self._position == len(block.items):
            if block.fetching:
                raise RuntimeError("cannot re-enter the tee iterator")
            block.fetching = True
            try:
                block.items.append(next(self._source))
            finally:
                block.fetching = False
        self._position += 1
        return block.items[self._position - 1]

    def __copy__(self) -> _tee:
        return _tee(self)


def tee(iterable: Iterable[Any], n: int = 2, /) -> tuple[Any, ...]:
    """n independent iterators over one iterable."""
    if range(n).stop < 0:
        raise ValueError("n must be >= 0")
    if n == 0:
        return ()
    source: Any = iter(iterable)
    first = source if hasattr(source, "__copy__") else _tee(source)
    return (first, *[first.__copy__() for _ in range(n - 1)])


class zip_longest(_Iterator):
    """Like zip, but goes on to the end of the longest input."""

    __slots__ = ("_sources", "_active", "_filler")

    def __init__(self, *iterables: Iterable[Any], fillvalue: Any = None) -> None:
        self._sources: list[Iterator[Any] | None] = [iter(iterable) for iterable in iterables]
        self._active = len(iterables)
        self._filler = fillvalue

    def __next__(self) -> tuple[Any, ...]:
        row: list[Any] = []
        for source in self._sources:
            if not self._active:
                break
            item = self._filler if source is None else next(source, _NOTHING)
            if item is _NOTHING:
                self._sources[len(row)] = None
                self._active -= 1
                item = self._filler
            row.append(item)
        if not self._active:
            raise StopIteration
        return tuple(row)
