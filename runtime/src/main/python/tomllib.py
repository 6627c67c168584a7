"""Reading TOML 1.0."""

from __future__ import annotations

import re
from datetime import date, datetime, time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Key = tuple[str, ...]
    Table = dict[str, Any]

__all__ = ("loads", "load", "TOMLDecodeError")

_DIGITS = "[0-9](?:_?[0-9])*"
_CLOCK = r"(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](?:\.[0-9]+)?"
_DAY = "[0-9]{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12][0-9]|3[01])"
_SCALAR = re.compile(
    f"(?P<boolean>true|false)|(?P<datetime>{_DAY}[Tt ]{_CLOCK}(?:[Zz]|[+-](?:[01][0-9]|2[0-3]):[0-5][0-9])?)"
    f"|(?P<date>{_DAY})|(?P<time>{_CLOCK})"
    "|(?P<based>0x[0-9A-Fa-f](?:_?[0-9A-Fa-f])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*)"
    rf"|(?P<decimal>[+-]?(?:0|[1-9](?:_?[0-9])*)(?:\.{_DIGITS})?(?:[eE][+-]?{_DIGITS})?|[+-]?(?:inf|nan))"
)
_BARE_KEY = re.compile("[A-Za-z0-9_-]+")
_SPACE = re.compile("[ \t]*")
_BLANK = re.compile("[ \t\n]*")
_ORDINARY = re.compile("[^\\\\'\"\0-\x08\n-\x1f\x7f]*")
_COMMENT = re.compile("#[^\0-\x08\n-\x1f\x7f]*")
_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r", '"': '"', "\\": "\\"}


class TOMLDecodeError(ValueError):
    pass


class _Parser:
    """Tables and arrays are told apart by id: `sealed` ones were written as values, `defined` ones have had keys."""

    def __init__(self, text: str, parse_float: Callable[[str], Any]) -> None:
        self.text = text.replace("\r\n", "\n")
        self.position = 0
        self.parse_float = parse_float
        self.root: Table = {}
        self.sealed: set[int] = set()
        self.defined: set[int] = set()
        self.dotted: set[int] = set()  # the tables that dotted keys of the current section made

    def error(self, message: str) -> TOMLDecodeError:
        line = self.text.count("\n", 0, self.position) + 1
        column = self.position - self.text.rfind("\n", 0, self.position)
        place = "end of document" if self.position >= len(self.text) else f"line {line}, column {column}"
        return TOMLDecodeError(f"{message} (at {place})")

    def peek(self) -> str:
        return self.text[self.position : self.position + 1]

    def skip(self, token: str) -> bool:
        found = self.text.startswith(token, self.position)
        self.position += len(token) * found
        return found

    def expect(self, token: str, complaint: str) -> None:
        if not self.skip(token):
            raise self.error(complaint)

    def scan(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.position)
        self.position += len(found[0]) if found else 0
        return found[0] if found else ""

    def skip_comment(self) -> bool:
        found = bool(self.scan(_COMMENT))
        if found and self.peek() not in "\n":
            raise self.error(f"Found invalid character {self.peek()!r}")
        return found

    def document(self) -> Table:
        table = self.root
        header: Key = ()
        while self.scan(_BLANK) or self.peek():
            if self.skip("["):
                table, header = self.section(self.skip("["))
            elif self.peek() not in "#":
                if self.peek() not in "\"'" and not _BARE_KEY.match(self.peek()):
                    raise self.error("Invalid statement")
                self.assignment(table, header, False)
            self.scan(_SPACE)
            self.skip_comment()
            if self.peek() not in "\n":
                raise self.error("Expected newline or end of document after a statement")
        return self.root

    def section(self, is_array: bool) -> tuple[Table, Key]:
        self.defined |= self.dotted
        self.dotted.clear()
        key = self.key()
        table: Any = self.root
        for depth, name in enumerate(key, 1):
            appends = is_array and depth == len(key)
            table = table.setdefault(name, [] if appends else {})
            if id(table) in self.sealed or (
                not is_array and depth == len(key) and (id(table) in self.defined or isinstance(table, list))
            ):
                raise self.error(
                    f"Cannot mutate immutable namespace {key}" if is_array else f"Cannot declare {key} twice"
                )
            if not isinstance(table, list if appends else (dict, list)):
                raise self.error("Cannot overwrite a value")
            if appends and isinstance(table, list):
                table.append({})
            table = table[-1] if isinstance(table, list) else table
        self.defined.add(id(table))
        closer = "]]" if is_array else "]"
        self.expect(closer, f"Expected {closer!r} at the end of {'an array' if is_array else 'a table'} declaration")
        return table, key

    def key(self) -> Key:
        parts: list[str] = []
        while not parts or self.skip("."):
            self.scan(_SPACE)
            is_quoted = self.peek() in ("'", '"')
            parts.append(self.string(self.peek()) if is_quoted else self.scan(_BARE_KEY))
            if not (is_quoted or parts[-1]):
                raise self.error("Invalid initial character for a key part")
            self.scan(_SPACE)
        return tuple(parts)

    def assignment(self, table: Any, header: Key, is_inline: bool) -> None:
        key = self.key()
        self.expect("=", "Expected '=' after a key in a key/value pair")
        self.scan(_SPACE)
        value = self.value()
        for depth, name in enumerate(key[:-1], 1):
            table = table.setdefault(name, {})
            if id(table) in self.sealed:
                raise self.error(f"Cannot mutate immutable namespace {key if is_inline else header + key[:-1]}")
            if id(table) in self.defined or isinstance(table, list):
                raise self.error(f"Cannot redefine namespace {header + key[:depth]}")
            if not isinstance(table, dict):
                raise self.error("Cannot overwrite a value")
            self.dotted.add(id(table))
        if key[-1] in table:
            raise self.error(f"Duplicate inline table key {key[-1]!r}" if is_inline else "Cannot overwrite a value")
        table[key[-1]] = value
        if isinstance(value, (dict, list)):
            self.sealed.add(id(value))

    def value(self) -> Any:
        opener = self.peek()
        if opener in ("'", '"'):
            return self.string(opener * 3 if self.text.startswith(opener * 3, self.position) else opener)
        return self.array() if self.skip("[") else self.inline_table() if self.skip("{") else self.scalar()

    def scalar(self) -> Any:
        found = _SCALAR.match(self.text, self.position)
        if not found:
            raise self.error("Invalid value")
        text, kind = found[0], found.lastgroup or ""
        value: Any
        if kind == "boolean":
            value = text == "true"
        elif kind == "based" or (kind == "decimal" and not text.strip("+-_0123456789")):
            value = int(text, 0)
        elif kind == "decimal":
            value = self.parse_float(text)
            if isinstance(value, (dict, list)):
                raise ValueError("parse_float must not return dicts or lists")
        else:
            try:
                value = (date if kind == "date" else time if kind == "time" else datetime).fromisoformat(text.upper())
            except ValueError as error:
                raise self.error("Invalid date or datetime") from error
        self.position = found.end()
        return value

    def skip_gaps(self) -> None:
        while self.scan(_BLANK) or self.skip_comment():
            continue

    def array(self) -> list[Any]:
        items: list[Any] = []
        self.skip_gaps()
        while not self.skip("]"):
            items.append(self.value())
            self.skip_gaps()
            if self.peek() != "]":
                self.expect(",", "Unclosed array")
                self.skip_gaps()
        return items

    def inline_table(self) -> Table:
        table: Table = {}
        self.scan(_SPACE)
        while not self.skip("}"):
            if table:
                self.expect(",", "Unclosed inline table")
            self.assignment(table, (), True)
            self.scan(_SPACE)
        return table

    def string(self, quote: str) -> str:
        self.skip(quote)
        is_multiline, text = len(quote) == 3, ""
        if is_multiline:
            self.skip("\n")
        while True:
            text += self.scan(_ORDINARY)
            if self.skip(quote):
                return text + quote[0] * (is_multiline and self.skip(quote[0]) + self.skip(quote[0]))
            character = self.peek()
            if not character:
                raise self.error("Unterminated string" if quote[0] == '"' else f"Expected {quote!r}")
            if character not in "\\'\"" and not (character == "\n" and is_multiline):
                raise self.error(f"{'Illegal' if quote[0] == '"' else 'Found invalid'} character {character!r}")
            self.position += 1
            text += self.escape(is_multiline) if character == "\\" and quote[0] == '"' else character

    def escape(self, is_multiline: bool) -> str:
        letter = self.peek()
        if is_multiline and letter in (" ", "\t", "\n"):
            self.scan(_SPACE)
            if self.peek() not in "\n":
                raise self.error("Unescaped '\\' in a string")
            self.scan(_BLANK)
            return ""
        self.position += 1
        if letter in _ESCAPES:
            return _ESCAPES[letter]
        if letter not in ("u", "U"):
            raise self.error("Unescaped '\\' in a string")
        digits = self.scan(re.compile("[0-9A-Fa-f]{4}" if letter == "u" else "[0-9A-Fa-f]{8}"))
        if not digits:
            raise self.error("Invalid hex value")
        if 0xD800 <= int(digits, 16) < 0xE000 or int(digits, 16) > 0x10FFFF:
            raise self.error("Escaped character is not a Unicode scalar value")
        return chr(int(digits, 16))


def loads(s: str, /, *, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    return _Parser(s, parse_float).document()


def load(fp: Any, /, *, parse_float: Callable[[str], Any] = float) -> dict[str, Any]:
    data = fp.read()
    if isinstance(data, str):
        raise TypeError("File must be opened in binary mode, e.g. use `open('foo.toml', 'rb')`")
    return loads(data.decode(), parse_float=parse_float)
