"""repr() with limits on size and depth, and a guard against recursion."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

__all__ = ["Repr", "repr", "recursive_repr"]


def recursive_repr(fillvalue: str = "...") -> Callable[[Any], Any]:
    """Makes a __repr__ give `fillvalue` for an object that it is already printing."""

    def decorate(method: Any) -> Any:
        active: set[int] = set()

        def guarded(self: Any) -> Any:
            if id(self) in active:
                return fillvalue
            active.add(id(self))
            try:
                return method(self)
            finally:
                active.remove(id(self))

        for name in ("__module__", "__doc__", "__name__", "__qualname__", "__annotations__", "__type_params__"):
            setattr(guarded, name, getattr(method, name))
        guarded.__wrapped__ = method  # type: ignore[attr-defined]
        return guarded

    return decorate


def _in_order(items: Iterable[Any]) -> list[Any]:
    try:
        return sorted(items)
    except Exception:
        return list(items)


def _ends(text: str, limit: int) -> tuple[str, str]:
    """As much of the start and the end as leaves room for three dots."""
    kept = max(0, limit - 3)
    return text[: kept // 2], text[len(text) - (kept - kept // 2) :]


class Repr:
    def __init__(
        self, *, maxlevel: int = 6, maxtuple: int = 6, maxlist: int = 6, maxarray: int = 5, maxdict: int = 4,
        maxset: int = 6, maxfrozenset: int = 6, maxdeque: int = 6, maxstring: int = 30, maxlong: int = 40,
        maxother: int = 30, fillvalue: str = "...", indent: int | str | None = None,
    ) -> None:  # fmt: skip
        self.maxlevel, self.maxtuple, self.maxlist, self.maxarray = maxlevel, maxtuple, maxlist, maxarray
        self.maxdict, self.maxset, self.maxfrozenset, self.maxdeque = maxdict, maxset, maxfrozenset, maxdeque
        self.maxstring, self.maxlong, self.maxother = maxstring, maxlong, maxother
        self.fillvalue, self.indent = fillvalue, indent

    def repr(self, x: Any) -> str:
        return self.repr1(x, self.maxlevel)

    def repr1(self, x: Any, level: int) -> str:
        return str(getattr(self, "repr_" + "_".join(type(x).__name__.split()), self.repr_instance)(x, level))

    def _listing(self, items: Any, level: int, limit: int, show: Callable[[Any, int], str] | None = None) -> str:
        if len(items) == 0:
            return ""
        if level <= 0:
            return self.fillvalue
        parts = [(show or self.repr1)(item, level - 1) for _, item in zip(range(limit), items, strict=False)]
        if len(items) > limit:
            parts.append(self.fillvalue)
        if self.indent is None:
            return ", ".join(parts)
        if isinstance(self.indent, int) and self.indent < 0:
            raise ValueError(f"Repr.indent cannot be negative int (was {self.indent!r})")
        unit = " " * self.indent if isinstance(self.indent, int) else self.indent
        margin = "\n" + unit * (self.maxlevel - level)
        return "".join([f"{margin}{unit}{part}," for part in parts]) + margin

    def _abridged(self, text: str, limit: int) -> str:
        return text if len(text) <= limit else self.fillvalue.join(_ends(text, limit))

    def repr_tuple(self, x: Any, level: int) -> str:
        comma = "," if len(x) == 1 and level > 0 and self.indent is None else ""
        return f"({self._listing(x, level, self.maxtuple)}{comma})"

    def repr_list(self, x: Any, level: int) -> str:
        return f"[{self._listing(x, level, self.maxlist)}]"

    def repr_array(self, x: Any, level: int) -> str:
        return f"array('{x.typecode}', [{self._listing(x, level, self.maxarray)}])" if x else f"{x!r}"

    def repr_set(self, x: Any, level: int) -> str:
        return f"{{{self._listing(_in_order(x), level, self.maxset)}}}" if x else "set()"

    def repr_frozenset(self, x: Any, level: int) -> str:
        return f"frozenset({{{self._listing(_in_order(x), level, self.maxfrozenset)}}})" if x else "frozenset()"

    def repr_deque(self, x: Any, level: int) -> str:
        return f"deque([{self._listing(x, level, self.maxdeque)}])"

    def repr_dict(self, x: Any, level: int) -> str:
        def entry(key: Any, inner: int) -> str:
            return f"{self.repr1(key, inner)}: {self.repr1(x[key], inner)}"

        return f"{{{self._listing(_in_order(x), level, self.maxdict, entry)}}}"

    def repr_str(self, x: str, level: int) -> str:
        text = f"{x[: self.maxstring]!r}"
        if len(text) <= self.maxstring:
            return text
        head, tail = _ends(x, self.maxstring)  # only what is kept decides the kind of quote
        return self.fillvalue.join(_ends(f"{head + tail!r}", self.maxstring))

    def repr_int(self, x: int, level: int) -> str:
        return self._abridged(f"{x!r}", self.maxlong)

    def repr_instance(self, x: Any, level: int) -> str:
        try:
            return self._abridged(f"{x!r}", self.maxother)
        except Exception:
            return f"<{type(x).__name__} instance at {id(x):#x}>"


aRepr = Repr()
repr = aRepr.repr
