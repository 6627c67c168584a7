"""Printing nested data within a width."""

from __future__ import annotations

import sys
import types
from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, UserString, defaultdict, deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

__all__ = ["pprint", "pformat", "isreadable", "isrecursive", "saferepr", "PrettyPrinter", "pp"]


class _Tolerant:
    """A sort key that orders what cannot be compared by type, and then by identity."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: _Tolerant) -> Any:
        try:
            return self.value < other.value
        except TypeError:
            return (str(type(self.value)), id(self.value)) < (str(type(other.value)), id(other.value))


def _prints_as(value: Any, *classes: type) -> bool:
    return any([isinstance(value, cls) and type(value).__repr__ is cls.__repr__ for cls in classes])


def _cycle_mark(value: Any) -> str:
    return f"<Recursion on {type(value).__name__} with id={id(value)}>"


def _dataclass_fields(value: Any) -> list[tuple[str, Any]] | None:
    """The fields to show, if the value is printed by a __repr__ that dataclass made."""
    cls = type(value)
    if not (hasattr(cls.__repr__, "_lists_fields") and cls.__dataclass_params__.repr):
        return None
    fields = sys.modules["dataclasses"].fields(value)
    return [(field.name, getattr(value, field.name)) for field in fields if field.repr]


def _words(line: str) -> list[str]:
    """Each with the whitespace after it."""
    starts = [0] + [at for at in range(1, len(line)) if line[at - 1].isspace() and not line[at].isspace()]
    return [line[start:end] for start, end in zip(starts, [*starts[1:], len(line)], strict=True)]


def _pack(pieces: list[Any], room: int, last_room: int) -> list[str]:
    """Joins strings or bytes into as few literals as fit."""
    packed: list[Any] = []
    for count, piece in enumerate(pieces, 1):
        if packed and len(repr(packed[-1] + piece)) <= (last_room if count == len(pieces) else room):
            packed[-1] += piece
        else:
            packed.append(piece)
    return [repr(piece) for piece in packed]


class _Layout:
    """One pass over a value. Methods take the column at which their text starts, and how much must fit after it."""

    def __init__(self, printer: PrettyPrinter) -> None:
        self.printer = printer
        self.width = printer._width
        self.step = printer._indent_per_level
        self.enclosing: dict[int, int] = {}

    def flat(self, value: Any) -> str:
        return self.printer.format(value, dict(self.enclosing), self.printer._depth, len(self.enclosing))[0]

    def show(self, value: Any, column: int, reserve: int) -> str:
        if id(value) in self.enclosing:
            return _cycle_mark(value)
        text = self.flat(value)
        if len(text) <= self.width - column - reserve:
            return text
        if _prints_as(value, UserDict, UserList, UserString):
            return self.show(value.data, column, reserve)
        self.enclosing[id(value)] = 1
        try:
            return self.broken(value, column, reserve) or text
        finally:
            del self.enclosing[id(value)]

    def broken(self, value: Any, column: int, reserve: int) -> str | None:
        name = type(value).__name__
        inner = column + len(name) + 1
        fields = list(vars(value).items()) if _prints_as(value, types.SimpleNamespace) else _dataclass_fields(value)
        if fields is not None:
            title = "namespace" if type(value) is types.SimpleNamespace else name
            return f"{title}({self.attributes(fields, column + len(title) + 1, reserve)})"
        if _prints_as(value, types.MappingProxyType):
            return f"mappingproxy({self.show(value.copy(), inner, reserve + 1)})"
        if not _prints_as(value, *_BREAKABLE) or len(value) == 0:
            return None
        if isinstance(value, (str, bytes)):
            return self.literal(value, column, reserve)
        if isinstance(value, bytearray):
            return f"bytearray({self.literal(bytes(value), inner, reserve + 1, False)})"
        if isinstance(value, (dict, ChainMap)):
            return self.mapping(value, name, column, reserve)
        if isinstance(value, deque):
            limit = "" if value.maxlen is None else f",\n{' ' * inner}maxlen={value.maxlen}"
            return f"{name}([{self.items(value, inner, 2 if limit else reserve + 2)}]{limit})"
        if isinstance(value, (set, frozenset)):
            opener, closer = ("{", "}") if type(value) is set else (name + "({", "})")
            value = sorted(value, key=_Tolerant)
        else:
            opener, closer = ("[", "]") if isinstance(value, list) else ("(", ",)" if len(value) == 1 else ")")
        return opener + self.items(value, column + len(opener) - 1, reserve + len(closer)) + closer

    def mapping(self, value: Any, name: str, column: int, reserve: int) -> str:
        inner = column + len(name) + 1
        gap = ",\n" + " " * inner
        if isinstance(value, OrderedDict):
            return f"{name}({self.show(list(value.items()), inner, reserve + 1)})"
        if isinstance(value, Counter):
            return f"{name}({self.entries(value.most_common(), inner, reserve + 1)})"
        if isinstance(value, ChainMap):
            layers = self.each(value.maps, reserve + 1, lambda layer, after: self.show(layer, inner, after))
            return f"{name}({gap.join(layers)})"
        entries = self.printer._entries_of(value)
        if isinstance(value, defaultdict):
            return f"{name}({self.flat(value.default_factory)}{gap}{self.entries(entries, inner, reserve + 1)})"
        return self.entries(entries, column, reserve)

    def each(self, items: Iterable[Any], reserve: int, show: Callable[[Any, int], str]) -> list[str]:
        """A comma follows each item but the last."""
        listed = list(items)
        return [show(item, reserve if count == len(listed) else 1) for count, item in enumerate(listed, 1)]

    def entries(self, entries: list[tuple[Any, Any]], column: int, reserve: int) -> str:
        column += self.step

        def entry(pair: tuple[Any, Any], after: int) -> str:
            key = self.flat(pair[0]) + ": "
            return key + self.show(pair[1], column + len(key), after)

        return "{" + " " * (self.step - 1) + (",\n" + " " * column).join(self.each(entries, reserve + 1, entry)) + "}"

    def attributes(self, fields: list[tuple[str, Any]], column: int, reserve: int) -> str:
        def attribute(pair: tuple[str, Any], after: int) -> str:
            name, value = pair
            return f"{name}={'...' if id(value) in self.enclosing else self.show(value, column + len(name) + 1, after)}"

        return (",\n" + " " * column).join(self.each(fields, reserve, attribute))

    def items(self, items: Iterable[Any], column: int, reserve: int) -> str:
        column += self.step
        lines: list[str] = []
        is_open = False  # whether another item may join the last line
        listed = list(items)
        for count, item in enumerate(listed, 1):
            is_last = count == len(listed)
            room = self.width - column - 1 - (reserve if is_last else 0)
            text = self.flat(item) if self.printer._compact else None
            if text is not None and is_open and len(lines[-1]) + 2 + len(text) <= room:
                lines[-1] += ", " + text
            else:
                is_open = text is not None and len(text) <= room
                lines.append(self.show(item, column, reserve if is_last else 1))
        return " " * (self.step - 1) + (",\n" + " " * column).join(lines)

    def literal(self, value: Any, column: int, reserve: int, may_bracket: bool = True) -> str | None:
        """A string or bytes as adjacent literals, which need brackets if they are the whole value."""
        bracketed = may_bracket and len(self.enclosing) == 1
        column, reserve = column + bracketed, reserve + bracketed
        room = self.width - column
        if isinstance(value, bytes):
            if len(value) <= 4:
                return repr(value)
            quads = [value[at : at + 4] for at in range(0, len(value), 4)]
            literals = _pack(quads, room, room - reserve if len(value) % 4 else room)
        else:
            lines = value.splitlines(keepends=True)
            literals = []
            for count, line in enumerate(lines, 1):
                last_room = room - reserve if count == len(lines) else room
                literals += [repr(line)] if len(repr(line)) <= last_room else _pack(_words(line), room, last_room)
            bracketed = bracketed and len(literals) > 1
        text = ("\n" + " " * column).join(literals)
        return f"({text})" if bracketed else text


_BREAKABLE = (
    list,
    tuple,
    set,
    frozenset,
    dict,
    str,
    bytes,
    bytearray,
    deque,
    OrderedDict,
    Counter,
    ChainMap,
    defaultdict,
)


class PrettyPrinter:
    def __init__(
        self, indent: int = 1, width: int = 80, depth: int | None = None, stream: Any = None, *, compact: bool = False,
        sort_dicts: bool = True, underscore_numbers: bool = False,
    ) -> None:  # fmt: skip
        self._indent_per_level, self._width, self._depth = int(indent), int(width), depth
        if self._indent_per_level < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if self._width == 0:
            raise ValueError("width must be != 0")
        self._stream = sys.stdout if stream is None else stream
        self._compact, self._sort_dicts, self._underscore_numbers = compact, sort_dicts, underscore_numbers

    def pformat(self, object: Any) -> str:
        return _Layout(self).show(object, 0, 0)

    def pprint(self, object: Any) -> None:
        if self._stream is not None:
            self._stream.write(self.pformat(object) + "\n")

    def isrecursive(self, object: Any) -> bool:
        return self.format(object, {}, 0, 0)[2]

    def isreadable(self, object: Any) -> bool:
        _, readable, recursive = self.format(object, {}, 0, 0)
        return readable and not recursive

    def _entries_of(self, mapping: Any) -> list[tuple[Any, Any]]:
        return (
            sorted(mapping.items(), key=lambda entry: _Tolerant(entry[0])) if self._sort_dicts else [*mapping.items()]
        )

    def format(self, object: Any, context: dict[int, int], maxlevels: int | None, level: int) -> tuple[str, bool, bool]:
        """The value on one line, whether that could be evaluated, and whether the value contains itself."""
        if not isinstance(object, (dict, list, tuple)) or not _prints_as(object, dict, list, tuple) or not object:
            text = f"{object:_d}" if self._underscore_numbers and _prints_as(object, int) else repr(object)
            return text, text != "" and not text.startswith("<"), False
        is_dict = isinstance(object, dict)
        opener, closer = (
            "{}" if is_dict else "[]" if isinstance(object, list) else ("(", ",)" if len(object) == 1 else ")")
        )
        if maxlevels and level >= maxlevels:
            return f"{opener}...{closer}", False, id(object) in context
        if id(object) in context:
            return _cycle_mark(object), False, True
        context[id(object)] = 1
        parts = [part for entry in self._entries_of(object) for part in entry] if is_dict else object
        shown = [self.format(part, context, maxlevels, level + 1) for part in parts]
        del context[id(object)]
        texts = [text for text, _, _ in shown]
        if is_dict:
            texts = [f"{key}: {value}" for key, value in zip(texts[::2], texts[1::2], strict=True)]
        return opener + ", ".join(texts) + closer, all([one[1] for one in shown]), any([one[2] for one in shown])


def pprint(
    object: Any, stream: Any = None, indent: int = 1, width: int = 80, depth: int | None = None, **options: bool
) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pformat(object: Any, indent: int = 1, width: int = 80, depth: int | None = None, **options: bool) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pp(object: Any, *args: Any, sort_dicts: bool = False, **kwargs: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **kwargs)


def saferepr(object: Any) -> str:
    return PrettyPrinter().format(object, {}, None, 0)[0]


def isreadable(object: Any) -> bool:
    return PrettyPrinter().isreadable(object)


def isrecursive(object: Any) -> bool:
    return PrettyPrinter().isrecursive(object)
