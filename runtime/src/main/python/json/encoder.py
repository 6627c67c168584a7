"""Writing JSON. The walk over the value is in C."""

from __future__ import annotations

from _native_json import quote, write_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def encode_basestring(s: str) -> str:
    return quote(s, False)


def encode_basestring_ascii(s: str) -> str:
    return quote(s, True)


class JSONEncoder:
    item_separator = ", "
    key_separator = ": "

    def __init__(
        self, *, skipkeys: bool = False, ensure_ascii: bool = True, check_circular: bool = True,
        allow_nan: bool = True, sort_keys: bool = False, indent: int | str | None = None,
        separators: tuple[str, str] | None = None, default: Any = None,
    ) -> None:  # fmt: skip
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators is not None:
            self.item_separator, self.key_separator = separators
        elif indent is not None:
            self.item_separator = ","
        if default is not None:
            self.default = default  # type: ignore[method-assign]

    def default(self, o: Any) -> Any:
        """What to write in place of a value that JSON has no form for."""
        raise TypeError(f"Object of type {o.__class__.__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        if type(self) is JSONEncoder:
            return self._text_of(o)
        return "".join(self.iterencode(o, _one_shot=True))

    def iterencode(self, o: Any, _one_shot: bool = False) -> Iterator[str]:
        yield self._text_of(o)

    def _text_of(self, o: Any) -> str:
        indent = self.indent if self.indent is None or isinstance(self.indent, str) else " " * self.indent
        layout = indent, self.item_separator, self.key_separator
        switches = self.skipkeys, self.ensure_ascii, self.check_circular, self.allow_nan, self.sort_keys
        return write_value(o, self.default, layout, switches)
